"""Logging a moderator's act and telling the table; ending a game; kicking a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.moves import Kick, Move, Stop
from bot.game.play import play
from bot.game.table import NOBODY, Ending
from bot.manager import Transaction
from bot.manager.scenes import Scene
from bot.news import News, Ruling
from bot.people import People, Request
from bot.store import logbook, players
from bot.store.logbook import Act, Details, Entry


@dataclass(frozen=True)
class Ruled:
    entry: Entry
    answered: list[Entry]  # the disputes that it closes
    people: People


def enter(tx: Transaction, entry: Entry) -> Ruled:
    """Log an act, and close the disputes that it answers."""
    entry = logbook.add(tx.db, tx.server, entry)
    disputes = logbook.open_disputes(tx.db, tx.server, entry.round) if entry.round else []
    disputes = [dispute for dispute in disputes if dispute.actor in entry.details.disputers]
    answered = logbook.close_disputes(tx.db, disputes, entry)
    return Ruled(entry, answered, players.people(tx.db, entry.players))


def announce(
    tx: Transaction, entry: Entry, news: Sequence[News] = ()
) -> tuple[Scene | None, Ruled]:
    """Log an act, and put it before the channel with the same care as any throw."""
    ruled = enter(tx, entry)
    found = tx.latest()
    if found is None:
        return None, ruled
    return tx.announce(*found, [Ruling(ruled.entry.id), *news]), ruled


def end(tx: Transaction, request: Request, reason: str) -> tuple[Scene | None, Ruled]:
    return _overrule(tx, request, Act.END, Stop(Ending.MODERATOR), reason)


def kick(tx: Transaction, request: Request, user: int, reason: str) -> tuple[Scene | None, Ruled]:
    player = players.find(tx.db, tx.server, user) or NOBODY
    return _overrule(tx, request, Act.KICK, Kick(player), reason)


def _overrule(
    tx: Transaction, request: Request, act: Act, move: Move, reason: str
) -> tuple[Scene | None, Ruled]:
    moderator = players.admit(tx.db, request)
    before, _ = tx.running()
    news = tx.book(play(before, NOBODY, move, tx.world(request.interaction)))
    subject = move.player if isinstance(move, Kick) else None
    number = before.round.number if before.round else None
    details = Details(actor_played=before.is_seated(moderator))
    return announce(tx, Entry(act, moderator, tx.now, reason, subject, number, details), news)
