"""Discord's date is the true one, whatever the computer's does, and however long it sleeps."""

import asyncio
import signal
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.players.persistent import NightPlayers
from tests.rig.stand_in import until
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail
from tests.rig.stand_in.world import Person
from tests.rig.systems import WINDOWS

HOUR, DAY = 3600, 24 * 3600
ANN = Person("ann")


async def claims_allowance(discord):
    daily = await discord.slash(ANN, discord.channel, "daily")
    return "Your purse" in (await until(lambda: daily.original)).text


def removals():
    with closing(sqlite3.connect(DATABASE)) as db:
        return [at for (at,) in db.execute("SELECT removed_at FROM servers WHERE NOT purging")]


def pings(calls):
    return [call for call in calls if call.drawing.get("allowed_mentions", {}).get("users")]


@pytest.mark.usefixtures("new_python")  # whose date is wrong from before its imports
async def test_a_wrong_date_pays_no_second_allowance_and_blocks_none(discord):
    noon = datetime.now(UTC).replace(hour=12)
    discord.later = noon.timestamp() - time.time()
    async with discord.logged_in() as bot:
        assert await claims_allowance(discord)
        await bot.step_clock(400 * DAY)
        assert not await claims_allowance(discord)
    async with discord.logged_in(STAND_IN_WRONG_BY=str(400 * DAY)):
        assert not await claims_allowance(discord)
    discord.later += DAY
    async with discord.logged_in(STAND_IN_WRONG_BY=str(-400 * DAY)):
        assert await claims_allowance(discord)


async def test_a_wrong_date_erases_no_server_early(discord, monkeypatch):
    hurry_test(monkeypatch, 10)
    async with discord.logged_in():
        await claims_allowance(discord)
    discord.servers.clear()
    for wrong_by in (-35 * DAY, 35 * DAY):
        async with discord.logged_in(STAND_IN_WRONG_BY=str(wrong_by)) as bot:
            await until(lambda: "Ready" in bot.log and removals() != [None])
            assert await bot.stop() == 0
        assert removals() == [pytest.approx(time.time(), abs=HOUR)]


async def test_countdowns_are_right_on_a_computer_that_is_a_minute_out(discord, database):
    party = Party(discord, database)
    async with discord.logged_in(STAND_IN_WRONG_BY="-60"):
        began = time.time()
        await party.begin()
        shown = await party.shown("main")
        assert began + 60 - 2 <= min(shown.countdowns) <= time.time() + 60 + 2


async def test_a_computer_that_sets_its_clock_late_begins_a_night_on_time(
    discord, database, monkeypatch
):
    hurry_test(monkeypatch, 40)
    players = NightPlayers(discord, database, discord.channel, 4)
    async with discord.logged_in(STAND_IN_WRONG_BY=str(-9 * HOUR)) as bot:
        await until(lambda: "Ready" in bot.log)
        await players.open(when="in 4 minutes")
        assert players.night.plan.when == pytest.approx(time.time() + 240, abs=120)
        await bot.step_clock(9 * HOUR)
        await until(lambda: players.night.state != "open")
        assert (players.night.state, time.time() >= players.night.plan.when) == ("calling", True)


async def test_nothing_that_goes_by_the_date_happens_until_discord_has_given_it(
    discord, fast_bot, database
):
    players = NightPlayers(discord, database, discord.channel, 4)
    async with fast_bot(speed=40) as bot:
        await until(lambda: "Ready" in bot.log)
        await players.open(when="in 3 minutes")
        silence = discord.inject(Fail(lambda call: call.name == "session_limit", times=1000))
        # The answer to any call would give the date: the card's check, or an upload of dice.
        await until(lambda: discord.named("edit") and len(discord.emojis) == 6)
        await discord.quiet()
        await discord.sleep_through(bot, 9 * HOUR)
        await asyncio.sleep(200)
        assert players.night.state == "open"
        silence.end()
        await until(lambda: players.night.off == "late")


@pytest.mark.skipif(WINDOWS, reason="Windows has no signal that freezes a process.")
async def test_a_turn_and_a_nights_wait_start_afresh_after_a_freeze(discord, fast_bot, database):
    party = Party(discord, database)
    entrants = NightPlayers(discord, database, discord.add_channel(), 1)
    async with fast_bot(speed=30) as bot:
        await entrants.open(when="in 1 minute")
        await entrants.play(until=lambda night: night.state == "calling")
        await party.begin()
        first = min((await party.shown("main")).countdowns)
        await discord.quiet()
        bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(161)
        bot.process.send_signal(signal.SIGCONT)

        await party.until(lambda: min(party.live_tables[-1].countdowns) > first + 161)
        assert (party.position.phase, sum(party.position.misses.values())) == ("calling", 0)
        assert entrants.night.state == "calling"


async def test_a_night_that_was_slept_through_ends_with_no_ping(discord, fast_bot, database):
    players = NightPlayers(discord, database, discord.channel, 9)
    async with fast_bot() as bot:
        await players.open(when="in 2 days", weekly=True)
        await players.insist(
            lambda: len(players.night.entrants) == 9, lambda: players._enter(players.night)
        )
        await players.type(players.moderator, discord.channel, "hazard-night begin")
        await players.play(until=lambda night: night.heats and all(h.game for h in night.heats))
        await discord.quiet(3)
        before = len(discord.calls)

        await discord.sleep_through(bot, 9 * HOUR)

        await until(lambda: discord.channel.saying("Hazard night 2"))
        await discord.quiet(3)
        assert discord.channel.saying("I was away for over an hour")
        assert (players.night.off, pings(discord.calls[before:])) == ("away", [])
