"""A table of people who play at random."""

import asyncio
import random
import time
from dataclasses import dataclass, field

from benchmarks.load.pages import Page
from games.engine import Outcome, Position, Rules, Shuffle

_PATIENCE_SECONDS = 60


@dataclass
class Table:
    """It knows the shuffle, so it never has to ask what is legal."""

    match_id: str
    rules: Rules
    shuffle: Shuffle
    people: list[Page]
    spectators: list[Page] = field(default_factory=list)
    position: Position | None = None
    version: int = 0
    deals: int = 0
    moves: int = 0

    @property
    def pages(self) -> list[Page]:
        return [*self.people, *self.spectators]

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome() if self.position else None

    async def sit_down(self) -> None:
        for page in self.pages:
            await page.open()
        await self.deal_if_due()

    async def get_up(self) -> None:
        for page in self.pages:
            await page.close()

    async def move(self) -> float:
        """Returns the seconds from the POST until every screen has the new table."""
        await self.deal_if_due()
        assert self.position is not None
        assert self.position.turn is not None
        legal, mover = self.position.legal_moves(), self.people[self.position.turn]
        # A dealer who often knocked would end a match of Petrangola before the benchmark did.
        move = "leave" if "leave" in legal else random.choice(legal)
        start = time.perf_counter()
        await self._post(mover, "move/", move=move, version=self.version)
        await self._see_next_version()
        seconds = time.perf_counter() - start
        self.position, self.moves = self.position.play(move), self.moves + 1
        return seconds

    async def deal_if_due(self) -> None:
        if self.position and self.position.turn is not None:
            return
        rules, seats = self.rules, len(self.people)
        scores, dealer = rules.opening_scores(seats), self.shuffle.first_dealer()
        if self.position and (outcome := self.outcome):
            scores = outcome.scores
            dealer = rules.next_in_play(seats, self.position.dealer, scores)
        for seat in rules.in_play(seats, scores):
            await self._post(self.people[seat], "next/", deal=self.deals)
        await self._see_next_version()
        self.position = rules.start(seats, dealer, scores, self.shuffle.deck(rules, self.deals))
        self.deals += 1

    async def _post(self, page: Page, route: str, **fields: object) -> None:
        status = await page.http.request("POST", page.path + route, **fields)
        assert status == 204, status

    async def _see_next_version(self) -> None:
        self.version += 1
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for page in self.pages:
                await page.until_version(self.version)
