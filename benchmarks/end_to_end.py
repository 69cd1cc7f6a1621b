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

from benchmarks.figures import Figure

ROOT = Path(__file__).parents[1]
_LOAD = "tests.rig.players.load_generator"
TAP_SECONDS = ANSWER_SECONDS = 3
STEADY = 0.95  # of the taps that are due; a table cannot tap until it has its buttons
TAP_TARGETS = {20: 2.7}  # times the durable bot's CPU, by how many tables play at once
SLOWED = 1.2  # times a computer's turn at the first step


@dataclass(frozen=True)
class Load:
    games: dict[int, int]  # how often whole games are played, by how many tables at once
    seconds: int  # at each step
    tables: int  # the step that is judged
    steps: tuple[int, ...]
    computer_steps: tuple[int, ...]


FULL_LOAD = Load(
    games={1: 10, 20: 5},
    seconds=18,
    tables=750,
    steps=(250, 500, 750, 1_000),
    computer_steps=(20, 40, 60, 100, 150),
)
QUICK_LOAD = Load(games={20: 1}, seconds=3, tables=50, steps=(50,), computer_steps=(60,))


@dataclass(frozen=True)
class Step:
    """What the load generator saw with so many tables. Times are in seconds."""

    tables: int
    seconds: float
    answers: list[float]  # from each tap to its first response; endless if Discord took none
    buttons: list[float]  # from each tap until the table's next button was on screen
    computer_seconds: float
    computer_turns: int
    limited_calls: int  # those that count against Discord's 50 a second
    refused: int  # 429s, since the bot started
    cpu: float
    own_cpu: float  # the load generator's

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
    def usage(self) -> str:
        calls = f"{self.limited_calls / self.seconds:.0f} limited calls a second"
        bot, players = self.cpu / self.seconds, self.own_cpu / self.seconds
        return f"{calls}, {self.refused} 429s; bot {bot:.0%} of a core, players {players:.0%}"


async def cpu_for_a_tap(folder: Path, load: Load) -> AsyncIterator[Figure]:
    for tables, times in load.games.items():
        seen = [line async for line in generate(folder, _LOAD, "games", tables, times)]
        taps = sum(line["taps"] for line in seen)
        ours, theirs = (sum(line[key] for line in seen) / taps for key in ("cpu", "durable_cpu"))
        name = f"a tap's CPU, to the durable bot's, {tables} at once"
        detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms, in {taps:,} taps"
        yield Figure(name, ours / theirs, "x", detail, at_most=TAP_TARGETS.get(tables))


async def tapping_tables(folder: Path, load: Load) -> AsyncIterator[Figure]:
    steps: list[Step] = []
    async with aclosing(generate(folder, _LOAD, "paced", 4, 0, load.seconds, *load.steps)) as seen:
        async for line in seen:
            steps.append(Step(**line))
            if steps[-1].tables >= load.tables and not steps[-1].holds:
                break
    step = next(step for step in steps if step.tables == load.tables)
    name, taps = f"{step.tables:,} tables", f"of {len(step.answers):,}, at 200 ms a call"
    yield Figure(f"{name}: taps answered in 3 s", step.answered * 100, "%", taps, at_least=100)
    yield Figure(f"{name}: pace kept", step.pace * 100, "%", step.usage, at_least=STEADY * 100)
    for what, waits in (("an answer", step.answers), ("the next buttons", step.buttons)):
        detail = f"median {_percentile(waits, 50):.2f} s, longest {_percentile(waits, 100):.2f} s"
        yield Figure(f"{name}: p99 for {what}", _percentile(waits, 99), "s", detail)
    tried = "; ".join(f"{s.tables:,}: {s.answered:.1%} answered, {s.pace:.0%} pace" for s in steps)
    if len(load.steps) > 1:
        yield Figure("most tables that hold", _most(steps, [s.holds for s in steps]), "", tried)


async def tables_of_computers(folder: Path, load: Load) -> AsyncIterator[Figure]:
    seen = generate(folder, _LOAD, "paced", 1, 6, load.seconds, *load.computer_steps)
    steps = [Step(**line) async for line in seen]
    full_speed = [step.computer_turn < SLOWED * steps[0].computer_turn for step in steps]
    tried = "; ".join(f"{step.tables}: {step.computer_turn:.1f} s a turn" for step in steps)
    if len(steps) > 1:
        yield Figure("most tables before computers are slowed", _most(steps, full_speed), "", tried)
    last = steps[-1]
    name = f"{last.tables} tables of six computers: 429s"
    yield Figure(name, last.refused, "", last.usage, at_most=0)


def _most(steps: Sequence[Step], passed: Sequence[bool]) -> int:
    """The tables at the step before the first that failed."""
    return [0, *(step.tables for step in steps)][[*passed, False].index(False)]


def _percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else inf


async def generate(
    folder: Path, module: str, *arguments: object
) -> AsyncGenerator[dict[str, Any], None]:
    """Each line that a module of players prints. Its bots get none of the owner's settings."""
    kept = {
        k: v for k, v in os.environ.items() if not k.upper().startswith(("HAZARD_", "DISCORD_"))
    }
    with TemporaryDirectory(dir=folder) as empty:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *map(str, arguments)),
            cwd=empty,
            env=kept | {"PYTHONPATH": str(ROOT)},
            stdout=asyncio.subprocess.PIPE,
            limit=1 << 24,
        )
        assert process.stdout is not None
        try:
            async for line in process.stdout:
                yield json.loads(line)
            if await process.wait():
                raise RuntimeError("The players failed; their error is above.")
        finally:
            if process.returncode is None:
                process.terminate()  # its bots end with it
                await process.wait()
