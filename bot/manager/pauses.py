"""A server's clocks stop while its players cannot move, and then start afresh."""

from collections.abc import Callable
from functools import partial

from bot.game.night.waits import LATE_SECONDS
from bot.manager.heartbeat import Heartbeat
from bot.manager.night import decisions as night_decisions
from bot.manager.recovery import TROUBLE_SECONDS, Act
from bot.manager.table import decisions
from bot.manager.timers import Timers


class Pauses:
    def __init__(
        self, timers: Timers, act: Act, stop_clocks: Callable[[int], None], heartbeat: Heartbeat
    ) -> None:
        self._timers, self._act, self._stop_clocks = timers, act, stop_clocks
        self._heartbeat = heartbeat
        self._is_paused: dict[int, bool] = {}  # a server that is not here has yet to be resumed

    def __contains__(self, server: int) -> bool:
        return self._is_paused.get(server, False)

    def pause(self, server: int) -> None:
        self._is_paused[server] = True
        self._stop_clocks(server)
        self._heartbeat.pause(server)
        # If it lasts, a night's unsent pings must go before Discord is back to take them.
        drop = partial(self._act, server, night_decisions.drop_overdue)
        self._timers.set_in(("paused", server), LATE_SECONDS + 1, drop)

    def wait_out(self, server: int) -> None:
        """Pause for a trouble whose end nobody will tell us of, and soon try again."""
        if server not in self:
            self.pause(server)
            self._timers.set_in(("paused", server), TROUBLE_SECONDS, partial(self.resume, server))

    async def resume(self, server: int) -> None:
        """The bot has started, or can take a server's moves again."""
        if self._is_paused.get(server) is False:
            return
        self._is_paused[server] = False  # first, so that a pause during the write is not lost
        self._timers.clear(("paused", server))
        self._heartbeat.resume(server)
        try:  # first, or an overdue night's pings would be taken up with the other messages
            await self._act(server, night_decisions.drop_overdue)
        finally:
            await self._act(server, decisions.resume)
        await self._act(server, night_decisions.resume)  # apart, so that it holds up no table
