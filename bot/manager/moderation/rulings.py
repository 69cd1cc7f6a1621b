"""Logging a moderator's act and telling the table; ending a game; kicking a player."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import cast

from bot.game.events import RoundClosed
from bot.game.judge import Outcome
from bot.game.moves import Kick, Move, Stop
from bot.game.night import entries
from bot.game.play import play
from bot.game.refusals import Objection, Refused
from bot.game.step import Played
from bot.game.table.seating import takes_part
from bot.game.table.state import NOBODY, Bet, Ending, PlayerId, SideBet, Table
from bot.manager import Transaction
from bot.manager.moderation import night_rulings
from bot.manager.night import tables as night_tables
from bot.models.jobs import TellDisputer
from bot.models.moderation_messages import DisputeCard
from bot.models.news import News, Ruling
from bot.models.people import People, Request
from bot.store import players
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Details, Entry
from bot.store.table import games


@dataclass(frozen=True)
class Ruled:
    entry: Entry
    people: People


def enter(tx: Transaction, entry: Entry) -> Ruled:
    """Log an act, and close the disputes that it answers."""
    entry = modlog.add(tx.db, tx.server, entry)
    disputes = modlog.open_disputes(tx.db, tx.server, entry.round) if entry.round else []
    disputes = [dispute for dispute in disputes if dispute.actor in entry.details.disputers]
    modlog.close_disputes(tx.db, disputes, entry)
    _tell_disputers(tx, entry, {dispute.id for dispute in disputes})
    return Ruled(entry, players.people(tx.db, entry.players))


def _tell_disputers(tx: Transaction, ruling: Entry, answered: Container[int]) -> None:
    """Redraw their cards, and write to them. A void is news even to those it does not answer."""
    for dispute in modlog.disputes(tx.db, tx.server, ruling.round) if ruling.round else ():
        if dispute.id in answered or ruling.act is Act.VOID:
            for row in tx.outbox.under(f"dispute:{dispute.id}"):
                tx.outbox.change(
                    row, replace(cast(DisputeCard, row.spec), must_stand=not dispute.answer)
                )
            # Someone's latest dispute of a round replaces the job of their earlier ones.
            task = TellDisputer(dispute.id, ruling.id, again=dispute.id not in answered)
            tx.outbox.add_job(f"ruling:{ruling.id}:{dispute.actor}", task)


def announce(tx: Transaction, before: Table, entry: Entry, news: Sequence[News] = ()) -> Ruled:
    """Log an act, and tell the channel of the table that it concerns, given as it was `before`."""
    ruled, concerned = enter(tx, entry), games.load(tx.db, before.game)
    news = [Ruling(ruled.entry.id), *news]
    if current := tx.latest(concerned.channel):
        if before.is_over and entry.act is Act.VOID:
            tx.announce_earlier(current, concerned.table, news)
        else:
            tx.announce(current, current.table, news)
    return ruled


def is_called_off(number: int, played: Played) -> bool:
    closings = (event for event in played[1] if isinstance(event, RoundClosed))
    return any(c.round.number == number and c.outcome is Outcome.OFF for c in closings)


def returned(before: Table, played: Played) -> tuple[Bet, ...]:
    """The bets in play that this sent back."""
    old, new = before.round, played[0].round
    if old is None:
        return ()
    if new and new.number == old.number:
        kept = new.stakes
    else:
        kept = {} if is_called_off(old.number, played) else old.stakes
    return tuple(Bet(player, n) for player, n in old.stakes.items() if player not in kept)


def returned_aside(before: Table, played: Played) -> tuple[SideBet, ...]:
    old, new = before.round, played[0].round
    if old is None:
        return ()
    if new and new.number == old.number:
        return tuple(bet for bet in old.standing_side_bets if bet not in new.side_bets)
    return tuple(old.standing_side_bets) if is_called_off(old.number, played) else ()


def disputers(tx: Transaction, number: int) -> tuple[PlayerId, ...]:
    return tuple(dispute.actor for dispute in modlog.open_disputes(tx.db, tx.server, number))


def end(tx: Transaction, request: Request, reason: str) -> Ruled:
    players.admit(tx.db, request)
    return overrule(tx, request, request.channel, Act.END, Stop(Ending.MODERATOR), reason)


def kick(tx: Transaction, request: Request, user: int, reason: str) -> Ruled:
    """Remove a player from this channel's table or, if they have no part in it, from its night."""
    moderator = players.admit(tx.db, request)
    player, channel = players.find(tx.db, tx.server, user) or NOBODY, request.channel
    latest, night = tx.latest(channel), night_rulings.night_here(tx, request)
    here = latest.table if latest and not latest.table.is_over else None
    is_in = night is not None and entries.takes_part(night, player)
    if night and not here and not is_in:
        raise Refused(Objection.THEY_ARE_NOT_IN)
    if night and is_in and not (here and takes_part(here, player)):
        heats = (night_tables.running(tx, heat) for heat in night.heats)
        if theirs := next((h for h in heats if h and h.table.is_seated(player)), None):
            channel = theirs.channel
        else:
            entry = night_rulings.remove(tx, moderator, night, player, reason)
            return Ruled(entry, players.people(tx.db, entry.players))
    return overrule(tx, request, channel, Act.KICK, Kick(player), reason)


def overrule(
    tx: Transaction, request: Request, channel: int, act: Act, move: Move, reason: str
) -> Ruled:
    """Make a moderator's move at a table, for a request that has been admitted."""
    moderator = players.enrol(tx.db, tx.server, request.person)
    _, before, _, time = tx.running(channel)
    played = play(before, NOBODY, move, tx.world(time, request.interaction))
    subject = move.player if isinstance(move, Kick) else None
    number = before.round.number if before.round else None
    details = Details(
        in_play=subject is not None and not played[0].is_over and played[0].is_seated(subject),
        returned=returned(before, played),
        returned_aside=returned_aside(before, played),
        disputers=disputers(tx, number) if number and is_called_off(number, played) else (),
        actor_played=before.is_seated(moderator)
        or bool(before.round and before.round.side_bet_of(moderator)),
    )
    entry = Entry(act, moderator, tx.now, reason, subject, number, details, channel)
    return announce(tx, before, entry, tx.book(channel, played))
