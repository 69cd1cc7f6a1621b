"""Each server's timer for the end of its season."""

from functools import partial

from bot.manager.recovery import Act
from bot.manager.season import decisions
from bot.manager.table.stopwatches import Clock
from bot.manager.timers import Timers

LOOK_SECONDS = 24 * 3600  # timers are steady, and drift from the calendar
AFTER_A_FAULT_SECONDS = 3600  # nothing else would set the timer again


class SeasonClocks:
    def __init__(self, timers: Timers, clock: Clock, act: Act) -> None:
        self._timers, self._clock, self._act = timers, clock, act

    def look(self, server: int, after: float = 0) -> None:
        self._timers.set_in(("season", server), after, partial(self._keep_time, server))

    def stop(self, server: int) -> None:
        self._timers.clear(("season", server))

    async def _keep_time(self, server: int) -> None:
        try:
            due = await self._act(server, decisions.keep_time)
        except Exception:
            self.look(server, AFTER_A_FAULT_SECONDS)
            raise
        if due:
            self.look(server, min(max(due - self._clock.wall(), 0.01), LOOK_SECONDS))
