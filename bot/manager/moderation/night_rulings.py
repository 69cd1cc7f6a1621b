"""Beginning, moving and cancelling a night, and removing a player from one. Each is logged."""

from bot.game.night import entries, schedule
from bot.game.night.state import Night, Off
from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.manager import Transaction
from bot.manager.night import decisions as night_decisions
from bot.manager.night import notices
from bot.manager.night import tables as night_tables
from bot.models.night_messages import Notice, Topic
from bot.models.people import Request
from bot.models.periods import as_shown
from bot.store import players
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Details, Entry, NewTime


def begin(tx: Transaction, request: Request, number: int | None = None) -> Night:
    moderator = players.admit(tx.db, request)
    night = night_decisions.live(tx.db, request, number)
    night_tables.advance(tx, entries.begin(night, tx.randomness.random))
    _log(tx, Act.BEGIN_NIGHT, moderator, night)
    return night


def move(tx: Transaction, request: Request, when: float, timezone: str, series: bool) -> Night:
    moderator = players.admit(tx.db, request)
    before = night_decisions.live(tx.db, request, None)
    if series:
        decided = schedule.move_series(before, when, as_shown(when, timezone), timezone, tx.now)
    else:
        decided = schedule.move(before, when, tx.now)
    tx.nights.enact(decided)
    if not decided.event:
        notices.redraw_move(tx.outbox, decided.night)
    new_time = NewTime(before.plan.when, when, series if before.plan.weekly else None)
    _log(tx, Act.MOVE_NIGHT, moderator, before, new_time=new_time)
    return decided.night


def cancel(tx: Transaction, request: Request, reason: str) -> Night:
    moderator = players.admit(tx.db, request)
    night = night_decisions.live(tx.db, request, None)
    entry = _log(tx, Act.CANCEL_NIGHT, moderator, night, reason)
    night_tables.call_off(tx, night, Off.CANCELLED, entry.id)
    return night


def night_here(tx: Transaction, request: Request) -> Night | None:
    """Return this channel's night, or this heat's, unless it is over."""
    try:
        return night_decisions.live(tx.db, request, None)
    except Refused:
        return None


def remove(
    tx: Transaction, moderator: PlayerId, night: Night, player: PlayerId, reason: str
) -> Entry:
    """Remove a player who is at none of a night's tables."""
    entry = _log(tx, Act.KICK, moderator, night, reason, player)
    tx.nights.save(entries.remove(night, player))
    tx.nights.announce(night, Notice(night.number, Topic.RULING, entry=entry.id))
    return entry


def _log(
    tx: Transaction,
    act: Act,
    moderator: PlayerId,
    night: Night,
    reason: str = "",
    subject: PlayerId | None = None,
    new_time: NewTime | None = None,
) -> Entry:
    details = Details(night=night.number, new_time=new_time)
    entry = Entry(act, moderator, tx.now, reason, subject, details=details, channel=night.channel)
    return modlog.add(tx.db, tx.server, entry)
