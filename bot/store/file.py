"""The database file: opening it, copying it, and saying what is wrong with it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from bot.store import formats

Connection = sqlite3.Connection

log = logging.getLogger(__name__)

BUSY_SECONDS = 5.0

_DAMAGED = "is damaged, or is not a database; restore a backup"
_TROUBLE = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written; check its permissions and its folder's",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check HAZARD_DATABASE and its permissions",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class DatabaseTrouble(Exception):
    """A fault of the file or the machine, not of the code. Its text is one plain sentence."""

    def __init__(self, path: Path, problem: str, *, locked: bool = False) -> None:
        super().__init__(f"The database {path} {problem}.")
        self.locked = locked


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the file into `DatabaseTrouble`, and let our own bugs through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the family
        if code not in _TROUBLE:
            raise
        raise DatabaseTrouble(path, _TROUBLE[code], locked=code == sqlite3.SQLITE_BUSY) from error


def claim(path: Path) -> FileLock:
    """Become the only bot on this file. The system lets go of the lock if we are killed."""
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise DatabaseTrouble(path, "is in use by another Hazard bot; stop that first") from None
    except OSError as error:
        raise DatabaseTrouble(path, f"cannot be written ({error.strerror})") from error
    return lock


def open_for_writing(path: Path) -> Connection:
    """Open the database, creating or migrating it as needed."""
    with explained(path), _closed_on_error(_connect(path, "rwc")) as db:
        if 0 < (old := _format(db, path)) < formats.FORMAT:
            copy = path.with_name(f"{path.name}.format-{old}.bak")
            back_up(path, copy)
            log.info("Upgrading the database; a copy of it as it was is in %s", copy)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        _migrate(db, path)
        db.execute("PRAGMA foreign_keys = ON")
        # Find out now, not at the first move, if the file cannot be written.
        db.execute(f"PRAGMA user_version = {formats.FORMAT}")
        return db


def open_for_reading(path: Path) -> Connection:
    """The file as it is, in any format that we know."""
    if not path.is_file():
        raise DatabaseTrouble(path, "does not exist; check HAZARD_DATABASE")
    with explained(path), _closed_on_error(_connect(path, "ro")) as db:
        _format(db, path)
        return db


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """One consistent view of the file, in today's format, which a running bot does not disturb."""
    with ExitStack() as stack, explained(path):
        db = stack.enter_context(closing(open_for_reading(path)))
        if formats.format_of(db) < formats.FORMAT:  # an old file is read through a migrated copy
            copy = Path(stack.enter_context(TemporaryDirectory(prefix="hazard-"))) / path.name
            back_up(path, copy)
            db = stack.enter_context(closing(_connect(copy, "rw")))
            _migrate(db, path)
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """The file to oneself, which takes the bot being stopped."""
    with ExitStack() as stack, explained(path):
        stack.callback(claim(path).release)
        yield stack.enter_context(closing(open_for_writing(path)))


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """All of it is on disk when this ends, or none of it."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def unsynced(db: Connection) -> Iterator[None]:
    """Commit without waiting for the disk. The file stays sound, but a power cut may undo it."""
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        db.execute("PRAGMA synchronous = FULL")


@contextmanager
def impatient(db: Connection) -> Iterator[None]:
    """Wait only a moment for another program's lock."""
    db.execute("PRAGMA busy_timeout = 200").fetchall()
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}").fetchall()


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, under its name only once it is whole."""
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        with (
            closing(open_for_reading(path)) as db,
            explained(copy),
            closing(_connect(partial, "rwc")) as target,
        ):
            db.backup(target)
            target.execute("PRAGMA journal_mode = DELETE").fetchall()  # one file, no side files
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)


def _connect(path: Path, mode: str) -> Connection:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)


def _migrate(db: Connection, path: Path) -> None:
    try:
        formats.migrate(db)
    except formats.MigrationFailed:
        problem = "would lose rows in an upgrade, and is left as it was; please report this"
        raise DatabaseTrouble(path, problem) from None


def _format(db: Connection, path: Path) -> int:
    version = formats.format_of(db)
    if version > formats.FORMAT:
        raise DatabaseTrouble(path, f"is of a newer format ({version}); upgrade Hazard")
    if version == 0 and db.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]:
        raise DatabaseTrouble(path, "belongs to some other program; check HAZARD_DATABASE")
    return version


@contextmanager
def _closed_on_error(db: Connection) -> Iterator[Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise
