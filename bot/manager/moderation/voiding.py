"""Previewing a void, and carrying it out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.game.counters import BANK, Kind, Purpose, Transfer
from bot.game.events import Cause, Event, RoundClosed
from bot.game.step import Played, World
from bot.game.table.state import NOBODY, Over, PlayerId, Table
from bot.game.voids import void
from bot.manager import Transaction
from bot.manager.moderation import consequences
from bot.manager.moderation.amending import amend_message, amend_scores
from bot.manager.moderation.rulings import (
    Ruled,
    announce,
    disputers,
    enter,
    is_called_off,
    returned,
    returned_aside,
)
from bot.models.people import People, Request
from bot.store import ledger, players
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Change, Consequences, Details, Entry
from bot.store.table import games, rounds
from bot.store.table.rounds import RoundRecord

_OF_A_VOID = Purpose.COVER, Purpose.REVERSAL, Purpose.SIDE_REVERSAL


@dataclass(frozen=True)
class Preview:
    id: int
    entry: Entry  # as it would be logged
    people: People


def preview(
    tx: Transaction, request: Request, number: int, user: int | None, reason: str
) -> Preview:
    moderator = players.admit(tx.db, request)
    bettor = None if user is None else players.find(tx.db, tx.server, user) or NOBODY
    record = rounds.find(tx.db, tx.server, number)
    # Nothing of this plan is booked, so it must not use up a round number either.
    world = replace(_world(tx, record.channel), next_round_number=lambda: 0)
    entry, played = _plan(
        tx, Entry(Act.VOID, moderator, tx.now, reason, bettor, number), record, world
    )
    entry = _with(entry, consequences.foresee(tx, record.channel, played))
    modlog.save_preview(tx.db, tx.server, request.interaction, entry)
    people = players.with_namesakes(tx.db, tx.server, [*entry.players, record.round.caster])
    return Preview(request.interaction, entry, people)


def confirm(tx: Transaction, request: Request, preview: int) -> Ruled:
    """Void the round that was previewed, as it now stands."""
    moderator = players.admit(tx.db, request)
    number, bettor, reason = modlog.find_preview(tx.db, tx.server, preview)
    entry = Entry(Act.VOID, moderator, tx.now, reason, bettor, number)
    record = rounds.find(tx.db, tx.server, number)
    entry, played = _plan(tx, entry, record, _world(tx, record.channel))
    before = games.load(tx.db, record.game).table
    news, found = consequences.book(tx, record.channel, played)
    entry = _with(entry, found)
    if record.outcome:
        amend_message(tx, rounds.find(tx.db, tx.server, number))
        amend_scores(tx, before)
    ruled = announce(tx, before, entry, news)
    if other := entry.details.also_voided:  # its own record must say who voided it, and why
        staked = moderator in rounds.find(tx.db, tx.server, other).round.players
        details = Details(in_play=True, disputers=disputers(tx, other), actor_played=staked)
        enter(tx, replace(entry, subject=None, round=other, details=details))
    return ruled


def _with(entry: Entry, found: Consequences) -> Entry:
    return replace(entry, details=replace(entry.details, consequences=found))


def _world(tx: Transaction, channel: int) -> World:
    current = tx.latest(channel)
    return tx.world(current.time if current else 0)


def _plan(tx: Transaction, entry: Entry, record: RoundRecord, world: World) -> tuple[Entry, Played]:
    before = games.load(tx.db, record.game).table
    another = partial(rounds.played_another, tx.db, record.game, record.round.number)
    played = void(before, record.round, record.outcome, entry.subject, world, another)
    after, events = played
    closed = {event.cause: event.round for event in events if isinstance(event, RoundClosed)}
    also_voided = closed.get(Cause.VOIDED) if record.outcome else None
    details = Details(
        changes=_night_changes(tx, before, played) if before.heat_info else _changes(tx, events),
        in_play=record.outcome is None,
        both_bets=entry.subject in record.round.stakes
        and any(bet.player == entry.subject for bet in record.round.standing_side_bets),
        also_voided=also_voided.number if also_voided else None,
        calls_off=Cause.NO_BETS in closed,
        ends_game=after.is_over and not before.is_over,
        new_winners=_winners(after) if _winners(after) != _winners(before) else (),
        no_winner=bool(_winners(before)) and not _winners(after),
        disputers=_upheld(tx, record, entry.subject, played),
        returned=returned(before, played),
        returned_aside=returned_aside(before, played),
        actor_played=any(entry.actor in r.players for r in (record.round, also_voided) if r),
    )
    return replace(entry, details=details, channel=record.channel), played


def _upheld(
    tx: Transaction, record: RoundRecord, bettor: PlayerId | None, played: Played
) -> tuple[PlayerId, ...]:
    """Everyone's dispute if nothing of the round is left, and otherwise only the bettor's own."""
    number = record.round.number
    standing = {*record.round.stakes, *(bet.player for bet in record.round.standing_side_bets)}
    is_last = record.paid and standing == {bettor}
    whole = bettor is None or is_last or is_called_off(number, played)
    return tuple(player for player in disputers(tx, number) if whole or player == bettor)


def _changes(tx: Transaction, events: Sequence[Event]) -> tuple[Change, ...]:
    stacks: Counter[PlayerId] = Counter()
    purses: Counter[PlayerId] = Counter()
    for event in events:
        if isinstance(event, Transfer) and event.purpose in _OF_A_VOID:
            for account, sign in ((event.source, -1), (event.destination, 1)):
                held = stacks if account.kind is Kind.STACK else purses
                held[account.player] += sign * event.amount
    changes = []
    for player in {**stacks, **purses}:
        purse = ledger.purse(tx.db, tx.server, player) or 0
        debt = 0 if player == BANK.player else max(0, -purse - purses[player])
        changes.append(Change(player, stacks[player], purses[player], debt))
    return tuple(changes)


def _night_changes(tx: Transaction, before: Table, played: Played) -> tuple[Change, ...]:
    """A stack that has gone back to the bank changes with no transfer, and still decides."""
    purses = {c.player: c for c in _changes(tx, played[1]) if c.purse and c.player != BANK.player}
    stacks = {
        s.player: gain for s in played[0].seats if (gain := s.stack - before.seat(s.player).stack)
    }
    return tuple(
        replace(purses.get(player, Change(player)), stack=stacks.get(player, 0))
        for player in {**stacks, **purses}
    )


def _winners(table: Table) -> tuple[PlayerId, ...]:
    """Return a game's winners. At a night, what matters is who goes through."""
    return table.phase.winners if isinstance(table.phase, Over) and not table.heat_info else ()
