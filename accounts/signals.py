"""How the other apps learn that a user's rows must move or go.

A receiver with much to do is a generator: it is run as the steps of a job (see `core.jobs`).
"""

from typing import Any, cast

from django.dispatch import Signal

from core.jobs import Steps

guest_logged_in = Signal()
"""A `guest` has logged in as `user`, and wants what they have to go with them."""

users_leaving = Signal()
"""The users with these `user_ids` are about to be deleted."""

user_suspended = Signal()
"""A `user` has been suspended, and what they have put before others is to be taken down."""

data_wanted = Signal()
"""A `user` is downloading their data. Each receiver returns its own keys of that JSON object."""


def steps_for(signal: Signal, **details: Any) -> Steps:
    """Each receiver's steps, in the order of the installed apps."""
    for _receiver, steps in signal.send(None, **details):
        yield from cast(Steps | None, steps) or ()
