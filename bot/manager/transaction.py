"""What a decision works with: one server's tables and nights, inside one transaction.

A decision reads nothing but the database, so there is no cache to fall out of step with it, and a
refusal from the rules or the ledger rolls everything back.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.game.dice import NO_SALT, SECRET_BYTES, Dice, sealed_dice
from bot.game.night.state import Night
from bot.game.refusals import Refused, Why
from bot.game.step import Played, World
from bot.game.table.state import PlayerId, Table
from bot.manager.gathering import following
from bot.manager.night.writer import NightWriter
from bot.manager.outbox import OutboxWriter
from bot.manager.table.stopwatches import Stopwatches
from bot.models.denials import Denial
from bot.models.news import News
from bot.models.table_messages import TableMessages
from bot.models.tips import tips_for
from bot.store import ledger, servers
from bot.store.file import Connection
from bot.store.standings import seasons
from bot.store.table import booking, channels, games, tips
from bot.store.table.games import Game


@dataclass(frozen=True)
class Randomness:
    """Where chance comes from. Tests bring their own."""

    fresh_secret: Callable[[], str] = lambda: secrets.token_hex(SECRET_BYTES)
    dice: Callable[[str, int, int], Dice] = sealed_dice
    random: Random = field(default_factory=Random)


class DrawnFor(NamedTuple):
    """What a button was drawn for. With no `turn` or `round`, it is good for the whole game."""

    game: int
    turn: int | None = None
    round: int | None = None


def require_live(table: Table | None, drawn_for: DrawnFor | None) -> None:
    if table is None or table.is_over:
        raise Refused(Why.NO_TABLE)
    if drawn_for is None:
        return
    if drawn_for.game != table.game:
        raise Refused(Denial.EARLIER_GAME)
    if drawn_for.turn not in (None, table.turn):
        raise Refused(Denial.STALE)
    if drawn_for.round not in (None, table.round and table.round.number):
        raise Refused(Denial.ROUND_OVER)


class ChannelState(NamedTuple):
    """A channel, as a transaction found it."""

    channel: int
    table: Table  # its latest, running or not
    messages: TableMessages
    time: float  # by that table's own clock


class TableChange(NamedTuple):
    """A channel, as a transaction left it."""

    table: Table
    messages: TableMessages
    news: Sequence[News]


@dataclass(slots=True)
class Transaction:
    db: Connection
    server: int
    now: float  # by the wall clock
    steady: float
    stopwatches: Stopwatches
    randomness: Randomness
    outbox: OutboxWriter = field(init=False)
    changed_tables: dict[int, TableChange] = field(default_factory=dict)  # by channel
    changed_nights: dict[int, Night] = field(default_factory=dict)  # by number
    season_may_end: bool = False  # sooner than its timer is set for

    def __post_init__(self) -> None:
        self.outbox = OutboxWriter(self.db, self.server)

    @property
    def nights(self) -> NightWriter:
        random = self.randomness.random
        return NightWriter(self.db, self.server, self.now, random, self.outbox, self.changed_nights)

    def latest(self, channel: int) -> ChannelState | None:
        messages = channels.load(self.db, channel)
        if messages is None:
            return None
        time = self.stopwatches.reading(self.server, channel, messages, self.steady)
        return ChannelState(channel, games.load(self.db, messages.game).table, messages, time)

    def running(self, channel: int, drawn_for: DrawnFor | None = None) -> ChannelState:
        current = self.latest(channel)
        require_live(current.table if current else None, drawn_for)
        assert current is not None
        return current

    def world(self, time: float, salt: int = NO_SALT) -> World:
        randomness = self.randomness
        return World(
            time,
            salt,
            randomness.dice,
            randomness.random,
            randomness.fresh_secret,
            lambda: servers.next_round_number(self.db, self.server),
            lambda player: ledger.open_purse(self.db, self.server, self.now, player),
        )

    def open(self, channel: int, opened: Played) -> Table:
        """Book a new table. The last one's result may still have to be shown above it."""
        self.season_may_end |= seasons.begin_first(self.db, self.server, self.now)
        before = self.latest(channel)
        messages = before.messages if before else TableMessages(opened.table.game)
        return self.enact(ChannelState(channel, opened.table, messages, time=0), opened)

    def enact(self, current: ChannelState, played: Played) -> Table:
        """Book what the rules have decided, and tell the channel."""
        self.announce(current, played.table, self.book(current.channel, played))
        return played.table

    def book(self, channel: int, played: Played) -> list[News]:
        table, events = played
        news = booking.book(self.db, Game(self.server, channel, table), events, self.now)
        if table.heat_info:
            self.nights.follow(table)
        return news

    def announce(self, current: ChannelState, table: Table, news: Sequence[News]) -> None:
        # A tip is spent once its turn has gone by, whatever its reader did.
        tips.spend(self.db, tips_for(current.table) - tips_for(table))
        self._show(current.channel, table, current.messages.after(table, news, current.time), news)
        following.follow(self.outbox, current.channel, current.table, table, news)

    def announce_earlier(self, current: ChannelState, table: Table, news: Sequence[News]) -> None:
        """Post a finished game's result again, as it now stands, under this news."""
        latest = table if table.game == current.table.game else current.table
        messages = current.messages.with_result(latest, table.game, news)
        self._show(current.channel, latest, messages, news)

    def ping(self, current: ChannelState, players: Sequence[PlayerId]) -> None:
        self._show(current.channel, current.table, current.messages.with_ping(players), ())

    def _show(
        self, channel: int, table: Table, messages: TableMessages, news: Sequence[News]
    ) -> None:
        self.outbox.want_tables(channel, messages)
        self.changed_tables[channel] = TableChange(table, messages, news)


Decision = Callable[[Transaction], None]
