"""Noticing that the computer has slept, the process was frozen, or the date has been set."""

import asyncio
import time
from collections.abc import Callable

GAP_SECONDS = 10


async def next_gap(at_once: Callable[[], None]) -> float:
    """Wait for a gap, and return its seconds by the computer's clock.

    `at_once` is called before any timer that fell due in the gap, as a task could not be.
    """
    loop = asyncio.get_running_loop()
    gap: asyncio.Future[float] = loop.create_future()

    def look(wall: float, steady: float) -> None:
        if gap.cancelled():
            return
        now = time.time(), time.monotonic()
        # The steady clock stands still in a sleep on most systems, and runs on in a freeze.
        if max(abs(now[0] - wall), now[1] - steady) > GAP_SECONDS:
            at_once()
            gap.set_result(now[0] - wall)
        else:
            loop.call_later(1, look, *now)

    look(time.time(), time.monotonic())
    return await gap
