"""`hazard autostart` and its offer, with real bots on the stand-in."""

import os
from pathlib import Path

import pytest

from tests.cli.test_command_line import failure, hazard
from tests.cli.test_setup import paste, started
from tests.rig.services import needs_systemd
from tests.rig.stand_in import TOKEN, until
from tests.rig.stand_in.world import Person
from tests.rig.systems import WINDOWS
from tests.rig.terminal import CTRL_C

OFFER = "comes back after a reboot? [Y/n]"


async def is_served(discord):
    daily = await discord.slash(Person("ann"), discord.channel, "daily")
    return "allowance" in (await until(lambda: daily.original)).text


@needs_systemd
async def test_it_starts_now_comes_back_after_a_reboot_and_off_stops_it(computer, discord):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    assert "is off" in hazard("autostart").stdout
    assert "whenever this computer does" in hazard("autostart", "ON").stdout
    await until(lambda: "Invite the bot" in computer.journal)
    assert "`hazard autostart off` stops it" in failure(hazard("restore", ".env"))

    computer.cut_power()
    assert "the bot is not running; its log is" in hazard("autostart").stdout
    computer.reboot()
    await until(lambda: "Ready, in" in computer.journal)
    assert await is_served(discord)

    assert hazard("autostart", "off").exit_code == 0
    assert computer.journal.endswith("Stopped\n")
    computer.reboot()
    assert (computer.runs_a_bot, "off already" in hazard("autostart", "off").stdout) == (
        False,
        True,
    )


@needs_systemd
async def test_on_in_another_folder_replaces_the_first_and_stops_its_bot(computer):
    (computer.home / "no-loginctl").touch()
    for name in ("first", "second"):
        (computer.home / name).mkdir()
        (computer.home / name / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    os.chdir(first := computer.home / "first")
    assert "sudo loginctl enable-linger" in hazard("autostart", "on").stdout
    await until(lambda: "Invite the bot" in computer.journal)
    os.chdir("../second")
    assert f"on, but for {first}" in hazard("autostart").stdout
    assert f"no longer starts {first}" in hazard("autostart", "on").stdout
    assert "Stopped" in computer.journal
    await until(lambda: str(computer.home / "second") in computer.journal)


@pytest.mark.parametrize(
    ("saved", "variables", "words"),
    [
        ("DISCORD_TOKEN=", {"DISCORD_TOKEN": TOKEN}, "needs a token in"),
        ("DISCORD_TOKEN=a.b.c", {"DISCORD_TOKEN": TOKEN}, "this terminal's DISCORD_TOKEN"),
        ("DISCORD_TOKEN=a.b.c", {"HAZARD_DATABASE": "my.db"}, "this terminal's HAZARD_DATABASE"),
        pytest.param("DISCORD_TOKEN=a.b.c", {}, "needs systemd", marks=needs_systemd),
    ],
)
def test_it_is_refused_where_it_would_start_no_bot_or_another(
    computer, monkeypatch, saved, variables, words
):
    (computer.home / "no-systemctl").touch()
    Path(".env").write_text(saved)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert words in failure(hazard("autostart", "on"))
    assert "is off" in hazard("autostart").stdout


async def test_the_offer_waits_for_a_server_and_the_bot_plays_on_meanwhile(computer, discord):
    discord.application["bot_public"] = False
    server = discord.servers.pop()
    async with started(discord, "run", **computer.variables) as terminal:
        await paste(terminal, TOKEN)
        await terminal.shows("in no server yet")
        terminal.type("\r")  # which must not be taken for a yes
        discord.servers.append(server)
        await discord.gateway.emit("GUILD_CREATE", server.as_json() | {"unavailable": None})
        await terminal.shows("Joined the server")
        await terminal.shows(OFFER)
        assert (await is_served(discord), "is off" in hazard("autostart").stdout) == (True, True)
        terminal.type("what?\r")
        await terminal.answer(OFFER, " Yes ")
        await terminal.shows("Autostart is on.")
        if not WINDOWS:
            await terminal.shows("You can close the bot's window")
            await until(lambda: "takes over when that stops" in computer.journal)
            assert "Using" not in computer.journal
        terminal.type(CTRL_C)
        assert await terminal.ended() == 0
    assert f"on for {Path.cwd()}" in hazard("autostart").stdout
    if not WINDOWS:
        await until(lambda: "Invite the bot" in computer.journal)


async def test_the_offer_is_made_once_and_takes_no_other_questions_answer(computer, discord):
    discord.application["bot_public"] = False
    async with started(discord, "run", **computer.variables) as terminal:
        await paste(terminal, TOKEN)
        await terminal.shows(OFFER)
        await discord.gateway.disconnect(code=4004)  # as when the token is reset
        discord.gateway.reconnect()
        await paste(terminal, TOKEN)
        await terminal.shows("Ready, in the server")
        await discord.quiet(1.5)
        assert (terminal.screen.count(OFFER), "is off" in hazard("autostart").stdout) == (1, True)


async def test_an_error_stays_in_the_window_that_autostart_opened(discord):
    Path("mine").mkdir()
    Path("mine/.env").write_text("HAZARD_BACKUPS=many")
    async with started(discord, "run", "--autostart", "mine") as terminal:
        await terminal.shows("HAZARD_BACKUPS is not valid")
        await terminal.answer("Press Enter to close")
        assert await terminal.ended() == 1
