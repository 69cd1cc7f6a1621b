"""Copying the database file, and checking the copy."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Event

from bot.store.file import folder
from bot.store.file.connecting import Connection, connect, from_any_folder, require_contents
from bot.store.file.syncing import sync
from bot.store.file.trouble import DatabaseTrouble, Unreadable, explained, family_of, meeting_damage

PRIVATE = 0o600  # the mode of a new database
_PAGES_AT_ONCE = 1024  # 4 MB of a copy, which is all that a move's own sync can wait behind
_STEPS_AT_ONCE = 1_000_000  # of a check, between looks at whether to stop


class Stopped(Exception):
    """A copy or its check was abandoned, as its caller asked."""


def fold_wal(path: Path) -> None:
    """Make a stopped bot's database one whole file. A program that has it open is in the way."""
    with explained(path), closing(connect(path, "rw")) as db:
        db.execute("PRAGMA journal_mode = DELETE").fetchall()


def remove_side_files(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def size_of(path: Path) -> int:
    """Return the bytes that a database takes, with its WAL."""
    return sum(part.stat().st_size for part in parts_of(path))


def mode_of(path: Path) -> int:
    """Return the mode for a file that is to be open to nobody whom this one is closed to."""
    return path.stat().st_mode & 0o666 | PRIVATE if path.exists() else PRIVATE


def parts_of(path: Path) -> list[Path]:
    """Return those of the files that hold a database's rows which exist."""
    return [part for part in (path, Path(f"{path.resolve()}-wal")) if os.access(part, os.F_OK)]


def back_up(path: Path, copy: Path, stop: Event | None = None, mode: int | None = None) -> None:
    """Write a consistent copy, which takes its name only once it is whole and found sound."""
    with from_any_folder(path) as db, staged(copy, mode or mode_of(path)) as partial:
        with explained(path):
            db.execute("BEGIN")  # on one view of it, a move does not make the copying start again
            db.execute("SELECT count(*) FROM sqlite_schema").fetchall()
            require_contents(db, path)
        try:
            copy_pages(db, partial, stop)
        except DatabaseTrouble as trouble:
            if family_of(trouble.__cause__) != sqlite3.SQLITE_FULL:
                raise
            problem = f"cannot be copied into {copy.parent.absolute()}, because that disk is full"
            raise DatabaseTrouble(path, problem) from trouble
        db.rollback()
        check_copy(partial, stop, of=path)


def rescue(db: Connection, copy: Path) -> None:
    """Copy a database that is open, though its file has been deleted."""
    with staged(copy) as partial:
        copy_pages(db, partial)
        check_copy(partial)


def check_copy(copy: Path, stop: Event | None = None, of: Path | None = None) -> None:
    """Raise if SQLite finds damage in a copy, and lay it to the database that it is `of`."""
    with explained(of or copy), closing(connect(copy, "ro")) as db:
        if stop:
            db.set_progress_handler(stop.is_set, _STEPS_AT_ONCE)
        try:
            _require_sound(db, of or copy, "integrity_check")
        finally:
            _heed(stop)


def check_quickly(path: Path) -> None:
    """Raise if a page of the database is damaged. It reads no index against its table."""
    with explained(path), from_any_folder(path) as db:
        _require_sound(db, path, "quick_check")


@contextmanager
def staged(copy: Path, mode: int = PRIVATE, suffix: str = "") -> Iterator[Path]:
    """Yield a new file, which takes the copy's name if all goes well."""
    partial = Path(f"{copy}{folder.PARTIAL}{suffix}")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode)  # the system says better than SQLite why it cannot
        yield partial
        rename_durably(partial, Path(f"{copy}{suffix}"))
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)
            remove_side_files(partial)


def rename_durably(old: Path, new: Path) -> None:
    """Rename a file so that a power cut leaves either what was there or the whole of it."""
    with old.open("r+b") as written:
        sync(written.fileno())
    old.replace(new)
    with suppress(OSError), ExitStack() as stack:  # Windows and some shares cannot sync a folder
        stack.callback(os.close, directory := os.open(new.parent, os.O_RDONLY))
        sync(directory)


def copy_pages(db: Connection, copy: Path, stop: Event | None = None) -> None:
    def after_some_pages(*_: int) -> None:
        os.fsync(written)  # one sync of it all, at the end, would hold up every move's
        _heed(stop)

    with explained(copy), copy.open("ab") as written, closing(connect(copy, "rwc")) as target:
        target.execute("PRAGMA locking_mode = EXCLUSIVE").fetchall()  # shares lack shared memory
        db.backup(target, pages=_PAGES_AT_ONCE, progress=after_some_pages)
        target.execute("PRAGMA journal_mode = DELETE").fetchall()  # one file, no side files


def _heed(stop: Event | None) -> None:
    if stop and stop.is_set():
        raise Stopped


def _require_sound(db: Connection, path: Path, check: str) -> None:
    with meeting_damage(path):
        [(verdict,)] = db.execute(f"PRAGMA {check}(1)").fetchall()
    if verdict != "ok":
        raise Unreadable(path, f"is damaged ({verdict.splitlines()[-1]})")
