"""One match that fails must never hold up the others."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from core.refusals import DATABASE_AWAY

logger = logging.getLogger(__name__)


@contextmanager
def isolate_errors(match_id: str) -> Iterator[None]:
    """Log a fault of this one match and go on. A fault of the database is everyone's."""
    try:
        yield
    except DATABASE_AWAY:
        raise
    except Exception:
        logger.exception("Match %s failed", match_id)
