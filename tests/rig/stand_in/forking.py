"""Starting `hazard` in a process that has done its imports, which are most of a start's cost."""

import asyncio
import multiprocessing
import os
import runpy
import sys
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[3]
_READ_AFTER_IMPORTS = "HAZARD_", "DISCORD_", "STAND_IN_", "PYTEST_"


def _read_at_the_start(env):
    return {name: text for name, text in env.items() if not name.startswith(_READ_AFTER_IMPORTS)}


_USUAL = _read_at_the_start(os.environ) | {"PYTHONPATH": str(ROOT)}


def can_fork(env):
    """It is safe only on Linux. And Python or an import may read any other variable."""
    return sys.platform == "linux" and _read_at_the_start(env) == _USUAL


async def fork(script, env):
    """Run a script, with its arguments, in the current folder. Each stream is a pipe."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.rig.stand_in.preloaded"])
    (its_in, stdin), (stdout, its_out), (stderr, its_err) = (context.Pipe(False) for _ in range(3))
    child = context.Process(target=_run, args=(script, env, Path.cwd(), its_in, its_out, its_err))
    with its_in, its_out, its_err, patch.dict(os.environ, PYTHONPATH=str(ROOT)):
        child.start()  # and the server that it forks from, the first time
    writer, _ = await asyncio.get_running_loop().connect_write_pipe(asyncio.Protocol, stdin)
    return _Forked(child, writer, await _reader(stdout), await _reader(stderr))


class _Forked:
    """As much of asyncio's `Process` as we use."""

    def __init__(self, child, stdin, stdout, stderr):
        self._child, self.pid = child, child.pid
        self.stdin, self.stdout, self.stderr = stdin, stdout, stderr

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (it is another process)
            await asyncio.sleep(0.01)
        return self.returncode


async def _reader(pipe):
    reader = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader


def _run(script, env, folder, *pipes):
    for number, pipe in enumerate(pipes):
        with pipe:
            os.dup2(pipe.fileno(), number)
    # The old streams believe that they are pytest's files.
    sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    sys.argv = script
    runpy.run_path(script[0], run_name="__main__")
