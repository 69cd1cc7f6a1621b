"""Logging a moderator's act and telling the table; ending a game; kicking a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.moves import Kick, Move, Stop
from bot.game.play import play
from bot.game.table import NOBODY, Ending
from bot.manager import Transaction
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


def announce(tx: Transaction, channel: int, entry: Entry, news: Sequence[News] = ()) -> Ruled:
    """Log an act, and put it before the channel with the same care as any throw."""
    ruled = enter(tx, entry)
    if place := tx.latest(channel):
        tx.announce(place, place.table, [Ruling(ruled.entry.id), *news])
    return ruled


def end(tx: Transaction, request: Request, reason: str) -> Ruled:
    return _overrule(tx, request, Act.END, Stop(Ending.MODERATOR), reason)


def kick(tx: Transaction, request: Request, user: int, reason: str) -> Ruled:
    player = players.find(tx.db, tx.server, user) or NOBODY
    return _overrule(tx, request, Act.KICK, Kick(player), reason)


def _overrule(tx: Transaction, request: Request, act: Act, move: Move, reason: str) -> Ruled:
    moderator = players.admit(tx.db, request)
    channel, before, _, time = tx.running(request.channel)
    news = tx.book(channel, play(before, NOBODY, move, tx.world(time, request.interaction)))
    subject = move.player if isinstance(move, Kick) else None
    number = before.round.number if before.round else None
    details = Details(actor_played=before.is_seated(moderator))
    entry = Entry(act, moderator, tx.now, reason, subject, number, details)
    return announce(tx, channel, entry, news)
