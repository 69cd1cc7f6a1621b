"""Noting that the bot is there, in each server with a streak to lose; see `store/absences.py`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.manager.timers import Timers
from bot.store import absences, puzzles
from bot.store.database import Database
from bot.store.file import Connection, DatabaseTrouble


class Heartbeat:
    def __init__(self, timers: Timers, database: Database, now: Callable[[], float]) -> None:
        self._timers, self._database, self._now = timers, database, now
        self._beating: set[int] = set()
        self._paused: set[int] = set()

    def keep_up(self, server: int) -> None:
        """Call this after a note."""
        if server not in self._paused:
            self._beating.add(server)
            beat = partial(self._beat, server, was_away=False)
            self._timers.set_in(("heartbeat", server), absences.BEAT_SECONDS, beat)

    def pause(self, server: int) -> None:
        self._paused.add(server)
        if server in self._beating:
            self._beating.remove(server)
            self._timers.set_in(("heartbeat", server), 0, partial(self._last_note, [server]))

    def resume(self, server: int) -> None:
        self._paused.discard(server)
        self._timers.set_in(("heartbeat", server), 0, partial(self._beat, server, was_away=True))

    async def close(self) -> None:
        beating, self._beating = list(self._beating), set()
        if beating:
            await self._last_note(beating)

    async def _beat(self, server: int, *, was_away: bool) -> None:
        with suppress(DatabaseTrouble):  # the next note will be overdue, which says as much
            if not await self._database.write(_note_if_needed, server, self._now(), was_away):
                self._beating.discard(server)
                return
        self.keep_up(server)

    async def _last_note(self, servers: list[int]) -> None:
        await self._database.note(_note_leaving, servers, self._now())


def _note_if_needed(db: Connection, server: int, now: float, was_away: bool) -> bool:
    """An absence comes first, as it may be what keeps a streak alive."""
    absences.record_gap(db, server, now, was_away=was_away)
    is_needed = puzzles.has_streaks(db, server, now)
    absences.set_seen(db, server, now if is_needed else None)
    return is_needed


def _note_leaving(db: Connection, servers: list[int], now: float) -> None:
    for server in servers:
        absences.note_leaving(db, server, now)
