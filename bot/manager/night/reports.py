"""What follows from how a night's message or job went. Each function here is one transaction."""

from bot.game.night import bracket
from bot.game.night.state import Off
from bot.manager.night import notices
from bot.manager.night import tables as night_tables
from bot.manager.transaction import Transaction
from bot.models.jobs import MoveRole, OpenThread
from bot.models.night_messages import HeatLine, NightSpec, Notice, Reminder, Topic
from bot.models.outbox import Wanted
from bot.store import calls, outbox, players
from bot.store.night import role_holders

MOST_LINES = 3  # for one heat; another bot may be deleting them as fast as we post


def shown(tx: Transaction, wanted: Wanted[NightSpec]) -> None:
    if not (_settle(tx, wanted) and wanted.message):
        return
    if isinstance(spec := wanted.spec, HeatLine):
        tx.outbox.add_job(wanted.key, OpenThread(spec, wanted.channel, wanted.message))
    elif isinstance(spec, Notice) and spec.player:
        notices.link_former_champions(tx.outbox, spec.night, wanted.channel, wanted.message)


def rejected(tx: Transaction, wanted: Wanted[NightSpec]) -> None:
    """A night can go on without any message but those that make a table."""
    if _settle(tx, wanted) and isinstance(wanted.spec, HeatLine):
        call_off(tx, wanted.spec.night, Off.NO_THREAD)


def keeps_vanishing(tx: Transaction, wanted: Wanted[NightSpec]) -> None:
    if _settle(tx, wanted) and (night := tx.nights.load(wanted.spec.night)).is_live:
        tx.nights.tell_elsewhere(night, Notice(night.number, Topic.KEEPS_VANISHING))
        if isinstance(wanted.spec, HeatLine):
            call_off(tx, night.number, Off.NO_THREAD)


def refused(tx: Transaction, wanted: Wanted[NightSpec]) -> None:
    """Someone is told of a post that nobody saw, but not of each edit."""
    _make_up_for(tx, wanted)
    if wanted.message or isinstance(wanted.spec, Notice):
        _settle(tx, wanted)
    else:
        keeps_vanishing(tx, wanted)


def channel_lost(tx: Transaction, wanted: Wanted[NightSpec]) -> None:
    _settle(tx, wanted)
    _make_up_for(tx, wanted)
    if not isinstance(wanted.spec, Notice):
        call_off(tx, wanted.spec.night, Off.CHANNEL_LOST)


def call_off(tx: Transaction, night: int, why: Off) -> None:
    if (found := tx.nights.load(night)).is_live:
        night_tables.call_off(tx, found, why)


def thread_opened(tx: Transaction, task: OpenThread) -> None:
    if night_tables.is_free(tx, task.message):
        night_tables.seat(tx, tx.nights.load(task.line.night), task.line.heat_index, task.message)
    else:  # someone has beaten us to it with a table
        post_again(tx, task.line)


def thread_delayed(tx: Transaction, line: HeatLine, seconds: float) -> None:
    if (night := tx.nights.load(line.night)).is_live:
        tx.nights.save(bracket.delay(night, line.heat_index, until=tx.now + seconds))


def post_again(tx: Transaction, line: HeatLine) -> None:
    if line.tries + 1 >= MOST_LINES:
        call_off(tx, line.night, Off.NO_THREAD)
    else:
        tx.nights.post_line(tx.nights.load(line.night), line.heat_index, line.tries + 1)


def role_moved(tx: Transaction, task: MoveRole) -> None:
    if not task.give and (player := players.find(tx.db, tx.server, task.user)):
        role_holders.remove(tx.db, tx.server, task.role, player)


def role_refused(tx: Transaction, task: MoveRole, topic: Topic) -> None:
    """Say so once, for the champion. The holders stay on record, for the next night to try."""
    if task.give:
        tx.nights.announce(tx.nights.load(task.night), Notice(task.night, topic))


def _make_up_for(tx: Transaction, unshown: Wanted[NightSpec]) -> None:
    if unshown.message:  # it was seen, and only an edit has failed
        return
    spec, night = unshown.spec, tx.nights.load(unshown.spec.night)
    has_list = isinstance(spec, Reminder) and set(spec.players) - set(night.entrants)
    if has_list and night.list_called_at:
        calls.undo_called(tx.db, tx.server, night.list_called_at)
    if isinstance(spec, Notice):
        tx.nights.tell_elsewhere(night, spec, unshown.channel)


def _settle(tx: Transaction, wanted: Wanted[NightSpec]) -> bool:
    """Return whether it was still wanted. If so, a wait that it shows can begin."""
    if settled := outbox.settle(tx.db, wanted):
        tx.changed_nights[wanted.spec.night] = tx.nights.load(wanted.spec.night)
    return settled
