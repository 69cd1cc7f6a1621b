"""A command at a real terminal, where a test reads the screen and types."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress

import pytest

from tests.rig.stand_in import ROOT, until
from tests.rig.systems import WINDOWS

if not WINDOWS:
    import termios

CTRL_C = "\x03"

# So that Ctrl-C reaches the command, and it ends when the terminal closes.
_TAKE_TERMINAL = """
import os, signal, sys
os.login_tty(0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])
"""

# `hazard`, with discord.py pointed at a port on loopback.
HAZARD = """
import discord, yarl
discord.http.Route.BASE = "http://localhost:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://localhost:{port}/gateway")
from bot.cli.commands import app
app()
"""


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard = process, keyboard
        self._shown, self._read_to = b"", 0

    @property
    def screen(self):
        """All that it has ever shown, what was typed included."""
        with suppress(OSError):  # there is no more yet, or the command has ended
            while chunk := os.read(self._keyboard, 4096):
                self._shown += chunk
        return self._shown.decode(errors="replace")

    async def shows(self, words):
        """Wait for some words, later than the last that were waited for."""
        await until(lambda: words in self.screen[self._read_to :], seconds=60)
        self._read_to = self.screen.index(words, self._read_to) + len(words)

    @property
    def shows_typing(self):
        return bool(termios.tcgetattr(self._keyboard)[3] & termios.ECHO)

    async def hides_typing(self):
        await until(lambda: not self.shows_typing)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    async def answer(self, question, words=""):
        await self.shows(question)
        self.type(f"{words}\r")

    async def ended(self):
        await until(lambda: self.screen and self.process.returncode is not None, seconds=60)
        return self.process.returncode


@asynccontextmanager
async def at_a_terminal(*arguments, **variables):
    """Run Python with these arguments. Its browser does nothing, unless a test gives `BROWSER`."""
    if WINDOWS:
        pytest.skip("Windows has no POSIX terminal.")
    keyboard, its_end = os.openpty()
    os.set_blocking(keyboard, False)
    usual = {"PYTHONPATH": str(ROOT), "TERM": "xterm", "BROWSER": "true"}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _TAKE_TERMINAL, sys.executable, *arguments),
        env=os.environ | usual | variables,
        stdin=its_end,
    )
    terminal = Terminal(process, keyboard)
    try:
        yield terminal
        assert "Traceback" not in terminal.screen
    finally:
        print(terminal.screen, file=sys.stderr)  # pytest shows it on a failure
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        os.close(its_end)
        os.close(keyboard)
        await process.wait()
