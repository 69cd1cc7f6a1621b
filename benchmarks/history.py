"""Databases with a past, booked by the real rules and the real store."""

import shutil
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import time

from benchmarks.figures import Sizes
from benchmarks.harness import SERVER
from bot.game import moves
from bot.game.play import play
from bot.game.table.lobby import open_table
from bot.game.table.state import Clocks, Options
from bot.manager import Randomness, Transaction
from bot.manager.season import decisions as season_decisions
from bot.manager.table.stopwatches import Stopwatches
from bot.models.people import Person, Request
from bot.store import file, formats, players, servers
from bot.store.file import Connection
from bot.store.servers import ServerSettings
from bot.store.table import games
from bot.store.table.booking import book
from bot.store.table.games import Game

DAYS = 100  # of the smaller history
_OPTIONS = Options(stack=100, main="seven", fixed_bet=5, rounds=10)
_PEOPLE_A_GAME = 3  # the fewest who can score points
_DAYS_A_SEASON = 10
_CHANNEL = 1
_GAMES_PER_COMMIT = 500


def build(folder: Path, sizes: Sizes, times: int) -> Path:
    """A history of the same players at the same pace, so many times as long."""
    rounds = sizes.rounds * times
    book = partial(_book, people=sizes.players, total=rounds // 10, days=DAYS * times)
    return kept(folder / f"{rounds}-rounds.db", book)


def kept(path: Path, book: Callable[[Connection], None]) -> Path:
    """A history that is booked only if no earlier run has left it whole, by the same recipe."""
    recipe = [Path(__file__).read_text(encoding="utf-8"), *map(formats.script, formats.MIGRATIONS)]
    path = path.with_stem(f"{path.stem}-{zlib.crc32(''.join(recipe).encode()):08x}")
    if not path.exists():
        print(f"Booking {path.name}…", flush=True)
        unfinished = path.with_name("partial.db")
        unfinished.unlink(missing_ok=True)
        with file.writing(unfinished) as db:
            book(db)
        unfinished.rename(path)
    return path


def _book(db: Connection, people: int, total: int, days: int) -> None:
    random, end = Random(3), time()
    with file.transaction(db):
        servers.save_settings(db, SERVER, ServerSettings(starting_purse=1_000_000))
        for user in range(1, people + 1):
            players.enrol(db, SERVER, Person(user, f"player {user}"))
    for first in range(0, total, _GAMES_PER_COMMIT):
        with file.transaction(db):
            for game in range(first, min(total, first + _GAMES_PER_COMMIT)):
                now = end - days * 86_400 * (1 - (game + 1) / total)
                season, into = divmod(game, total * _DAYS_A_SEASON // days)
                if season and not into:
                    owner = Request(season, SERVER, _CHANNEL, Person(1, "player 1"))
                    season_decisions.new_season(db, owner, season, now)
                seated = random.sample(range(1, people + 1), _PEOPLE_A_GAME)
                play_game(db, SERVER, seated, _OPTIONS, now, random)


def play_game(
    db: Connection, server: int, seated: list[int], options: Options, now: float, random: Random
) -> None:
    randomness = Randomness(lambda: random.randbytes(32).hex(), random=random)
    world = Transaction(db, server, now, 0, Stopwatches(), randomness).world(time=0, salt=1 << 60)
    game = games.create(db, server, _CHANNEL)
    host, *guests = seated
    table, events = open_table(game, host, options, Clocks(), 0, world)
    for player in (*guests, host):
        move = moves.Begin() if player == host else moves.Join()
        table, more = play(table, player, move, world)
        events += more
    while table.round:
        table, more = play(table, table.round.caster, moves.Roll(until_settled=True), world)
        events += more
    book(db, Game(server, _CHANNEL, table), events, now)


def copy_of(path: Path, name: str) -> Path:
    return Path(shutil.copy(path, path.with_name(f"{name}.db")))
