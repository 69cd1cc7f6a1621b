"""The real `hazard run`, through discord.py, against the tests' stand-in for Discord.

The stand-in and its players are another process, so that their work is not counted as the bot's.
"""

import asyncio
import json
import os
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from math import ceil, inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.figures import QUICK, Figure, Sizes

ROOT = Path(__file__).parents[1]
TAP_SECONDS = ANSWER_SECONDS = 3
STEADY = 0.95  # of the taps that are due; a table cannot tap until it has its buttons
SLOWED = 1.2  # times a computer's turn at the first step


@dataclass(frozen=True)
class Crowds:
    games: dict[int, int]  # how often whole games are played, by how many tables at once
    seconds: int  # at each step
    tables: int  # the step that is judged
    steps: tuple[int, ...]
    computer_steps: tuple[int, ...]


FULL_CROWDS = Crowds(
    games={1: 10, 20: 1},
    seconds=18,
    tables=1_000,
    steps=(125, 250, 500, 1_000, 2_000),
    computer_steps=(20, 40, 60, 100, 150),
)
QUICK_CROWDS = Crowds(games={2: 1}, seconds=3, tables=50, steps=(50,), computer_steps=(60,))


@dataclass(frozen=True)
class Step:
    """What the crowd saw with so many tables. Times are in seconds."""

    tables: int
    seconds: float
    answers: list[float]  # from each tap to its first response; endless if Discord took none
    buttons: list[float]  # from each tap until the table's next button was on screen
    computer_seconds: float
    computer_turns: int
    limited_calls: int  # those that count against Discord's 50 a second
    refused: int  # 429s, since the bot started
    cpu: float
    own_cpu: float  # the crowd's

    @property
    def answered(self) -> float:
        return sum(wait <= ANSWER_SECONDS for wait in self.answers) / max(1, len(self.answers))

    @property
    def pace(self) -> float:
        return len(self.answers) / (self.tables * self.seconds / TAP_SECONDS)

    @property
    def holds(self) -> bool:
        return self.answered == 1 and self.pace >= STEADY

    @property
    def computer_turn(self) -> float:
        return self.computer_seconds / self.computer_turns if self.computer_turns else inf

    @property
    def load(self) -> str:
        calls = f"{self.limited_calls / self.seconds:.0f} limited calls a second"
        cores = (
            f"bot {self.cpu / self.seconds:.0%} of a core, crowd {self.own_cpu / self.seconds:.0%}"
        )
        return f"{calls}, {self.refused} 429s; {cores}"


async def figures(folder: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    crowds = QUICK_CROWDS if sizes is QUICK else FULL_CROWDS
    for group in (cpu_for_a_tap, tapping_tables, tables_of_computers):
        async for figure in group(folder, crowds):
            yield figure


async def cpu_for_a_tap(folder: Path, crowds: Crowds) -> AsyncIterator[Figure]:
    for tables, times in crowds.games.items():
        seen = [line async for line in _crowd(folder, "games", tables, times)]
        taps, ours, bare = (sum(line[key] for line in seen) for key in ("taps", "cpu", "bare_cpu"))
        name = f"CPU for a tap / a bare bot's, {tables} at once"
        detail = f"{ours / taps * 1e3:.2f} ms against {bare / taps * 1e3:.2f} ms, in {taps:,} taps"
        yield Figure(name, ours / bare, "x", detail, at_most=2)


async def tapping_tables(folder: Path, crowds: Crowds) -> AsyncIterator[Figure]:
    steps: list[Step] = []
    async with aclosing(_crowd(folder, "together", 4, 0, crowds.seconds, *crowds.steps)) as seen:
        async for line in seen:
            steps.append(Step(**line))
            if steps[-1].tables >= crowds.tables and not steps[-1].holds:
                break
    step = next(step for step in steps if step.tables == crowds.tables)
    name, taps = f"{step.tables:,} tables", f"of {len(step.answers):,}, at 200 ms a call"
    yield Figure(f"{name}: taps answered in 3 s", step.answered * 100, "%", taps, at_least=100)
    yield Figure(f"{name}: pace kept", step.pace * 100, "%", step.load, at_least=STEADY * 100)
    for what, waits in (("an answer", step.answers), ("the next buttons", step.buttons)):
        detail = f"median {_percentile(waits, 50):.2f} s, longest {_percentile(waits, 100):.2f} s"
        yield Figure(f"{name}: p99 for {what}", _percentile(waits, 99), "s", detail)
    tried = "; ".join(f"{s.tables:,}: {s.answered:.1%} answered, {s.pace:.0%} pace" for s in steps)
    if len(crowds.steps) > 1:
        yield Figure("most tables that hold", _most(steps, [s.holds for s in steps]), "", tried)


async def tables_of_computers(folder: Path, crowds: Crowds) -> AsyncIterator[Figure]:
    seen = _crowd(folder, "together", 1, 6, crowds.seconds, *crowds.computer_steps)
    steps = [Step(**line) async for line in seen]
    brisk = [step.computer_turn < SLOWED * steps[0].computer_turn for step in steps]
    tried = "; ".join(f"{step.tables}: {step.computer_turn:.1f} s a turn" for step in steps)
    if len(steps) > 1:
        yield Figure("most tables before computers are slowed", _most(steps, brisk), "", tried)
    last = steps[-1]
    name = f"{last.tables} tables of six computers: 429s"
    yield Figure(name, last.refused, "", last.load, at_most=0)


def _most(steps: Sequence[Step], passed: Sequence[bool]) -> int:
    """The tables at the step before the first that failed."""
    return [0, *(step.tables for step in steps)][[*passed, False].index(False)]


def _percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else inf


async def _crowd(folder: Path, *arguments: object) -> AsyncGenerator[dict[str, Any], None]:
    """Each line that the crowd prints. Its bots get none of the owner's settings."""
    kept = {
        k: v for k, v in os.environ.items() if not k.upper().startswith(("HAZARD_", "DISCORD_"))
    }
    with TemporaryDirectory(dir=folder) as empty:
        crowd = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.rig.stand_in.crowd", *map(str, arguments)),
            cwd=empty,
            env=kept | {"PYTHONPATH": str(ROOT)},
            stdout=asyncio.subprocess.PIPE,
            limit=1 << 24,
        )
        assert crowd.stdout is not None
        try:
            async for line in crowd.stdout:
                yield json.loads(line)
            if await crowd.wait():
                raise RuntimeError("The crowd of players failed; its error is above.")
        finally:
            if crowd.returncode is None:
                crowd.terminate()  # its bots end with it
                await crowd.wait()
