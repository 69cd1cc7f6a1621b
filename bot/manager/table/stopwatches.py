"""Each table's own time, which passes only while its turn is on show and we can take a move."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.models.table_messages import TableMessages


@dataclass(frozen=True)
class Clock:
    wall: Callable[[], float]  # for what is stored, shown, or counted by the calendar
    steady: Callable[[], float] = lambda: time.monotonic()  # for everything that elapses


class _Running(NamedTuple):
    turn_version: int
    zero: float  # the steady time at which the table's was 0


class Stopwatches:
    """A stopwatch that is not here stands at the table's last change, which is stored.

    So a restart stops them all, and a new turn, with a new `turn_version`, stops its own.
    """

    def __init__(self) -> None:
        self._running: dict[int, dict[int, _Running]] = {}  # by server, then channel

    def zero(self, server: int, channel: int, messages: TableMessages) -> float | None:
        """None while it is stopped."""
        running = self._running.get(server, {}).get(channel)
        return running.zero if running and running.turn_version == messages.turn_version else None

    def reading(self, server: int, channel: int, messages: TableMessages, steady: float) -> float:
        zero = self.zero(server, channel, messages)
        return messages.clock if zero is None else max(messages.clock, steady - zero)

    def start(self, server: int, channel: int, messages: TableMessages, steady: float) -> None:
        if self.zero(server, channel, messages) is None:
            running = _Running(messages.turn_version, steady - messages.clock)
            self._running.setdefault(server, {})[channel] = running

    def stop(self, server: int, channel: int) -> None:
        self._running.get(server, {}).pop(channel, None)

    def stop_all(self, server: int) -> None:
        self._running.pop(server, None)
