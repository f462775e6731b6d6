"""How many files, and so sockets, this process may hold open."""

import sys
from contextlib import suppress


def allow_many_sockets() -> None:
    """The usual allowance of 256 or 1,024 open files is one per socket."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
