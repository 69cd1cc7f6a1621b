"""Putting a backup in the database's place, so that a kill at any point leaves a whole one."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.store.file import contents, copying, folder
from bot.store.file.opening import claim
from bot.store.file.trouble import Foreign, Unreadable

# Gives the second file what the first has forgotten since, and returns whether that is everyone.
CarryOver = Callable[[Path, Path], bool]


class Restored(NamedTuple):
    replaced: Path | None  # where the database that was there is now
    may_bring_back: bool  # someone who was forgotten


def restore(
    database: Path, backup: Path, carry_over: CarryOver, second: Path | None = None
) -> Restored:
    """Replace the database with a backup. `second` is any other folder of backups."""
    target = database.resolve()
    staged = folder.staging_for(database)
    lock = claim(database)
    try:
        _stage(backup, staged, copying.mode_of(target))
        is_there = target.exists() and target.stat().st_size
        kept, is_sound = _set_aside(database) if is_there else (None, False)
        knows_all = bool(kept and is_sound and carry_over(kept, staged))
        if not knows_all and (newest := contents.newest_sound(folder.all_copies(database, second))):
            is_last_move = (newest.day, newest.occasion) == (None, "rescued")
            knows_all = carry_over(newest.path, staged) and is_last_move
        copying.remove_side_files(target)  # SQLite would play an old WAL over the backup
        copying.rename_durably(staged, target)
        return Restored(kept, may_bring_back=not knows_all)
    finally:
        with suppress(OSError):
            staged.unlink()
        lock.release()


def _stage(backup: Path, staged: Path, mode: int) -> None:
    try:
        copying.remove_side_files(staged)  # of a restore that was killed
        copying.back_up(backup, staged, mode=mode)
    except (Unreadable, Foreign) as trouble:
        raise Unreadable(backup, trouble.fault, "choose another backup") from None


def _set_aside(database: Path) -> tuple[Path, bool]:
    """Copy the database into `backups/`, leave it whole without its WAL, and say if it is sound."""
    try:
        copying.back_up(database, kept := folder.unused_path_for(database, "before-restore"))
        copying.fold_wal(database)
    except Unreadable:
        _copy_bytes(database.resolve(), kept := folder.unused_path_for(database, "unreadable"))
        return kept, False
    return kept, True


def _copy_bytes(database: Path, copy: Path) -> None:
    """Keep an unreadable database as it is, since somebody may yet get something out of it."""
    for suffix in ("-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            with copying.staged(copy, copying.mode_of(database), suffix) as partial:
                shutil.copyfile(part, partial)
