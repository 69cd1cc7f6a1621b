"""Load, decide, book. Each function here is one whole transaction.

The database is the only copy of a table, so there is no cache to fall out of step with it, and a
refusal from the rules or the ledger rolls everything back.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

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
from bot.store import booking, games, players, scenes, screens, servers
from bot.store.file import Connection
from bot.store.games import Game
from bot.store.players import Request
from bot.store.scenes import Scene
from bot.store.screens import News, Redrawn, Screen


@dataclass(frozen=True)
class Fortune:
    """Where chance comes from. Tests bring their own."""

    fresh_secret: Callable[[], str] = lambda: secrets.token_hex(SECRET_BYTES)
    dice: Callable[[str, int, int], Dice] = sealed_dice
    random: Random = field(default_factory=Random)


class Wait(NamedTuple):
    """What a button was drawn for. With no `number`, it is good for the whole game."""

    game: int
    number: int | None = None

    def is_stale(self, table: Table) -> bool:
        return self.game != table.game or self.number not in (None, table.wait)


@dataclass(frozen=True, slots=True)
class Decision:
    """One transaction's view of a channel."""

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
            return restart_clocks(game.table, self.now), screen
        return game.table, screen

    def running(self, wait: Wait | None = None) -> tuple[Table, Screen]:
        found = self.latest()
        if found is None or found[0].is_over:
            raise Refused(Why.NO_TABLE)
        if wait and wait.is_stale(found[0]):
            raise Refused(Why.STALE)
        return found

    def commit(self, played: Played, screen: Screen, first: Sequence[News] = ()) -> Scene:
        game = Game(self.server, self.channel, played[0])
        news = booking.book(self.db, game, played[1], self.now)
        return scenes.announce(self.db, game, screen, [*first, *news])


def start(
    at: Decision, request: Request, chosen: dict[str, Any], computers: int
) -> tuple[Scene, None]:
    host = players.admit(at.db, request)
    if (found := at.latest()) and not found[0].is_over:
        raise Refused(Why.TABLE_TAKEN)
    players.drop_old_requests(at.db, request)
    settings = servers.settings(at.db, at.server)
    options = Options(**{"stack": settings.stack, **chosen})
    clocks = Clocks(settings.bet_seconds, settings.turn_seconds)
    game = games.create(at.db, at.server, at.channel)
    played = open_table(game, host, options, clocks, computers, at.world())
    return at.commit(played, Screen(game)), None


def start_again(at: Decision, request: Request, game: int) -> tuple[Scene, None]:
    previous = games.load(at.db, game)
    if previous.channel != at.channel:
        raise Refused(Why.STALE)
    table = previous.table
    chosen = asdict(table.options)
    return start(at, request, chosen, sum(is_computer(seat.player) for seat in table.seated))


def move(at: Decision, request: Request, move: Move, wait: Wait | None) -> tuple[Scene, bool]:
    """Also says whether the table was waiting for this player."""
    player = players.admit(at.db, request)
    table, screen = at.running(wait)
    played = play(table, player, move, at.world(request.interaction))
    return at.commit(played, screen), player in awaited(table)


def redraw(at: Decision) -> tuple[Scene, None]:
    table, screen = at.running()
    return at.commit((table, ()), screen, [Redrawn()]), None


def tick(at: Decision) -> tuple[Scene | None, None]:
    """Whatever the table's timer was set for: a drawing that is owed, a clock, or a computer."""
    found = at.latest()
    if found is None:
        return None, None
    table, screen = found
    if screen.is_behind:
        games.save(at.db, table)
    elif table.is_over:
        return None, None
    elif at.now >= due_at(table):
        return at.commit(play(table, NOBODY, Tick(), at.world()), screen), None
    elif computers.computers_to_move(table):
        return at.commit(computers.play_computers(table, at.world()), screen), None
    return scenes.gather(at.db, Game(at.server, at.channel, table), screen), None


def lose(at: Decision) -> tuple[None, None]:
    """The channel is beyond reach, so the game ends and nothing more is owed to it."""
    if found := at.latest():
        table, screen = found
        if not table.is_over:
            at.commit(play(table, NOBODY, Stop(Ending.CHANNEL_LOST), at.world()), screen)
        screens.mark_shown(at.db, at.channel, None)
    return None, None


def abandon(at: Decision) -> tuple[Scene | None, None]:
    """The rules cannot go on with this table, so the ledger alone sends its stacks home."""
    if screen := screens.load(at.db, at.channel):
        booking.abandon(at.db, at.server, at.channel, screen.game, at.now)
    return tick(at)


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
