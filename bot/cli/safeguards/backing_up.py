"""Making each day's backups by Discord's date, and telling the owner when they are in danger."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Event
from typing import NoReturn

from bot.app import HazardBot
from bot.cli.safeguards.owner import Alert
from bot.i18n.language import phrase
from bot.store.file import DatabaseTrouble, contents, daily, folder
from bot.threads import on_own_thread

log = logging.getLogger(__name__)

LOOK_SECONDS = 60  # between looks at the date, the disk and a second folder
RETRY_SECONDS = 3600  # after a backup has failed

_NO_BACKUP = phrase(
    "I have made no backup for two days or more. To see why, read `hazard.log`, beside my database."
)
_NO_SECOND_COPY = phrase(
    "I have put no backup in `HAZARD_BACKUP_FOLDER` for two days or more. Check that its drive is "
    "connected, and has room."
)
_DISK_FULL = phrase(
    "The disk that I run on is nearly full. Free some space, or backups and then games will stop."
)


async def back_up_daily(bot: HazardBot) -> NoReturn:
    """Each folder has its own task and thread, so that a slow share holds up nothing else."""
    database, second = bot.settings.database, bot.settings.backup_folder
    if bot.settings.backups:
        places = {None, second} - {
            folder.folder_of(database),
            folder.folder_of(database.absolute()),
        }
        await asyncio.gather(*(_keep_up(bot, each) for each in places))
    daily.give_dates(database, await _today(bot))
    if left := [copy.path.name for copy in folder.copies(database)]:
        words = "HAZARD_BACKUPS is 0, so these stay in %s until you delete them: %s"
        log.warning(words, folder.folder_of(database).absolute(), ", ".join(left))
    while True:
        await asyncio.Event().wait()


async def watch_disk(bot: HazardBot) -> NoReturn:
    alert, is_nearly_full = Alert(bot, _DISK_FULL), on_own_thread(_is_nearly_full)
    while True:
        if await is_nearly_full(bot.settings.database):
            await alert.send()
        await asyncio.sleep(LOOK_SECONDS)


async def _keep_up(bot: HazardBot, second: Path | None) -> NoReturn:
    place = _Place(bot.settings.database, second, bot.settings.backups, await _today(bot))
    alert = Alert(bot, _NO_SECOND_COPY if second else _NO_BACKUP)
    back_up = on_own_thread(place.back_up)
    try:
        while True:
            now = await bot.clock.known()
            if await back_up(now) >= daily.OVERDUE_DAYS:
                await alert.send()
            await asyncio.sleep(LOOK_SECONDS)
    finally:
        place.stop.set()


class _Place:
    """`backups/`, or the second folder, and how its backups have gone since the bot started."""

    def __init__(self, database: Path, second: Path | None, days: int, started: date) -> None:
        self._database, self._second, self._days, self._started = database, second, days, started
        self._done: date | None = None
        self._retry_at = 0.0
        self._is_away = False
        self.stop = Event()

    def back_up(self, now: float) -> int:
        """Make today's copy if that is due, and return for how many days there has been none."""
        today = folder.day_of(now)
        if today != self._done and now >= self._retry_at and self._is_there():
            if daily.back_up(self._database, today, self._days, self.stop, self._second):
                self._done = today
            else:
                self._retry_at = now + RETRY_SECONDS
        return (today - (self._done or self._last_before_start())).days

    def _is_there(self) -> bool:
        was_away, self._is_away = self._is_away, bool(self._second and folder.is_away(self._second))
        if self._is_away and not was_away:
            log.warning("HAZARD_BACKUP_FOLDER, %s, is away; its backup waits for it.", self._second)
        return not self._is_away

    def _last_before_start(self) -> date:
        """A computer that is switched off each night never fails for two days in one run."""
        if days := [c.day for c in folder.copies(self._database, self._second) if not c.occasion]:
            return days[-1] or self._started
        with suppress(DatabaseTrouble, OSError):
            if not self._second and (first := contents.summary(self._database).first_move):
                return folder.day_of(first)
        return self._started


async def _today(bot: HazardBot) -> date:
    return folder.day_of(await bot.clock.known())


def _is_nearly_full(database: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(database.parent).free < daily.room_needed(database)
    return False
