"""Playing the daily puzzle. Each function that takes a transaction is the whole of it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bot.game.puzzle.progress import Position, Progress, PuzzleEnding
from bot.manager.transaction import Transaction
from bot.models.people import Request
from bot.store import absences, calls, players, puzzles
from bot.store.file import Connection
from bot.store.puzzles import Calendar, PuzzleDay, Turnout


@dataclass(frozen=True)
class PuzzleContext:
    """All that it takes to draw one person's day, but the puzzle itself."""

    own: PuzzleDay
    calendar: Calendar
    streak: int  # as it stands now
    is_excused: bool  # so that leaving it unsolved breaks no streak
    is_over: bool  # in the server, so that it cannot be shared
    previous: PuzzleDay | None  # the last day that they played before it
    turnout: Turnout | None  # once they have finished


def context(
    db: Connection, server: int, user: int, now: float, day: date | None = None
) -> PuzzleContext:
    """Gather today's, or an earlier `day`."""
    player = players.find(db, server, user)
    calendar = puzzles.calendar(db, server, user, now)
    own = puzzles.load(db, player, min(day or calendar.today, calendar.today))
    return PuzzleContext(
        own,
        calendar,
        puzzles.streak(db, server, player, calendar.streaks_from),
        absences.is_excused(db, server, own.day),
        puzzles.is_over(db, server, own.day, now),
        puzzles.last_before(db, player, own.day),
        puzzles.turnout(db, server, own.day) if own.progress.ending else None,
    )


def move(
    tx: Transaction,
    request: Request,
    day: date,
    drawn_for: Position,
    change: Callable[[Progress], Progress],
) -> bool:
    """Change a person's progress, unless their button is stale or its day has closed.

    Return whether that solved it.
    """
    player = players.admit(tx.db, request)
    before = puzzles.load(tx.db, player, day).progress
    is_open = puzzles.calendar(tx.db, tx.server, request.person.user, tx.now).is_open(day)
    if not (is_open and before.is_at(drawn_for)) or (after := change(before)) == before:
        return False
    if is_solved := after.ending is PuzzleEnding.SOLVED:
        absences.note(tx.db, tx.server, tx.now)
    puzzles.save(tx.db, tx.server, player, day, after)
    calls.note_playing(tx.db, [player])
    if after.ending:  # in a server that opens no tables, nothing else would
        players.drop_old_requests(tx.db, request)
    return is_solved
