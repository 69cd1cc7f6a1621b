"""A day's copy, and deleting the old ones that a newer sound copy has replaced."""

import logging
import shutil
from datetime import date
from pathlib import Path
from threading import Event

from bot.store.file import copying, folder
from bot.store.file.connecting import is_blank
from bot.store.file.folder import Copy
from bot.store.file.trouble import DatabaseTrouble

log = logging.getLogger(__name__)

SPARE_BYTES = 100_000_000  # that a copy must leave free, for the games to go on


def back_up(database: Path, today: date, days: int, stop: Event | None = None) -> bool:
    """Make today's copy unless there is one, and delete old ones. Return whether all went well.

    Only the bot that has claimed the database may call this. Setting `stop` abandons the work.
    """
    try:
        for leftover in folder.unfinished(database):
            _delete(leftover)
        copy = folder.path_for(database, today)
        is_there = copy.exists()
        is_fresh = not is_there and _copy(database, copy, stop)
        _delete_old(database, today, days, copy if is_fresh else None, stop)
    except OSError as error:
        log.error("No backup: %s could not be written (%s).", error.filename, error.strerror)
        return False
    except copying.Stopped:
        return False
    return is_there or is_fresh


def _copy(database: Path, copy: Path, stop: Event | None) -> bool:
    needed, free = copying.size_of(database) + SPARE_BYTES, shutil.disk_usage(copy.parent).free
    if free < needed:
        words = "No backup: it would leave the disk short. It needs %d MB free, and there are %d."
        log.warning(words, needed // 10**6, free // 10**6)
        return False
    try:
        copying.back_up(database, copy, stop)
    except DatabaseTrouble as trouble:
        log.error("No backup: %s", trouble)
        return False
    log.info("Backed up to %s", copy.absolute())
    return True


def _delete_old(
    database: Path, today: date, days: int, checked: Path | None, stop: Event | None
) -> None:
    copies = folder.copies(database)
    old = [copy for copy in copies if (today - copy.day).days > days]
    newest_first = reversed(copies[1:] if old else ())
    sound = (copy for copy in newest_first if copy.path == checked or _is_sound(copy, stop))
    if (successor := next(sound, None)) is None:
        return
    for copy in old:
        if copy < successor and _delete(copy.path):
            log.info("Deleted the old backup %s", copy.path.absolute())


def _delete(path: Path) -> bool:
    """Windows deletes no file that a program has open. One of those is left for the next day."""
    try:
        copying.remove_side_files(path)  # a damaged copy may have its WAL
        path.unlink(missing_ok=True)
    except OSError as error:
        log.warning("%s could not be deleted (%s).", path.absolute(), error.strerror)
        return False
    return True


def _is_sound(copy: Copy, stop: Event | None) -> bool:
    try:
        copying.check_copy(copy.path, stop)
        return not is_blank(copy.path)  # SQLite finds nothing wrong with an empty file
    except DatabaseTrouble:
        return False
