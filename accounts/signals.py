from django.dispatch import Signal

guest_logged_in = Signal()
"""A `guest` has logged in as `user`, and wants what they have to go with them.

Sent inside a transaction. Each app moves its own rows.
"""
