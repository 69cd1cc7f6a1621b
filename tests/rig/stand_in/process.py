"""A bot in a process of its own."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from tests.rig.stand_in.clock import real
from tests.rig.stand_in.forking import ROOT, can_fork, fork
from tests.rig.stand_in.world import TOKEN
from tests.rig.systems import WINDOWS, file_limits, kill

LAUNCHER = Path(__file__).with_name("launcher.py")


class BotProcess:
    def __init__(self, process):
        self.process, self.log, self.printed = process, "", ""
        self._console_is_free = asyncio.Event()
        self._console_is_free.set()
        self._reading = asyncio.create_task(self._read_log())

    async def step_clock(self, seconds):
        """Set its wall clock forward or back. The monotonic clock runs on."""
        await self._ask(seconds)

    async def cpu_seconds(self):
        return float(await self._ask(0))

    def ask_to_stop(self, by=signal.SIGTERM):
        """Windows has only Ctrl-C, which at a console would reach the tests too."""
        if WINDOWS:
            self.process.stdin.write(b"Ctrl-C\n")
        else:
            self.process.send_signal(by)

    async def stop(self, by=signal.SIGTERM):
        self.ask_to_stop(by)
        return await self.ended()

    async def close_window(self):
        if WINDOWS:
            self.process.stdin.write(b"Close\n")
        else:
            self.process.send_signal(signal.SIGHUP)
        return await self.ended()

    @contextmanager
    def console_blocked(self):
        """Nobody reads its standard error, so writing to that soon blocks."""
        self._console_is_free.clear()
        try:
            yield
        finally:
            self._console_is_free.set()

    @contextmanager
    def disk_full(self):
        """No file of its may grow by a byte, so every write fails. Only on Linux."""
        resource = file_limits()
        usual = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, usual)

    async def kill(self):
        kill(self.process.pid)
        await self.ended()

    async def ended(self):
        """Its exit code. Then `log` is whole, and `printed` is its standard output."""
        self.printed += _text(await self.process.stdout.read())
        await self._reading
        return await self.process.wait()

    async def _ask(self, step):
        self.process.stdin.write(f"{step}\n".encode())
        return await self.process.stdout.readline()

    async def _read_log(self):
        async for line in self.process.stderr:
            self.log += _text(line)
            await self._console_is_free.wait()


def _text(output):
    return output.decode().replace(os.linesep, "\n")


@asynccontextmanager
async def launch(port, module, *arguments, seconds=90, may_fork=False, **variables):
    """Run a module in the current folder, for at most so many seconds."""
    script = [str(LAUNCHER), str(port), module, *arguments]
    usual = {"DISCORD_TOKEN": TOKEN, "HAZARD_LOG_LEVEL": "DEBUG", "PYTHONPATH": str(ROOT)}
    env = os.environ | usual | variables
    if may_fork and can_fork(env):
        process = await fork(script, env)
    else:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", *script, env=env, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
    running = BotProcess(process)
    limit = asyncio.get_running_loop().call_later(real(seconds), process.stdin.close)
    try:
        yield running
    finally:
        limit.cancel()
        process.stdin.close()  # which ends it at once
        await running.ended()
        print(running.log[-8000:], end="", file=sys.stderr)  # pytest shows it on a failure
