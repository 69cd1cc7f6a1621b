"""Other Hazard folders that have a database: those near this one, and the one that is typed."""

import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bot.cli import autostart
from bot.cli.autostart.starter import home
from bot.cli.output import Trouble
from bot.settings import ENV_FILE, BadSetting, load_settings
from bot.store import activity
from bot.store.file import DatabaseTrouble, explained
from bot.store.file.connecting import from_any_folder, is_blank


class OldFolder(NamedTuple):
    path: Path
    database: Path


def nearby() -> list[tuple[OldFolder, float | None]]:
    """Return each with the time of its last move, the latest first."""
    found = []
    for path in sorted({path.resolve() for path in _places()}):
        with suppress(Trouble, BadSetting, OSError):
            found.append((old := _old_folder(path), last_move(old)))
    return sorted(found, key=lambda each: -(each[1] or 0))


def typed(words: str) -> OldFolder:
    """Return the folder that is meant. It may be the one around it, or something in it."""
    if (path := path_in(words)) is None:
        raise Trouble("There is no such folder.")
    folders = [path, *_folders_in(path)] if path.is_dir() else []
    meant = [each for each in folders if _is_hazards(each) and each != Path.cwd().resolve()]
    if len(meant) > 1 and meant[0] != path:
        raise Trouble(f"There are several Hazard folders in {path}; give one of them.")
    above = [each for each in (path, *path.parents[:2]) if _has_counters(each)]
    return _old_folder(next(iter(meant or above), path))


def path_in(words: str) -> Path | None:
    """Return the path that was typed or dragged in, which a terminal quotes in its own way."""
    words = words.strip()
    readings = [
        words,
        words.strip("\"'"),
        words.removeprefix("& ").strip("'").replace("''", "'"),  # PowerShell's
        unquote(words.removeprefix("file://")),
    ]
    with suppress(ValueError):
        readings.append(" ".join(shlex.split(words)))
    for reading in filter(None, readings):
        with suppress(OSError, RuntimeError, ValueError):
            return Path(reading).expanduser().resolve(strict=True)
    return None


def _old_folder(path: Path) -> OldFolder:
    if path == Path.cwd().resolve():
        raise Trouble("That is this folder; give the old one.")
    database = (path / load_settings(path / ENV_FILE).database).resolve()
    if not database.is_file() or not database.stat().st_size:
        raise Trouble(f"There is no database in {path}; give the folder that the bot ran in.")
    return OldFolder(path, database)


def last_move(old: OldFolder) -> float | None:
    """One that cannot be read is still offered, so that the owner hears what is wrong with it."""
    with suppress(DatabaseTrouble):
        if not is_blank(old.database):
            with explained(old.database), from_any_folder(old.database) as db:
                return activity.last_move(db)
    return None


def _places() -> Iterator[Path]:
    """Windows unzips a folder into another, so the old one may be a level deeper, or this one."""
    here = Path.cwd()
    around = [here.parent]
    if here.parent.parent not in home().parents:
        around.append(here.parent.parent)  # but never through everyone's home folders
    for outer in (folder for base in around for folder in _folders_in(base)):
        yield from filter(_is_hazards, (outer, *_folders_in(outer)))
    if named := autostart.starter().folder():
        yield named


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        return [Path(each) for each in entries if each.is_dir() and not each.name.startswith(".")]
    return []


def _is_hazards(folder: Path) -> bool:
    return all(os.access(folder / name, os.F_OK) for name in ("launch.py", "cogs/hazard.py"))


def _has_counters(folder: Path) -> bool:
    """An installed Hazard has no code in its folder."""
    return _is_hazards(folder) or os.access(folder / "data/hazard.db", os.F_OK)
