"""Playing the daily puzzle. Each function that takes a transaction is the whole of it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bot.game.puzzle.progress import Position, Progress, PuzzleEnding
from bot.game.puzzle.rounds import Throws, replay
from bot.manager import admission
from bot.manager.transaction import Transaction
from bot.models.outbox import Wanted
from bot.models.people import Request
from bot.models.puzzles import SharedResult
from bot.store import calls, outbox, players, puzzles
from bot.store.file import Connection
from bot.store.puzzles import Calendar, PuzzleDay, Turnout


@dataclass(frozen=True)
class PuzzleContext:
    """All that it takes to draw one person's day, but the puzzle itself."""

    own: PuzzleDay
    calendar: Calendar
    streak: int  # as it stands now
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
        puzzles.streak(db, player, calendar.streaks_from),
        puzzles.last_before(db, player, own.day),
        puzzles.turnout(db, server, own.day) if own.progress.ending else None,
    )


def move(
    tx: Transaction,
    request: Request,
    day: date,
    drawn_for: Position,
    change: Callable[[Progress], Progress],
) -> None:
    """Change a person's progress, unless their button is stale or its day has closed."""
    player = players.admit(tx.db, request)
    before = puzzles.load(tx.db, player, day).progress
    is_open = puzzles.calendar(tx.db, tx.server, request.person.user, tx.now).is_open(day)
    if is_open and before.is_at(drawn_for):
        if (after := change(before)) != before:
            puzzles.save(tx.db, tx.server, player, day, after)
            calls.note_playing(tx.db, [player])
        if after.ending:  # in a server that opens no tables, nothing else would
            players.drop_old_requests(tx.db, request)


def share(tx: Transaction, request: Request, day: date, throws: Throws, language: str) -> None:
    """Post a solved day's result, unless it has been."""
    admission.require(tx, request)
    player = players.admit(tx.db, request)
    own = puzzles.load(tx.db, player, day)
    progress = own.progress
    if progress.ending is PuzzleEnding.SOLVED and not own.shared:
        puzzles.set_shared(tx.db, player, day, shared=True)
        wins = tuple(replay(throws, mains).wins for mains in (*progress.earlier, progress.mains))
        is_live = (
            day >= puzzles.calendar(tx.db, tx.server, request.person.user, tx.now).streaks_from
        )
        streak = own.streak if is_live else 0
        tx.outbox.post(
            request.channel, SharedResult(player, day, progress.tries, wins, streak, language)
        )


def share_failed(tx: Transaction, wanted: Wanted[SharedResult]) -> None:
    """Give back a share that could not be posted."""
    if outbox.settle(tx.db, wanted):
        puzzles.set_shared(tx.db, wanted.spec.player, wanted.spec.day, shared=False)
