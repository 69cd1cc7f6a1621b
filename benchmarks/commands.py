"""`export`, `verify` and `check`, as history grows tenfold."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.figures import Figure, Sizes


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the process's peak so far


class Trial(NamedTuple):
    small: Run
    large: Run

    @property
    def ratio(self) -> float:
        return self.large.seconds / self.small.seconds


Runner = Callable[[], Awaitable[Run]]


async def figures(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    for command in ("export", "verify", "check"):
        async with _runner(command, small) as run_small, _runner(command, large) as run_large:
            trials = [await _trial(run_small, run_large) for _ in range(sizes.command_trials)]
        middle = sorted(trials, key=lambda trial: trial.ratio)[len(trials) // 2]
        detail = f"{middle.small.seconds:.2f} s, then {middle.large.seconds:.2f} s"
        yield Figure(f"{command}, at ten times the rounds", middle.ratio, "x", detail, at_most=12)
        before, after = (run.megabytes for run in trials[-1])
        detail = f"{before:.0f} MB, then {after:.0f} MB"
        yield Figure(f"{command}: peak memory", after / before, "x", detail, at_most=1.25)


async def _trial(run_small: Runner, run_large: Runner) -> Trial:
    """Time one long run amid ten short ones, as a machine can drift by a third within seconds."""
    short = [await run_small() for _ in range(5)]
    long = await run_large()
    short += [await run_small() for _ in range(5)]
    return Trial(Run(mean(run.seconds for run in short), short[-1].megabytes), long)


@asynccontextmanager
async def _runner(command: str, database: Path) -> AsyncIterator[Runner]:
    """Start a process of the command's own, so that its memory can be read."""
    export = database.with_suffix(".json")
    arguments = (command, str(export)) if command == "verify" else (command,)
    output = export if command == "export" else database.with_suffix(".out")
    with output.open("wb") as out:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "benchmarks.command_timer", *arguments),
            env=os.environ | {"HAZARD_DATABASE": str(database)},
            stdin=PIPE,
            stdout=out,
            stderr=PIPE,
        )
    # Both sizes use one core, since each core of a virtual machine drifts in its own way.
    os.sched_setaffinity(process.pid, {min(os.sched_getaffinity(0))})
    asks, answers = process.stdin, process.stderr
    assert asks is not None
    assert answers is not None

    async def run() -> Run:
        asks.write(b"\n")
        said = await answers.readline()
        try:
            seconds, kilobytes = map(float, said.split())
        except ValueError:
            asks.close()
            said += await answers.read()
            raise RuntimeError(f"hazard {command} failed: {said.decode()}") from None
        return Run(seconds, kilobytes / 1e3)

    try:
        yield run
    finally:
        asks.close()
        await process.wait()
