"""Each table's clock: when it runs, and the timer for whatever falls due next."""

from functools import partial

from bot.game.computers import computers_due
from bot.game.table.clocks import due_at
from bot.game.table.state import Table
from bot.manager.recovery import Retries
from bot.manager.table import decisions
from bot.manager.table.contexts import TableContext
from bot.manager.table.pings import ping_due
from bot.manager.table.stopwatches import Clock, Stopwatches
from bot.manager.timers import Timers
from bot.manager.transaction import ChannelState
from bot.models.table_messages import TableMessages


class TableClocks:
    def __init__(
        self, timers: Timers, clock: Clock, retries: Retries, computer_pause: float
    ) -> None:
        self._timers, self._clock, self._retries = timers, clock, retries
        self._computer_pause = computer_pause
        self.stopwatches = Stopwatches()

    def start(self, context: TableContext) -> None:
        server, channel = context.server, context.channel
        self.stopwatches.start(server, channel, context.messages, self._clock.steady())
        self.set(server, channel, context.table, context.messages)

    def is_ticking(self, context: TableContext) -> bool:
        return self.stopwatches.zero(context.server, context.channel, context.messages) is not None

    def epoch(self, context: TableContext) -> float:
        """Return what to add to a time by the table's clock, to have it by the wall clock."""
        table = context.server, context.channel, context.messages
        return self._clock.wall() - self.stopwatches.reading(*table, self._clock.steady())

    def set(self, server: int, channel: int, table: Table, messages: TableMessages) -> None:
        zero = self.stopwatches.zero(server, channel, messages)
        if zero is None or table.is_over:
            self.stopwatches.stop(server, channel)
            self._timers.clear(channel)
            self._retries.forget(channel)
        else:
            computers = computers_due(table, self._computer_pause)
            due = zero + min(due_at(table), computers, ping_due(table, messages))
            self._timers.set(channel, due, partial(self._tick, server, channel))

    async def _tick(self, server: int, channel: int) -> None:
        tick = partial(decisions.tick, channel=channel, computer_pause=self._computer_pause)
        abandon = partial(decisions.abandon, channel=channel)
        again = partial(self._tick, server, channel)
        early: ChannelState | None = await self._retries.run(server, channel, tick, again, abandon)
        if early:
            self.set(server, channel, early.table, early.messages)
