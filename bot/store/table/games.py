"""Games: each has a channel, a snapshot of its table and, once it is over, a result."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.game.refusals import Refused
from bot.game.table.state import Over, PlayerId, Table, is_computer
from bot.models.denials import Denial
from bot.models.periods import Stamp
from bot.store.codec import Codec
from bot.store.file import Connection

_COLUMNS = "id, server, channel, snapshot"
_TABLE = Codec[Table](Table)


@dataclass(frozen=True, slots=True)
class Game:
    server: int
    channel: int
    table: Table


class ResultMessage(NamedTuple):
    message: int
    ruling: int | None  # the log's entry that it tells of, if it is a correction


class UnreadableGame(Exception):
    """A game's snapshot is damaged."""

    def __init__(self, server: int, channel: int, game: int) -> None:
        super().__init__(f"game {game} of server {server} has an unreadable snapshot")
        self.channel, self.game = channel, game


def create(db: Connection, server: int, channel: int, night: int | None = None) -> int:
    """Create a game. A table of a night counts on no board: the night itself is what scores."""
    sql = """INSERT INTO games (server, channel, snapshot, night, for_points)
        VALUES (?1, ?2, '', ?3, ?3 IS NULL) RETURNING id"""
    return int(db.execute(sql, (server, channel, night)).fetchall()[0][0])


def night_of(db: Connection, game: int) -> int | None:
    night: int | None = db.execute("SELECT night FROM games WHERE id = ?", (game,)).fetchone()[0]
    return night


def is_for_points(db: Connection, game: int) -> bool:
    """Whether a game scores: not a night's, one older than points, or one with lost standings."""
    return bool(db.execute("SELECT for_points FROM games WHERE id = ?", (game,)).fetchone()[0])


def save(db: Connection, table: Table) -> None:
    snapshot = _TABLE.encode(table)
    db.execute("UPDATE games SET snapshot = ? WHERE id = ?", (snapshot, table.game))
    db.saved_games[table.game] = snapshot, table
    if table.is_over:
        del db.saved_games[table.game]


def delete_running(db: Connection, server: int) -> None:
    sql = """DELETE FROM games INDEXED BY games_one_per_channel WHERE server = ? AND day IS NULL
        RETURNING id"""
    for (game,) in db.execute(sql, (server,)).fetchall():
        db.saved_games.pop(game, None)


def keep_unreadable(db: Connection, game: int) -> None:
    """Set the snapshot aside, before another takes its place."""
    sql = """UPDATE games SET unreadable = coalesce(unreadable, snapshot), for_points = 0
        WHERE id = ?"""
    db.execute(sql, (game,))


def load(db: Connection, game: int) -> Game:
    row = db.execute(f"SELECT {_COLUMNS} FROM games WHERE id = ?", (game,)).fetchone()
    if row is None:  # only a button that has outlived a purge or a restore can ask
        raise Refused(Denial.EARLIER_GAME)
    return _game(db, *row)


def newest_since(db: Connection, game: Game) -> Game:
    """Return the newest game in this one's channel, passing over those of a night."""
    sql = f"""SELECT {_COLUMNS} FROM games WHERE id >= ? AND channel = ? AND night IS NULL
        ORDER BY id DESC LIMIT 1"""
    return _game(db, *db.execute(sql, (game.table.game, game.channel)).fetchone())


def after(db: Connection, game: Game) -> Iterator[Game]:
    """Yield the later games in this one's channel in order, passing over those of a night."""
    sql = f"""SELECT {_COLUMNS} FROM games WHERE id > ? AND channel = ? AND night IS NULL
        ORDER BY id LIMIT 1"""
    while row := db.execute(sql, (game.table.game, game.channel)).fetchone():
        yield (game := _game(db, *row))


def running(db: Connection, server: int) -> Iterator[Game | UnreadableGame]:
    """A server's running games. One that cannot be read does not hide the others."""
    sql = f"""SELECT {_COLUMNS} FROM games INDEXED BY games_one_per_channel
        WHERE server = ? AND day IS NULL"""
    for row in db.execute(sql, (server,)).fetchall():
        try:
            yield _game(db, *row)
        except UnreadableGame as unreadable:
            yield unreadable


def every_for_points(db: Connection, server: int, scoring: int) -> Iterator[Game]:
    """Yield the finished games that this version of the scoring has scored, and can be read."""
    sql = f"""SELECT {_COLUMNS} FROM games
        WHERE server = ? AND for_points AND day IS NOT NULL AND scoring = ?"""
    for row in db.execute(sql, (server, scoring)):
        with suppress(UnreadableGame):
            yield _game(db, *row)


def of_night(db: Connection, server: int, night: int) -> Iterator[Game]:
    """Return a night's games that can be read. It looks at every game of the server."""
    sql = f"SELECT {_COLUMNS} FROM games WHERE server = ? AND night = ? ORDER BY id"
    for row in db.execute(sql, (server, night)).fetchall():
        with suppress(UnreadableGame):
            yield _game(db, *row)


def readable(db: Connection, server: int) -> Iterator[Game]:
    return (game for game in running(db, server) if isinstance(game, Game))


def mark_over(db: Connection, game: int, stamp: Stamp) -> None:
    sql = "UPDATE games SET day = ?, season = ? WHERE id = ? AND day IS NULL"
    db.execute(sql, (*stamp, game))


def ended(db: Connection, game: int) -> Stamp:
    return Stamp(*db.execute("SELECT day, season FROM games WHERE id = ?", (game,)).fetchone())


def save_result(db: Connection, server: int, table: Table, over: Over) -> list[PlayerId]:
    """Write down who has won as far as the leaderboard is concerned, and return them."""
    counts = over.ranked and night_of(db, table.game) is None
    ranked = [player for player in over.winners if counts and not is_computer(player)]
    gain = max((table.seat(player).stack - table.options.stack for player in ranked), default=None)
    db.execute("UPDATE games SET best_gain = ? WHERE id = ?", (gain, table.game))
    db.execute("DELETE FROM winners WHERE game = ?", (table.game,))
    rows = [(table.game, player, server) for player in ranked]
    db.executemany("INSERT INTO winners (game, player, server) VALUES (?, ?, ?)", rows)
    return ranked


def result_message(db: Connection, game: int) -> ResultMessage | None:
    sql = "SELECT result_message, result_ruling FROM games WHERE id = ? AND result_message"
    row = db.execute(sql, (game,)).fetchone()
    return ResultMessage(*row) if row else None


def save_result_message(db: Connection, game: int, shown: ResultMessage) -> None:
    sql = "UPDATE games SET result_message = ?, result_ruling = ? WHERE id = ?"
    db.execute(sql, (*shown, game))


def best_gain(db: Connection, server: int) -> int | None:
    """The most that anyone here has gained in a game that they won."""
    sql = "SELECT max(best_gain) FROM games WHERE server = ?"
    gain: int | None = db.execute(sql, (server,)).fetchone()[0]
    return gain


def winners(db: Connection, game: int) -> list[PlayerId]:
    return [row[0] for row in db.execute("SELECT player FROM winners WHERE game = ?", (game,))]


def _game(db: Connection, game: int, server: int, channel: int, snapshot: str) -> Game:
    if (saved := db.saved_games.get(game)) and saved[0] == snapshot:
        return Game(server, channel, saved[1])
    try:
        return Game(server, channel, _TABLE.decode(snapshot))
    except ValueError:
        raise UnreadableGame(server, channel, game) from None  # it would quote the secret
