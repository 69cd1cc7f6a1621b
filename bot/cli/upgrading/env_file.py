"""Bringing the old folder's settings into this folder's `.env`."""

from io import StringIO
from pathlib import Path

import dotenv
from dotenv.parser import parse_stream

from bot.cli.output import Trouble
from bot.cli.upgrading.finding import OldFolder
from bot.settings import ENV_FILE, load_settings, saved_in
from bot.store.file import copying


def bring(old: OldFolder) -> None:
    """Add the old file's settings. Where this folder has its own, that one wins."""
    ours, theirs, database = saved_in(ENV_FILE), old.path / ENV_FILE, new_place(old)
    text = _merged(theirs) if ENV_FILE.exists() else _text(theirs)
    with copying.staged(ENV_FILE) as partial:
        partial.write_text(text, encoding="utf-8")
        if saved_in(partial) != saved_in(theirs) | ours:
            raise Trouble(f"{theirs} could not be copied; copy it to this folder by hand.")
        # A path may mean something else from here.
        settings = load_settings(partial)
        if settings.database.resolve() != database:
            _set_path(partial, "HAZARD_DATABASE", database)
        second = settings.backup_folder
        if second and not second.is_absolute() and "HAZARD_BACKUP_FOLDER" not in ours:
            _set_path(partial, "HAZARD_BACKUP_FOLDER", (old.path / second).resolve())


def new_place(old: OldFolder) -> Path:
    """Return where the database will be. One that is outside the old folder stays where it is."""
    here = Path.cwd().resolve()
    inside = old.database.is_relative_to(old.path)
    place = here / old.database.relative_to(old.path) if inside else old.database
    if "HAZARD_DATABASE" not in saved_in(ENV_FILE):
        return place
    named = load_settings().database.resolve()
    if not inside and named != place:
        raise Trouble(
            f"The old bot's database is {place}; take HAZARD_DATABASE out of {ENV_FILE.absolute()}."
        )
    return named


def _merged(theirs: Path) -> str:
    """A setting that loses is kept as a comment, since the old file is to be removed."""
    ours, text = saved_in(ENV_FILE), _text(ENV_FILE)
    for line in parse_stream(StringIO(_text(theirs))):
        if not (line.key and line.value):
            continue
        name, value = line.key.upper(), line.value.strip()
        comment = f"# In the old folder, {name} was {value!r}\n"
        if name not in ours:
            text += line.original.string
        elif value != ours[name] and comment not in text:
            text += comment
    return text


def _set_path(env_file: Path, name: str, path: Path) -> None:
    here = Path.cwd().resolve()
    value = path.relative_to(here) if path.is_relative_to(here) else path
    spelt = next((key for key in dotenv.dotenv_values(env_file) if key.upper() == name), name)
    dotenv.set_key(env_file, spelt, value.as_posix())


def _text(path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    return text if not text or text.endswith("\n") else f"{text}\n"
