"""A home's mishaps, in random order. `--mishaps 200` is about a year of them."""

import asyncio
import os
import time
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from bot.store.file import copying, folder
from tests.cli.test_setup import started
from tests.cli.upgrading.conftest import unzip
from tests.cli.upgrading.test_questions import MOVE
from tests.rig.manager import export, problems
from tests.rig.players.database import DATABASE
from tests.rig.players.persistent import TablePlayers
from tests.rig.stand_in import TOKEN, until
from tests.rig.stand_in.clock import hurry_test, real
from tests.rig.systems import can_fill_a_disk
from tests.rig.terminal import CTRL_C

HOUR, DAY = 3600, 24 * 3600
KEPT = timedelta(days=7)


class Home:
    """Each mishap ends with its cause gone. All that the owner does is to start the bot."""

    def __init__(self, discord, computer, random):
        self.discord, self.computer, self.random = discord, computer, random
        self.bot, self.running, self.releases = None, AsyncExitStack(), 0

    @property
    def today(self):
        return folder.day_of(time.time() + self.discord.later)

    async def start(self, wrong_by=0):
        await self.running.aclose()
        assert self.bot is None or "Traceback" not in self.bot.log
        date = {"STAND_IN_WRONG_BY": str(self.discord.later + wrong_by)}
        run = self.discord.hazard("run", seconds=3600, HAZARD_LOG_LEVEL="INFO", **date)
        self.bot = await self.running.enter_async_context(run)

    async def switch_off(self):
        assert await self.bot.close_window() == 0
        self.discord.later += self.random.uniform(0, 5 * DAY)

    def unzip(self):
        self.releases += 1
        os.chdir(unzip(self.computer.home / f"hazard-{self.releases}"))

    async def closed_window(self):
        await self.switch_off()
        assert not Path(f"{DATABASE}-wal").exists()
        await self.start()

    async def kill(self):
        await self.bot.kill()
        self.discord.later += self.random.uniform(0, 5 * DAY)
        await self.start()

    async def slow_router(self):
        await self.switch_off()
        async with self.discord.unreachable():
            await self.start()
            await until(lambda: "Waiting for it" in self.bot.log)
            await asyncio.sleep(self.random.uniform(0, 60))

    async def outage(self):
        async with self.discord.unreachable():
            await asyncio.sleep(self.random.uniform(5, 90))

    async def sleep(self):
        await self.discord.sleep_through(self.bot, self.random.uniform(HOUR, 5 * DAY))

    async def wrong_date(self):
        wrong_by = self.random.choice((-1, 1)) * self.random.choice((9 * HOUR, 35 * DAY, 400 * DAY))
        await self.switch_off()
        await self.start(wrong_by)
        if self.random.random() < 0.5:  # and then the computer sets it
            await until(lambda: "Invite the bot" in self.bot.log)
            await self.bot.step_clock(-wrong_by)

    async def full_disk(self):
        failures = self.bot.log.count("No backup")
        with self.bot.disk_full():
            await self.discord.sleep_through(self.bot, DAY + HOUR)
            await until(lambda: self.bot.log.count("No backup") > failures)
        await self.discord.sleep_through(self.bot, HOUR)  # after which a backup is tried again

    async def new_folder(self):
        await self.switch_off()
        self.unzip()
        async with started(self.discord, "run", **self.computer.variables) as terminal:
            await terminal.answer(MOVE)
            await terminal.shows("Invite the bot")
            terminal.type(CTRL_C)
            assert await terminal.ended() == 0
        await self.start()

    def mishaps(self):
        """Yield each kind once, in random order, and then again."""
        kinds = [self.closed_window, self.kill, self.slow_router, self.outage, self.sleep]
        kinds += [self.wrong_date, self.new_folder, *[self.full_disk] * can_fill_a_disk]
        while True:
            yield from self.random.sample(kinds, len(kinds))


def backed_up_days():
    return {copy.day for copy in folder.copies(DATABASE)}


@pytest.mark.timeout(3 * HOUR)
async def test_a_year_at_home_loses_nothing(discord, computer, database, monkeypatch, request):
    hurry_test(monkeypatch, 30)
    home = Home(discord, computer, Random(request.config.getoption("--first-seed")))
    players = TablePlayers(discord, database, discord.channel, 2)
    home.unzip()
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    days, mishaps = set(), home.mishaps()

    async def play_and_check():
        async with asyncio.timeout(real(90)):
            await players.play_game(rounds=1, stack=10)
        database.close()
        await until(lambda: home.today in backed_up_days())
        await until(lambda: min(backed_up_days()) >= home.today - KEPT)
        days.update(kept := backed_up_days())
        assert kept >= {day for day in days if day >= home.today - KEPT}
        for copy in folder.copies(DATABASE):
            assert copy.day <= home.today
            copying.check_copy(copy.path)
        assert problems(DATABASE) == []
        return export(DATABASE)["rounds"]

    async with home.running:
        await home.start()
        await until(lambda: "Invite the bot" in home.bot.log)
        shown = await play_and_check()
        for _ in range(request.config.getoption("--mishaps")):
            mishap = next(mishaps)
            print(home.today, mishap.__name__)  # pytest shows it on a failure
            await mishap()
            before, shown = shown, await play_and_check()
            assert (shown[: len(before)], len(shown) > len(before)) == (before, True)
        assert (await home.bot.stop(), "Traceback" in home.bot.log) == (0, False)
