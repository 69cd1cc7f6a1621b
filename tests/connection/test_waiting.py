"""The bot waits for Discord as long as it takes, says so briefly, and is soon back."""

import asyncio
import socket
import time
from itertools import pairwise
from statistics import median

import pytest

from bot.connection.gateway import TRY_SECONDS
from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail, RateLimit, WebPage
from tests.rig.stand_in.process import launch

TEN_MINUTES = 600


def outages(log):
    """Return how often the log says that Discord is lost, and how often back."""
    assert ("Traceback" in log, "<html" in log, "ERROR" in log) == (False, False, False)
    return log.count("Waiting for it."), log.count("Discord is back")


async def test_a_start_waits_out_each_failure_of_the_login_and_the_sync(discord, monkeypatch):
    hurry_test(monkeypatch, 100)
    faults, discord.limits = [], None
    for name in ("log_in", "application", "commands", "sync", "session_limit"):

        def chooses(call, name=name):
            return call.name == name

        faults += [Fail(chooses), *(WebPage(chooses, status=each) for each in (200, 403, 429))]
        faults.append(RateLimit(chooses, seconds=40))
    discord.faults += faults

    async with discord.logged_in(HAZARD_LOG_LEVEL="INFO") as bot:
        await until(lambda: "Ready" in bot.log)
        assert await bot.stop() == 0

    assert all(fault.caught for fault in faults)
    assert (len(discord.commands), outages(bot.log)[1]) == (13, 3)
    assert "A web page answered in Discord's place" in bot.log


async def test_a_start_with_no_network_waits_and_can_be_stopped():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with launch(deaf.getsockname()[1], "bot", "run") as bot:
            await until(lambda: "Discord could not be reached" in bot.log)
            assert (await bot.stop(), outages(bot.log)) == (0, (1, 0))


async def test_ten_minutes_of_503_from_the_gateway_take_two_lines(discord, monkeypatch):
    hurry_test(monkeypatch, 200)
    discord.gateway.status = 503
    async with discord.hazard("run", HAZARD_LOG_LEVEL="INFO") as bot:
        await until(lambda: "Discord answered 503" in bot.log)
        await asyncio.sleep(TEN_MINUTES)
        discord.gateway.status = None
        await until(lambda: "Discord is back" in bot.log)

    assert (outages(bot.log), len(bot.log) < 2000) == ((1, 1), True)


async def test_after_ten_minutes_with_no_network_the_game_is_back_within_one(
    discord, fast_bot, database
):
    party = Party(discord, database)
    async with fast_bot(speed=60) as bot:
        await party.set_up(turn_seconds=500)
        await party.begin(rounds=1)
        async with discord.unreachable():
            await asyncio.sleep(TEN_MINUTES)
        await until(lambda: discord.gateway.resumes or discord.gateway.sessions > 1)
        pauses = [later - earlier for earlier, later in pairwise(discord.cut_off_at)]
        assert median(pauses[-9:]) + TRY_SECONDS < 60
        await party.move()
        assert sum(party.position.misses.values()) == 0

    assert outages(bot.log)[1] >= 1


@pytest.mark.parametrize("at_start", [True, False], ids=["at the start", "in mid-run"])
async def test_under_100_sessions_left_it_waits_for_their_reset(discord, monkeypatch, at_start):
    hurry_test(monkeypatch, 100)
    gateway, limit = discord.gateway, discord.gateway.session_limit
    limit |= {"remaining": 99 if at_start else 100, "reset_after": 120_000}
    async with discord.hazard("run") as bot:
        if not at_start:
            await gateway.identified()
            limit["remaining"] = 99
            await gateway.disconnect()
            gateway.reconnect(resume=False)
        await until(lambda: "Waiting 0:02:01 for the count to start again" in bot.log)
        asked, limit["remaining"] = discord.named("session_limit")[-1].began, 1000
        assert gateway.sessions == (not at_start)
        await gateway.identified()
        assert time.monotonic() - asked >= 120


async def test_a_token_that_is_reset_during_an_outage_ends_the_wait(discord, hazard):
    discord.inject(Fail(lambda call: call.name == "session_limit", status=401))
    await discord.gateway.disconnect()
    assert await hazard.ended() == 1
    assert hazard.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


async def test_a_refused_resume_leads_to_a_session_without_servers_that_left(discord, fast_bot):
    async with fast_bot() as bot:
        await Party(discord, None).set_up(daily=5)
        await until(lambda: "Ready" in bot.log)
        await discord.gateway.disconnect()
        discord.servers.clear()
        discord.gateway.resume_refusal = 4009
        discord.gateway.reconnect()
        await until(lambda: "Servers that have removed the bot: 1" in bot.log)
