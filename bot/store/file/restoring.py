"""Putting a backup in the database's place, so that a kill at any point leaves a whole one."""

import shutil
from contextlib import suppress
from pathlib import Path

from bot.store.file import copying, folder
from bot.store.file.connecting import is_blank
from bot.store.file.opening import claim
from bot.store.file.trouble import Unreadable


def restore(database: Path, backup: Path) -> Path | None:
    """Replace the database with a backup, and return where the replaced one was put, if any."""
    target = database.resolve()
    staged = folder.staging_for(database)
    lock = claim(database)
    try:
        _stage(backup, staged, copying.mode_of(target))
        kept = _set_aside(database) if target.exists() and target.stat().st_size else None
        copying.remove_side_files(target)  # SQLite would play an old WAL over the backup
        copying.rename_durably(staged, target)
        return kept
    finally:
        with suppress(OSError):
            staged.unlink()
        lock.release()


def _stage(backup: Path, staged: Path, mode: int) -> None:
    try:
        if is_blank(backup):
            raise Unreadable(backup, "is empty")
        copying.back_up(backup, staged, mode=mode)
    except Unreadable as trouble:
        raise Unreadable(backup, trouble.fault, "choose another backup") from None


def _set_aside(database: Path) -> Path:
    """Copy the database into `backups/`, and leave it whole without its WAL."""
    try:
        copying.back_up(database, kept := folder.unused_path_for(database, "before-restore"))
        copying.fold_wal(database)
    except Unreadable:
        _copy_bytes(database.resolve(), kept := folder.unused_path_for(database, "unreadable"))
    return kept


def _copy_bytes(database: Path, copy: Path) -> None:
    """Keep an unreadable database as it is, since somebody may yet get something out of it."""
    for suffix in ("-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            with copying.staged(copy, copying.mode_of(database), suffix) as partial:
                shutil.copyfile(part, partial)
