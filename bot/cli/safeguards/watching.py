"""Stopping a bot whose database has been deleted or replaced under it."""

import asyncio
import os
from pathlib import Path
from typing import NoReturn

from bot.app import HazardBot
from bot.store.file import DatabaseTrouble, copying, folder

WATCH_SECONDS = 5
SECOND_LOOK_SECONDS = 1  # a share or a synced folder can lose sight of a file for a moment


async def watch_files(bot: HazardBot) -> NoReturn:
    """Raise once the database's files are not those that the bot has open, saving what it has."""
    path = bot.database.path
    parts = path, Path(f"{path.resolve()}-wal")
    opened: dict[Path, os.stat_result] = {}
    while True:
        if _have_changed(parts, opened):
            await asyncio.sleep(SECOND_LOOK_SECONDS)
            if _have_changed(parts, opened):
                break
        await asyncio.sleep(WATCH_SECONDS)
    await bot.manager.close()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        await bot.database.read(copying.rescue, copy := folder.unused_path_for(path, "rescued"))
        advice = f"to go on from its last move, run `hazard restore {folder.as_typed(copy)}`"
    except (DatabaseTrouble, OSError):
        advice = "put a backup in its place with `hazard restore`"
    problem = f"was deleted or replaced while the bot ran, so the bot has stopped; {advice}"
    raise DatabaseTrouble(path, problem)


def _have_changed(parts: tuple[Path, ...], opened: dict[Path, os.stat_result]) -> bool:
    """Return whether any is gone, or is another file than when it was first seen."""
    for part in parts:
        try:
            found = part.stat()
        except (FileNotFoundError, NotADirectoryError):
            return True
        except OSError:  # which says nothing of the file
            continue
        if not os.path.samestat(found, opened.setdefault(part, found)):
            return True
    return False
