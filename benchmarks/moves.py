"""One move, and a thousand tables."""

import asyncio
import gc
import tracemalloc
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter

from benchmarks.bare_sqlite import RecordingDatabase, replay, replay_all
from benchmarks.figures import Figure, Sizes
from benchmarks.harness import Harness, open_harness
from benchmarks.history import copy_of
from bot.game.table.state import MAX_SEATS
from bot.store import file

FIRST_CHANNEL = 1_000
PACE_SECONDS = 3
BUSY = 0.8  # of the moves a second that this machine makes one by one
SLOW_SYNC_SECONDS = 0.005
_BLOCK = 10  # the sides take turns in blocks, so that a noisy moment falls on all of them


async def one_move(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    channels = [FIRST_CHANNEL + move % 5 for move in range(sizes.moves)]
    async with open_harness(
        copy_of(small, "recorded"), sizes.players, kind=RecordingDatabase
    ) as harness:
        assert isinstance(harness.database, RecordingDatabase)
        transactions = []
        for channel in channels:
            await harness.step(channel)
            # With any that it led to, such as the season's timer.
            transactions.append([each for write in harness.database.take() for each in write])
    bare: list[float] = []
    ours: list[float] = []
    longer: list[float] = []
    async with AsyncExitStack() as stack:
        db = stack.enter_context(file.writing(copy_of(small, "bare")))
        harness = await stack.enter_async_context(
            open_harness(copy_of(small, "ours"), sizes.players)
        )
        old = await stack.enter_async_context(open_harness(large, sizes.players))
        for first in range(0, sizes.moves, _BLOCK):
            block = slice(first, first + _BLOCK)
            bare += [replay(db, transaction) for transaction in transactions[block]]
            ours += [await harness.step(channel) for channel in channels[block]]
            longer += [await old.step(channel) for channel in channels[block]]
    detail = f"{median(ours) * 1e3:.2f} ms against {median(bare) * 1e3:.2f} ms"
    # No target, here or for busy tables: the bare side is the disk's sync, and swings with it.
    yield Figure("one move, to a bare transaction", median(ours) / median(bare), "x", detail)
    detail = f"{median(longer) * 1e3:.2f} ms at {sizes.rounds * 10:,} rounds"
    yield Figure(
        "one move, at ten times the rounds", median(longer) / median(ours), "x", detail, 1.25
    )


async def many_tables(small: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    channels = range(FIRST_CHANNEL, FIRST_CHANNEL + sizes.tables)

    async def all_move_at_once(harness: Harness) -> float:
        began = perf_counter()
        await asyncio.gather(*map(harness.step, channels))
        return perf_counter() - began

    async with open_harness(
        copy_of(small, "busy"), sizes.players, kind=RecordingDatabase
    ) as harness:
        assert isinstance(harness.database, RecordingDatabase)
        # Tables start at every stage of a game, so that games end, and are charted, all along.
        await asyncio.gather(*(harness.warm_up(channel, sizes.warm_moves) for channel in channels))
        with file.writing(copy_of(small, "busy-bare")) as db:
            replay_all(db, harness.database.take())
            script = []
            for _ in range(sizes.bursts + sizes.slow_bursts):
                await all_move_at_once(harness)
                script.append(harness.database.take())
            harness.database.is_recording = False  # so that our own timing does not pay for it
            for name, bursts, sync_seconds, target in (
                ("1,000 busy tables, to a bare loop", sizes.bursts, 0, None),
                ("the same, with 5 ms added to each sync", sizes.slow_bursts, SLOW_SYNC_SECONDS, 2),
            ):
                harness.database.sync_seconds, bare, ours = sync_seconds, 0.0, 0.0
                for _ in range(bursts):
                    bare += replay_all(db, script.pop(0), sync_seconds)
                    ours += await all_move_at_once(harness)
                moves = bursts * sizes.tables
                detail = f"{moves / ours:,.0f} a second against {moves / bare:,.0f}"
                yield Figure(name, bare / ours, "x", detail, at_least=target)
        harness.database.sync_seconds = 0
        waits = await _paced(harness, channels, sizes.paced_seconds)
        yield await _at_this_machines_pace(harness, channels, sizes.paced_seconds)
    detail = f"median {median(waits) * 1e3:.1f} ms, of {len(waits):,} moves"
    slowest = quantiles(waits, n=100)[-1] * 1e3
    # No target: this pace is about what fills a core, so it tells how fast the core is just now.
    yield Figure("1,000 tables, a move each 3 s: 99th centile", slowest, "ms", detail)


async def _at_this_machines_pace(harness: Harness, channels: range, seconds: int) -> Figure:
    """Lone moves set the pace and the unit, afresh for each stretch, as the machine drifts."""
    waits, lone = [], []
    for _ in range(max(1, seconds // (4 * PACE_SECONDS))):
        lone.append(mean([await harness.step(channel) for channel in channels]))
        stretch = min(seconds, 4 * PACE_SECONDS)
        slowed = lone[-1] * len(channels) / BUSY / PACE_SECONDS
        waits += [wait / lone[-1] for wait in await _paced(harness, channels, stretch, slowed)]
    name = f"1,000 tables, {BUSY:.0%} busy: 99th centile"
    detail = f"a lone move's {mean(lone) * 1e3:.2f} ms; median {median(waits):.1f}"
    return Figure(name, quantiles(waits, n=100)[-1], "x", detail, at_most=100)


async def _paced(harness: Harness, channels: range, seconds: int, slowed: float = 1) -> list[float]:
    """Waits run from when a move was due, so that falling behind cannot hide."""
    began, waits = perf_counter(), []

    async def keep_pace(channel: int) -> None:
        offset = harness.random.uniform(0, PACE_SECONDS)
        for turn in range(0, seconds, PACE_SECONDS):
            due = began + (offset + turn) * slowed
            await asyncio.sleep(due - perf_counter())
            await harness.step(channel)
            waits.append(perf_counter() - due)

    await asyncio.gather(*map(keep_pace, channels))
    return waits


async def memory(small: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    def held() -> int:
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    async def finish(harness: Harness, games: int) -> None:
        """Each game has a channel of its own, so that anything kept by channel would show."""
        for _ in range(games):
            channel = 10 * FIRST_CHANNEL + harness.finished
            while channel == 10 * FIRST_CHANNEL + harness.finished:
                await harness.step(channel)

    # Few people, so that the bounded caches of names are full before the count begins.
    async with open_harness(copy_of(small, "memory"), players=MAX_SEATS) as harness:
        tracemalloc.start()
        harness.seats, harness.options = (
            2,
            {"stack": 100, "rounds": 1, "main": "seven", "fixed_bet": 1},
        )
        await finish(harness, sizes.games // 10 + 20)
        before = held()
        await finish(harness, sizes.games)
        growth, before = held() - before, held()
        harness.seats, harness.options, tables = MAX_SEATS, {"stack": 100}, sizes.games // 10 + 10
        for channel in range(FIRST_CHANNEL, FIRST_CHANNEL + tables):
            for _ in range(MAX_SEATS + 4):
                await harness.step(channel)
            harness.forget(channel)
        each = (held() - before) / tables
        tracemalloc.stop()
    yield Figure("memory for each running table", each / 1e3, "KB", f"over {tables:,} tables", 50)
    detail = f"after {sizes.games:,} more games"
    yield Figure("memory growth, beyond bounded caches", growth / 1e3, "KB", detail, at_most=100)
