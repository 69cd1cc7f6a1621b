"""What people and clocks do to a night. Each function that takes a `tx` is one transaction."""

from dataclasses import replace
from typing import NamedTuple

from bot.game.moves import Leave
from bot.game.night import bracket, entries, regulars, schedule, waits
from bot.game.night.state import Night, Off, Plan, Reminding, State
from bot.game.play import play
from bot.game.refusals import Objection, Refused
from bot.game.table.state import NOBODY, PlayerId
from bot.manager import admission
from bot.manager.gathering import lists
from bot.manager.night import notices
from bot.manager.night import tables as night_tables
from bot.manager.transaction import Transaction
from bot.models.night_messages import Reminder
from bot.models.people import Request
from bot.store import players, servers
from bot.store.erasing import tombstones
from bot.store.file import Connection
from bot.store.night import nights, role_holders
from bot.store.table import channels, games


class Entrant(NamedTuple):
    """Someone who has just joined a night, or left it."""

    night: Night
    was_regular: bool


def meant(db: Connection, request: Request, number: int | None) -> Night:
    """The night that a button names; or else this channel's latest, or this heat's."""
    server, channel = request.server, request.channel
    if number is None and (night := nights.latest(db, server, channel)):
        return night
    if number is None and (messages := channels.load(db, channel)):
        heat_info = games.load(db, messages.game).table.heat_info
        number = heat_info.night if heat_info else None
    if number is None or (night := nights.load(db, server, number)) is None:
        raise Refused(Objection.NO_NIGHT)
    return night


def live(db: Connection, request: Request, number: int | None) -> Night:
    night = meant(db, request, number)
    if night.is_live:
        return night
    if number is None:
        raise Refused(Objection.NO_NIGHT)
    raise Refused(Objection.NIGHT_OFF if night.off else Objection.OLD_NIGHT)


def entered_in(db: Connection, server: int, user: int) -> Night | None:
    """Return a night that someone is still in, if there is one."""
    player = players.find(db, server, user)
    return next((night for night in nights.live(db, server) if player in night.still_in), None)


def require_welcome(db: Connection, night: Night, player: PlayerId) -> None:
    """Refuse someone who was removed from a night, even if they have been forgotten since."""
    if player in night.removed or tombstones.is_kept_out(db, player, night.number):
        raise Refused(Objection.REMOVED)


def open_night(tx: Transaction, request: Request, plan: Plan) -> Night:
    opener = players.admit(tx.db, request)
    admission.require_not_banned(tx, request)
    if (last := nights.latest(tx.db, tx.server, request.channel)) and last.is_live:
        raise Refused(Objection.NIGHT_TAKEN)
    return tx.nights.open(request.channel, replace(plan, opener=opener))


def join(tx: Transaction, request: Request, number: int | None = None) -> Entrant:
    player, before = players.admit(tx.db, request), live(tx.db, request, number)
    admission.require_not_banned(tx, request)
    require_welcome(tx.db, before, player)
    players.drop_old_requests(tx.db, request)
    if (night := entries.join(before, player)) != before:
        tx.nights.save(night)
    return Entrant(night, player in before.regulars)


def join_every_week(tx: Transaction, request: Request, number: int) -> Night:
    """The button may be on a message of any earlier night of the series."""
    player, named = players.admit(tx.db, request), meant(tx.db, request, number)
    night = nights.latest(tx.db, tx.server, named.channel)
    if not (night and night.is_live and night.plan.weekly and night.series == named.series):
        raise Refused(Objection.SERIES_OVER)
    admission.require_not_banned(tx, request)
    require_welcome(tx.db, night, player)
    tx.nights.save(night := entries.join_every_week(night, player))
    return night


def leave(tx: Transaction, request: Request, number: int | None = None) -> Entrant:
    player, before = players.admit(tx.db, request), live(tx.db, request, number)
    tx.nights.save(night := entries.leave(before, player))
    for heat in night.heats:
        current = night_tables.running(tx, heat) if player in heat.players else None
        if current and current.table.is_seated(player) and not current.table.seat(player).parting:
            world = tx.world(current.time, request.interaction)
            tx.enact(current, play(current.table, player, Leave(), world))
    return Entrant(night, player in before.regulars)


def show(tx: Transaction, request: Request) -> int:
    """Also draw it afresh, which brings back a card or a bracket that has been deleted."""
    night = meant(tx.db, request, None)
    if night.is_live:
        tx.nights.show(night)
    return night.number


def keep_time(tx: Transaction, number: int) -> None:
    """Do what the calendar now asks of a night, which may have been moved since the timer fired."""
    night = nights.load(tx.db, tx.server, number)
    if night and waits.is_too_late(night, tx.now):
        night_tables.call_off(tx, night, Off.LATE)
    elif night and waits.is_due(night, tx.now):
        tx.nights.enact(entries.call(night))
    elif night and night.state is State.OPEN and tx.now >= schedule.next_due(night):
        _remind(tx, night)


def _remind(tx: Transaction, night: Night) -> None:
    tx.nights.save(schedule.reminded(night, tx.now))
    to_everyone = night.reminding is Reminding.EVERYONE
    pings = list(night.entrants) if to_everyone else []
    if night.list_called_at is None:
        room = schedule.MOST_REMINDED - len(pings)
        pings += lists.take_due(tx, night.channel, room, {*night.entrants, *night.withdrawn})
    if pings or to_everyone:  # even with no ping, it brings Join down from a week-old card
        tx.nights.ping(night, Reminder, pings)


def end_wait(tx: Transaction, number: int, wait_id: int) -> None:
    night = nights.load(tx.db, tx.server, number)
    if night and night.wait_id == wait_id and waits.seconds_to_wait(night):
        night_tables.advance(tx, waits.after_wait(night, tx.randomness.random))


def drop_overdue(tx: Transaction) -> None:
    """Stop the pings that an absence has made too late, before anything is sent."""
    for night in nights.live(tx.db, tx.server):
        if waits.is_too_late(night, tx.now):
            night_tables.call_off(tx, night, Off.LATE)
        elif waits.is_deserted(night, tx.now):
            night_tables.end_deserted(tx, night)
        elif waits.is_due(night, tx.now):
            notices.drop_outdated(tx.outbox, night)


def resume(tx: Transaction) -> None:
    """Give each of a server's nights its whole wait again, from when it is next shown."""
    for night in nights.live(tx.db, tx.server):
        tx.nights.redraw(night)


def abandon(tx: Transaction, number: int) -> None:
    """Call off a night that cannot be read or run. Its tables alone say who played."""
    channel, was_live = nights.set_aside(tx.db, tx.server, number)
    played = games.of_night(tx.db, tx.server, number)
    heats = tuple(bracket.heat_of(game.table, game.channel) for game in played)
    plan = Plan(NOBODY, language=servers.settings(tx.db, tx.server).language or "en")
    bare = Night(number, channel, plan, State.RUNNING, stages=(heats,) if heats else ())
    if was_live:
        night_tables.call_off(tx, bare, Off.FAULT)
    else:
        nights.save(tx.db, tx.server, bracket.call_off(bare, Off.FAULT).night)


def lose(tx: Transaction, channel: int) -> None:
    if (night := nights.latest(tx.db, tx.server, channel)) and night.is_live:
        night_tables.call_off(tx, night, Off.CHANNEL_LOST)


def withdraw_from_all(tx: Transaction, player: PlayerId) -> None:
    """Take a player out of each night and weekly series. The caller sees to its tables."""
    try:
        live_nights = list(nights.live(tx.db, tx.server))
    except nights.UnreadableNight as bad:
        abandon(tx, bad.number)
        return withdraw_from_all(tx, player)
    for night in live_nights:
        if entries.can_leave(night, player):
            tx.nights.save(entries.leave(night, player))
    return None


def forget(tx: Transaction, player: PlayerId) -> None:
    """Take back a champion's role now, as we could not find them later; and redraw the names."""
    for night in nights.live(tx.db, tx.server):
        if player in (*night.entrants, *night.regulars):
            tx.nights.save(bracket.withdraw(regulars.drop(night, [player]), [player]))
        if player in night.removed:
            tombstones.keep_out(tx.db, player, night.number)
    for role, number in role_holders.of_player(tx.db, tx.server, player).items():
        tx.nights.move_role(number, role, player, give=False)
        role_holders.remove(tx.db, tx.server, role, player)
