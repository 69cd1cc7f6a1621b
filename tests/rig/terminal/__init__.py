"""A command at a real terminal, where a test reads the screen and types."""

import os
import shlex
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.rig.stand_in import ROOT, until
from tests.rig.systems import WINDOWS

if WINDOWS:
    from tests.rig.terminal.windows import running
else:
    from tests.rig.terminal.posix import running

CTRL_C = "\x03"

# Points discord.py at a port on loopback.
ON_LOOPBACK = """
import discord, yarl
discord.http.Route.BASE = "http://localhost:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://localhost:{port}/gateway")
if __import__("os").name == "nt":  # nor may it meet the developer's own autostart
    from bot.cli.autostart import run_key
    run_key.WINDOWS_KEY = r"Software\\Hazard's tests\\{port}"
"""
HAZARD = f"""{ON_LOOPBACK}
from bot.cli.commands import app
app()
"""


class Terminal:
    def __init__(self, device):
        self._device, self._shown, self._read_to = device, "", 0

    @property
    def screen(self):
        """All that it has shown, what was typed included. Windows forgets what was rubbed out."""
        if self._device:
            self._shown = self._device.screen()
        return self._shown

    def close(self):
        print(self.screen, file=sys.stderr)  # pytest shows it on a failure
        self._device = None

    async def shows(self, words):
        """Wait for some words, later than the last that were waited for."""
        await until(lambda: words in self.screen[self._read_to :], seconds=60)
        self._read_to = self.screen.index(words, self._read_to) + len(words)

    @property
    def shows_typing(self):
        return self._device.echoes()

    async def hides_typing(self):
        await until(lambda: not self.shows_typing)

    def type(self, keys):
        self._device.type(keys)

    def hang_up(self):
        """Close its window. Not on Windows."""
        self._shown = self.screen
        self._device.hang_up()

    async def answer(self, question, words=""):
        await self.shows(question)
        self.type(f"{words}\r")

    async def ended(self):
        await until(lambda: self.screen and self._device.exit_code() is not None, seconds=60)
        return self._device.exit_code()


def browser_that_runs(code):
    """Return a value for `BROWSER`, which is a list like `PATH`."""
    assert os.pathsep not in code  # or the real browser would open
    return f"{shlex.join([sys.executable, '-c', code])} %s"


def own_home(home):
    """Return the variables that keep a command from the developer's home folder and services."""
    places = {"HOME": home, "XDG_CONFIG_HOME": home / ".config", "XDG_RUNTIME_DIR": home / "run"}
    bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/run/bus"}
    return {name: str(path) for name, path in places.items()} | bus


@asynccontextmanager
async def at_a_terminal(*arguments, **variables):
    """Run Python with these arguments. Its browser does nothing, unless a test gives `BROWSER`."""
    usual = {"PYTHONPATH": str(ROOT), "TERM": "xterm", "BROWSER": browser_that_runs("pass")}
    env = os.environ | usual | own_home(Path("home").absolute()) | variables
    async with running([sys.executable, *arguments], env) as device:
        terminal = Terminal(device)
        try:
            yield terminal
            assert "Traceback" not in terminal.screen
        finally:
            terminal.close()
