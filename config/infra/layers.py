"""The channel layer of a single process."""

import time

from channels.layers import InMemoryChannelLayer

_SWEEP_SECONDS = 5


class LocalLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each message, so idle sockets slow every move."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at > _SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
