"""Tell sockets that something has changed.

A hint may be lost. It never carries the news itself, and pages also check for themselves, so a
channel layer that is down delays a screen but never fails a change that is already saved.
"""

import asyncio
import logging
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from config.infra.threads import on_loop

logger = logging.getLogger(__name__)

LOBBY = "lobby"
_TIMEOUT_SECONDS = 2


def match_group(match_id: str) -> str:
    return f"match.{match_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def send(group: str, kind: str, **details: Any) -> None:
    """Once the current transaction commits, call the `kind` handler of the group's consumers."""
    transaction.on_commit(lambda: on_loop(_deliver(group, {"type": kind, **details})))


async def _deliver(group: str, message: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            if layer := get_channel_layer():
                await layer.group_send(group, message)
    except Exception as error:
        logger.warning("A hint for %s was lost: %r", group, error)
