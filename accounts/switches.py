"""The parts of the site that an admin can switch off."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import Switches
from core.admin_kinds import ROW


def current() -> Switches:
    """One query and no cache, so that a change reaches every process at once."""
    return Switches.objects.filter(pk=ROW).first() or Switches(pk=ROW)


def for_templates(request: HttpRequest) -> dict[str, object]:
    return {"switches": SimpleLazyObject(current)}
