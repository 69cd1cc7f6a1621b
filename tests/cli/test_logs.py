"""The log: its file, and a console that is blocked."""

import logging
import stat
from pathlib import Path

import pytest

from bot import __version__
from bot.cli import logs
from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.stand_in import TOKEN, until
from tests.rig.systems import WINDOWS

LOG = Path("data/hazard.log")


@pytest.mark.usefixtures("new_python")
async def test_the_file_has_the_version_the_log_and_why_the_bot_ended(discord):
    async with discord.logged_in(HAZARD_LOG_LEVEL="INFO") as bot:
        # Windows may lose the code of a close that crosses the bot's first heartbeat.
        await until(lambda: "Ready, in the server" in bot.log)
        await discord.gateway.disconnect(code=4004)
        assert await bot.ended() == 1

    *lines, last = LOG.read_text(encoding="utf-8").splitlines()
    assert lines[0].startswith(f"Hazard {__version__}")
    assert lines == bot.log.splitlines()[:-1]
    assert ("Discord rejected DISCORD_TOKEN" in last, TOKEN in "".join(lines)) == (True, False)
    assert WINDOWS or stat.S_IMODE(LOG.stat().st_mode) == 0o600


def test_the_files_keep_the_newest_lines_in_5_mb(capfd):
    with logs.kept_beside(DATABASE):
        for n in range(120):
            logging.warning("%s %d", "é" * 50_000, n)

    files = sorted(LOG.parent.iterdir())
    assert [path.name for path in files] == ["hazard.log", "hazard.log.1"]
    assert 2_400_000 < sum(path.stat().st_size for path in files) <= 5_000_000
    assert all(path.read_text(encoding="utf-8").startswith("Hazard ") for path in files)
    assert LOG.read_text(encoding="utf-8").endswith(" 119\n")
    assert WINDOWS or {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}


@pytest.mark.usefixtures("new_python")
async def test_a_blocked_console_holds_up_no_move_or_line_of_the_file_or_stop(discord, database):
    party = Party(discord, database)
    async with discord.logged_in("tests.cli.talkative") as bot:
        with bot.console_blocked():
            await until(lambda: LOG.stat().st_size > 500_000)
            await party.begin(rounds=1)
            await party.play_out()
            bot.ask_to_stop()
            await until(lambda: bot.process.returncode is not None)
            assert LOG.read_text(encoding="utf-8").endswith("Stopped\n")
            assert len(bot.log) < LOG.stat().st_size / 2
        assert await bot.ended() == 0
