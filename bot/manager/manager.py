"""The one way to change a table or a night, and the timers that change them when nobody does."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.game.computers import computers_due
from bot.game.events import RoundClosed
from bot.game.night.waits import LATE_SECONDS
from bot.game.table.clocks import due_at
from bot.game.table.state import Table
from bot.manager.night import decisions as night_decisions
from bot.manager.night.clocks import Decision, NightClocks, timer_key
from bot.manager.night.writer import NightStatus
from bot.manager.table import contexts, decisions
from bot.manager.table.contexts import TableContext
from bot.manager.table.pings import ping_due
from bot.manager.table.stopwatches import Clock, Stopwatches
from bot.manager.timers import Timers
from bot.manager.transaction import Randomness, Transaction
from bot.models.jobs import Job
from bot.models.outbox import Row
from bot.models.table_messages import TableMessages, TableSpec
from bot.store.database import Database
from bot.store.file import Connection, DatabaseTrouble
from bot.store.night.nights import UnreadableNight
from bot.store.table.games import Game, Unreadable

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

TROUBLE_SECONDS = 10  # between tries, when the database or our own code has failed
FAULTS_TO_ABANDON = 5
CLOSING_SECONDS = 10


class Closing(Exception):
    """The bot is stopping, and takes no more moves."""


class Changes(NamedTuple):
    """What one commit has changed."""

    tables: list[TableContext]
    nights: list[NightStatus]
    rows: list[Row]
    jobs: list[Job]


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
        self.timers = Timers(clock.steady)
        self.on_commit: Callable[[Changes], None] = lambda changes: None  # must not wait
        self.running: dict[int, TableContext] = {}  # by channel; for showing, never for deciding
        self.is_closing = False
        self._computer_pause = computer_pause
        self._randomness = randomness or Randomness()
        self._stopwatches = Stopwatches()
        self._night_clocks = NightClocks(self.timers, clock, self._end_wait)
        self._faults: Counter[Hashable] = Counter()  # of our own, in a row, by timer
        self._resumed: set[int] = set()
        self._paused: set[int] = set()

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
        return await self._commit(server, lambda tx: decide(tx, *args, **kwargs))

    async def record(
        self,
        server: int,
        report: Callable[Concatenate[Transaction, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit what Discord has done, even while we stop. If that fails, a resume repeats it."""
        try:
            await self._commit(server, lambda tx: report(tx, *args, **kwargs))
        except DatabaseTrouble as trouble:
            log.error("server=%d: %s", server, trouble)

    def start_clock(self, channel: int, shown: int) -> None:
        """Let a table's clock run, if the version that is on show has its present turn."""
        context = self.running.get(channel)
        if (
            context
            and shown >= context.messages.turn_version
            and context.server not in self._paused
        ):
            self._stopwatches.start(context.server, channel, context.messages, self.clock.steady())
            self._set_timer(context.server, channel, context.table, context.messages)

    def stop_clock(self, server: int, channel: int) -> None:
        self._stopwatches.stop(server, channel)

    def is_ticking(self, context: TableContext) -> bool:
        return self._stopwatches.zero(context.server, context.channel, context.messages) is not None

    def epoch(self, context: TableContext) -> float:
        """Return what to add to a time by the table's clock, to have it by the wall clock."""
        table = context.server, context.channel, context.messages
        return self.clock.wall() - self._stopwatches.reading(*table, self.clock.steady())

    def pause(self, server: int) -> None:
        """Stop a server's clocks while its players cannot reach us."""
        self._resumed.discard(server)
        self._paused.add(server)
        self._stopwatches.stop_all(server)
        self._night_clocks.stop_all(server)
        # If it lasts, a night's unsent pings must go before Discord is back to take them.
        drop = partial(self._unasked, server, night_decisions.drop_overdue)
        self.timers.set(("paused", server), self.clock.steady() + LATE_SECONDS + 1, drop)

    def wait_out(self, server: int) -> None:
        """Nobody can move, so every clock stops now, and starts afresh when the trouble is over."""
        if server not in self._paused:
            self.pause(server)
            again = self.clock.steady() + TROUBLE_SECONDS
            self.timers.set(("paused", server), again, partial(self.resume, server))

    async def resume(self, server: int) -> None:
        """Start a server's clocks afresh: the bot has started, or can take its moves again."""
        if server in self._resumed:
            return
        self._resumed.add(server)  # first, so that a pause during the write is not lost
        self._paused.discard(server)
        self.timers.clear(("paused", server))
        try:  # first, or an overdue night's pings would be taken up with the other messages
            await self._unasked(server, night_decisions.drop_overdue)
        finally:
            await self._unasked(server, decisions.resume)
        await self._unasked(server, night_decisions.resume)  # apart, so that it holds up no table

    async def lose(self, server: int, channel: int, game: int | None = None) -> None:
        """End whatever is running in a channel that is gone, or closed to us."""
        await self._unasked(server, partial(decisions.lose, channel=channel, game=game))

    async def close(self) -> None:
        """Let the moves that are under way finish, and start no more."""
        self.is_closing = True
        await self.timers.close(CLOSING_SECONDS)
        await self.database.drained()

    async def _commit(self, server: int, decide: Callable[[Transaction], T]) -> T:
        now, steady = self.clock.wall(), self.clock.steady()

        def work(db: Connection) -> tuple[T, Changes]:
            tx = Transaction(db, server, now, steady, self._stopwatches, self._randomness)
            return decide(tx), _changes(tx)

        try:
            result, changes = await self.database.write(work)
        except DatabaseTrouble:
            self.wait_out(server)
            raise
        except Unreadable as bad:
            log.error("server=%d channel=%d: %s; ending it", server, bad.channel, bad)
            await self.act(server, decisions.abandon, bad.channel, bad.game)
            return await self._commit(server, decide)
        except UnreadableNight as bad:
            log.error("server=%d: %s; calling it off", server, bad)
            await self.act(server, night_decisions.abandon, bad.number)
            return await self._commit(server, decide)
        for context in changes.tables:
            _log_closed_rounds(context)
            self.running[context.channel] = context
            if context.table.is_over:
                del self.running[context.channel]
            self._set_timer(server, context.channel, context.table, context.messages)
        if server not in self._paused:
            for status in changes.nights:
                self._night_clocks.set(server, status)
        self.on_commit(changes)
        return result

    async def _unasked(self, server: int, decide: Callable[[Transaction], T]) -> T | None:
        """Act when there is nobody to tell that it failed. The next resume makes up for it."""
        try:
            return await self.act(server, decide)
        except DatabaseTrouble as trouble:
            log.error("server=%d: %s", server, trouble)
        except Closing:
            pass
        return None

    async def _tick(self, server: int, channel: int) -> None:
        tick = partial(decisions.tick, channel=channel, computer_pause=self._computer_pause)
        abandon = partial(decisions.abandon, channel=channel)
        again = partial(self._tick, server, channel)
        if early := await self._on_timer(server, channel, tick, again, abandon):
            self._set_timer(server, channel, early.table, early.messages)

    async def _end_wait(self, server: int, night: int, decide: Decision) -> None:
        abandon = partial(night_decisions.abandon, number=night)
        again = partial(self._end_wait, server, night, decide)
        await self._on_timer(server, timer_key(server, night), decide, again, abandon)

    async def _on_timer(
        self,
        server: int,
        timer: Hashable,
        decide: Callable[[Transaction], T],
        again: Callable[[], Awaitable[None]],
        abandon: Decision,
    ) -> T | None:
        """Nobody else would move it on, so a fault of ours is tried again, and at last ends it."""
        try:
            result = await self._unasked(server, decide)
        except Exception:
            log.exception("server=%d: timer %s failed", server, timer)
            self._faults[timer] += 1
            self.timers.set(timer, self.clock.steady() + TROUBLE_SECONDS, again)
            if self._faults[timer] >= FAULTS_TO_ABANDON:
                await self._unasked(server, abandon)
            return None
        del self._faults[timer]
        return result

    def _set_timer(self, server: int, channel: int, table: Table, messages: TableMessages) -> None:
        zero = self._stopwatches.zero(server, channel, messages)
        if zero is None or table.is_over:
            self._stopwatches.stop(server, channel)
            self.timers.clear(channel)
            del self._faults[channel]
        else:
            computers = computers_due(table, self._computer_pause)
            due = zero + min(due_at(table), computers, ping_due(table, messages))
            self.timers.set(channel, due, partial(self._tick, server, channel))


def _changes(tx: Transaction) -> Changes:
    """Gather what it takes to draw each table now, which spares every tap a trip to the reader."""
    tables = {
        channel: contexts.gather(tx.db, Game(tx.server, channel, table), messages, news)
        for channel, (table, messages, news) in tx.changed_tables.items()
    }
    rows = [
        replace(row, context=tables.get(row.channel)) if isinstance(row.spec, TableSpec) else row
        for row in tx.outbox.rows.values()
    ]
    statuses = [tx.nights.status(night) for night in tx.changed_nights.values()]
    return Changes(list(tables.values()), statuses, rows, tx.outbox.jobs)


def _log_closed_rounds(context: TableContext) -> None:
    for item in context.news:
        if isinstance(item, RoundClosed):
            log.info("%s round=%d: closed as %s", context, item.round.number, item.outcome)
