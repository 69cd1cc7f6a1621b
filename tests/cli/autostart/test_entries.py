"""What each system is told to start."""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.cli import autostart
from bot.cli.autostart.launchd import LaunchAgent
from bot.cli.autostart.systemd import UserUnit
from tests.cli.test_command_line import failure, hazard
from tests.rig.services import needs_systemd
from tests.rig.stand_in import ROOT, TOKEN, until
from tests.rig.systems import WINDOWS

AWKWARD = "José's 100%h $HOME ${x} & 李" + ("" if WINDOWS else ' "a" \\n; b\\')

only_windows = pytest.mark.skipif(not WINDOWS, reason="Only Windows has a registry.")


@pytest.fixture
def folder(computer, monkeypatch):
    (folder := computer.home / AWKWARD).mkdir()
    monkeypatch.chdir(folder)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    return folder


@pytest.fixture
def mac(folder, monkeypatch):
    if WINDOWS:
        pytest.skip("Windows has no user ids.")
    monkeypatch.setattr(autostart, "starter", LaunchAgent)


@needs_systemd
@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="It needs systemd-analyze.")
def test_systemd_itself_reads_the_unit_as_it_was_meant(folder, computer, monkeypatch):
    monkeypatch.setenv("LAUNCHED_BY", str(folder / "python3"))
    (unit := UserUnit()).register()
    (computer.home / "run").mkdir(0o700)

    def verify(**variables):
        command = ["systemd-analyze", "--user", "verify", unit.path]
        env = os.environ | variables | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True)

    assert "hazard" not in verify().stderr
    [line] = re.findall("Command Line: (.*)", verify(SYSTEMD_LOG_LEVEL="debug").stdout)
    # It shows the words quoted for a shell, and turns $$ into $ only as it starts them.
    words = [word.replace("\\$\\$", "$") for word in shlex.split(line)]
    command = [str(folder / "python3"), str(ROOT / "launch.py"), "run", "--autostart", str(folder)]
    assert (words, unit.folder()) == (["/bin/sh", "-c", 'exec "$@"', "sh", *command], folder)


async def test_a_launch_agent_starts_the_bot_and_off_stops_it(mac, folder, computer, discord):
    assert "whenever you log in" in hazard("autostart", "on").stdout
    agent = plistlib.loads((computer.home / "Library/LaunchAgents/hazard.bot.plist").read_bytes())
    assert (agent["RunAtLoad"], agent["KeepAlive"]) == (True, {"SuccessfulExit": False})
    await until(lambda: "Invite the bot" in computer.journal)
    assert f"on for {folder}, and the bot is running" in hazard("autostart").stdout
    assert hazard("autostart", "off").exit_code == 0
    assert (computer.runs_a_bot, list(computer.home.glob("Library/*/*"))) == (False, [])


@pytest.mark.parametrize("place", ["Desktop", "Documents", "Downloads"])
def test_macos_is_not_asked_to_start_what_it_would_keep_out(mac, folder, computer, place):
    (computer.home / place).mkdir()
    os.chdir(folder := folder.rename(computer.home / place / "hazard"))
    assert f"first move the folder {folder} into" in failure(hazard("autostart", "on"))
    assert "is off" in hazard("autostart").stdout


@only_windows
async def test_the_run_key_starts_the_bot_from_any_folder(folder, computer, discord):
    import winreg

    from bot.cli.autostart import run_key

    assert "window opens whenever you log in" in hazard("autostart", "on").stdout
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, rf"{run_key.WINDOWS_KEY}\Run") as key:
        line, kind = winreg.QueryValueEx(key, "Hazard")
    assert kind == winreg.REG_SZ  # the other kind would have its % expanded
    with subprocess.Popen(line, cwd=computer.home, stdin=subprocess.DEVNULL) as bot:  # noqa: ASYNC220
        try:
            await discord.gateway.identified()
            assert f"on for {folder}, and the bot is running" in hazard("autostart").stdout
            assert "Close its window" in failure(hazard("restore", ".env"))
            assert "until you close its window" in hazard("autostart", "off").stdout
        finally:
            bot.kill()
    assert "is off" in hazard("autostart").stdout


@only_windows
def test_a_command_that_windows_would_cut_short_is_refused(folder, monkeypatch):
    monkeypatch.setenv("LAUNCHED_BY", "p" * 200)
    assert "too long" in failure(hazard("autostart", "on"))
