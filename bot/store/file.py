"""The database file: opening it, copying it, and saying what is wrong with it."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from threading import Event
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from bot.store import formats
from bot.store.backups import folder

Connection = sqlite3.Connection

log = logging.getLogger(__name__)

BUSY_SECONDS = 5.0
OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
PRIVATE = 0o600  # the mode of a new database

_PAGES_AT_ONCE = 1024  # 4 MB of a copy, which is all that a move's own sync can wait behind
_STEPS_AT_ONCE = 1_000_000  # of a check, between looks at whether to stop

_TROUBLE = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written; check its permissions and its folder's",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check HAZARD_DATABASE and its permissions",
}
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_NO_SIDE_FILES = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN


class DatabaseTrouble(Exception):
    """A fault of the file or the machine, not of the code. Its text is one plain sentence."""

    def __init__(self, path: Path, problem: str, *, locked: bool = False) -> None:
        super().__init__(f"The database {path} {problem}.")
        self.locked = locked


class Unreadable(DatabaseTrouble):
    """The trouble is in what the file holds, so no change to the machine will mend it."""

    def __init__(
        self,
        path: Path,
        fault: str = "is damaged, or is not a database",
        advice: str = "put a backup in its place with `hazard restore`",
    ) -> None:
        super().__init__(path, f"{fault}; {advice}")
        self.fault = fault


class Stopped(Exception):
    """A copy or its check was abandoned, as its caller asked."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the file into `DatabaseTrouble`, and let our own bugs through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = _family(error)
        if code in _DAMAGE:
            raise Unreadable(path) from error
        if code not in _TROUBLE:
            raise
        raise DatabaseTrouble(path, _TROUBLE[code], locked=code == sqlite3.SQLITE_BUSY) from error


def sqlite_version() -> str:
    return ".".join(map(str, sqlite3.sqlite_version_info))


def sqlite_problem() -> str | None:
    if sqlite3.sqlite_version_info >= OLDEST_SQLITE:
        return None
    needed = ".".join(map(str, OLDEST_SQLITE))
    problem = f"needs SQLite {needed} or later, and this Python has {sqlite_version()}"
    return f"{problem}; use a newer system, or the Docker image"


def require_sqlite(path: Path) -> None:
    """Refuse an SQLite that is too old, which would call a sound database damaged."""
    if problem := sqlite_problem():
        raise DatabaseTrouble(path, problem)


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
    with suppress(OSError):  # it is there already, or else SQLite will say what is wrong
        path.resolve().touch(PRIVATE, exist_ok=False)
    with explained(path), _closed_on_error(_connect(path, "rwc")) as db:
        if 0 < (old := _format(db, path)) < formats.FORMAT:
            copy = folder.path_for(path, folder.today(), f"format-{old}")
            log.info("Upgrading the database, after copying it as it is to %s", copy)
            back_up(path, copy)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        _migrate(db, path)
        db.execute("PRAGMA foreign_keys = ON")
        # Find out now, not at the first move, if the file cannot be written.
        db.execute(f"PRAGMA user_version = {formats.FORMAT}")
        return db


def open_for_reading(path: Path) -> Connection:
    """Open the database as it is, read-only, in any format that we know."""
    if not path.is_file():
        raise DatabaseTrouble(path, "does not exist; check HAZARD_DATABASE")
    with explained(path), _closed_on_error(_connect(path, "ro")) as db:
        _format(db, path)
        return db


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """One consistent view of the file, in today's format, which a running bot does not disturb."""
    with ExitStack() as stack, explained(path):
        db = stack.enter_context(_from_any_folder(path))
        if formats.format_of(db) < formats.FORMAT:  # an old file is read through a migrated copy
            copy = stack.enter_context(_scratch()) / path.name
            _copy(db, copy)
            db = stack.enter_context(closing(_connect(copy, "rw")))
            _migrate(db, path)
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """Open the database for oneself alone, which takes the bot being stopped."""
    with ExitStack() as stack, explained(path):
        stack.callback(claim(path).release)
        yield stack.enter_context(closing(open_for_writing(path)))


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """Run a transaction: all of it is on disk when this ends, or none of it."""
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


def empty_wal(db: Connection) -> bool:
    """Empty the WAL, or return False if a reader is in the way. Moves wait, so this is brief."""
    db.execute("PRAGMA busy_timeout = 25").fetchall()
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}").fetchall()


def fold_wal(path: Path) -> None:
    """Make a stopped bot's database one whole file. A program that has it open is in the way."""
    with explained(path), closing(_connect(path, "rw")) as db:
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


def is_blank(path: Path) -> bool:
    """Return whether the database is missing or empty, so that opening it would start afresh."""
    if not os.access(path, os.F_OK) or not path.stat().st_size:
        return True
    with _from_any_folder(path) as db:
        return formats.format_of(db) == 0


def back_up(path: Path, copy: Path, stop: Event | None = None, mode: int | None = None) -> None:
    """Write a consistent copy, which takes its name only once it is whole and found sound."""
    with _from_any_folder(path) as db, staged(copy, mode or mode_of(path)) as partial:
        with explained(path):
            db.execute("BEGIN")  # on one view of it, a move does not make the copying start again
            db.execute("SELECT count(*) FROM sqlite_schema").fetchall()
        try:
            _copy(db, partial, stop)
        except DatabaseTrouble as trouble:
            if _family(trouble.__cause__) != sqlite3.SQLITE_FULL:
                raise
            problem = f"cannot be copied into {copy.parent.absolute()}, because that disk is full"
            raise DatabaseTrouble(path, problem) from trouble
        db.rollback()
        check_copy(partial, stop, of=path)


def rescue(db: Connection, copy: Path) -> None:
    """Copy a database that is open, though its file has been deleted."""
    with staged(copy) as partial:
        _copy(db, partial)
        check_copy(partial)


def check_copy(copy: Path, stop: Event | None = None, of: Path | None = None) -> None:
    """Raise if SQLite finds damage in a copy, and lay it to the database that it is `of`."""
    with explained(of or copy), closing(_connect(copy, "ro")) as db:
        if stop:
            db.set_progress_handler(stop.is_set, _STEPS_AT_ONCE)
        try:
            _require_sound(db, of or copy, "integrity_check")
        finally:
            _heed(stop)


def check_quickly(path: Path) -> None:
    """Raise if a page of the database is damaged. It reads no index against its table."""
    with explained(path), _from_any_folder(path) as db:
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
        os.fsync(written)
    old.replace(new)
    with suppress(OSError), ExitStack() as stack:  # Windows and some shares cannot sync a folder
        stack.callback(os.close, directory := os.open(new.parent, os.O_RDONLY))
        os.fsync(directory)


def uri_of(path: PurePath) -> str:
    """Return a path's URI. SQLite takes no host, so that of a Windows share goes in the path."""
    host, rest = urlsplit(path.as_uri())[1:3]
    return f"file:////{host}{rest}" if host else f"file://{rest}"


def _connect(path: Path, mode: str) -> Connection:
    require_sqlite(path)
    uri = f"{uri_of(path.resolve())}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)


def _copy(db: Connection, copy: Path, stop: Event | None = None) -> None:
    def after_some_pages(*_: int) -> None:
        os.fsync(written)  # one sync of it all, at the end, would hold up every move's
        _heed(stop)

    with explained(copy), copy.open("ab") as written, closing(_connect(copy, "rwc")) as target:
        target.execute("PRAGMA locking_mode = EXCLUSIVE").fetchall()  # shares lack shared memory
        db.backup(target, pages=_PAGES_AT_ONCE, progress=after_some_pages)
        target.execute("PRAGMA journal_mode = DELETE").fetchall()  # one file, no side files


def _heed(stop: Event | None) -> None:
    if stop and stop.is_set():
        raise Stopped


def _require_sound(db: Connection, path: Path, check: str) -> None:
    with _meeting_damage(path):
        [(verdict,)] = db.execute(f"PRAGMA {check}(1)").fetchall()
    if verdict != "ok":
        raise Unreadable(path, f"is damaged ({verdict.splitlines()[-1]})")


@contextmanager
def _meeting_damage(path: Path) -> Iterator[None]:
    """Run SQL that cannot be at fault. A garbled schema gives all kinds of error, in any bytes."""
    try:
        with explained(path):
            yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Unreadable(path) from error


@contextmanager
def _from_any_folder(path: Path) -> Iterator[Connection]:
    """Open the database to read, or a copy of it where SQLite cannot make its side files."""
    with ExitStack() as stack:
        try:
            db = open_for_reading(path)
        except DatabaseTrouble as trouble:
            if _family(trouble.__cause__) not in _NO_SIDE_FILES or not os.access(path, os.R_OK):
                raise
            db = open_for_reading(_copy_files(path, stack.enter_context(_scratch())))
        yield stack.enter_context(closing(db))


def _copy_files(path: Path, scratch: Path) -> Path:
    path = path.resolve()
    before = path.stat().st_mtime_ns
    for part in (path, path.with_name(f"{path.name}-wal")):
        if part.exists():
            shutil.copyfile(part, scratch / part.name)
    if path.stat().st_mtime_ns != before:
        raise DatabaseTrouble(path, "changed while it was being read; try again")
    return scratch / path.name


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="hazard-") as scratch:
        yield Path(scratch)


def _family(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _migrate(db: Connection, path: Path) -> None:
    try:
        formats.migrate(db)
    except formats.MigrationFailed:
        problem = "would lose rows in an upgrade, and is left as it was; please report this"
        raise DatabaseTrouble(path, problem) from None


def _format(db: Connection, path: Path) -> int:
    version = formats.format_of(db)
    if version > formats.FORMAT:
        raise Unreadable(path, f"is of a newer format ({version})", "upgrade Hazard")
    if version < 0:
        raise Unreadable(path)
    with _meeting_damage(path):
        [(tables,)] = db.execute("SELECT count(*) FROM sqlite_schema").fetchall()
    if version == 0 and tables:
        raise DatabaseTrouble(path, "belongs to some other program; check HAZARD_DATABASE")
    return version


@contextmanager
def _closed_on_error(db: Connection) -> Iterator[Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


@contextmanager
def rolled_back(db: Connection) -> Iterator[None]:
    """Undo whatever is written inside, and leave the rest of the transaction as it was."""
    db.execute("SAVEPOINT rehearsal")
    try:
        yield
    finally:
        if db.in_transaction:  # a full disk has rolled back everything
            db.execute("ROLLBACK TO rehearsal")
            db.execute("RELEASE rehearsal")
