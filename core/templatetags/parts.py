"""`game|own_template:"home/games/*.html"` and `own_static`: empty if the game has no such file."""

from django import template

from core.parts import own_static, own_template

register = template.Library()
register.filter("own_template", own_template)
register.filter("own_static", own_static)
