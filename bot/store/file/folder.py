"""The names of backups. A file in their folder is ours only if its name is one that we would give.

The computer's date may be wrong, so a copy that is made without Discord is `undated` until the bot
next learns the date. Copies are ordered by their names alone.
"""

import glob
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

PARTIAL = ".partial"  # ends the name of a copy until it is whole and checked

_UNDATED = "undated"
_REPLACED = "before-prune", "before-restore", "unreadable"
_ORDER = "misdated", "", "format", "rescued", *_REPLACED  # of one day's copies, oldest first
_NAME = (
    rf"(?P<day>\d{{4}}-\d\d-\d\d|{_UNDATED})"
    rf"(?:-(?P<occasion>misdated|format-\d+|rescued|{'|'.join(_REPLACED)})(?:-(?P<number>\d+))?)?"
)


class Copy(NamedTuple):
    path: Path
    day: date | None
    occasion: str  # the daily one has none
    number: int  # among those of the same day and occasion

    @property
    def order(self) -> tuple[date, int, str, int]:
        rank = _ORDER.index(self.occasion.rstrip("-0123456789"))
        return self.day or date.max, rank, self.occasion, self.number  # an older format is older

    @property
    def was_replaced(self) -> bool:
        """Whether it is of a database that the owner chose to be rid of."""
        return self.occasion in _REPLACED


def as_typed(path: Path) -> str:
    """Return a path as every system's terminal takes it, for advice that is to be pasted."""
    return f'"{path}"' if " " in str(path) else str(path)


def day_of(seconds: float) -> date:
    return datetime.fromtimestamp(seconds).astimezone().date()


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def is_away(second: Path) -> bool:
    return not os.path.isdir(second)  # noqa: PTH112 (`Path.is_dir` raises for a share that is down)


def path_for(
    database: Path, day: date | None, occasion: str = "", second: Path | None = None
) -> Path:
    """Return the place of a copy: in `backups/`, which is made, or else in a second folder."""
    if second is None:
        folder_of(database).mkdir(mode=0o700, exist_ok=True)
    name = "-".join(filter(None, (_stem(database), str(day or _UNDATED), occasion)))
    return (second or folder_of(database)) / f"{name}.db"


def unused_path_for(
    database: Path, occasion: str, day: date | None = None, second: Path | None = None
) -> Path:
    """Return a place for a copy, which overwrites none that was made for the same reason."""
    occasions = (occasion if n == 1 else f"{occasion}-{n}" for n in count(1))
    paths = (path_for(database, day, each, second) for each in occasions)
    return next(path for path in paths if not path.exists())


def copies(database: Path, second: Path | None = None) -> list[Copy]:
    """Return the copies in `backups/`, or else in a second folder, oldest first."""
    found = []
    for path, name in _named(database, second, ending=""):
        with suppress(ValueError):  # it is no date
            day = None if name["day"] == _UNDATED else date.fromisoformat(name["day"])
            found.append(Copy(path, day, name["occasion"] or "", int(name["number"] or 1)))
    return sorted(found, key=lambda copy: copy.order)


def all_copies(database: Path, second: Path | None) -> list[Copy]:
    """Return the copies in both folders, oldest first."""
    found = [*(copies(database, second) if second else ()), *copies(database)]
    return sorted(dict.fromkeys(found), key=lambda copy: copy.order)


def unfinished(database: Path, second: Path | None = None) -> list[Path]:
    """Return what a kill has left of a copy or a restore, with SQLite's side files."""
    partial = _named(database, second, rf"{re.escape(PARTIAL)}(?:-journal|-wal)?")
    restoring = staging_for(database)
    staged = () if second else restoring.parent.glob(f"{glob.escape(restoring.name)}*")
    return [*(path for path, _ in partial), *staged]


def staging_for(database: Path) -> Path:
    """Return where a restore readies its copy: on the database's own disk, for the rename."""
    return Path(f"{database.resolve()}.restoring")


def gather_old_copies(database: Path) -> list[Path]:
    """Move in the copies that earlier releases left beside the database."""
    moved = []
    for old in sorted(database.parent.glob("*.bak")):
        if named := re.fullmatch(rf"{re.escape(database.name)}\.(format-\d+)\.bak", old.name):
            moved.append(Path(shutil.move(old, unused_path_for(database, named[1]))))
    return moved


def _named(
    database: Path, second: Path | None, ending: str
) -> Iterator[tuple[Path, re.Match[str]]]:
    ours = re.compile(rf"{re.escape(_stem(database))}-{_NAME}\.db{ending}")
    with suppress(OSError):  # the folder is away
        for path in (second or folder_of(database)).iterdir():
            if name := ours.fullmatch(path.name):
                yield path, name


def _stem(database: Path) -> str:
    return database.name.removesuffix(".db")
