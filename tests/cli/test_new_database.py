"""A bot that has run before does not take up a new database in silence."""

import shutil
from pathlib import Path

import pytest

from bot.store import file
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import HangThenLoseAnswer

OURS = [{"name": "hazard"}]


async def is_refused(discord, **variables):
    async with discord.hazard("run", **variables) as bot:
        await until(lambda: "Invite the bot" in bot.log or bot.process.returncode)
        if bot.process.returncode is None:
            assert await bot.stop() == 0
            return False
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    said = bot.log.splitlines()[-1]
    assert all(words in said for words in ("another folder", "disk", "HAZARD_START_AFRESH=1"))
    return True


async def test_it_is_refused_at_every_start_until_the_owner_starts_afresh(discord):
    discord.limits = None
    assert not await is_refused(discord)
    shutil.rmtree("data")

    assert [await is_refused(discord) for _ in range(2)] == [True, True]
    assert (list(Path().glob("**/*.db")), len(discord.named("sync"))) == ([], 1)
    assert "has run before" in Path("data/hazard.log").read_text(encoding="utf-8")

    assert not await is_refused(discord, HAZARD_START_AFRESH="1")
    assert not await is_refused(discord)


async def test_a_database_with_nothing_on_record_is_as_new(discord):
    DATABASE.parent.mkdir()
    file.open_for_writing(DATABASE).close()
    discord.commands = OURS
    assert (await is_refused(discord), list(Path().glob("**/backups"))) == (True, [])


async def test_commands_in_the_sync_server_count(discord):
    discord.channel.server.commands = OURS
    assert await is_refused(discord, HAZARD_SYNC_SERVER=str(discord.channel.server.id))


@pytest.mark.parametrize(
    ("commands", "variables"),
    [([{"name": "ping"}], {}), (OURS, {"HAZARD_SHARD_IDS": "0"})],
    ids=["another bot's commands", "one process of several"],
)
async def test_what_is_no_sign_of_a_loss(discord, commands, variables):
    discord.commands = commands
    assert not await is_refused(discord, **variables)


async def test_a_first_start_that_is_killed_as_it_sends_the_commands_is_no_loss(discord):
    sync = discord.inject(HangThenLoseAnswer(lambda call: call.name == "sync"))
    async with discord.hazard("run") as bot:
        await until(lambda: sync.caught and discord.commands)
        await bot.kill()
    assert not await is_refused(discord)
