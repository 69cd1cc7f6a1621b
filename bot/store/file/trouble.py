"""Saying what is wrong with the database file, in a sentence for its owner."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
_TROUBLE = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written; check its permissions and its folder's",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check HAZARD_DATABASE and its permissions",
}
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB


class DatabaseTrouble(Exception):
    """A fault of the file or the machine, not of the code. Its text is one plain sentence."""

    def __init__(self, path: Path, problem: str, *, locked: bool = False) -> None:
        super().__init__(f"The database {path} {problem}.")
        self.locked = locked


class InUse(DatabaseTrouble):
    """Another bot has claimed the database."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "is in use by another Hazard bot; stop that first")
        self.path = path


class Foreign(DatabaseTrouble):
    """The file is a sound SQLite database, but not Hazard's."""

    fault = "belongs to some other program"

    def __init__(self, path: Path) -> None:
        super().__init__(path, f"{self.fault}; check HAZARD_DATABASE")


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


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the file into `DatabaseTrouble`, and let our own bugs through."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = family_of(error)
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


@contextmanager
def meeting_damage(path: Path) -> Iterator[None]:
    """Run SQL that cannot be at fault. A garbled schema gives all kinds of error, in any bytes."""
    try:
        with explained(path):
            yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Unreadable(path) from error


def family_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
