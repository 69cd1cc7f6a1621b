"""A round's whole story, disputing it, and answering the dispute without a void."""

from dataclasses import dataclass

from bot.game.refusals import Refused
from bot.manager import Transaction
from bot.manager.moderation.rulings import Ruled, announce, enter
from bot.models.denials import Denial
from bot.models.people import People, Request
from bot.store import locales, players
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Details, Entry
from bot.store.table import rounds
from bot.store.table.rounds import RoundRecord

MOST_DISPUTES = 3  # of one round, by one player


@dataclass(frozen=True)
class RoundHistory:
    record: RoundRecord
    entries: list[Entry]
    people: People
    language: str  # of its table


def history(db: Connection, server: int, number: int) -> RoundHistory:
    record, entries = rounds.find(db, server, number), modlog.of_round(db, server, number)
    named = [*record.round.players, *(player for entry in entries for player in entry.players)]
    people = players.with_namesakes(db, server, named)
    return RoundHistory(record, entries, people, locales.in_game(db, record.game))


def disputable(db: Connection, request: Request, number: int | None) -> RoundRecord:
    """The round that this person means to dispute, if they may."""
    record = rounds.choose(db, request.server, request.channel, number)
    number, player = record.round.number, players.find(db, request.server, request.person.user)
    if player not in record.round.players:
        raise Refused(Denial.NOT_YOUR_ROUND, round=number)
    if record.is_void:
        raise Refused(Denial.NOTHING_TO_DISPUTE, round=number)
    theirs = [d for d in modlog.disputes(db, request.server, number) if d.actor == player]
    if not all(dispute.answer for dispute in theirs):
        raise Refused(Denial.ALREADY_DISPUTED, round=number)
    if len(theirs) >= MOST_DISPUTES:
        raise Refused(Denial.DISPUTED_ENOUGH, round=number)
    return record


def raise_dispute(
    db: Connection, request: Request, number: int | None, reason: str, now: float
) -> Entry:
    player = players.admit(db, request)
    record = disputable(db, request, number)
    number, channel = record.round.number, record.channel
    entry = Entry(Act.DISPUTE, player, now, reason, round=number, channel=channel)
    return modlog.add(db, request.server, entry)


def find(db: Connection, server: int, dispute: int) -> tuple[Entry, RoundRecord]:
    entry = modlog.find(db, server, dispute)
    if entry is None or entry.act is not Act.DISPUTE or entry.round is None:
        raise Refused(Denial.NO_SUCH_DISPUTE)
    return entry, rounds.find(db, server, entry.round)


def answer(tx: Transaction, request: Request, dispute: int, act: Act, reason: str = "") -> Ruled:
    """Dismiss a dispute or uphold it. If nothing of its round stands, that is the only answer."""
    moderator = players.admit(tx.db, request)
    raised, record = find(tx.db, tx.server, dispute)
    if raised.answer:
        raise Refused(Denial.DISPUTE_CLOSED)
    if record.is_void:
        act = Act.CLOSE
    elif act is Act.UPHOLD and not record.has_void_bet:
        raise Refused(Denial.NOTHING_VOIDED, round=record.round.number)
    details = Details(
        in_play=record.outcome is None,
        partly_void=record.has_void_bet,
        disputers=(raised.actor,),
        actor_played=moderator in record.round.players,
    )
    entry = Entry(
        act, moderator, tx.now, reason, raised.actor, raised.round, details, record.channel
    )
    return enter(tx, entry) if act is Act.CLOSE else announce(tx, record.game, entry)
