"""The one way to change a table or a night. Each commit then sets the clocks, and is shown."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from bot.game.events import RoundClosed
from bot.manager.commits import Changes, Committer
from bot.manager.heartbeat import Heartbeat
from bot.manager.night.clocks import NightClocks
from bot.manager.pauses import Pauses
from bot.manager.recovery import Retries, past_damage
from bot.manager.season.clocks import SeasonClocks
from bot.manager.table import decisions
from bot.manager.table.clocks import TableClocks
from bot.manager.table.contexts import TableContext
from bot.manager.table.stopwatches import Clock
from bot.manager.timers import Timers
from bot.manager.transaction import Randomness, Transaction
from bot.store.database import Database
from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

CLOSING_SECONDS = 10


class Closing(Exception):
    """The bot is stopping, and takes no more moves."""


class Manager:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        computer_pause: float,
        randomness: Randomness | None = None,
    ) -> None:
        self.database = database
        self.clock = clock
        self.on_commit: Callable[[Changes], None] = lambda changes: None  # must not wait
        self.running: dict[int, TableContext] = {}  # by channel; for showing, never for deciding
        self.is_closing = False
        self.timers = Timers(clock.steady)
        self.heartbeat = Heartbeat(self.timers, database, clock.wall)
        self.pauses = Pauses(self.timers, self._unasked, self._stop_clocks, self.heartbeat)
        retries = Retries(self.timers, self._unasked)
        self.table_clocks = TableClocks(self.timers, clock, retries, computer_pause)
        self._night_clocks = NightClocks(self.timers, clock, retries)
        self._season_clocks = SeasonClocks(self.timers, clock, self._unasked)
        stopwatches = self.table_clocks.stopwatches
        self._committer = Committer(database, clock, stopwatches, randomness or Randomness())

    def now(self) -> float:
        return self.clock.wall()

    async def act(
        self,
        server: int,
        decide: Callable[Concatenate[Transaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Commit one decision, and hand what it changed to `on_commit`."""
        if self.is_closing:  # we could commit it, but no longer show it
            raise Closing
        return await past_damage(self._commit, server, lambda tx: decide(tx, *args, **kwargs))

    async def record(
        self,
        server: int,
        report: Callable[Concatenate[Transaction, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit what Discord has done, even while we stop. If that fails, a resume repeats it."""
        try:
            await past_damage(self._commit, server, lambda tx: report(tx, *args, **kwargs))
        except DatabaseTrouble as trouble:
            log.error("server=%d: %s", server, trouble)

    def start_clock(self, channel: int, shown: int) -> None:
        """Let a table's clock run, if the version that is on show has its present turn."""
        context = self.running.get(channel)
        if context and shown >= context.messages.turn_version and context.server not in self.pauses:
            self.table_clocks.start(context)

    def stop_clock(self, server: int, channel: int) -> None:
        self.table_clocks.stopwatches.stop(server, channel)

    async def lose(self, server: int, channel: int, game: int | None = None) -> None:
        """End whatever is running in a channel that is gone, or closed to us."""
        await self._unasked(server, partial(decisions.lose, channel=channel, game=game))

    async def close(self) -> None:
        """Let the moves that are under way finish, and start no more."""
        self.is_closing = True
        await self.timers.close(CLOSING_SECONDS)
        await self.heartbeat.close()
        await self.database.drained()

    async def _unasked(self, server: int, decide: Callable[[Transaction], T]) -> T | None:
        """Act when there is nobody to tell that it failed. The next resume makes up for it."""
        try:
            return await self.act(server, decide)
        except DatabaseTrouble as trouble:
            log.error("server=%d: %s", server, trouble)
        except Closing:
            pass
        return None

    async def _commit(self, server: int, decide: Callable[[Transaction], T]) -> T:
        try:
            result, changes = await self._committer.commit(server, decide)
        except DatabaseTrouble:
            self.pauses.wait_out(server)
            raise
        for context in changes.tables:
            _log_closed_rounds(context)
            self.running[context.channel] = context
            if context.table.is_over:
                del self.running[context.channel]
            self.table_clocks.set(server, context.channel, context.table, context.messages)
        if server not in self.pauses:
            for status in changes.nights:
                self._night_clocks.set(server, status)
            if changes.season_may_end:
                self._season_clocks.look(server)
        self.on_commit(changes)
        return result

    def _stop_clocks(self, server: int) -> None:
        self.table_clocks.stopwatches.stop_all(server)
        self._night_clocks.stop_all(server)
        self._season_clocks.stop(server)


def _log_closed_rounds(context: TableContext) -> None:
    for item in context.news:
        if isinstance(item, RoundClosed):
            log.info("%s round=%d: closed as %s", context, item.round.number, item.outcome)
