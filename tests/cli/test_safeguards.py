"""An owner's slip erases nothing: the real `hazard run`, started wrongly or undermined."""

import shutil
import time
from datetime import timedelta
from pathlib import Path

import pytest

from bot.store import file, servers
from bot.store.file import daily, folder
from bot.store.file.connecting import is_blank
from tests.cli import unsteady_disk
from tests.cli.test_command_line import failure, hazard
from tests.rig.manager import export, problems
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import until
from tests.rig.stand_in.world import Person
from tests.rig.systems import WINDOWS, needs_windows_locks
from tests.store.file.mishaps import damage


@pytest.fixture
def refusal(monkeypatch):
    """What `hazard run` says when it stops short of the network."""
    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:1")  # should it get that far
    return lambda **settings: failure(hazard("run", **settings))


def today():
    return folder.day_of(time.time())


def database_of(*ids):
    with file.writing(DATABASE) as db:
        for server in ids:
            servers.ensure(db, server)


def removals():
    with file.reading(DATABASE) as db:
        return servers.removals(db)


async def claim_daily(discord, person=None):
    claim = await discord.slash(person or Person("ann"), discord.channel, "daily")
    assert "allowance" in (await until(lambda: claim.original)).text


async def test_a_start_names_its_database_backs_it_up_and_spares_another_bots_servers(discord):
    async with discord.logged_in() as bot:
        await claim_daily(discord)
        await until(lambda: "Backed up to" in bot.log)
        await bot.stop()
    assert f"Using a new database, {DATABASE.absolute()}" in bot.log
    [first], [server] = folder.copies(DATABASE), discord.servers

    discord.change_application()
    discord.servers.clear()
    async with discord.logged_in() as bot:
        await until(lambda: "has not been in 1 of the database's 1 servers" in bot.log)
        await bot.stop()
    assert f"Using the database {DATABASE.absolute()}" in bot.log
    assert (removals(), folder.copies(DATABASE)) == ({server.id: None}, [first])


async def test_with_no_daily_backups_the_start_names_the_copies_that_are_left(discord):
    database_of(1)
    daily.back_up(DATABASE, today() - timedelta(99), days=7)
    shutil.copy(DATABASE, f"{DATABASE}.format-1.bak")
    async with discord.logged_in(HAZARD_BACKUPS="0") as bot:
        await until(lambda: "until you delete them" in bot.log)
        await bot.stop()
    left = [copy.path.name for copy in folder.copies(DATABASE)]
    assert (len(left), f"until you delete them: {', '.join(left)}" in bot.log) == (2, True)
    assert left[1] == f"hazard-{today()}-format-1.db"


@pytest.mark.parametrize("lose", [DATABASE.unlink, lambda: DATABASE.write_bytes(b"")])
def test_a_lost_database_is_not_started_afresh_beside_its_backups(refusal, lose):
    database_of(1)
    daily.back_up(DATABASE, today(), days=7)
    [copy] = folder.copies(DATABASE)
    lose()
    said = refusal()
    assert (f"`hazard restore {copy.path}`" in said, "to start afresh" in said) == (True, True)
    assert (is_blank(DATABASE), folder.copies(DATABASE)) == (True, [copy])


def test_the_copy_to_go_back_to_is_sound_and_was_not_replaced_on_purpose(refusal):
    database_of(1)
    for days in (-2, 400):
        daily.back_up(DATABASE, today() + timedelta(days), days=999)
    sound, spoilt = (copy.path for copy in folder.copies(DATABASE))
    for path in (spoilt, DATABASE):
        damage(path)
    for _ in ("unreadable", "before-restore"):
        assert hazard("restore", sound).exit_code == 0
    DATABASE.unlink()
    assert (len(folder.copies(DATABASE)), f"`hazard restore {sound}`" in refusal()) == (4, True)
    said = hazard("doctor").stdout
    assert (f"`hazard restore {sound}`" in said, f"newest is {sound.absolute()}" in said) == (
        True,
        True,
    )
    sound.unlink()
    assert "choose one with `hazard restore`" in refusal()


def test_after_a_disk_has_died_the_second_folders_copies_count(refusal):
    database_of(1)
    (stick := Path("stick")).mkdir()
    daily.back_up(DATABASE, today(), days=7, second=stick)
    shutil.rmtree("data")
    [copy] = stick.iterdir()
    assert f"`hazard restore {copy}`" in refusal(backup_folder=stick)
    assert str(copy) in hazard("restore", backup_folder=stick).stderr


def test_going_from_two_shards_to_three_is_refused(refusal):
    database_of(0 << 22, 2 << 22, 4 << 22)  # all on shard 0 of 2
    said = refusal(shard_count=3, shard_ids=0)
    assert all(words in said for words in ("(2 of 3)", "`hazard prune`", "double"))


def replace_data():
    Path("data").rename("aside")
    database_of(5)


@pytest.mark.skipif(WINDOWS, reason="Windows deletes and moves no file that is open.")
@pytest.mark.parametrize(
    "slip", [lambda: shutil.rmtree("data"), replace_data, Path(f"{DATABASE}-wal").unlink]
)
async def test_a_bot_whose_files_go_stops_and_saves_every_move_that_it_took(discord, slip):
    async with discord.logged_in(unsteady_disk.__name__) as bot:
        await until(lambda: "Backed up to" in bot.log)
        await claim_daily(discord)
        record = export(DATABASE)
        slip()
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    rescued = folder.copies(DATABASE)[-1].path
    assert "was deleted or replaced" in bot.log.splitlines()[-1]
    assert f"`hazard restore {rescued}`" in bot.log
    said = hazard("restore", rescued)
    assert (said.exit_code, "Warning" in said.stdout) == (0, False)
    assert export(DATABASE) == record


@needs_windows_locks
@pytest.mark.parametrize("slip", [lambda: shutil.rmtree("data"), Path(f"{DATABASE}-wal").unlink])
async def test_a_bot_whose_files_cannot_go_plays_on_and_loses_no_move(discord, slip):
    async with discord.logged_in() as bot:
        await until(lambda: "Backed up to" in bot.log)
        await claim_daily(discord)
        with pytest.raises(PermissionError):
            slip()
        await claim_daily(discord)
        assert (await bot.stop(), "Traceback" in bot.log) == (0, False)
    assert (len(export(DATABASE)["players"]), problems(DATABASE)) == (2, [])
