"""What a decision works with: one server's tables, inside one transaction.

The database is the only copy of a table, so there is no cache to fall out of step with it, and a
refusal from the rules or the ledger rolls everything back.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from bot.game.dice import NO_SALT, SECRET_BYTES, Dice, sealed_dice
from bot.game.night.state import Night
from bot.game.refusals import Refused, Why
from bot.game.step import Played, World
from bot.game.table.state import PlayerId, Table
from bot.manager.night.writer import NightWriter
from bot.manager.table import contexts
from bot.manager.table.contexts import TableContext
from bot.manager.table.stopwatches import Stopwatches
from bot.models.denials import Denial
from bot.models.news import News
from bot.models.outbox import Outbox
from bot.store import ledger, servers
from bot.store.file import Connection
from bot.store.table import booking, channels, games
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
    if drawn_for and not (
        drawn_for.game == table.game
        and drawn_for.turn in (None, table.turn)
        and drawn_for.round in (None, table.round and table.round.number)
    ):
        raise Refused(Denial.STALE if drawn_for.round is None else Denial.ROUND_OVER)


class ChannelState(NamedTuple):
    """A channel, as a transaction found it."""

    channel: int
    table: Table  # its latest, running or not
    outbox: Outbox
    time: float  # by that table's own clock


@dataclass(frozen=True, slots=True)
class Transaction:
    db: Connection
    server: int
    now: float  # by the wall clock
    steady: float
    stopwatches: Stopwatches
    randomness: Randomness
    changed: dict[int, TableContext] = field(default_factory=dict)  # by channel
    changed_nights: dict[int, Night] = field(default_factory=dict)  # by number

    @property
    def nights(self) -> NightWriter:
        return NightWriter(
            self.db, self.server, self.now, self.randomness.random, self.changed_nights
        )

    def latest(self, channel: int) -> ChannelState | None:
        outbox = channels.load(self.db, channel)
        if outbox is None:
            return None
        time = self.stopwatches.reading(self.server, channel, outbox, self.steady)
        return ChannelState(channel, games.load(self.db, outbox.game).table, outbox, time)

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

    def enact(self, current: ChannelState, played: Played) -> TableContext:
        """Book what the rules have decided, and owe the channel the news of it."""
        return self.announce(current, played[0], self.book(current.channel, played))

    def book(self, channel: int, played: Played) -> list[News]:
        table, events = played
        news = booking.book(self.db, Game(self.server, channel, table), events, self.now)
        if table.heat_info:
            self.nights.follow(table)
        return news

    def announce(self, current: ChannelState, table: Table, news: Sequence[News]) -> TableContext:
        return self._owe(
            current.channel, table, current.outbox.after(table, news, current.time), news
        )

    def announce_earlier(
        self, current: ChannelState, table: Table, news: Sequence[News]
    ) -> TableContext:
        """Post a finished game's result again, as it now stands, under this news."""
        latest = table if table.game == current.table.game else current.table
        return self._owe(
            current.channel, latest, current.outbox.with_result(latest, table.game, news), news
        )

    def ping(self, current: ChannelState, players: Sequence[PlayerId]) -> None:
        self._owe(current.channel, current.table, current.outbox.with_ping(players), ())

    def shelve(self, current: ChannelState) -> None:
        self._owe(current.channel, current.table, replace(current.outbox, shelved=True), ())

    def _owe(
        self, channel: int, table: Table, outbox: Outbox, news: Sequence[News]
    ) -> TableContext:
        channels.save(self.db, self.server, channel, outbox)
        context = contexts.gather(self.db, Game(self.server, channel, table), outbox, news)
        self.changed[channel] = context
        return context
