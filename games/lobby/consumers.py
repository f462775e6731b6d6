"""The lobby's socket: the lobby as HTML, on connecting and when it changes."""

import asyncio
from contextlib import suppress
from typing import Any

from django.utils import translation

from accounts.models import preferences_of
from config.infra import hints
from config.infra.refusals import DATABASE_AWAY, Refusal
from config.infra.sockets import NOT_ALLOWED, Socket
from config.infra.threads import in_thread
from games.lobby import snapshot
from games.lobby.rendering import render_lobby
from games.lobby.snapshot import Snapshot
from games.matches import presence

GATHER_SECONDS = 0.2


class Lookout:
    """Every socket that opens or closes anywhere hints at the lobby, and every lobby socket hears
    it. All who ask within one short while get one snapshot, taken after the last of them asked."""

    def __init__(self) -> None:
        self._next: asyncio.Task[Snapshot] | None = None

    async def look(self) -> Snapshot:
        self._next = self._next or asyncio.create_task(self._take())
        # A socket that closes must not cancel the others' snapshot.
        return await asyncio.shield(self._next)

    async def _take(self) -> Snapshot:
        try:
            await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._next = None
        return await in_thread(snapshot.take)


_lookout = Lookout()


class LobbySocket(Socket):
    user_id: int | None = None
    token: str | None = None
    shown: Snapshot | None = None
    stale = False
    updater: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        try:
            await in_thread(self._identify)
            if self.user_id is None and not self.admit_stranger():
                await self.close()
                return
            await self.listen(hints.LOBBY)
            await self.listen_to_user(self.user_id)
            if self.user_id is not None:
                self.token = await in_thread(presence.arrive, self.user_id, None)
        except (Refusal, *DATABASE_AWAY):
            await self.close()
            return
        await self.accept()
        await self.lobby_changed({})

    async def disconnect(self, code: int) -> None:
        if self.updater:
            self.updater.cancel()
        if self.token:
            with suppress(*DATABASE_AWAY):
                await in_thread(presence.depart, self.token)

    async def lobby_changed(self, message: dict[str, Any]) -> None:
        # Returns at once, so that a burst of hints is drained while one update is on its way.
        self.stale = True
        if self.updater is None or self.updater.done():
            self.updater = asyncio.create_task(self._update())

    async def user_changed(self, message: dict[str, Any]) -> None:
        """A new name or language, or a login that may no longer hold."""
        before = self.user_id
        try:
            await in_thread(self._identify)
        except DATABASE_AWAY:
            await self.close()
            return
        if self.user_id != before:
            await self.close(NOT_ALLOWED)
        else:
            self.shown = None
            await self.lobby_changed(message)

    def _identify(self) -> None:
        request = self.handshake()
        self.user_id = request.user.pk
        chosen = preferences_of(request.user).language
        self.language = chosen or translation.get_language_from_request(request)

    async def _update(self) -> None:
        while self.stale:
            self.stale = False
            try:
                latest = await _lookout.look()
            except DATABASE_AWAY:
                await self.close()
                return
            if latest != self.shown:
                self.shown = latest
                with translation.override(self.language):
                    lobby = render_lobby(latest, self.user_id)
                await self.send(lobby)
