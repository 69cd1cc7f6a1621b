"""Connecting to the database file, wherever it lies."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from bot.game.table.state import Table
from bot.store import formats
from bot.store.file.trouble import (
    DatabaseTrouble,
    Foreign,
    Unreadable,
    explained,
    family_of,
    meeting_damage,
    require_sqlite,
)

BUSY_SECONDS = 5.0
_NO_SIDE_FILES = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN


class Connection(sqlite3.Connection):
    @cached_property
    def saved_games(self) -> dict[int, tuple[str, Table]]:
        """What it last saved of each running game. While the text is the same, it is not parsed."""
        return {}


def open_for_reading(path: Path) -> Connection:
    """Open the database as it is, read-only, in any format that we know."""
    if not path.is_file():
        raise DatabaseTrouble(path, "does not exist; check HAZARD_DATABASE")
    with explained(path), closed_on_error(connect(path, "ro")) as db:
        known_format(db, path)
        return db


def is_blank(path: Path) -> bool:
    """Return whether the database is missing or empty, so that opening it would start afresh."""
    if not os.access(path, os.F_OK) or not path.stat().st_size:
        return True
    with from_any_folder(path) as db:
        return formats.format_of(db) == 0


def uri_of(path: PurePath) -> str:
    """Return a path's URI. SQLite takes no host, so that of a Windows share goes in the path."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{quoted.removeprefix('/')}"


def connect(path: Path, mode: str) -> Connection:
    require_sqlite(path)
    uri = f"{uri_of(path.resolve())}?mode={mode}"
    db = sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS, factory=Connection
    )
    # Or else on macOS a commit, and a checkpoint, get no further than the drive's own cache.
    db.execute("PRAGMA fullfsync = ON").fetchall()
    return db


@contextmanager
def from_any_folder(path: Path) -> Iterator[Connection]:
    """Open the database to read, or a copy of it where SQLite cannot make its side files."""
    with ExitStack() as stack:
        try:
            db = open_for_reading(path)
        except DatabaseTrouble as trouble:
            if family_of(trouble.__cause__) not in _NO_SIDE_FILES or not os.access(path, os.R_OK):
                raise
            db = open_for_reading(_copy_files(path, stack.enter_context(scratch_folder())))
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
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="hazard-") as scratch:
        yield Path(scratch)


def known_format(db: Connection, path: Path) -> int:
    version = formats.format_of(db)
    with meeting_damage(path):
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
    if (version or tables) and not (version and tables >= formats.LASTING_TABLES):
        raise Foreign(path)  # other programs number their formats too
    if version > formats.FORMAT:
        raise Unreadable(path, f"is of a newer format ({version})", "upgrade Hazard")
    if version < 0:
        raise Unreadable(path)
    return version


def require_contents(db: Connection, path: Path) -> None:
    if formats.format_of(db) == 0:
        raise Unreadable(path, "is empty")


@contextmanager
def closed_on_error(db: Connection) -> Iterator[Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise
