"""The `backups/` folder. A file there is ours only if its name is one that we would give."""

import glob
import re
import shutil
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

PARTIAL = ".partial"  # ends the name of a copy until it is whole and checked

_OCCASION = r"(?:-(?:format-\d+|before-restore|before-prune|unreadable|rescued)(?:-\d+)?)?"


class Copy(NamedTuple):
    day: date
    written: float  # which orders those of one day
    path: Path


def today() -> date:
    return datetime.now().astimezone().date()


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def path_for(database: Path, day: date, occasion: str = "") -> Path:
    """Return the place of a day's copy, making the folder. The daily one has no occasion."""
    folder_of(database).mkdir(mode=0o700, exist_ok=True)
    name = "-".join(filter(None, (_stem(database), day.isoformat(), occasion)))
    return folder_of(database) / f"{name}.db"


def unused_path_for(database: Path, occasion: str) -> Path:
    """Return a place for a copy made today, which overwrites none made for the same reason."""
    occasions = (occasion if n == 1 else f"{occasion}-{n}" for n in count(1))
    paths = (path_for(database, today(), each) for each in occasions)
    return next(path for path in paths if not path.exists())


def copies(database: Path) -> list[Copy]:
    """Return the database's copies, oldest first."""
    found = []
    for path, day in _named(database, ending=""):
        try:
            found.append(Copy(date.fromisoformat(day), path.stat().st_mtime, path))
        except (ValueError, FileNotFoundError):  # no date, or deleted as we looked
            continue
    return sorted(found)


def unfinished(database: Path) -> list[Path]:
    """Return what a kill has left of a copy or a restore, with SQLite's side files."""
    partial = [path for path, _ in _named(database, rf"{re.escape(PARTIAL)}(?:-journal|-wal)?")]
    restoring = staging_for(database)
    return [*partial, *restoring.parent.glob(f"{glob.escape(restoring.name)}*")]


def staging_for(database: Path) -> Path:
    """Return where a restore readies its copy: on the database's own disk, for the rename."""
    return Path(f"{database.resolve()}.restoring")


def gather_old_copies(database: Path) -> list[Path]:
    """Move in the copies that earlier releases left beside the database, dated today."""
    moved = []
    for old in sorted(database.parent.glob("*.bak")):
        if named := re.fullmatch(rf"{re.escape(database.name)}\.(format-\d+)\.bak", old.name):
            moved.append(Path(shutil.move(old, unused_path_for(database, named[1]))))
    return moved


def _named(database: Path, ending: str) -> list[tuple[Path, str]]:
    ours = re.compile(rf"{re.escape(_stem(database))}-(\d{{4}}-\d\d-\d\d){_OCCASION}\.db{ending}")
    names = ((path, ours.fullmatch(path.name)) for path in folder_of(database).glob("*"))
    return [(path, named[1]) for path, named in names if named]


def _stem(database: Path) -> str:
    return database.name.removesuffix(".db")
