"""A table or a night that cannot be read or run is ended, so that it holds up nothing else."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Protocol, TypeVar

from bot.manager.night import decisions as night_decisions
from bot.manager.table import decisions
from bot.manager.timers import Timers
from bot.manager.transaction import Decision, Transaction
from bot.store.night.nights import UnreadableNight
from bot.store.table.games import UnreadableGame

log = logging.getLogger(__name__)

T = TypeVar("T")

TROUBLE_SECONDS = 10  # between tries, when the database or our own code has failed
FAULTS_TO_ABANDON = 5


class Commit(Protocol):
    async def __call__(self, server: int, decide: Callable[[Transaction], T]) -> T: ...


class Act(Protocol):
    """Commits a decision that nobody asked for, and returns None if the database would not."""

    async def __call__(self, server: int, decide: Callable[[Transaction], T]) -> T | None: ...


async def past_damage(commit: Commit, server: int, decide: Callable[[Transaction], T]) -> T:
    """Commit a decision, first ending each thing that it cannot read. An ending may find more."""
    endings: list[Decision] = []
    met: set[str] = set()
    while True:
        try:
            if not endings:
                return await commit(server, decide)
            await commit(server, endings[-1])
            endings.pop()
        except (UnreadableGame, UnreadableNight) as bad:
            if str(bad) in met:  # ending it has not helped
                raise
            met.add(str(bad))
            endings.append(_ending_of(server, bad))


def _ending_of(server: int, bad: UnreadableGame | UnreadableNight) -> Decision:
    if isinstance(bad, UnreadableGame):
        log.error("server=%d channel=%d: %s; ending it", server, bad.channel, bad)
        return partial(decisions.abandon, channel=bad.channel, game=bad.game)
    log.error("server=%d: %s; calling it off", server, bad)
    return partial(night_decisions.abandon, number=bad.number)


class Retries:
    """Nobody else would move a timer's work on, so a fault of ours is tried again, a few times."""

    def __init__(self, timers: Timers, act: Act) -> None:
        self._timers, self._act = timers, act
        self._faults: Counter[Hashable] = Counter()  # in a row, by timer

    async def run(
        self,
        server: int,
        timer: Hashable,
        decide: Callable[[Transaction], T],
        again: Callable[[], Awaitable[None]],
        abandon: Decision,
    ) -> T | None:
        try:
            result = await self._act(server, decide)
        except Exception:
            log.exception("server=%d: timer %s failed", server, timer)
            self._faults[timer] += 1
            self._timers.set_in(timer, TROUBLE_SECONDS, again)
            if self._faults[timer] >= FAULTS_TO_ABANDON:
                await self._act(server, abandon)
            return None
        self.forget(timer)
        return result

    def forget(self, timer: Hashable) -> None:
        del self._faults[timer]
