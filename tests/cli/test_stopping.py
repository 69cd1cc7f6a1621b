"""A closed window is a clean stop, which leaves the database as one whole file."""

import asyncio
import signal
from pathlib import Path

import pytest

from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.stand_in import TOKEN, until
from tests.rig.stand_in.faults import Hang
from tests.rig.systems import WINDOWS
from tests.rig.terminal import HAZARD, at_a_terminal

pytestmark = pytest.mark.usefixtures("new_python")
posix_only = pytest.mark.skipif(WINDOWS, reason="Windows has no SIGHUP.")


def was_clean():
    log = Path("data/hazard.log").read_text(encoding="utf-8")
    return log.endswith("Stopped\n") and not Path(f"{DATABASE}-wal").exists()


async def test_a_closed_window_waits_for_no_call_that_hangs(discord, hazard):
    hang = discord.inject(Hang(lambda call: call.name == "post"))
    await discord.slash(discord.channel.server.owner, discord.channel, "hazard-night open")
    await until(lambda: hang.caught)
    assert (await hazard.close_window(), was_clean()) == (0, True)


@posix_only
async def test_a_terminal_that_has_gone_does_not_spoil_the_stop(discord):
    hazard = HAZARD.format(port=discord.port)
    async with at_a_terminal("-c", hazard, "run", DISCORD_TOKEN=TOKEN) as terminal:
        await discord.gateway.identified()
        await Party(discord, None).set_up(daily=5)
        terminal.hang_up()
        assert (await terminal.ended(), was_clean()) == (0, True)


@posix_only
async def test_under_nohup_it_runs_on(discord):
    async with discord.logged_in(STAND_IN_NOHUP="1") as bot:
        bot.process.send_signal(signal.SIGHUP)
        await asyncio.sleep(0.3)
        await Party(discord, None).set_up(daily=5)
        assert bot.process.returncode is None


async def test_a_second_ctrl_c_does_not_cut_the_stop_short(discord, hazard):
    slow = discord.inject(Hang(lambda call: call.name == "post"))
    await discord.slash(discord.channel.server.owner, discord.channel, "hazard-night open")
    await until(lambda: slow.caught)
    for _ in range(2):
        hazard.ask_to_stop(signal.SIGINT)
        await asyncio.sleep(0.25)
    slow.end()
    assert (await hazard.ended(), was_clean()) == (0, True)
