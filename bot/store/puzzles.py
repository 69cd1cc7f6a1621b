"""The daily puzzle: a row for each server, person and date, and what is read from them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.game.puzzle.rounds import digits, from_digits, replay
from bot.game.table.state import PlayerId
from bot.models.periods import A_DAY, day_of, start_of
from bot.models.puzzles import daily_puzzle
from bot.store import absences, players, servers
from bot.store.erasing import tombstones
from bot.store.file import Connection

GRACE_SECONDS = 3600  # after midnight, to finish a try

_SELECT = "SELECT day, failed, earlier, mains, ending, streak, shared FROM puzzles WHERE player = ?"
# The days that add to a streak or end it. Show me ends one at once, unless its day is excused.
_DECISIVE = f"(streak OR ending IS 'shown' AND day NOT IN ({absences.EXCUSED}))"
# The two leaderboards. SQLite takes `streak` from the row of the max().
STREAKS = f"""SELECT player, streak AS score, 0 AS tiebreak, max(day)
    FROM puzzles INDEXED BY puzzles_by_day
    WHERE server = :server AND day >= :first AND {_DECISIVE} GROUP BY player HAVING streak"""
DAYS_SOLVED = """SELECT player, count(*) AS score, sum(failed + 1) AS tiebreak
    FROM puzzles INDEXED BY puzzles_by_day
    WHERE server = :server AND day BETWEEN :first AND :last AND streak GROUP BY player"""
QUERIES = {
    "The puzzle streak of player {} on {} differs from a recount.": """
        SELECT player, day FROM (
            SELECT *, lag(day) OVER theirs AS last_day, lag(streak) OVER theirs AS last_streak
            FROM puzzles WHERE ending IS 'solved'
            WINDOW theirs AS (PARTITION BY player ORDER BY day)
        ) AS this WHERE streak != 1 + iif(julianday(day) - julianday(last_day) - 1 = (
            SELECT count(*) FROM absences WHERE server = this.server AND excused
                AND day > last_day AND day < this.day), last_streak, 0)
        UNION ALL SELECT player, day FROM puzzles WHERE streak AND ending IS NOT 'solved'""",
    "Player {} has a puzzle on record, but was forgotten or is of another server.": """
        SELECT DISTINCT player FROM puzzles JOIN players ON players.id = player
        WHERE user IS NULL OR players.server != puzzles.server""",
}


@dataclass(frozen=True)
class PuzzleDay:
    day: date
    progress: Progress = field(default_factory=Progress)
    streak: int = 0  # of days in a row solved, up to this one; 0 unless it is solved
    shared: bool = False


class Calendar(NamedTuple):
    today: date
    next_at: float
    streaks_from: date  # a streak that ended before this day is over
    unfinished: date | None = None  # yesterday, while its last try may still be finished
    unfinished_until: float = 0
    had_before: date | None = None  # the last that they played, before they were forgotten

    def is_open(self, day: date) -> bool:
        return day in (self.today, self.unfinished) and day != self.had_before


def calendar(db: Connection, server: int, user: int, now: float) -> Calendar:
    timezone = servers.settings(db, server).timezone
    local, had_before = day_of(now, timezone), tombstones.last_puzzle(db, server, user)
    latest = _first(db, "ORDER BY day DESC", players.find(db, server, user)) or PuzzleDay(local)
    # A change of time zone can turn the date back. Nobody goes back with it.
    today = max(local, latest.day, had_before or local)
    until = _closes_at(latest.day, timezone)
    unfinished = latest.day if latest.day < today and now < until and _can_go_on(latest) else None
    next_at = start_of(today + A_DAY, timezone)
    since = absences.last_required(db, server, local)
    return Calendar(today, next_at, since, unfinished, until, had_before)


def is_over(db: Connection, server: int, day: date, now: float) -> bool:
    return now >= _closes_at(day, servers.settings(db, server).timezone)


def _closes_at(day: date, timezone: str) -> float:
    return start_of(day + A_DAY, timezone) + GRACE_SECONDS


def _can_go_on(own: PuzzleDay) -> bool:
    mains = () if own.progress.ending else own.progress.mains
    return bool(mains) and not replay(daily_puzzle(own.day).throws, mains).is_stuck


def load(db: Connection, player: PlayerId | None, day: date) -> PuzzleDay:
    return _first(db, "AND day = ?", player, str(day)) or PuzzleDay(day)


def save(db: Connection, server: int, player: PlayerId, day: date, progress: Progress) -> None:
    run = 0
    if progress.ending is PuzzleEnding.SOLVED:
        run = streak(db, server, player, absences.last_required(db, server, day)) + 1
    earlier, mains = " ".join(map(digits, progress.earlier)), digits(progress.mains)
    db.execute(
        """INSERT OR REPLACE INTO puzzles
        (server, player, day, failed, earlier, mains, ending, streak)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (server, player, str(day), progress.failed, earlier, mains, progress.ending, run),
    )


def set_shared(db: Connection, player: PlayerId, day: date, *, shared: bool) -> None:
    sql = "UPDATE puzzles SET shared = ? WHERE player = ? AND day = ?"
    db.execute(sql, (shared, player, str(day)))


def last_before(db: Connection, player: PlayerId | None, day: date) -> PuzzleDay | None:
    return _first(db, "AND day < ? ORDER BY day DESC", player, str(day))


def erase(db: Connection, player: PlayerId) -> None:
    """Nobody else's figures rest on these rows, so a forgotten person's can go."""
    db.execute("DELETE FROM puzzles WHERE player = ?", (player,))


def _first(db: Connection, which: str, *values: object) -> PuzzleDay | None:
    row = db.execute(f"{_SELECT} {which} LIMIT 1", values).fetchone()
    if row is None:
        return None
    day, failed, earlier, mains, ending, streak, shared = row
    tries = tuple(map(from_digits, earlier.split()))
    progress = Progress(failed, tries, from_digits(mains), PuzzleEnding(ending) if ending else None)
    return PuzzleDay(date.fromisoformat(day), progress, streak, bool(shared))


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


class Solve(NamedTuple):
    player: PlayerId
    tries: int
    streak: int


def streak(db: Connection, server: int, player: PlayerId | None, since: date) -> int:
    sql = f"""SELECT streak FROM puzzles WHERE player = :player AND day >= :since AND {_DECISIVE}
        ORDER BY day DESC LIMIT 1"""
    row = db.execute(sql, {"server": server, "player": player, "since": str(since)}).fetchone()
    return row[0] if row else 0


def has_streaks(db: Connection, server: int, now: float) -> bool:
    since = absences.last_required(db, server, day_of(now, servers.settings(db, server).timezone))
    sql = "SELECT 1 FROM puzzles WHERE server = ? AND day >= ? AND streak"
    return bool(db.execute(sql, (server, str(since))).fetchone())


def solves(db: Connection, day: date, solvers: Sequence[PlayerId]) -> list[Solve]:
    """In the order given."""
    sql = """SELECT player, failed + 1, streak FROM json_each(?) JOIN puzzles ON player = value
        WHERE day = ? ORDER BY key"""
    return [Solve(*row) for row in db.execute(sql, (json.dumps(solvers), str(day)))]


def record(db: Connection, server: int, user: int, now: float) -> Record | None:
    """Return None for someone who has never tried a puzzle."""
    player = players.find(db, server, user)
    sql = """SELECT sum(streak > 0), sum(streak AND NOT failed), max(streak)
        FROM puzzles WHERE player = ?"""
    solved, first_tries, best = db.execute(sql, (player,)).fetchone()
    if solved is None:
        return None
    since = calendar(db, server, user, now).streaks_from
    return Record(solved, first_tries, streak(db, server, player, since), best)


def turnout(db: Connection, server: int, day: date) -> Turnout:
    sql = """SELECT count(*), count(*) FILTER (WHERE streak),
        count(*) FILTER (WHERE streak AND NOT failed) FROM puzzles WHERE server = ? AND day = ?"""
    return Turnout(*db.execute(sql, (server, str(day))).fetchone())


def every(db: Connection, server: int) -> Iterator[Result]:
    sql = """SELECT player, day, failed + (mains != ''), streak FROM puzzles
        WHERE server = ? ORDER BY day"""
    for player, day, tries, run in db.execute(sql, (server,)):
        yield Result(player, day, tries, solved=run > 0)


def wrong_answers(db: Connection) -> Iterator[str]:
    sql = """SELECT day, mains, min(player) FROM puzzles WHERE ending = 'solved'
        GROUP BY day, mains"""
    for day, mains, player in db.execute(sql).fetchall():
        if mains != digits(daily_puzzle(date.fromisoformat(day)).answer):
            yield f"Player {player} has the puzzle of {day} as solved, but not by its answer."
