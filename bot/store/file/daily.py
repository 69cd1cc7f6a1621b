"""A day's copy, and deleting the old ones that a newer sound copy has replaced.

Only the bot that has claimed the database may call these, and `today` must be Discord's.
"""

import logging
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Event

from bot.store.file import contents, copying, folder
from bot.store.file.trouble import DatabaseTrouble

log = logging.getLogger(__name__)

SPARE_BYTES = 100_000_000  # that a copy must leave free, for the games to go on
OVERDUE_DAYS = 2  # with no backup, after which the owner must know


def room_needed(database: Path) -> int:
    """Return the free bytes below which the disk is nearly full. An upgrade may take two copies."""
    return SPARE_BYTES + 2 * copying.size_of(database)


def back_up(
    database: Path, today: date, days: int, stop: Event | None = None, second: Path | None = None
) -> bool:
    """Make today's copy unless there is one, and delete old ones. Return whether all went well.

    It works in `backups/`, or else in a second folder. Setting `stop` abandons the work.
    """
    try:
        for leftover in folder.unfinished(database, second):
            _delete(leftover)
        give_dates(database, today, second)
        copy = folder.path_for(database, today, second=second)
        has_servers = not _has_no_server(database)
        if second and not has_servers:  # after a disk has died, it may have all that is left
            return True
        # One that was made before a restore must not stand for the day, and replace real ones.
        is_there = copy.exists() and not (has_servers and _has_no_server(copy))
        is_fresh = not is_there and _copy(database, copy, stop)
        copies = folder.copies(database, second)
        _delete_old(copies, today, days, copy if is_fresh else None, stop)
    except OSError as error:
        place = second or folder.folder_of(database)
        log.error("No backup: %s could not be written (%s).", place.absolute(), error.strerror)
        return False
    except copying.Stopped:
        return False
    return is_there or is_fresh


def give_dates(database: Path, today: date, second: Path | None = None) -> None:
    """Rename the copies that are undated, or dated in the future, so that they age from today."""
    for copy in folder.copies(database, second):
        if copy.day is None or copy.day > today:
            try:
                new = folder.unused_path_for(database, copy.occasion or "misdated", today, second)
                for part in reversed(copying.parts_of(copy.path)):  # a damaged one may have a WAL
                    part.rename(f"{new}-wal" if part != copy.path else new)
                copying.remove_side_files(copy.path)
                log.info("Renamed the backup %s to %s", copy.path.absolute(), new.name)
            except OSError as error:
                log.warning("%s could not be renamed (%s).", copy.path.absolute(), error.strerror)


def _has_no_server(path: Path) -> bool:
    with suppress(DatabaseTrouble):
        return not contents.summary(path).servers
    return False


def _copy(database: Path, copy: Path, stop: Event | None) -> bool:
    needed, free = copying.size_of(database) + SPARE_BYTES, shutil.disk_usage(copy.parent).free
    if free < needed:
        words = "No backup in %s: it would leave the disk short. It needs %d MB free, and has %d."
        log.warning(words, copy.parent.absolute(), needed // 10**6, free // 10**6)
        return False
    try:
        copying.back_up(database, copy, stop)
    except DatabaseTrouble as trouble:
        log.error("No backup: %s", trouble)
        return False
    log.info("Backed up to %s", copy.absolute())
    return True


def _delete_old(
    copies: list[folder.Copy], today: date, days: int, checked: Path | None, stop: Event | None
) -> None:
    old = [copy for copy in copies if copy.day and (today - copy.day).days > days]
    if old and (successor := contents.newest_sound(copies[1:], stop, checked)):
        for copy in old:
            if copy.order < successor.order and _delete(copy.path):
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
