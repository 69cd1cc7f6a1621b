"""Staying under Discord's global limit by ourselves. Interactions' own endpoints are outside it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiohttp

from bot.connection.buckets import CLOCK_TICK

CALLS_A_SECOND = 46  # of Discord's 50; the rest are for calls under way with no slot


class Pacer:
    """Our calls hold a slot until they return or hang. Every call then holds one for a second.

    Discord counts it somewhere in between, so no delay on the way can bunch calls over the limit.
    The trace sees calls that never asked for a slot too: a login's, and discord.py's retries.
    """

    def __init__(self, trace: aiohttp.TraceConfig, share: float) -> None:
        """`share` is this process's part of the token, when there are several."""
        self._slots = max(1, int(CALLS_A_SECOND * share))
        self._in_use = 0
        # Dicts as ordered sets, under whether they are urgent.
        self._waiting: dict[bool, dict[Callable[[], object], None]] = {True: {}, False: {}}
        trace.on_request_end.append(self._count)
        trace.on_request_exception.append(self._count)

    def take(self, try_again: Callable[[], object], *, urgent: bool) -> bool:
        """Take a slot, which must be given back; or be called when it is worth asking again."""
        if self._has_room(urgent):
            self._in_use += 1
            return True
        self._waiting[urgent][try_again] = None
        return False

    def give_back(self) -> None:
        self._in_use -= 1
        if any(self._waiting.values()):  # once the caller has noted how its own call went
            asyncio.get_running_loop().call_soon(self._serve)

    @asynccontextmanager
    async def slot(self, *, urgent: bool = False) -> AsyncIterator[None]:
        """Wait for a slot: unless it is urgent, one that nobody else needs."""
        while not self._has_room(urgent):  # noqa: ASYNC110 (it is time that frees one)
            await asyncio.sleep(1)
        self._in_use += 1
        try:
            yield
        finally:
            self.give_back()

    async def _count(
        self,
        _: object,
        __: object,
        call: aiohttp.TraceRequestEndParams | aiohttp.TraceRequestExceptionParams,
    ) -> None:
        if "Authorization" in call.headers:
            self._in_use += 1
            asyncio.get_running_loop().call_later(1 + CLOCK_TICK, self.give_back)

    def _has_room(self, urgent: bool) -> bool:
        kept_for_people = 0 if urgent else self._slots // 5
        return self._slots - self._in_use > kept_for_people

    def _serve(self) -> None:
        for urgent, queue in self._waiting.items():
            while queue and self._has_room(urgent):
                try_again = next(iter(queue))
                del queue[try_again]
                try_again()
