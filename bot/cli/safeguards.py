"""What `hazard run` does to keep the database safe from a slip, at its start and while it runs."""

import asyncio
import logging
import os
from pathlib import Path
from threading import Event
from typing import NoReturn

from bot.app import HazardBot
from bot.settings import BadSetting, Settings
from bot.store.file import DatabaseTrouble, copying, daily, folder
from bot.store.file.connecting import is_blank
from bot.threads import on_own_thread

log = logging.getLogger(__name__)

WATCH_SECONDS = 5
_CALENDAR_SECONDS = 60  # between looks at the date, since timers stand still while a laptop sleeps
_RETRY_SECONDS = 3600  # after a backup has failed


def require_not_lost(database: Path) -> None:
    """Refuse to start afresh beside backups: the new database's copies would replace them."""
    if (copies := folder.copies(database)) and is_blank(database):
        raise DatabaseTrouble(
            database.absolute(),
            f"is missing or empty, but has backups; put the newest back with `hazard restore "
            f"{copies[-1].path}`, or move the folder {folder.folder_of(database)} away to start "
            "afresh",
        )


def require_own_shards(settings: Settings, servers: list[int]) -> None:
    """Refuse to run while another process would take these servers up with no record of them."""
    if strays := [server for server in servers if not settings.serves(server)]:
        raise BadSetting(
            f"Servers in the database are outside HAZARD_SHARD_IDS ({len(strays)} of "
            f"{len(servers)}), and would start afresh elsewhere. Put the shard settings back; or, "
            "to split this process, double HAZARD_SHARD_COUNT, give each half a copy from "
            "`hazard backup`, and run `hazard prune` on each (see Sharding in docs/hosting.md)."
        )


async def back_up_daily(database: Path, days: int) -> NoReturn:
    if not days:
        if left := [copy.path.name for copy in folder.copies(database)]:
            words = "HAZARD_BACKUPS is 0, so these stay in %s until you delete them: %s"
            log.warning(words, folder.folder_of(database).absolute(), ", ".join(left))
        await asyncio.Event().wait()
    done, stop, back_up = None, Event(), on_own_thread(daily.back_up)
    try:
        while True:
            if (today := folder.today()) == done:
                await asyncio.sleep(_CALENDAR_SECONDS)
            elif await back_up(database, today, days, stop):
                done = today
            else:
                await asyncio.sleep(_RETRY_SECONDS)
    finally:
        stop.set()


async def watch_files(bot: HazardBot) -> NoReturn:
    """Raise once the database's files are not those that the bot has open, saving what it has."""
    path = bot.database.path
    opened = {part: part.stat() for part in copying.parts_of(path)}
    while all(_is_still(part, was) for part, was in opened.items()):  # noqa: ASYNC110
        await asyncio.sleep(WATCH_SECONDS)
    await bot.manager.close()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        await bot.database.read(copying.rescue, copy := folder.unused_path_for(path, "rescued"))
        advice = f"to go on from its last move, run `hazard restore {copy}`"
    except (DatabaseTrouble, OSError):
        advice = "put a backup in its place with `hazard restore`"
    problem = f"was deleted or replaced while the bot ran, so the bot has stopped; {advice}"
    raise DatabaseTrouble(path, problem)


def _is_still(path: Path, was: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), was)
    except OSError:
        return False
