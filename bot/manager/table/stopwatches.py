"""Each table's own time, which passes only while its turn is on show and we can take a move."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.models.outbox import Outbox


@dataclass(frozen=True)
class Clock:
    wall: Callable[[], float]  # for what is stored, shown, or counted by the calendar
    steady: Callable[[], float] = lambda: time.monotonic()  # for everything that elapses


class _Running(NamedTuple):
    cue: int
    zero: float  # the steady time at which the table's was 0


class Stopwatches:
    """A stopwatch that is not here stands at the table's last change, as its outbox has it.

    So a restart stops them all, and a new turn, which has a new cue, stops its own.
    """

    def __init__(self) -> None:
        self._running: dict[int, dict[int, _Running]] = {}  # by server, then channel

    def zero(self, server: int, channel: int, outbox: Outbox) -> float | None:
        """None while it is stopped."""
        running = self._running.get(server, {}).get(channel)
        return running.zero if running and running.cue == outbox.cue else None

    def reading(self, server: int, channel: int, outbox: Outbox, steady: float) -> float:
        zero = self.zero(server, channel, outbox)
        return outbox.clock if zero is None else max(outbox.clock, steady - zero)

    def start(self, server: int, channel: int, outbox: Outbox, steady: float) -> None:
        if self.zero(server, channel, outbox) is None:
            running = _Running(outbox.cue, steady - outbox.clock)
            self._running.setdefault(server, {})[channel] = running

    def stop(self, server: int, channel: int) -> None:
        self._running.get(server, {}).pop(channel, None)

    def stop_all(self, server: int) -> None:
        self._running.pop(server, None)
