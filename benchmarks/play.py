"""One move, and a thousand tables."""

import asyncio
import gc
import tracemalloc
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from benchmarks.bare import RecordingDatabase, replay
from benchmarks.figures import Figure, Sizes
from benchmarks.history import copy_of
from benchmarks.room import Room, open_room
from bot.store import file

FIRST_CHANNEL = 1_000
PACE_SECONDS = 3
_BLOCK = 100  # rivals take turns in blocks, so that a noisy moment falls on all of them


async def one_move(small: Path, large: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    channels = [FIRST_CHANNEL + move % 5 for move in range(sizes.moves)]
    async with open_room(copy_of(small, "recorded"), sizes.players, kind=RecordingDatabase) as room:
        for channel in channels:
            await room.step(channel)
        assert isinstance(room.database, RecordingDatabase)
        transactions = room.database.transactions[-sizes.moves :]
    bare: list[float] = []
    ours: list[float] = []
    longer: list[float] = []
    async with AsyncExitStack() as stack:
        db = stack.enter_context(file.writing(copy_of(small, "bare")))
        room = await stack.enter_async_context(open_room(copy_of(small, "ours"), sizes.players))
        old_room = await stack.enter_async_context(open_room(large, sizes.players))
        for first in range(0, sizes.moves, _BLOCK):
            block = slice(first, first + _BLOCK)
            bare += [replay(db, transaction) for transaction in transactions[block]]
            ours += [await room.step(channel) for channel in channels[block]]
            longer += [await old_room.step(channel) for channel in channels[block]]
    detail = f"{median(ours) * 1e3:.2f} ms against {median(bare) * 1e3:.2f} ms"
    yield Figure(
        "one move, to a bare transaction", median(ours) / median(bare), "x", detail, at_most=6
    )
    detail = f"{median(longer) * 1e3:.2f} ms at {sizes.rounds * 10:,} rounds"
    yield Figure(
        "one move, at ten times the rounds", median(longer) / median(ours), "x", detail, 1.25
    )


async def many_tables(small: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    channels = range(FIRST_CHANNEL, FIRST_CHANNEL + sizes.tables)
    turns = max(1, sizes.moves // 200)

    async def flat_out(room: Room) -> float:
        async def keep_busy(channel: int) -> None:
            for _ in range(turns):
                await room.step(channel)

        began = perf_counter()
        await asyncio.gather(*map(keep_busy, channels))
        return turns * sizes.tables / (perf_counter() - began)

    # Tables start at every stage of a game, so that games end, and are charted, all along.
    warm = copy_of(small, "busy")
    async with open_room(warm, sizes.players, kind=RecordingDatabase) as room:
        assert isinstance(room.database, RecordingDatabase)
        await asyncio.gather(*(room.warm_up(channel, sizes.warm_moves) for channel in channels))
        waits = await _paced(room, channels, sizes.paced_seconds)
        before = len(room.database.transactions)
        ours = await flat_out(room)
        transactions = room.database.transactions
    with file.writing(copy_of(small, "busy-bare")) as db:
        times = [replay(db, transaction) for transaction in transactions][before:]
    bare = len(times) / sum(times)
    detail = f"{ours:,.0f} a second against {bare:,.0f}"
    yield Figure("1,000 busy tables, to a bare loop", ours / bare, "x", detail, at_least=0.2)
    detail = f"median {median(waits) * 1e3:.1f} ms, of {len(waits):,} moves"
    slowest = quantiles(waits, n=100)[-1] * 1e3
    yield Figure("1,000 tables, a move each 3 s: 99th centile", slowest, "ms", detail, at_most=300)


async def _paced(room: Room, channels: range, seconds: int) -> list[float]:
    """Waits run from when a move was due, so that falling behind cannot hide."""
    began, waits = perf_counter(), []

    async def keep_pace(channel: int) -> None:
        offset = room.random.uniform(0, PACE_SECONDS)
        for turn in range(0, seconds, PACE_SECONDS):
            due = began + offset + turn
            await asyncio.sleep(due - perf_counter())
            await room.step(channel)
            waits.append(perf_counter() - due)

    await asyncio.gather(*map(keep_pace, channels))
    return waits


async def memory(small: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    def held() -> int:
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    async def finish(room: Room, games: int) -> None:
        """Each game has a channel of its own, so that anything kept by channel would show."""
        for _ in range(games):
            channel = FIRST_CHANNEL + sizes.tables + room.finished
            while channel == FIRST_CHANNEL + sizes.tables + room.finished:
                await room.step(channel)

    # So few people that the bounded caches of names are full before the count begins.
    async with open_room(copy_of(small, "memory"), players=8, rounds=1) as room:
        tracemalloc.start()
        await finish(room, sizes.games // 5)
        before = held()
        await finish(room, sizes.games)
        growth, before = held() - before, held()
        tables = sizes.tables * sizes.games // 10_000 or 1
        for channel in range(FIRST_CHANNEL, FIRST_CHANNEL + tables):
            for _ in range(7):
                await room.step(channel)
        each = (held() - before) / tables
        tracemalloc.stop()
    yield Figure("memory for each running table", each / 1e3, "KB", f"over {tables:,} tables", 50)
    detail = f"after {sizes.games:,} more games"
    yield Figure("memory growth, beyond bounded caches", growth / 1e3, "KB", detail, at_most=100)
