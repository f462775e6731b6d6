"""All of this process's sockets at one table. They share each load, and each render they can."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from accounts.preferences import Preferences
from core import broadcasts
from core.jobs import batches
from core.loops import Alarm, log_errors
from core.refusals import NotFound
from core.sockets import NOT_ALLOWED
from core.threads import MOVES, POLLS, SOCKETS
from games.matches.models import Match
from games.matches.state import State, load, remembered
from games.table.phrases import Phrase
from games.table.rendering import render_table
from games.table.scene import live_scene

CHECK_SECONDS = 1.5
GATHER_SECONDS_PER_SCREEN = 0.01
LONGEST_GATHER_SECONDS = 0.4
RUSH_OF_HANDSHAKES = 10
_ANY_SPECTATOR = 0
"""No user has this id."""


class Screen(Protocol):
    user_id: int | None
    session_key: str | None
    preferences: Preferences
    language: str

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int | None = None) -> None: ...


class Audience:
    def __init__(self, match_id: str) -> None:
        self.match_id = match_id
        self.shown: dict[Screen, int] = {}
        """The revision that each screen has; -1 if it must be drawn afresh."""
        self.revision = 0
        """The latest that has been heard of."""
        self._version = -1
        self._phrases: list[Phrase] = []
        self._alarm = Alarm()
        self._gathering: asyncio.TimerHandle | None = None
        self.task = asyncio.create_task(self._keep_showing())

    def hear(self, message: broadcasts.Message) -> None:
        if message["type"] == "phrase.said":
            self._phrases.append(Phrase(*message["phrase"]))
            self._alarm.ring()
            return
        self.revision = max(self.revision, message["revision"])
        if message.get("version") != self._version:
            self._alarm.ring()
        elif not self._gathering:
            # Arrivals and "ready"s come in bursts, and each would redraw every screen.
            wait = min(len(self.shown) * GATHER_SECONDS_PER_SCREEN, LONGEST_GATHER_SECONDS)
            self._gathering = asyncio.get_running_loop().call_later(wait, self._alarm.ring)

    def redraw(self, screen: Screen) -> None:
        self.shown[screen] = -1
        self._alarm.ring()

    def catch_up(self, revision: int) -> None:
        self.revision = max(self.revision, revision)
        if any(shown < self.revision for shown in self.shown.values()):
            self._alarm.ring()

    async def _keep_showing(self) -> None:
        while True:
            await self._alarm.sleep()
            if self._gathering:
                self._gathering.cancel()
                self._gathering = None
            with log_errors(f"Showing match {self.match_id}"):
                try:
                    state = remembered(self.match_id, self.revision)
                    if state is None:
                        state = await MOVES.run(load, self.match_id)
                    with MOVES.occupied():
                        await self._show(state)
                except NotFound:
                    for screen in list(self.shown):
                        await screen.close(NOT_ALLOWED)

    async def _show(self, state: State) -> None:
        revision, self._version = state.match.revision, state.match.version
        behind = [screen for screen, shown in self.shown.items() if shown < revision]
        await self._send(state, behind, None)
        self.shown.update((screen, revision) for screen in behind if screen in self.shown)
        while self._phrases:
            phrase = self._phrases.pop(0)
            listening = [
                screen
                for screen in self.shown
                if not screen.preferences.mute_phrases and screen.user_id not in phrase.unheard_by
            ]
            await self._send(state, listening, phrase)

    async def _send(self, state: State, screens: list[Screen], phrase: Phrase | None) -> None:
        frames: dict[tuple[int | None, Preferences, str], str] = {}
        concerned = {state.match.host_id, *state.invited, *(seat.user_id for seat in state.seats)}
        for screen in screens:
            if not state.may_watch(screen.user_id):
                await screen.close(NOT_ALLOWED)
                continue
            # Spectators who are logged in all see the same.
            is_spectator = screen.user_id is not None and screen.user_id not in concerned
            viewer = _ANY_SPECTATOR if is_spectator else screen.user_id
            key = (viewer, screen.preferences, screen.language)
            if key not in frames:
                with translation.override(screen.language):
                    scene = live_scene(state, viewer, screen.preferences)
                    frames[key] = render_table(scene, phrase=phrase)
            await screen.send(frames[key])


_audiences: dict[str, Audience] = {}


@contextmanager
def watching(match_id: str, screen: Screen) -> Iterator[Audience]:
    """Send the screen its table now, and after every change."""
    group = broadcasts.match_group(match_id)
    if match_id not in _audiences:
        _audiences[match_id] = Audience(match_id)
        broadcasts.listen(group, _audiences[match_id].hear)
    audience = _audiences[match_id]
    audience.redraw(screen)
    try:
        yield audience
    finally:
        del audience.shown[screen]
        if not audience.shown:
            broadcasts.stop_listening(group, audience.hear)
            audience.task.cancel()
            del _audiences[match_id]


def needs_no_answer(request: HttpRequest, match_id: str) -> bool:
    """Whether a page that polls has a socket here that is up to date, or is waiting for one.

    After a restart every page polls until its handshake is done, and would only delay that.
    """
    if SOCKETS.load > RUSH_OF_HANDSHAKES and "revision" in request.GET:
        return True
    audience, key = _audiences.get(match_id), request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return audience is not None and any(
        screen.session_key == key and str(shown) == request.GET.get("revision")
        for screen, shown in audience.shown.items()
        if shown >= audience.revision
    )


async def keep_checking() -> None:
    """Until cancelled. One query finds every table here that has missed a broadcast."""
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        audiences = _audiences.copy()
        with log_errors("Checking the open tables"):
            latest = await POLLS.run(_revisions, list(audiences)) if audiences else {}
            for match_id, audience in audiences.items():
                # A match that has been deleted is loaded again, which closes its sockets.
                audience.catch_up(latest.get(match_id, audience.revision + 1))


def _revisions(match_ids: list[str]) -> dict[str, int]:
    rows = Match.objects.values_list("pk", "revision")
    return dict(row for batch in batches(match_ids, 500) for row in rows.filter(pk__in=batch))
