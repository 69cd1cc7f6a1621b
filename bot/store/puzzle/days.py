"""One person's day at the puzzle, and which days are open to them."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from bot.game.puzzle.progress import Ending, Progress
from bot.game.puzzle.rounds import digits, from_digits
from bot.game.table.state import PlayerId
from bot.models.periods import day_of, start_of
from bot.store import servers
from bot.store.file import Connection

A_DAY = timedelta(days=1)
GRACE_SECONDS = 3600  # after midnight, to finish a try

_SELECT = "SELECT day, failed, earlier, mains, ending, streak, shared FROM puzzles WHERE player = ?"


@dataclass(frozen=True)
class PuzzleDay:
    day: date
    progress: Progress = field(default_factory=Progress)
    streak: int = 0  # of days in a row solved, up to this one; 0 unless it is solved
    shared: bool = False


class Calendar(NamedTuple):
    today: date
    unfinished: date | None  # yesterday, while its last try may still be finished
    next_at: float
    streaks_from: date  # a streak that ended before this day is over

    def is_open(self, day: date) -> bool:
        return day in (self.today, self.unfinished)


def calendar(db: Connection, server: int, player: PlayerId | None, now: float) -> Calendar:
    timezone = servers.settings(db, server).timezone
    local = day_of(now, timezone)
    latest = _first(db, "ORDER BY day DESC", player) or PuzzleDay(local)
    # A change of time zone can turn the date back. Nobody goes back with it.
    today = max(local, latest.day)
    under_way = latest.progress.mains and not latest.progress.ending
    in_grace = under_way and day_of(now - GRACE_SECONDS, timezone) == latest.day < today
    next_at = start_of(today + A_DAY, timezone)
    return Calendar(today, latest.day if in_grace else None, next_at, local - A_DAY)


def load(db: Connection, player: PlayerId | None, day: date) -> PuzzleDay:
    return _first(db, "AND day = ?", player, str(day)) or PuzzleDay(day)


def save(db: Connection, server: int, player: PlayerId, day: date, progress: Progress) -> None:
    solved = progress.ending is Ending.SOLVED
    streak = load(db, player, day - A_DAY).streak + 1 if solved else 0
    earlier, mains = " ".join(map(digits, progress.earlier)), digits(progress.mains)
    db.execute(
        """INSERT OR REPLACE INTO puzzles
        (server, player, day, failed, earlier, mains, ending, streak)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (server, player, str(day), progress.failed, earlier, mains, progress.ending, streak),
    )


def set_shared(db: Connection, player: PlayerId, day: date, *, shared: bool) -> None:
    sql = "UPDATE puzzles SET shared = ? WHERE player = ? AND day = ?"
    db.execute(sql, (shared, player, str(day)))


def has_played_before(db: Connection, player: PlayerId | None, day: date) -> bool:
    return _first(db, "AND day < ?", player, str(day)) is not None


def erase(db: Connection, player: PlayerId) -> None:
    """Nobody else's figures rest on these rows, so a forgotten person's can go."""
    db.execute("DELETE FROM puzzles WHERE player = ?", (player,))


def _first(db: Connection, which: str, *values: object) -> PuzzleDay | None:
    row = db.execute(f"{_SELECT} {which} LIMIT 1", values).fetchone()
    if row is None:
        return None
    day, failed, earlier, mains, ending, streak, shared = row
    tries = tuple(map(from_digits, earlier.split()))
    progress = Progress(failed, tries, from_digits(mains), Ending(ending) if ending else None)
    return PuzzleDay(date.fromisoformat(day), progress, streak, bool(shared))
