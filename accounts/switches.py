"""The parts of the site that an admin can switch off."""

from accounts.models import Switches

ROW = 1


def current() -> Switches:
    """One query and no cache, so that a change reaches every process at once."""
    return Switches.objects.filter(pk=ROW).first() or Switches(pk=ROW)
