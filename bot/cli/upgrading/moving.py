"""Moving the owner's files from an old folder into the current one.

Everything is copied before anything is removed, and the database is copied last. The old folder is
the true one until its token goes, and from then on this one is. A note names the old folder
meanwhile, and after a kill the same steps are taken again, each passing over what it finds done.
"""

import filecmp
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from bot.cli import autostart
from bot.cli.output import Trouble
from bot.cli.upgrading import env_file
from bot.cli.upgrading.finding import OldFolder
from bot.settings import ENV_FILE
from bot.store import applications, file
from bot.store.file import copying, folder
from bot.store.file.connecting import from_any_folder, is_blank

NOTE = Path(".moving")


def unfinished() -> OldFolder | None:
    if not NOTE.exists():
        return None
    return OldFolder(*map(Path, json.loads(NOTE.read_text(encoding="utf-8"))))


def has_counters(database: Path) -> bool:
    """One that cannot be read may have."""
    with suppress(file.DatabaseTrouble):
        if is_blank(database):
            return False
        with file.explained(database), from_any_folder(database) as db:
            return applications.has_been_used(db)
    return True


def require_possible(old: OldFolder) -> None:
    """Raise whatever can be known while the old bot still runs."""
    database = env_file.new_place(old)
    if database != old.database and has_counters(database):
        raise Trouble(f"There are counters in {database} already, and they are never overwritten.")
    copying.check_quickly(old.database)  # which refuses a newer format too
    if autostart.names(old.path) and (obstacle := autostart.starter().obstacle()):
        raise Trouble(obstacle)


def move(old: OldFolder) -> list[Path]:
    """Return the old files that are left, as they differ from those here or cannot be removed."""
    database = env_file.new_place(old)
    stays = database == old.database
    with ExitStack() as claims:
        for path in {old.database, database}:
            if path == database or path.exists():
                claims.callback(file.claim(path).release)
        if not NOTE.exists():
            _begin(old, database)
        # While the old folder has its token, its bot may have played on since an earlier copy.
        is_here = stays or (database.exists() and not (old.path / ENV_FILE).exists())
        if not (database.exists() or old.database.exists()):
            NOTE.unlink()
            raise Trouble(f"{old.database} has gone, before it could be moved here.")
        pairs = [] if stays else list(_companions(old.database, database))
        env_file.bring(old)
        for theirs, ours in pairs:
            if not ours.exists():
                _copy(theirs, ours)
        if not is_here and old.database.exists():
            copying.fold_wal(old.database)
            _copy(old.database, database)
        if autostart.names(old.path):
            autostart.starter().stop()
            autostart.starter().register()
        # The token goes first, so that the old folder cannot start with a part of its files.
        left = [] if _remove(old.path / ENV_FILE) else [old.path / ENV_FILE]
        has_wal = len(copying.parts_of(old.database)) > 1  # its bot has run since the copy was made
        if not stays and (has_wal or not _remove_if_copied(old.database, database)):
            left.append(old.database)
        left += [theirs for theirs, ours in pairs if not _remove_if_copied(theirs, ours)]
    if not stays and not old.database.exists():
        _clear_away(old)
    NOTE.unlink()
    return left


def _begin(old: OldFolder, database: Path) -> None:
    require_possible(old)
    if database != old.database:  # one that was never used, or a WAL that would be played over ours
        database.unlink(missing_ok=True)
        copying.remove_side_files(database)
    with copying.staged(NOTE) as partial:
        partial.write_text(json.dumps([str(path) for path in old]), encoding="utf-8")


def _companions(old: Path, new: Path) -> Iterator[tuple[Path, Path]]:
    """Yield the backups and the logs, each with its new place."""
    beside = (path for name in ("hazard.log*", "*.format-*.bak") for path in old.parent.glob(name))
    for path in sorted((*folder.folder_of(old).rglob("*"), *beside)):
        if path.is_file():
            yield path, new.parent / path.relative_to(old.parent)


def _copy(theirs: Path, ours: Path) -> None:
    ours.parent.mkdir(0o700, parents=True, exist_ok=True)
    with copying.staged(ours, copying.mode_of(theirs)) as partial:
        try:
            shutil.copyfile(theirs, partial)
        except OSError as error:
            problem = f"{theirs} could not be copied here ({error.strerror})"
            raise Trouble(f"{problem}; put that right, and start Hazard again.") from None
        was = theirs.stat()
        os.utime(partial, ns=(was.st_atime_ns, was.st_mtime_ns))  # it orders one day's backups
        if not _same(theirs, partial):
            raise Trouble(f"The copy of {theirs} came out wrong; this disk may be failing.")


def _same(one: Path, other: Path) -> bool:
    filecmp.clear_cache()
    return filecmp.cmp(one, other, shallow=False)


def _remove_if_copied(theirs: Path, ours: Path) -> bool:
    return not theirs.exists() or (_same(theirs, ours) and _remove(theirs))


def _remove(path: Path) -> bool:
    try:
        path.unlink(missing_ok=True)
    except OSError:  # on Windows, another program has it open
        return False
    return True


def _clear_away(old: OldFolder) -> None:
    """Remove the lock and the empty folders, so that no one takes them for the counters."""
    _remove(Path(f"{old.database}.lock"))
    for path in (folder.folder_of(old.database), old.database.parent):
        with suppress(OSError):
            path.rmdir()
