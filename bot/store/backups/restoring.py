"""Putting a backup in the database's place, so that a kill at any point leaves a whole one."""

import shutil
from contextlib import suppress
from pathlib import Path

from bot.store import file
from bot.store.backups import folder
from bot.store.file import DatabaseTrouble


def restore(database: Path, backup: Path) -> Path | None:
    """Replace the database with a backup, and return where the replaced one was put, if any."""
    target = database.resolve()
    staged = folder.staging_for(database)
    lock = file.claim(database)
    try:
        if file.is_blank(backup):
            raise DatabaseTrouble(backup, "is empty; choose another backup")
        file.back_up(backup, staged, like=target if target.exists() else backup)
        kept = _set_aside(database) if target.exists() and target.stat().st_size else None
        file.remove_side_files(target)  # SQLite would play an old WAL over the backup
        file.rename_durably(staged, target)
        return kept
    finally:
        with suppress(OSError):
            staged.unlink()
        lock.release()


def _set_aside(database: Path) -> Path:
    """Copy the database into `backups/`, and leave it whole without its WAL."""
    try:
        file.back_up(database, kept := folder.unused_path_for(database, "before-restore"))
        file.fold_wal(database)
    except DatabaseTrouble as trouble:
        if not trouble.damaged:
            raise
        _copy_bytes(database.resolve(), kept := folder.unused_path_for(database, "damaged"))
    return kept


def _copy_bytes(database: Path, copy: Path) -> None:
    """Keep a damaged database as it is, since somebody may yet get something out of it."""
    for suffix in ("-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            with file.staged(copy, like=database, suffix=suffix) as partial:
                shutil.copyfile(part, partial)
