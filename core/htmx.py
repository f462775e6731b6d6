from django.http import HttpRequest


def from_htmx(request: HttpRequest) -> bool:
    """False too for a request that failed before it reached django-htmx's middleware."""
    return bool(getattr(request, "htmx", False))
