from django import forms
from django.http import HttpRequest
from django.views.decorators.http import require_http_methods

from core.refusals import Invalid

form_page = require_http_methods(["GET", "HEAD", "POST"])


def number(request: HttpRequest, field: str) -> int:
    """From the form, or else from the address."""
    text = (request.POST.get(field) or request.GET.get(field, "")).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Invalid(f"{field}: {forms.IntegerField.default_error_messages['invalid']}")
    return int(text)


def refuse_errors(form: forms.BaseForm) -> None:
    if not form.is_valid():
        raise Invalid(" ".join(str(error) for errors in form.errors.values() for error in errors))


def status_of(form: forms.BaseForm) -> int:
    return 422 if form.is_bound and form.errors else 200
