"""Opening the database in today's format, to read or to write."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store import formats
from bot.store.file import folder
from bot.store.file.connecting import (
    Connection,
    closed_on_error,
    connect,
    from_any_folder,
    known_format,
    scratch_folder,
)
from bot.store.file.copying import PRIVATE, back_up, copy_pages
from bot.store.file.transactions import transaction
from bot.store.file.trouble import DatabaseTrouble, InUse, explained

log = logging.getLogger(__name__)


def claim(path: Path) -> FileLock:
    """Become the only bot on this file. The system lets go of the lock if we are killed."""
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse(path) from None
    except OSError as error:
        raise DatabaseTrouble(path, f"cannot be written ({error.strerror})") from error
    return lock


def open_for_writing(path: Path) -> Connection:
    """Open the database, creating or migrating it as needed."""
    with suppress(OSError):  # it is there already, or else SQLite will say what is wrong
        path.resolve().touch(PRIVATE, exist_ok=False)
    with explained(path), closed_on_error(connect(path, "rwc")) as db:
        if 0 < (old := known_format(db, path)) < formats.FORMAT:
            copy = folder.path_for(path, None, f"format-{old}")
            log.info("Upgrading the database, after copying it as it is to %s", copy)
            back_up(path, copy)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}").fetchall()
        _migrate(db, path)
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA temp_store = MEMORY")  # or savepoints double what a move writes
        # Find out now, not at the first move, if the file cannot be written.
        db.execute(f"PRAGMA user_version = {formats.FORMAT}")
        return db


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """One consistent view of the file, in today's format, which a running bot does not disturb."""
    with ExitStack() as stack, explained(path):
        db = stack.enter_context(from_any_folder(path))
        if formats.format_of(db) < formats.FORMAT:  # an old file is read through a migrated copy
            copy = stack.enter_context(scratch_folder()) / path.name
            copy_pages(db, copy)
            db = stack.enter_context(closing(connect(copy, "rw")))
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
def amending(copy: Path) -> Iterator[Connection]:
    """Change a copy in one transaction, and leave it one file, in the format that it has."""
    with explained(copy), closing(connect(copy, "rw")) as db:
        db.execute("PRAGMA secure_delete = ON").fetchall()
        with transaction(db):
            yield db


def _migrate(db: Connection, path: Path) -> None:
    try:
        formats.migrate(db)
    except formats.MigrationFailed:
        problem = "would lose rows in an upgrade, and is left as it was; please report this"
        raise DatabaseTrouble(path, problem) from None
