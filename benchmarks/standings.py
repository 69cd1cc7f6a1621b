"""Boards and statistics, as history grows tenfold."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from time import perf_counter, time

from benchmarks.figures import Figure, Sizes
from benchmarks.harness import SERVER, Harness, open_harness
from benchmarks.moves import FIRST_CHANNEL
from bot.drawing.standings.leaderboard import board_message
from bot.drawing.standings.stats import stats_message
from bot.i18n.language import ENGLISH
from bot.models.periods import Period
from bot.store.standings import boards, stats
from bot.store.standings.boards import Board

_REPEATS = 9


async def _board(board: Board, period: Period, harness: Harness, user: int) -> None:
    page = await harness.database.read(boards.page, SERVER, time(), board, period, 0, user)
    board_message(page, "viewer", ENGLISH)


async def _filled_board(
    board: Board, period: Period, season: int | None, harness: Harness, user: int
) -> None:
    page = await harness.database.read(boards.page, SERVER, time(), board, period, 0, user, season)
    if not page.standings:
        raise RuntimeError(f"The history has no {board}, so timing them would show nothing.")
    board_message(page, "viewer", ENGLISH)


_OF_THE_SEASON = {
    "points of all time": partial(_filled_board, Board.POINTS, Period.ALL, None),
    "titles of all time": partial(_filled_board, Board.TITLES, Period.ALL, None),
    "points of a past season": partial(_filled_board, Board.POINTS, Period.SEASON, 1),
}


async def _stats(harness: Harness, user: int) -> None:
    if found := await harness.database.read(stats.of_user, SERVER, user):
        season = await harness.database.read(boards.running_season, SERVER, time(), user)
        await stats_message(found, season, "viewer", ENGLISH, pictures=True)


async def figures(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    async with (
        open_harness(small, sizes.players) as young,
        open_harness(large, sizes.players) as old,
    ):

        async def compare(read: Callable[[Harness, int], Awaitable[None]]) -> tuple[float, float]:
            times: dict[Harness, list[float]] = {young: [], old: []}
            for user, harness in product(range(1, _REPEATS + 1), times):
                began = perf_counter()
                await read(harness, user)
                times[harness].append(perf_counter() - began)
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


async def _move_during_board(harness: Harness) -> Figure:
    """A queue of boards is read. A move that waited its turn would take as long as the queue."""
    moves, queues = [], []
    for _ in range(_REPEATS):
        began = perf_counter()
        queue = asyncio.gather(*(_board(Board.WINNINGS, Period.ALL, harness, 1) for _ in range(50)))
        await asyncio.sleep(0)
        moves.append(await harness.step(2 * FIRST_CHANNEL))
        await queue
        queues.append(perf_counter() - began)
    detail = f"{median(moves) * 1e3:.1f} ms, while 50 boards take {median(queues) * 1e3:.0f} ms"
    return Figure(
        "a move made during boards, to the boards", median(moves) / median(queues), "x", detail, 0.5
    )
