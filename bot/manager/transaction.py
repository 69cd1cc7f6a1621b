"""What a decision works with: one server's tables, inside one transaction.

The database is the only copy of a table, so there is no cache to fall out of step with it, and a
refusal from the rules or the ledger rolls everything back.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from bot.denials import Denial
from bot.game.dice import NO_SALT, SECRET_BYTES, Dice, sealed_dice
from bot.game.refusals import Refused, Why
from bot.game.step import Played, World
from bot.game.table import PlayerId, Table
from bot.manager import scenes
from bot.manager.night_book import NightBook
from bot.manager.scenes import Scene
from bot.manager.stopwatches import Stopwatches
from bot.news import News
from bot.night.night import Night
from bot.outbox import Outbox
from bot.store import booking, games, ledger, outboxes, servers
from bot.store.file import Connection
from bot.store.games import Game


@dataclass(frozen=True)
class Fortune:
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


class Place(NamedTuple):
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
    fortune: Fortune
    changed: dict[int, Scene] = field(default_factory=dict)  # by channel
    changed_nights: dict[int, Night] = field(default_factory=dict)  # by number

    @property
    def nights(self) -> NightBook:
        return NightBook(self.db, self.server, self.now, self.fortune.random, self.changed_nights)

    def latest(self, channel: int) -> Place | None:
        outbox = outboxes.load(self.db, channel)
        if outbox is None:
            return None
        time = self.stopwatches.reading(self.server, channel, outbox, self.steady)
        return Place(channel, games.load(self.db, outbox.game).table, outbox, time)

    def running(self, channel: int, drawn_for: DrawnFor | None = None) -> Place:
        place = self.latest(channel)
        require_live(place.table if place else None, drawn_for)
        assert place is not None
        return place

    def world(self, time: float, salt: int = NO_SALT) -> World:
        fortune = self.fortune
        return World(
            time,
            salt,
            fortune.dice,
            fortune.random,
            fortune.fresh_secret,
            lambda: servers.next_round_number(self.db, self.server),
            lambda player: ledger.open_purse(self.db, self.server, self.now, player),
        )

    def enact(self, place: Place, played: Played) -> Scene:
        """Book what the rules have decided, and owe the channel the news of it."""
        return self.announce(place, played[0], self.book(place.channel, played))

    def book(self, channel: int, played: Played) -> list[News]:
        table, events = played
        news = booking.book(self.db, Game(self.server, channel, table), events, self.now)
        if table.fixture:
            self.nights.follow(table)
        return news

    def announce(self, place: Place, table: Table, news: Sequence[News]) -> Scene:
        return self._owe(place.channel, table, place.outbox.after(table, news, place.time), news)

    def announce_earlier(self, place: Place, table: Table, news: Sequence[News]) -> Scene:
        """Post a finished game's result again, as it now stands, under this news."""
        latest = table if table.game == place.table.game else place.table
        return self._owe(
            place.channel, latest, place.outbox.with_result(latest, table.game, news), news
        )

    def ping(self, place: Place, players: Sequence[PlayerId]) -> None:
        self._owe(place.channel, place.table, place.outbox.with_ping(players), ())

    def shelve(self, place: Place) -> None:
        self._owe(place.channel, place.table, replace(place.outbox, shelved=True), ())

    def _owe(self, channel: int, table: Table, outbox: Outbox, news: Sequence[News]) -> Scene:
        outboxes.save(self.db, self.server, channel, outbox)
        scene = scenes.gather(self.db, Game(self.server, channel, table), outbox, news)
        self.changed[channel] = scene
        return scene
