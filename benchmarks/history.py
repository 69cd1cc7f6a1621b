"""Databases with a past, booked by the real rules and the real store."""

import shutil
from pathlib import Path
from random import Random
from time import time

from benchmarks.figures import Sizes
from benchmarks.room import SERVER
from bot.game import moves
from bot.game.lobby import open_table
from bot.game.play import play
from bot.game.table import Clocks, Options
from bot.manager import Fortune, Transaction
from bot.manager.stopwatches import Stopwatches
from bot.people import Person
from bot.store import file, games, players, servers
from bot.store.booking import book
from bot.store.file import Connection
from bot.store.games import Game
from bot.store.servers import ServerSettings

DAYS = 100  # of the smaller history
_OPTIONS = Options(stack=100, main="seven", fixed_bet=5, rounds=10)
_CHANNEL = 1
_GAMES_PER_COMMIT = 500


def build(folder: Path, sizes: Sizes) -> list[Path]:
    """Two histories of the same players at the same pace, one of them ten times as long."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for times in (1, 10):
        paths.append(folder / f"{sizes.rounds * times}-rounds.db")
        if not paths[-1].exists():
            print(
                f"Booking {sizes.rounds * times:,} rounds of {sizes.players:,} players…", flush=True
            )
            partial = folder / "partial.db"
            partial.unlink(missing_ok=True)
            with file.writing(partial) as db:
                _book(db, sizes.players, sizes.rounds * times // 10, DAYS * times)
            partial.rename(paths[-1])
    return paths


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
                _play_game(db, random.sample(range(1, people + 1), 2), now, random)


def _play_game(db: Connection, pair: list[int], now: float, random: Random) -> None:
    fortune = Fortune(lambda: random.randbytes(32).hex(), random=random)
    world = Transaction(db, SERVER, now, 0, Stopwatches(), fortune).world(time=0, salt=1 << 60)
    game = games.create(db, SERVER, _CHANNEL)
    table, events = open_table(game, pair[0], _OPTIONS, Clocks(), 0, world)
    for player, move in ((pair[1], moves.Join()), (pair[0], moves.Begin())):
        table, more = play(table, player, move, world)
        events += more
    while table.round:
        table, more = play(table, table.round.caster, moves.Roll(until_settled=True), world)
        events += more
    book(db, Game(SERVER, _CHANNEL, table), events, now)


def copy_of(path: Path, name: str) -> Path:
    return Path(shutil.copy(path, path.with_name(f"{name}.db")))
