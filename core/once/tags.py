"""Replaces Django's `{% csrf_token %}` in every template, so that no form can forget its token."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from core.once import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    stock = CsrfTokenNode().render(context)
    field = '{}<input type="hidden" name="{}" value="{}">'
    return stock and format_html(field, stock, FIELD, secrets.token_hex(16))
