"""Boards, statistics and the command line, as history grows tenfold."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter, time

from benchmarks.figures import QUICK, Figure, Sizes
from benchmarks.play import FIRST_CHANNEL
from benchmarks.room import SERVER, Room, open_room
from bot.drawing.standings.leaderboard import board_message
from bot.drawing.standings.stats import stats_message
from bot.i18n.language import ENGLISH
from bot.models.periods import Period
from bot.store.standings import boards, stats
from bot.store.standings.boards import Board

_REPEATS = 9

# Times the command itself, without Python's start-up: the mean of several runs if it is brief.
_COMMAND = """
import statistics, sys, time
from bot.cli.commands import app
clock, times = getattr(time, sys.argv[1]), []
while sum(times) < 3 or (len(times) < 3 and times[0] < 20):
    sys.stdout.seek(0)
    began = clock()
    if app(sys.argv[2:], standalone_mode=False):
        sys.exit(1)
    times.append(clock() - began)
peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(statistics.mean(times), peak, file=sys.stderr)
"""


async def _board(board: Board, period: Period, room: Room, user: int) -> None:
    page = await room.database.read(boards.page, SERVER, time(), board, period, 0, user)
    board_message(page, "viewer", ENGLISH)


async def _filled_board(
    board: Board, period: Period, season: int | None, room: Room, user: int
) -> None:
    page = await room.database.read(boards.page, SERVER, time(), board, period, 0, user, season)
    if not page.standings:
        raise RuntimeError(f"The history has no {board}, so timing them would show nothing.")
    board_message(page, "viewer", ENGLISH)


_OF_THE_SEASON = {
    "points of all time": partial(_filled_board, Board.POINTS, Period.ALL, None),
    "titles of all time": partial(_filled_board, Board.TITLES, Period.ALL, None),
    "points of a past season": partial(_filled_board, Board.POINTS, Period.SEASON, 1),
}


async def _stats(room: Room, user: int) -> None:
    if found := await room.database.read(stats.of_user, SERVER, user):
        await stats_message(found, "viewer", ENGLISH, pictures=True)


async def standings(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    async with open_room(small, sizes.players) as young, open_room(large, sizes.players) as old:

        async def compare(read: Callable[[Room, int], Awaitable[None]]) -> tuple[float, float]:
            times: dict[Room, list[float]] = {young: [], old: []}
            for user, room in product(range(1, _REPEATS + 1), times):
                began = perf_counter()
                await read(room, user)
                times[room].append(perf_counter() - began)
            return median(times[old]) / median(times[young]), median(times[old]) * 1e3

        every = {(b, p): await compare(partial(_board, b, p)) for b, p in product(Board, Period)}
        worst = max(every, key=lambda which: every[which])
        slowest = max(ms for _, ms in every.values())
        detail = f"worst of {len(every)}: {'/'.join(worst)}; the slowest takes {slowest:.1f} ms"
        yield Figure("a board, at ten times the rounds", every[worst][0], "x", detail, at_most=2)
        for name, read in _OF_THE_SEASON.items():
            ratio, ms = await compare(read)
            yield Figure(f"{name}, at ten times the rounds", ratio, "x", f"{ms:.1f} ms", at_most=2)
        ratio, ms = await compare(_stats)
        yield Figure(
            "/stats, at ten times the rounds", ratio, "x", f"{ms:.1f} ms, drawn", at_most=2
        )
        yield await _move_during_board(old)


async def _move_during_board(room: Room) -> Figure:
    """A queue of boards is read. A move that waited its turn would take as long as the queue."""
    moves, queues = [], []
    for _ in range(_REPEATS):
        began = perf_counter()
        queue = asyncio.gather(*(_board(Board.WINNINGS, Period.ALL, room, 1) for _ in range(50)))
        await asyncio.sleep(0)
        moves.append(await room.step(2 * FIRST_CHANNEL))
        await queue
        queues.append(perf_counter() - began)
    detail = f"{median(moves) * 1e3:.1f} ms, while 50 boards take {median(queues) * 1e3:.0f} ms"
    return Figure(
        "a move made during boards, to the boards", median(moves) / median(queues), "x", detail, 0.5
    )


async def _hazard(command: str, database: Path, *, sharing: bool) -> tuple[float, float]:
    """Seconds, and peak megabytes. One that is sharing a core counts only its own time on it."""
    export = database.with_suffix(".json")
    arguments = (command, str(export)) if command == "verify" else (command,)
    output = export if command == "export" else database.with_suffix(".out")
    clock = "process_time" if sharing else "perf_counter"
    with output.open("wb") as out:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _COMMAND, clock, *arguments),
            env=os.environ | {"HAZARD_DATABASE": str(database)},
            stdout=out,
            stderr=asyncio.subprocess.PIPE,
        )
        if sharing:
            os.sched_setaffinity(process.pid, {min(os.sched_getaffinity(0))})
        said = (await process.communicate())[1].decode()
    if process.returncode:
        raise RuntimeError(f"hazard {command} failed: {said}")
    seconds, kilobytes = map(float, said.split())
    return seconds, kilobytes / 1e3


async def command_line(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    # A machine's speed drifts by a third within seconds, so brief runs share a core and its drift.
    sharing = sizes is QUICK
    for command in ("export", "verify", "check"):
        both = [_hazard(command, database, sharing=sharing) for database in (small, large)]
        runs = await asyncio.gather(*both) if sharing else [await run for run in both]
        (before, held_before), (after, held) = runs
        detail = f"{before:.2f} s, then {after:.2f} s"
        yield Figure(f"{command}, at ten times the rounds", after / before, "x", detail, at_most=12)
        detail = f"{held_before:.0f} MB, then {held:.0f} MB"
        yield Figure(f"{command}: peak memory", held / held_before, "x", detail, at_most=1.25)
