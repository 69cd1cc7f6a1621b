"""A round's whole story, disputing it, and dismissing the dispute."""

from dataclasses import dataclass

from bot.denials import Denial
from bot.game.refusals import Refused
from bot.manager import Transaction
from bot.moderation.rulings import Ruled, announce
from bot.people import People, Request
from bot.store import logbook, players, rounds
from bot.store.file import Connection
from bot.store.logbook import Act, Details, Entry
from bot.store.rounds import RoundRecord


@dataclass(frozen=True)
class Story:
    record: RoundRecord
    entries: list[Entry]
    people: People


def story(db: Connection, server: int, number: int) -> Story:
    record, entries = rounds.find(db, server, number), logbook.of_round(db, server, number)
    named = [*record.round.players, *(player for entry in entries for player in entry.players)]
    return Story(record, entries, players.people(db, named))


def disputable(db: Connection, request: Request, number: int | None) -> int:
    """The round that this person means to dispute, if they may."""
    round_ = rounds.choose(db, request.server, request.channel, number).round
    player = players.find(db, request.server, request.person.user)
    if player not in round_.players:
        raise Refused(Denial.NOT_YOUR_ROUND, round=round_.number)
    if any(d.actor == player for d in logbook.open_disputes(db, request.server, round_.number)):
        raise Refused(Denial.ALREADY_DISPUTED, round=round_.number)
    return round_.number


def raise_dispute(
    db: Connection, request: Request, number: int | None, reason: str, now: float
) -> tuple[Entry, Story]:
    player = players.admit(db, request)
    number = disputable(db, request, number)
    dispute = logbook.add(db, request.server, Entry(Act.DISPUTE, player, now, reason, round=number))
    return dispute, story(db, request.server, number)


def find_open(db: Connection, server: int, dispute: int) -> tuple[Entry, RoundRecord]:
    entry = logbook.find(db, server, dispute)
    if entry is None or entry.act is not Act.DISPUTE or entry.answer or entry.round is None:
        raise Refused(Denial.DISPUTE_CLOSED)
    return entry, rounds.find(db, server, entry.round)


def dismiss(tx: Transaction, request: Request, dispute: int) -> Ruled:
    moderator = players.admit(tx.db, request)
    entry, record = find_open(tx.db, tx.server, dispute)
    details = Details(disputers=(entry.actor,), actor_played=moderator in record.round.players)
    return announce(
        tx,
        record.channel,
        Entry(Act.DISMISS, moderator, tx.now, "", entry.actor, entry.round, details),
    )
