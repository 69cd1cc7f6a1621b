"""A command on a pseudo-terminal."""

import asyncio
import os
import signal
import sys
import termios
from contextlib import asynccontextmanager, suppress

# So that Ctrl-C reaches the command, and it ends when the terminal closes.
_TAKE_TERMINAL = """
import os, signal, sys
os.login_tty(0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])
"""


class PseudoTerminal:
    def __init__(self, process, keyboard):
        self._process, self._keyboard, self._shown = process, keyboard, b""

    def screen(self):
        with suppress(OSError):  # there is no more yet, or the command has ended
            while chunk := os.read(self._keyboard, 4096):
                self._shown += chunk
        return self._shown.decode(errors="replace")

    def echoes(self):
        return bool(termios.tcgetattr(self._keyboard)[3] & termios.ECHO)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def hang_up(self):
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self._keyboard)  # which closes it, and keeps its number ours

    def exit_code(self):
        return self._process.returncode


@asynccontextmanager
async def running(command, env):
    keyboard, its_end = os.openpty()
    os.set_blocking(keyboard, False)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _TAKE_TERMINAL, *command, env=env, stdin=its_end
    )
    try:
        yield PseudoTerminal(process, keyboard)
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        os.close(its_end)
        os.close(keyboard)
        await process.wait()
