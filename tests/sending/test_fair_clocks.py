"""Time in which a player could not move is never held against them."""

import asyncio
import sqlite3
import time
from contextlib import closing, contextmanager
from math import inf

import pytest

from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang
from tests.rig.stand_in.messages import EPHEMERAL
from tests.rig.systems import file_limits

pytestmark = pytest.mark.usefixtures("double_speed", "hazard")

TURN, WINDOW = 10, 5  # the shortest that a server may set
COUNTDOWN_ERROR = 3  # two seconds are allowed, and it is rounded to a whole one


async def sleep_until(moment):
    await asyncio.sleep(moment - time.time())


async def moment_when(look):
    await until(look)
    return time.time()


def countdown(party):
    return min(party.live_tables[-1].countdowns)


def misses(party):
    return sum(party.position.misses.values())


@pytest.mark.parametrize("by_channel", [False, True], ids=["as an answer", "by the channel"])
async def test_a_betting_window_runs_from_when_it_is_shown(discord, database, by_channel):
    party = Party(discord, database, 3)
    await party.set_up(bet_seconds=WINDOW)
    await party.begin()
    await party.shown("main")
    if by_channel:
        discord.inject(Fail(lambda call: call.name == "respond", status=404, code=10062))
    hang = discord.inject(Hang(lambda call: call.offers("bet"), times=inf))
    await discord.click(*party.awaited, *party.control("main"))
    await until(lambda: hang.caught)
    await asyncio.sleep(WINDOW - 1)

    hang.end()
    shown = time.time()
    await party.move()  # one bets, and the other lets the window pass
    closed = await moment_when(lambda: party.position.awaited == [party.position.caster])

    assert closed - shown >= WINDOW - 0.1


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """No file of the bot's may hold a byte, so every write fails as on a full disk."""
    resource = file_limits()
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")
    usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_database_that_takes_no_moves_costs_no_turn(discord, hazard, database, trouble):
    party = Party(discord, database)
    await party.set_up(turn_seconds=TURN)
    await party.begin()
    await party.shown("main")
    began, before = time.time(), party.position
    await discord.quiet()

    with trouble(hazard):
        tap = await party.tap(*party.awaited, "main")
        await until(lambda: any(call.drawing.get("flags") == EPHEMERAL for call in tap.calls))
        await sleep_until(began + TURN - 2)
    await sleep_until(began + TURN + 2)

    assert party.position == before
    await party.move()
    assert (party.position.phase, misses(party)) == ("betting", 0)


async def test_a_reconnect_moves_the_deadline_and_the_countdown_with_it(discord, database):
    party = Party(discord, database)
    await party.set_up(turn_seconds=TURN)
    await party.begin()
    await party.shown("main")
    await discord.quiet()
    first = countdown(party)

    await discord.gateway.disconnect()
    await asyncio.sleep(5)
    discord.gateway.reconnect()
    await until(lambda: discord.gateway.resumes)
    await party.until(lambda: countdown(party) > first or misses(party))
    second = countdown(party)

    assert misses(party) == 0
    expired = await moment_when(lambda: misses(party))
    assert expired > first + COUNTDOWN_ERROR
    assert expired == pytest.approx(second, abs=COUNTDOWN_ERROR)


@pytest.mark.parametrize("step", [-3600, 3600], ids=["back", "forward"])
async def test_play_is_untouched_by_a_step_of_the_wall_clock(discord, hazard, database, step):
    party = Party(discord, database, 3)
    await party.set_up(turn_seconds=TURN, bet_seconds=WINDOW)
    await party.begin(minutes=30)
    await party.shown("main")
    opened = time.time()
    await party.move()
    bettor = party.awaited[0]
    await party.type(bettor, "balance")  # so that they were the last to act

    await hazard.step_clock(step)
    await party.tap(bettor, "bet")

    await party.until(lambda: bettor.id in party.position.bets)
    closed = await moment_when(lambda: party.position.awaited == [party.position.caster])
    expired = await moment_when(lambda: misses(party))
    assert closed - opened >= WINDOW - 0.1
    assert expired - opened >= WINDOW + TURN - 0.1
    assert (misses(party), party.position.ending) == (1, None)
