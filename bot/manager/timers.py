"""One timer for each key, with no task until it fires."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

log = logging.getLogger(__name__)


class Timers:
    """Setting a timer again replaces it only while it waits: work that has begun is finished."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._waiting: dict[Hashable, asyncio.TimerHandle] = {}
        self._working: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, key: Hashable, due: float, work: Callable[[], Awaitable[object]]) -> None:
        self.set_in(key, due - self._now(), work)

    def set_in(self, key: Hashable, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        self.clear(key)
        if not self._closed:
            self._waiting[key] = asyncio.get_running_loop().call_later(
                seconds, self._fire, key, work
            )

    def clear(self, key: Hashable) -> None:
        if key in self._waiting:
            self._waiting.pop(key).cancel()

    async def close(self, patience: float) -> None:
        """Drop the timers that wait, and give those at work this long to finish."""
        self._closed = True
        for key in list(self._waiting):
            self.clear(key)
        if self._working:
            await asyncio.wait(self._working, timeout=patience)

    def _fire(self, key: Hashable, work: Callable[[], Awaitable[object]]) -> None:
        del self._waiting[key]
        task = asyncio.create_task(self._run(key, work))
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    @staticmethod
    async def _run(key: Hashable, work: Callable[[], Awaitable[object]]) -> None:
        try:
            await work()
        except Exception:
            log.exception("Timer %s failed", key)
