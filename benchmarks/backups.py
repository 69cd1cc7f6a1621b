"""What the daily backup of a large database costs a table that is playing meanwhile."""

import asyncio
import os
from collections.abc import AsyncIterator
from datetime import date, timedelta
from pathlib import Path

from benchmarks.figures import Figure, Sizes
from benchmarks.harness import open_harness
from benchmarks.maintenance import PLAYERS, wait_during
from bot.store import file
from bot.store.file import copying, daily
from bot.store.file.folder import copies

_TODAY = date(2027, 5, 1)
_ROW_BYTES = 1_000  # for each round; more than a played one takes, with its bets and transfers


async def figures(folder: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    path = folder / "padded.db"
    _pad(path, rows=sizes.rounds * 10)
    async with open_harness(path, PLAYERS) as harness:
        harness.options = {"stack": 5_000, "max_bet": 5, "rounds": 10**6}  # no result to draw
        for _ in range(30):
            await harness.step(0)
        await asyncio.to_thread(daily.back_up, path, _TODAY - timedelta(days=9), 7)
        os.sync()
        yield await wait_during("a backup", harness, _back_up(path))


async def _back_up(path: Path) -> str:
    assert await asyncio.to_thread(daily.back_up, path, _TODAY, 7)
    [copy] = copies(path)
    return f"{copying.size_of(copy.path) / 1e6:,.0f} MB copied, checked, and an old copy deleted"


def _pad(path: Path, rows: int) -> None:
    """A copy goes by pages, so they need not be played. The index gives the check its work."""
    with file.writing(path) as db:
        db.execute("PRAGMA journal_mode = OFF").fetchall()
        db.execute("CREATE TABLE padding (number INTEGER UNIQUE, filler BLOB)")
        sql = """WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ?)
            INSERT INTO padding SELECT n, randomblob(?) FROM numbers"""
        db.execute(sql, (rows, _ROW_BYTES))
