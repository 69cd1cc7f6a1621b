"""A round's whole story, disputing it, and answering the dispute without a void."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.game.refusals import Refused
from bot.manager import Transaction
from bot.manager.moderation.rulings import Ruled, announce, enter
from bot.manager.table import decisions
from bot.models.denials import Denial
from bot.models.jobs import TellDisputer
from bot.models.moderation_messages import DisputeCard
from bot.models.outbox import Wanted
from bot.models.people import People, Person, Request
from bot.store import locales, outbox, players, servers
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Details, Entry
from bot.store.table import games, rounds
from bot.store.table.rounds import RoundRecord

MOST_DISPUTES = 3  # of one round, by one player


@dataclass(frozen=True)
class RoundHistory:
    record: RoundRecord
    entries: list[Entry]
    people: People
    language: str  # of its table


class CardContext(NamedTuple):
    dispute: Entry
    history: RoundHistory
    language: str


class AnswerContext(NamedTuple):
    dispute: Entry
    ruling: Entry
    people: People
    language: str

    @property
    def author(self) -> Person | None:
        return self.people.get(self.dispute.actor)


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


def raise_dispute(tx: Transaction, request: Request, number: int | None, reason: str) -> Entry:
    """Log a dispute, and put its card in the log channel, or else where it was raised."""
    player, record = players.admit(tx.db, request), disputable(tx.db, request, number)
    number, channel = record.round.number, record.channel
    entry = Entry(Act.DISPUTE, player, tx.now, reason, round=number, channel=channel)
    entry = modlog.add(tx.db, tx.server, entry)
    log_channel = servers.settings(tx.db, tx.server).log_channel
    if log_channel and log_channel != request.channel:
        _post_card(tx, log_channel, DisputeCard(entry.id, fallback=request.channel))
    else:
        _post_card(tx, request.channel, DisputeCard(entry.id))
    return entry


def card_context(db: Connection, card: Wanted[DisputeCard]) -> CardContext:
    """A card is in its table's language or, in the log channel, in the server's if it has one."""
    dispute, record = find(db, card.server, card.spec.dispute)
    found = history(db, card.server, record.round.number)
    settings = servers.settings(db, card.server)
    apart = card.channel == settings.log_channel and card.channel != record.channel
    language = settings.language if apart else None
    return CardContext(dispute, found, language or found.language)


def answer_context(db: Connection, server: int, task: TellDisputer) -> AnswerContext:
    dispute, record = find(db, server, task.dispute)
    found = history(db, server, record.round.number)
    ruling = next(entry for entry in found.entries if entry.id == task.ruling)
    return AnswerContext(dispute, ruling, found.people, found.language)


def card_shown(tx: Transaction, card: Wanted[DisputeCard]) -> None:
    if outbox.settle(tx.db, card) and card.version == 1:
        with suppress(Refused):  # if a table is running there, keep it at the bottom
            decisions.redraw(tx, card.channel)


def card_failed(tx: Transaction, card: Wanted[DisputeCard]) -> None:
    if not outbox.settle(tx.db, card):  # a newer version is still to be tried
        return
    outbox.remove(tx.db, card)
    if card.spec.fallback and card.spec.must_stand:
        _post_card(tx, card.spec.fallback, DisputeCard(card.spec.dispute))


def _post_card(tx: Transaction, channel: int, card: DisputeCard) -> None:
    tx.outbox.want(channel, f"dispute:{card.dispute}:{channel}", card)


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
    if act is Act.CLOSE:
        return enter(tx, entry)
    return announce(tx, games.load(tx.db, record.game).table, entry)
