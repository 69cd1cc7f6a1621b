"""The real `hazard run`, in its own process and in real time, against a stand-in on loopback."""

import signal
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rig.house import problems
from tests.rig.stand_in import APPLICATION, CHANNEL, TOKEN, serve_stand_in

DATABASE = Path("data/hazard.db")


@pytest.fixture
async def discord():
    async with serve_stand_in() as stand_in:
        yield stand_in


async def log_of(process):
    return (await process.communicate())[1].decode()


async def test_it_logs_in_syncs_only_what_changed_and_stops_cleanly(discord):
    async def run_until(stop):
        async with discord.hazard_run() as process:
            assert (await discord.identified.get())["intents"] == 1  # guilds alone
            await discord.slash("daily")
            assert "allowance" in (await discord.calls.get())[2]["data"]["content"]
            process.send_signal(stop)
            log = await log_of(process)
        assert (process.returncode, log.splitlines()[-1].endswith("Stopped")) == (0, True)
        assert not any(word in log for word in (TOKEN, "interaction.token", "ERROR", "WARNING"))
        return log

    log = await run_until(signal.SIGTERM)
    assert (
        f"client_id={APPLICATION}&scope=bot+applications.commands&permissions=274877959168" in log
    )
    assert {(str(c["contexts"]), str(c["integration_types"])) for c in discord.commands} == {
        ("[0]", "[0]")
    }
    await run_until(signal.SIGINT)
    assert discord.syncs == 1
    discord.commands[0]["options"][0]["options"][0]["description"] = "As an older release had it."
    await run_until(signal.SIGTERM)
    assert discord.syncs == 2
    assert problems(DATABASE) == []


async def test_a_rejected_token_gets_one_sentence(discord):
    async with discord.hazard_run(token="wrong") as process:
        log = await log_of(process)
    assert (process.returncode, "Traceback" in log) == (1, False)
    assert log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


async def test_an_unreachable_discord_gets_one_sentence(discord):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with discord.hazard_run(port=deaf.getsockname()[1]) as process:
            log = await log_of(process)
    assert (process.returncode, "Traceback" in log) == (1, False)
    assert log.splitlines()[-1].startswith("Discord could not be reached")


async def test_a_slow_database_is_acknowledged_first_and_the_result_goes_to_the_channel(discord):
    """simcord's clock stands still while the database waits, so this needs real time."""
    async with discord.hazard_run():
        await discord.identified.get()
        with closing(sqlite3.connect(DATABASE, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await discord.slash("hazard", "start")
            _, _, acknowledgement = await discord.calls.get()
        assert acknowledgement == {"type": 5, "data": {"flags": 64}}  # deferred, in private
        _, path, table = await discord.calls.get()
        assert path == f"channels/{CHANNEL}/messages"
        assert ("a table is open" in table["embeds"][-1]["title"], table["enforce_nonce"]) == (
            True,
            True,
        )
        method, path, note = await discord.calls.get()
        assert (method, path.endswith("@original"), note["content"]) == (
            "PATCH",
            True,
            "Your table is open.",
        )
