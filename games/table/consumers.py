"""The table's socket: my table as HTML, on connecting and after each change."""

from contextlib import suppress
from typing import Any

from django.utils import translation

from accounts.models import preferences_of
from config.infra import hints
from config.infra.refusals import DATABASE_AWAY, Refusal
from config.infra.sockets import NOT_ALLOWED, Socket
from config.infra.threads import in_thread
from games.matches import presence
from games.matches.state import State, load, remembered
from games.table.access import watchable
from games.table.phrases import Phrase
from games.table.rendering import render_table
from games.table.scene import live_scene


class TableSocket(Socket):
    user_id: int | None = None
    token: str | None = None
    revision = -1

    async def connect(self) -> None:
        self.match_id: str = self.scope["url_route"]["kwargs"]["match_id"]
        try:
            await in_thread(self._identify)
            if self.user_id is None and not self.admit_stranger():
                await self.close()
                return
            # Listen before loading, so that no change falls between the two.
            await self.listen(hints.match_group(self.match_id))
            await self.listen_to_user(self.user_id)
            state = await in_thread(self._arrive)
        except (Refusal, *DATABASE_AWAY):
            await self.close()
            return
        await self.accept()
        await self._show(state)

    async def disconnect(self, code: int) -> None:
        if self.token:
            with suppress(*DATABASE_AWAY):
                await in_thread(presence.depart, self.token)

    async def match_changed(self, message: dict[str, Any]) -> None:
        if message["revision"] > self.revision:
            await self._catch_up(message["revision"])

    async def phrase_said(self, message: dict[str, Any]) -> None:
        if not self.preferences.mute_phrases:
            await self._catch_up(self.revision, Phrase(*message["phrase"]))

    async def user_changed(self, message: dict[str, Any]) -> None:
        """New preferences, or a login that may no longer hold."""
        before = self.user_id
        try:
            state = await in_thread(self._identify)
        except Refusal:
            state = None
        except DATABASE_AWAY:
            await self.close()
            return
        if state is None or self.user_id != before:
            await self.close(NOT_ALLOWED)
        else:
            await self._show(state)

    async def _catch_up(self, revision: int, phrase: Phrase | None = None) -> None:
        try:
            state = remembered(self.match_id, revision)
            if state is None:
                state = await in_thread(load, self.match_id)
        except Refusal:
            await self.close(NOT_ALLOWED)
        except DATABASE_AWAY:
            await self.close()
        else:
            await self._show(state, phrase)

    def _identify(self) -> State:
        request = self.handshake()
        self.user_id = request.user.pk
        self.preferences = preferences_of(request.user)
        self.language = self.preferences.language or translation.get_language_from_request(request)
        return watchable(request, self.match_id)

    def _arrive(self) -> State:
        if self.user_id is not None:
            self.token = presence.arrive(self.user_id, self.match_id)
        return load(self.match_id)

    async def _show(self, state: State, phrase: Phrase | None = None) -> None:
        if not state.may_watch(self.user_id):
            await self.close(NOT_ALLOWED)
            return
        self.revision = state.match.revision
        with translation.override(self.language):
            table = render_table(live_scene(state, self.user_id, self.preferences), phrase=phrase)
        await self.send(table)
