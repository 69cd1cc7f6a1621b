"""Staying under a channel's own limits, by making its calls of one kind one at a time.

discord.py learns those limits from Discord's answers, and waits them out. But an answer does not
count the calls that are still on their way, so where they overlap it lets one too many through.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal
from weakref import WeakValueDictionary

HUNG_SECONDS = 2

Verb = Literal["post", "edit", "delete"]  # Discord limits each apart


class Lanes:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[int, Verb], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def enter(self, channel: int, verb: Verb) -> AsyncIterator[None]:
        """Wait until the call ahead has returned, or has hung."""
        lock = self._locks.setdefault((channel, verb), asyncio.Lock())
        await lock.acquire()

        def let_by() -> None:
            if not watchdog.cancelled():  # only once: by now the lock may be another's
                watchdog.cancel()
                lock.release()

        watchdog = asyncio.get_running_loop().call_later(HUNG_SECONDS, let_by)
        try:
            yield
        finally:
            let_by()
