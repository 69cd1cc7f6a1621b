"""The real `hazard run` backs up by Discord's date, in two places, and tells its owner if not."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from bot.store import file, locales, servers
from bot.store.file import daily, folder
from tests.cli import unsteady_disk
from tests.cli.test_command_line import hazard
from tests.cli.test_safeguards import claim_daily, database_of, today
from tests.rig.manager import export, problems
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail
from tests.rig.stand_in.process import launch
from tests.rig.stand_in.world import Person

DAY = 86_400
STICK = Path("stick")


@pytest.fixture
def run(discord):
    owner = discord.channel.server.owner
    discord.people[owner.id], discord.limits = owner, None
    return lambda **variables: discord.logged_in(unsteady_disk.__name__, **variables)


@pytest.fixture
def pass_days(discord, monkeypatch):
    """Move Discord's date on. The bot hears of it in the reply to its answer to a command."""

    async def pass_days(days):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + days * DAY)
        asked = await discord.slash(Person("dan"), discord.channel, "balance")
        await until(lambda: asked.original)
        await some_looks()

    return pass_days


async def some_looks():
    await asyncio.sleep(0.4)


def names(place=Path("data/backups")):
    return sorted(path.name for path in place.iterdir())


def named(*days, ending=""):
    return [f"hazard-{today() + timedelta(day)}{ending}.db" for day in days]


def told(discord, person=None):
    return [m.text for m in discord.direct(person or discord.channel.server.owner).public]


def spoil_backups():
    shutil.rmtree("data/backups")
    Path("data/backups").write_text("In the way.")


@pytest.mark.parametrize("wrong_by", [400, -35])
async def test_a_wrong_date_names_and_ages_no_backup(run, wrong_by):
    database_of(1)
    for days in (-8, -3):
        daily.back_up(DATABASE, today() + timedelta(days), days=7)
    async with run(STAND_IN_WRONG_BY=str(wrong_by * DAY)) as bot:
        await until(lambda: "Deleted the old backup" in bot.log)
        await bot.step_clock(90 * DAY)
        await some_looks()
    assert names() == named(-3, 0)


async def test_nothing_is_backed_up_or_renamed_until_discord_gives_the_date():
    database_of(1)
    shutil.copy(DATABASE, folder.unused_path_for(DATABASE, "rescued"))
    async with launch(1, unsteady_disk.__name__, "run") as bot:  # nothing listens on that port
        await until(lambda: "Using the database" in bot.log)
        await some_looks()
    assert names() == ["hazard-undated-rescued.db"]


async def test_copies_without_a_true_date_are_renamed_once_and_age_from_then(run, pass_days):
    database_of(1)
    daily.back_up(DATABASE, today() + timedelta(400), days=7)
    assert hazard("restore", folder.copies(DATABASE)[0].path).exit_code == 0
    renamed = [*named(0, ending="-before-restore"), *named(0, ending="-misdated"), *named(0)]
    async with run() as bot:
        await until(lambda: "Backed up to" in bot.log)
        assert names() == renamed
        await pass_days(7)
        await until(lambda: names() == [*renamed, *named(0)])
        await pass_days(1)
        await until(lambda: names() == named(-1, 0))


async def test_a_second_folder_has_each_copy_and_is_waited_for_but_never_made(
    discord, run, pass_days
):
    async with run(HAZARD_BACKUP_FOLDER=str(STICK)) as bot:
        await until(lambda: "Backed up to" in bot.log and "is away" in bot.log)
        await claim_daily(discord)
        await some_looks()
        assert (STICK.exists(), bot.log.count("is away"), "ERROR" in bot.log) == (False, 1, False)
        STICK.mkdir()
        await until(lambda: names(STICK) == named(0))
        assert export(STICK / names(STICK)[0]) == export(DATABASE)
        await pass_days(8)
        await until(lambda: names(STICK) == names() == named(0))
        assert told(discord) == []
        STICK.rename("pocket")
        await pass_days(2)
        [message] = await until(lambda: told(discord))
    assert ("HAZARD_BACKUP_FOLDER" in message, names()) == (True, named(-2, 0))


async def test_the_owner_is_told_of_two_days_with_no_backup_and_then_weekly(
    discord, run, pass_days
):
    async with run() as bot:
        await until(lambda: "Backed up to" in bot.log)
        spoil_backups()
        await pass_days(1)
        await until(lambda: "No backup" in bot.log)
        assert told(discord) == []
        await pass_days(1)
        assert "no backup for two days" in (await until(lambda: told(discord)))[0]
        await pass_days(6)
        assert len(told(discord)) == 1
        await pass_days(1.01)
        await until(lambda: len(told(discord)) == 2)


async def test_the_days_before_a_restart_count_and_a_teams_owner_reads_their_own_language(
    discord, run
):
    chief = Person("chief")
    discord.people[chief.id] = chief
    team = {"id": "5", "name": "Us", "icon": None, "members": [], "owner_user_id": str(chief.id)}
    discord.application["team"] = team
    with file.writing(DATABASE) as db:
        servers.save_settings(db, 1, servers.ServerSettings(language="de"))
        db.execute("INSERT INTO players (server, user, name) VALUES (1, ?, 'Chief')", (chief.id,))
    daily.back_up(DATABASE, today() - timedelta(2), days=7)
    unsteady_disk.FULL.touch()
    async with run():
        await until(lambda: len(told(discord, chief)) == 2)
    backups, disk = sorted(told(discord, chief), key=lambda text: "fast voll" in text)
    assert ("kein Backup" in backups, "fast voll" in disk, told(discord)) == (True, True, [])


async def test_the_owners_language_is_that_of_the_last_table_that_they_hosted(rig):
    for channel, (host, guest, code) in enumerate([(1, 2, "es"), (1, 2, "fr"), (3, 1, "de")], 1):
        await rig.start(host, guest, channel=channel, language=code)
    assert [await rig.database.read(locales.of_user, user) for user in (1, 2)] == ["fr", None]


async def test_a_full_disk_is_told_with_no_write_and_with_no_word_of_backups_that_are_off(
    discord, run, pass_days
):
    lost = discord.inject(Fail(lambda call: call.name == "open_direct"))
    async with run(HAZARD_BACKUPS="0", HAZARD_BACKUP_FOLDER=str(STICK)) as bot:
        await claim_daily(discord)
        with closing(sqlite3.connect(DATABASE)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            unsteady_disk.FULL.touch()
            await until(lambda: lost.caught and "could not be sent" in bot.log)
            await pass_days(3)
            await until(lambda: told(discord))
        await pass_days(3)
    [message] = told(discord)
    assert ("nearly full" in message, Path("data/backups").exists()) == (True, False)


async def test_an_owner_who_takes_no_messages_is_not_tried_again_that_week(discord, run, pass_days):
    shy = Person("shy", takes_direct_messages=False)
    discord.people[shy.id], discord.application["owner"] = shy, shy.as_user()
    unsteady_disk.FULL.touch()
    async with run(HAZARD_BACKUPS="0") as bot:
        await until(lambda: "could not be sent" in bot.log)
        await pass_days(1)
        assert await bot.stop() == 0
    assert bot.log.count("could not be sent") == 1


async def test_a_look_at_the_database_that_fails_does_not_stop_the_bot(discord, run):
    async with run() as bot:
        await until(lambda: "Backed up to" in bot.log)
        Path("next").write_text("EIO EIO EACCES " * 3 + "ENOENT")
        Path("next").rename(unsteady_disk.STAT_FAILS)
        await until(lambda: not unsteady_disk.STAT_FAILS.exists())
        await some_looks()
        await claim_daily(discord)
        assert await bot.stop() == 0


async def test_after_a_pause_and_a_kill_the_file_is_whole_and_an_older_one_is_not_spoilt(
    discord, fast_bot
):
    wal, older = Path(f"{DATABASE}-wal"), Path("older.db")
    async with fast_bot() as bot:
        await until(lambda: "Ready" in bot.log and not wal.stat().st_size)  # by its housekeeping
        await claim_daily(discord)
        assert hazard("backup", older).exit_code == 0
        with file.reading(DATABASE) as reader:  # in the way of the first try
            reader.execute("SELECT * FROM players").fetchall()
            await claim_daily(discord)
            await asyncio.sleep(12)
            assert wal.stat().st_size
        await until(lambda: not wal.stat().st_size)
        await asyncio.sleep(5)
        began = time.monotonic()
        await claim_daily(discord)
        await until(lambda: not wal.stat().st_size)
        assert time.monotonic() - began >= 10
        await bot.kill()
    alone = Path(shutil.copy(DATABASE, "alone.db"))
    assert (len(export(alone)["players"]), problems(alone)) == (3, [])
    shutil.copy(older, DATABASE)
    async with fast_bot() as bot:
        await bot.stop()
    assert export(DATABASE) == export(older)
