from django.db import Error, connection
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from core.admin_kinds import ROW
from core.face.models import Face

_LONG_TEXTS = ("privacy_it", "privacy_en", "terms_it", "terms_en")


def face() -> Face:
    """One query and no cache, so that a change reaches every process at once."""
    return Face.objects.defer(*_LONG_TEXTS).filter(pk=ROW).first() or Face(pk=ROW)


def for_templates(request: HttpRequest) -> dict[str, object]:
    return {"face": SimpleLazyObject(_even_without_a_database)}


def _even_without_a_database() -> Face:
    """The page that reports a fault of the database has a header too."""
    try:
        return Face() if connection.needs_rollback else face()
    except Error:
        return Face()
