"""Load, decide, book. Each function here is one whole transaction.

The database is the only copy of a table, so there is no cache to fall out of step with it, and a
refusal from the rules or the ledger rolls everything back.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from bot.denials import Denial
from bot.game import computers
from bot.game.clocks import due_at, restart_clocks
from bot.game.dice import NO_SALT, SECRET_BYTES, Dice, sealed_dice
from bot.game.lobby import open_table
from bot.game.moves import Move, Stop, Tick
from bot.game.play import play
from bot.game.position import awaited
from bot.game.refusals import Refused, Why
from bot.game.step import Played, World
from bot.game.table import NOBODY, Clocks, Ending, Options, Table, is_computer
from bot.manager import scenes
from bot.manager.scenes import Scene
from bot.news import News, Redrawn
from bot.people import Request
from bot.store import booking, games, players, screens, servers
from bot.store.file import Connection
from bot.store.games import Game
from bot.store.screens import Screen


@dataclass(frozen=True)
class Fortune:
    """Where chance comes from. Tests bring their own."""

    fresh_secret: Callable[[], str] = lambda: secrets.token_hex(SECRET_BYTES)
    dice: Callable[[str, int, int], Dice] = sealed_dice
    random: Random = field(default_factory=Random)


class DrawnFor(NamedTuple):
    """What a button was drawn for. With no `number`, it is good for the whole game."""

    game: int
    number: int | None = None


def require_live(table: Table | None, wait: DrawnFor | None) -> None:
    if table is None or table.is_over:
        raise Refused(Why.NO_TABLE)
    if wait and (wait.game != table.game or wait.number not in (None, table.turn)):
        raise Refused(Denial.STALE)


@dataclass(frozen=True, slots=True)
class Transaction:
    """One channel, inside one transaction."""

    db: Connection
    server: int
    channel: int
    now: float
    fortune: Fortune

    def world(self, salt: int = NO_SALT) -> World:
        fortune = self.fortune
        return World(
            self.now,
            salt,
            fortune.dice,
            fortune.random,
            fortune.fresh_secret,
            lambda: servers.next_round_number(self.db, self.server),
        )

    def latest(self) -> tuple[Table, Screen] | None:
        found = scenes.latest(self.db, self.channel)
        if found is None:
            return None
        game, screen = found
        if screen.is_behind and not game.table.is_over:  # nobody could see whose move it was
            game = replace(game, table=restart_clocks(game.table, self.now))
            games.save(self.db, game.table)
        return game.table, screen

    def running(self, wait: DrawnFor | None = None) -> tuple[Table, Screen]:
        found = self.latest()
        require_live(found[0] if found else None, wait)
        assert found is not None
        return found

    def book(self, played: Played) -> list[News]:
        return booking.book(self.db, self.game(played[0]), played[1], self.now)

    def announce(self, table: Table, screen: Screen, news: Sequence[News]) -> Scene:
        return scenes.announce(self.db, self.game(table), screen, news)

    def commit(self, played: Played, screen: Screen) -> Scene:
        return self.announce(played[0], screen, self.book(played))

    def game(self, table: Table) -> Game:
        return Game(self.server, self.channel, table)


def start(
    tx: Transaction, request: Request, chosen: dict[str, Any], computers: int
) -> tuple[Scene, None]:
    host = players.admit(tx.db, request)
    if (found := tx.latest()) and not found[0].is_over:
        raise Refused(Denial.TABLE_TAKEN)
    players.drop_old_requests(tx.db, request)
    settings = servers.settings(tx.db, tx.server)
    options = Options(**{"stack": settings.stack, **chosen})
    clocks = Clocks(settings.bet_seconds, settings.turn_seconds)
    game = games.create(tx.db, tx.server, tx.channel)
    played = open_table(game, host, options, clocks, computers, tx.world())
    return tx.commit(played, Screen(game)), None


def start_again(tx: Transaction, request: Request, game: int) -> tuple[Scene, None]:
    previous = games.load(tx.db, game)
    if previous.channel != tx.channel:
        raise Refused(Denial.STALE)
    table = previous.table
    chosen = asdict(table.options)
    return start(tx, request, chosen, sum(is_computer(seat.player) for seat in table.seated))


def move(
    tx: Transaction, request: Request, move: Move, wait: DrawnFor | None
) -> tuple[Scene, bool]:
    """Also says whether the table was waiting for this player."""
    player = players.admit(tx.db, request)
    table, screen = tx.running(wait)
    played = play(table, player, move, tx.world(request.interaction))
    return tx.commit(played, screen), player in awaited(table)


def redraw(tx: Transaction) -> tuple[Scene, None]:
    table, screen = tx.running()
    return tx.announce(table, screen, [Redrawn()]), None


def tick(tx: Transaction) -> tuple[Scene | None, None]:
    """Whatever the table's timer was set for: a drawing that is owed, a clock, or a computer."""
    found = tx.latest()
    if found is None:
        return None, None
    table, screen = found
    if not screen.is_behind:
        if table.is_over:
            return None, None
        if tx.now >= due_at(table):
            return tx.commit(play(table, NOBODY, Tick(), tx.world()), screen), None
        if computers.computers_to_move(table):
            return tx.commit(computers.play_computers(table, tx.world()), screen), None
    return scenes.gather(tx.db, tx.game(table), screen), None


def lose(tx: Transaction) -> tuple[None, None]:
    """The channel is beyond reach, so the game ends and nothing more is owed to it."""
    if found := tx.latest():
        table, screen = found
        if not table.is_over:
            tx.commit(play(table, NOBODY, Stop(Ending.CHANNEL_LOST), tx.world()), screen)
        screens.mark_shown(tx.db, tx.channel, None)
    return None, None


def abandon(tx: Transaction) -> tuple[Scene | None, None]:
    """The rules cannot go on with this table, so the ledger alone sends its stacks home."""
    if screen := screens.load(tx.db, tx.channel):
        booking.abandon(tx.db, tx.server, tx.channel, screen.game, tx.now)
    return tick(tx)


def resume(db: Connection, server: int, now: float) -> dict[int, Table | None]:
    """Restart a server's clocks. A channel with no table is one that needs attention at once."""
    servers.mark_present(db, server)
    tables: dict[int, Table | None] = {}
    for game in games.running(db, server):
        tables[game.channel] = None
        if isinstance(game, Game):
            game = replace(game, table=restart_clocks(game.table, now))
            games.save(db, game.table)
            tables[game.channel] = game.table
    return tables | dict.fromkeys(screens.behind(db, server))
