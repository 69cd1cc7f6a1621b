"""What the days add up to: streaks, a person's record, and how a server did."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bot.game.table.state import PlayerId
from bot.store import players
from bot.store.file import Connection
from bot.store.puzzle import days

# The leaderboard, which reads two days' rows. SQLite takes `streak` from the row of the max().
STREAKS = """SELECT player, streak AS score, 0 AS tiebreak, max(day)
    FROM puzzles INDEXED BY puzzles_by_day
    WHERE server = :server AND day >= date(:today, '-1 day') AND streak GROUP BY player"""


class Record(NamedTuple):
    solved: int
    first_tries: int
    streak: int
    best_streak: int


class Turnout(NamedTuple):
    played: int
    solved: int
    first_tries: int


class Result(NamedTuple):
    player: PlayerId
    day: str
    tries: int
    solved: bool


def streak(db: Connection, player: PlayerId | None, since: date) -> int:
    sql = """SELECT streak FROM puzzles WHERE player = ? AND day >= ? AND streak
        ORDER BY day DESC LIMIT 1"""
    row = db.execute(sql, (player, str(since))).fetchone()
    return row[0] if row else 0


def record(db: Connection, server: int, user: int, now: float) -> Record | None:
    """Return None for someone who has never tried a puzzle."""
    player = players.find(db, server, user)
    sql = """SELECT sum(streak > 0), sum(streak AND NOT failed), max(streak)
        FROM puzzles WHERE player = ?"""
    solved, first_tries, best = db.execute(sql, (player,)).fetchone()
    if solved is None:
        return None
    since = days.calendar(db, server, player, now).streaks_from
    return Record(solved, first_tries, streak(db, player, since), best)


def turnout(db: Connection, server: int, day: date) -> Turnout:
    sql = """SELECT count(*), count(*) FILTER (WHERE streak),
        count(*) FILTER (WHERE streak AND NOT failed) FROM puzzles WHERE server = ? AND day = ?"""
    return Turnout(*db.execute(sql, (server, str(day))).fetchone())


def every(db: Connection, server: int) -> Iterator[Result]:
    sql = """SELECT player, day, failed + (mains != ''), streak FROM puzzles
        WHERE server = ? ORDER BY day"""
    for player, day, tries, run in db.execute(sql, (server,)):
        yield Result(player, day, tries, solved=run > 0)
