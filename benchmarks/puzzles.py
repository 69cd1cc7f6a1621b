"""The daily puzzle: making one beside a table, and its streaks as history grows tenfold."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, time

from benchmarks.figures import Figure, Sizes
from benchmarks.harness import SERVER, Harness, open_harness
from benchmarks.moves import FIRST_CHANNEL
from bot.answering.puzzle import puzzle_of
from bot.drawing.standings.leaderboard import board_message
from bot.drawing.standings.stats import stats_message
from bot.i18n.language import ENGLISH
from bot.manager import puzzle
from bot.models.people import Person
from bot.models.periods import Period, day_of
from bot.store import players, puzzles
from bot.store.file import Connection
from bot.store.standings import boards
from bot.store.standings.boards import Board

_REPEATS = 25
_SUNDAYS = [date(2027, 1, 3) + timedelta(weeks=n) for n in range(100)]


def _fill(db: Connection, people: int, days: int) -> None:
    """Everyone has solved every day up to today. Nothing that is timed reads their mains."""
    for user in range(1, people + 1):
        players.enrol(db, SERVER, Person(user, f"player {user}"))
    for streak in range(1, days + 1):
        day = day_of(time(), "UTC") - timedelta(days=days - streak)
        sql = """INSERT INTO puzzles
            SELECT id, ?, server, id % 3, '', '56789', 'solved', ?, 0 FROM players"""
        db.execute(sql, (str(day), streak))


async def _board(harness: Harness, user: int) -> None:
    read = harness.database.read
    page = await read(boards.page, SERVER, time(), Board.PUZZLE, Period.ALL, 0, user)
    assert page.own
    board_message(page, "viewer", ENGLISH)


async def _streak(harness: Harness, user: int) -> None:
    context = await harness.database.read(puzzle.context, SERVER, user, time())
    assert context.streak


async def _stats(harness: Harness, user: int) -> None:
    name = await harness.database.read(players.labels, SERVER, [Person(user, f"player {user}")])
    record = await harness.database.read(puzzles.record, SERVER, user, time())
    assert record
    season = await harness.database.read(boards.running_season, SERVER, time(), user)
    await stats_message(None, season, name[user], ENGLISH, pictures=False, puzzles=record)


_READS: dict[str, Callable[[Harness, int], Awaitable[None]]] = {
    "the puzzle's board": _board,
    "a streak": _streak,
    "a solver's /stats": _stats,
}


async def figures(folder: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    days = sizes.rounds // sizes.players
    async with (
        open_harness(folder / "few-puzzles.db", sizes.players) as young,
        open_harness(folder / "many-puzzles.db", sizes.players) as old,
    ):
        async for figure in _making(young):
            yield figure
        await young.database.write(_fill, sizes.players, days)
        await old.database.write(_fill, sizes.players, 10 * days)
        for name, read in _READS.items():
            times: dict[Harness, list[float]] = {young: [], old: []}
            for user, harness in product(range(1, _REPEATS + 1), times):
                began = process_time()
                await read(harness, user)
                times[harness].append(process_time() - began)
            ratio, ms = median(times[old]) / median(times[young]), median(times[old]) * 1e3
            detail = f"{ms:.1f} ms of CPU"
            yield Figure(f"{name}, at ten times the rows", ratio, "x", detail, at_most=2)


async def _making(harness: Harness) -> AsyncIterator[Figure]:
    """A table moves just as each Sunday's puzzle is begun."""

    async def make(day: date) -> float:
        began = perf_counter()
        await puzzle_of(day)
        return (perf_counter() - began) * 1e3

    makings, during, alone = [], [], []
    for day in _SUNDAYS:
        alone.append(await harness.step(FIRST_CHANNEL) * 1e3)
        making = asyncio.create_task(make(day))
        during.append(await harness.step(FIRST_CHANNEL) * 1e3)
        makings.append(await making)
    detail = f"the longest of {len(makings)} takes {max(makings):.0f} ms"
    yield Figure("making a Sunday's puzzle, on a thread", median(makings), "ms", detail)
    slow, slow_alone = (quantiles(times, n=20)[-1] for times in (during, alone))
    detail = f"{slow_alone:.1f} ms alone; medians {median(during):.1f} and {median(alone):.1f}"
    yield Figure("a move made meanwhile: 95th percentile", slow, "ms", detail, at_most=20)
