"""What follows from how an errand went. Each function here is one whole transaction."""

from bot.game.night.state import Off
from bot.manager.night import tables as night_tables
from bot.manager.transaction import Transaction
from bot.models.jobs import Announce, Draw, Errand, MoveRole, OpenThread, PostHeat, Sheet, Word
from bot.store import jobs, players
from bot.store.night import nights, role_holders

MOST_LINES = 3  # for one heat; another bot may be deleting them as fast as we post


def done(tx: Transaction, errand: Errand) -> None:
    if jobs.remove(tx.db, errand.id):
        tx.nights.changed[errand.night] = tx.nights.load(errand.night)


def sheet_posted(tx: Transaction, errand: Errand, sheet: Sheet, message: int) -> None:
    """It is drawn once more: had an earlier try arrived, Discord would have answered with that."""
    nights.note_message(tx.db, tx.server, errand.night, sheet, message)
    tx.nights.owe(tx.nights.load(errand.night), Draw(sheet))


def heat_posted(tx: Transaction, errand: Errand, task: PostHeat, message: int) -> None:
    jobs.change(tx.db, errand.id, OpenThread(task.heat_index, message, task.tries))


def thread_opened(tx: Transaction, errand: Errand, task: OpenThread) -> None:
    if not night_tables.is_free(tx, task.message):  # someone has beaten us to it with a table
        post_again(tx, errand, task)
    elif jobs.remove(tx.db, errand.id):
        night_tables.seat(tx, tx.nights.load(errand.night), task.heat_index, task.message)


def post_again(tx: Transaction, errand: Errand, task: OpenThread) -> None:
    if task.tries + 1 >= MOST_LINES:
        give_up(tx, errand, Off.NO_THREAD)
    elif jobs.remove(tx.db, errand.id):
        tx.nights.owe(tx.nights.load(errand.night), PostHeat(task.heat_index, task.tries + 1))


def give_up(tx: Transaction, errand: Errand, why: Off) -> None:
    jobs.remove(tx.db, errand.id)
    if (night := tx.nights.load(errand.night)).is_live:
        night_tables.call_off(tx, night, why)


def hopeless(tx: Transaction, errand: Errand) -> None:
    """A night can go on without any errand but those that make a table."""
    if isinstance(errand.task, PostHeat | OpenThread):
        give_up(tx, errand, Off.NO_THREAD)
    else:
        done(tx, errand)


def role_moved(tx: Transaction, errand: Errand, task: MoveRole) -> None:
    player = players.find(tx.db, tx.server, task.user)
    if jobs.remove(tx.db, errand.id) and player and not task.give:  # unless they have won it back
        role_holders.remove(tx.db, tx.server, task.role, player)


def role_refused(tx: Transaction, errand: Errand, task: MoveRole, word: Word) -> None:
    """It is said once, for the champion. The holders stay on record, for the next night to try."""
    done(tx, errand)
    if task.give:
        tx.nights.owe(tx.nights.load(errand.night), Announce(word))
