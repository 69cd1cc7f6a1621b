"""The real `hazard run`, in its own process and in real time, against a stand-in on loopback."""

import signal
import sqlite3
from contextlib import closing

import pytest

from bot.store import file
from tests.rig.manager import problems
from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.players.persistent import NightPlayers
from tests.rig.stand_in import APPLICATION, TOKEN, until
from tests.rig.stand_in.interactions import THINK, TOKEN_PREFIX
from tests.rig.stand_in.messages import EPHEMERAL, LOADING
from tests.rig.stand_in.world import Person


@pytest.mark.usefixtures("new_python")
async def test_it_logs_in_syncs_only_what_changed_and_stops_cleanly(discord):
    async def run_until(stop):
        async with discord.hazard("run") as bot:
            assert (await discord.gateway.identified())["intents"] == 1  # guilds alone
            daily = await discord.slash(Person("ann"), discord.channel, "daily")
            assert "allowance" in (await until(lambda: daily.original)).text
            await until(lambda: len(discord.emojis) == 6)  # the next start cannot know their limit
            assert await bot.stop(stop) == 0
        assert bot.log.splitlines()[-1].endswith("Stopped")
        assert not any(word in bot.log for word in (TOKEN, TOKEN_PREFIX, "ERROR", "WARNING"))
        return bot.log

    log = await run_until(signal.SIGTERM)
    assert (
        f"client_id={APPLICATION}&scope=bot+applications.commands&permissions=309237763072" in log
    )
    assert {(str(c["contexts"]), str(c["integration_types"])) for c in discord.commands} == {
        ("[0]", "[0]")
    }
    await run_until(signal.SIGINT)
    assert len(discord.named("sync")) == 1
    discord.commands[0]["options"][0]["options"][0]["description"] = "As an older release had it."
    await run_until(signal.SIGTERM)
    assert len(discord.named("sync")) == 2
    assert problems(DATABASE) == []


async def test_a_database_that_is_locked_at_start_is_waited_for(discord):
    DATABASE.parent.mkdir(exist_ok=True)
    with closing(file.open_for_writing(DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        async with discord.hazard("run") as bot:
            await until(lambda: "is locked by another program. Waiting" in bot.log)
            other.rollback()
            await discord.gateway.identified()
            assert (await bot.stop(signal.SIGTERM), "Traceback" in bot.log) == (0, False)


async def test_a_rejected_token_gets_one_sentence(discord):
    async with discord.hazard("run", DISCORD_TOKEN="wrong") as bot:
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    assert bot.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


async def test_a_slow_database_is_acknowledged_first_and_the_result_goes_to_the_channel(
    discord, hazard
):
    """simcord's clock stands still while the database waits, so this needs real time."""
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        start = await discord.slash(Person("ann"), discord.channel, "hazard start")
        assert await until(lambda: start.response) == {"type": THINK, "data": {"flags": EPHEMERAL}}
    await until(lambda: discord.channel.public and not start.original.flags & LOADING)
    (post,) = discord.named("post")
    assert (post.offers("join"), post.body["enforce_nonce"]) == (True, True)


@pytest.mark.parametrize("typed", [False, True], ids=["by buttons", "by commands"])
@pytest.mark.usefixtures("new_python")
async def test_a_whole_game_is_played(discord, hazard, database, typed):
    discord.delay = 0.02
    party = Party(discord, database, 3)
    await party.open(rounds=2)
    await party.play_out(typed)

    await until(lambda: discord.channel.public[-1].controls("again") and not party.live_tables)
    assert (party.position.ending, party.position.played) == ("rounds", 2)
    assert [call for call in discord.calls if (call.status or 0) >= 400] == []
    assert any(message.attachments for message in discord.channel.public)
    assert not any(message.broken_pictures for message in discord.channel.public)


async def test_a_whole_night_is_played_within_discords_limits(discord, fast_bot, database):
    players, discord.delay = NightPlayers(discord, database, discord.channel, 25), 0.1
    prize = discord.channel.server.add_prize()
    async with fast_bot(speed=5):
        await players.open(rounds=2, role=prize)
        await players.play()
        await until(lambda: discord.channel.saying("Champion of Hazard night 1") and prize.holders)

    assert [len(stage) for stage in players.night.stages] == [5, 1]
    assert discord.rate_limited == []


async def test_a_menu_and_a_form_reach_the_table(discord, hazard, database):
    party = Party(discord, database)
    await party.open(main="seven")
    menu = await until(lambda: party.control("variant"))
    await party.answered(await discord.click(party.host, *menu, "gaming-house"))
    await party.tap(party.host, "begin")
    await party.shown("bet")  # with no main to call
    (bettor,) = party.awaited

    await discord.fill_in(await party.tap(bettor, "bet-form"), "17")

    assert await until(lambda: party.position.bets) == {bettor.id: 17}
