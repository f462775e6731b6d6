"""Read the small fields that a table posts."""

from django.http import HttpRequest


def number(request: HttpRequest, field: str) -> int | None:
    """None if the field is missing or is no whole number."""
    text = request.POST.get(field, "").strip()
    digits = text.removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(text) < 20 else None
