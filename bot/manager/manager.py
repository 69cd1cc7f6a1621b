"""The one way to change a table, and the timers that change it when nobody does."""

import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from bot.game.computers import computers_due
from bot.game.events import RoundClosed
from bot.game.table.clocks import due_at
from bot.game.table.state import Table
from bot.manager.night import decisions as night_decisions
from bot.manager.night.clocks import NightClocks
from bot.manager.night.writer import NightStatus
from bot.manager.table import decisions
from bot.manager.table.contexts import TableContext
from bot.manager.table.pings import ping_due
from bot.manager.table.stopwatches import Clock, Stopwatches
from bot.manager.timers import Timers
from bot.manager.transaction import Randomness, Transaction
from bot.models.outbox import Outbox
from bot.store.database import Database
from bot.store.file import Connection, DatabaseTrouble
from bot.store.table.games import Unreadable

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

TROUBLE_SECONDS = 10  # between tries, when the database or our own code has failed
FAULTS_TO_ABANDON = 5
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
        self.timers = Timers(clock.steady)
        self.on_change: Callable[[TableContext], None] = lambda context: (
            None
        )  # must not wait for anything
        self.on_errands: Callable[[int, int], None] = lambda server, channel: None  # nor must this
        self.languages: dict[int, str] = {}  # of running tables, by channel, to spare taps a read
        self.is_closing = False
        self._computer_pause = computer_pause
        self._randomness = randomness or Randomness()
        self._stopwatches = Stopwatches()
        self._night_clocks = NightClocks(self.timers, clock, self._unasked)
        self._faults: Counter[int] = Counter()  # of our own, in a row, by channel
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
        """Commit one decision, and hand each channel that it changed to `on_change`."""
        if self.is_closing:  # we could commit it, but no longer show it
            raise Closing
        return await self.finish(server, decide, *args, **kwargs)

    async def finish(
        self,
        server: int,
        decide: Callable[Concatenate[Transaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """As `act`, but even while we stop: to record what Discord has already done."""
        now, steady = self.clock.wall(), self.clock.steady()

        def work(db: Connection) -> tuple[T, Transaction, list[NightStatus]]:
            tx = Transaction(db, server, now, steady, self._stopwatches, self._randomness)
            result = decide(tx, *args, **kwargs)
            return result, tx, [tx.nights.watch(night) for night in tx.changed_nights.values()]

        try:
            result, tx, watches = await self.database.write(work)
        except DatabaseTrouble:
            self.wait_out(server)
            raise
        except Unreadable as bad:
            log.error("server=%d channel=%d: %s; ending it", server, bad.channel, bad)
            await self.act(server, decisions.abandon, bad.channel, bad.game)
            return await self.act(server, decide, *args, **kwargs)
        for context in tx.changed.values():
            _log_closed_rounds(context)
            self.languages[context.channel] = context.table.options.language
            if context.table.is_over:
                del self.languages[context.channel]
            self._set_timer(server, context.channel, context.table, context.outbox)
            self.on_change(context)
        for watch in watches:
            if server not in self._paused:
                self._night_clocks.set(server, watch)
            self.on_errands(server, watch.night.channel)
        return result

    def shown(self, context: TableContext) -> None:
        """The turn of this scene, the channel's newest, is on show: its clock may run."""
        if context.server not in self._paused:
            self._stopwatches.start(
                context.server, context.channel, context.outbox, self.clock.steady()
            )
            self._set_timer(context.server, context.channel, context.table, context.outbox)

    def not_shown(self, context: TableContext) -> None:
        self._stopwatches.stop(context.server, context.channel)

    def is_ticking(self, context: TableContext) -> bool:
        return self._stopwatches.zero(context.server, context.channel, context.outbox) is not None

    def epoch(self, context: TableContext) -> float:
        """What to add to a time by the table's clock, to have it by the wall clock."""
        place = context.server, context.channel, context.outbox
        return self.clock.wall() - self._stopwatches.reading(*place, self.clock.steady())

    def pause(self, server: int) -> None:
        """Stop a server's clocks while its players cannot reach us."""
        self._resumed.discard(server)
        self._paused.add(server)
        self._stopwatches.stop_all(server)
        self._night_clocks.stop_all(server)
        self.timers.clear(("resume", server))

    def wait_out(self, server: int) -> None:
        """Nobody can move, so every clock stops now, and starts afresh when the trouble is over."""
        if server not in self._paused:
            self.pause(server)
            again = self.clock.steady() + TROUBLE_SECONDS
            self.timers.set(("resume", server), again, partial(self.resume, server))

    async def resume(self, server: int) -> None:
        """Start a server's clocks afresh: the bot has started, or can take its moves again."""
        if server in self._resumed:
            return
        self._resumed.add(server)  # first, so that a pause during the write is not lost
        self._paused.discard(server)
        await self._unasked(server, decisions.resume)
        await self._unasked(server, night_decisions.resume)  # apart, so that it holds up no table

    async def lose(self, server: int, channel: int, game: int | None = None) -> None:
        """End whatever is running in a channel that is gone, or closed to us."""
        await self._unasked(server, partial(decisions.lose, channel=channel, game=game))

    async def shelve(self, server: int, channel: int, game: int) -> None:
        await self._unasked(server, partial(decisions.shelve, channel=channel, game=game))

    async def close(self) -> None:
        """Let the moves that are under way finish, and start no more."""
        self.is_closing = True
        await self.timers.close(CLOSING_SECONDS)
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

    async def _tick(self, server: int, channel: int) -> None:
        tick = partial(decisions.tick, channel=channel, computer_pause=self._computer_pause)
        try:
            if early := await self._unasked(server, tick):
                self._set_timer(server, channel, early.table, early.outbox)
            del self._faults[channel]
        except Exception:
            log.exception("server=%d channel=%d: the clock failed", server, channel)
            self._faults[channel] += 1
            again = self.clock.steady() + TROUBLE_SECONDS
            self.timers.set(channel, again, partial(self._tick, server, channel))
            if self._faults[channel] >= FAULTS_TO_ABANDON:
                await self._unasked(server, partial(decisions.abandon, channel=channel))

    def _set_timer(self, server: int, channel: int, table: Table, outbox: Outbox) -> None:
        zero = self._stopwatches.zero(server, channel, outbox)
        if zero is None or table.is_over:
            self._stopwatches.stop(server, channel)
            self.timers.clear(channel)
            del self._faults[channel]
        else:
            computers = computers_due(table, self._computer_pause)
            due = zero + min(due_at(table), computers, ping_due(table, outbox))
            self.timers.set(channel, due, partial(self._tick, server, channel))


def _log_closed_rounds(context: TableContext) -> None:
    for item in context.news:
        if isinstance(item, RoundClosed):
            log.info("%s round=%d: closed as %s", context, item.round.number, item.outcome)
