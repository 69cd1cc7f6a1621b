"""Staying under Discord's global limit by ourselves. Interactions' own endpoints are outside it."""

import asyncio
from collections.abc import Callable
from types import SimpleNamespace

import aiohttp

from bot.connection.buckets import CLOCK_TICK

CALLS_A_SECOND = 46  # of Discord's 50; the rest are for `hazard doctor`, and a first start's check
HUNG_SECONDS = 2  # after which a call holds up no other


class Pacer:
    """Every try of a call counts from when it starts until a second after it returns, or has hung.

    Discord counts it somewhere in between, so no delay on the way can bunch calls over the limit.
    A try that is over it waits. Messages and jobs take a slot first, so that they wait before
    they are drawn, and the urgent go first.
    """

    def __init__(self, trace: aiohttp.TraceConfig, share: float) -> None:
        """`share` is this process's part of the token, when there are several."""
        self._slots = max(1, int(CALLS_A_SECOND * share))
        self._tries = asyncio.Semaphore(self._slots)
        self._in_use = 0  # slots that are taken, and tries in their last second
        # Dicts as ordered sets, under whether they are urgent.
        self._waiting: dict[bool, dict[Callable[[], object], None]] = {True: {}, False: {}}
        trace.on_request_start.append(self._began)
        trace.on_request_end.append(self._returned)
        trace.on_request_exception.append(self._returned)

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

    async def spare(self) -> None:
        """Wait until there is room for a call that nobody is waiting for."""
        while not self._has_room(urgent=False):  # noqa: ASYNC110 (it is time that makes room)
            await asyncio.sleep(1)

    def _has_room(self, urgent: bool) -> bool:
        kept_for_people = 0 if urgent else self._slots // 5
        return self._slots - self._in_use > kept_for_people

    def _serve(self) -> None:
        for urgent, queue in self._waiting.items():
            while queue and self._has_room(urgent):
                try_again = next(iter(queue))
                del queue[try_again]
                try_again()

    async def _began(
        self, _: object, call: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        call.hang = None
        if "Authorization" in sent.headers:
            await self._tries.acquire()
            call.hang = asyncio.get_running_loop().call_later(HUNG_SECONDS, self._cool, call)

    async def _returned(self, _: object, call: SimpleNamespace, __: object) -> None:
        self._cool(call)

    def _cool(self, call: SimpleNamespace) -> None:
        """Begin a try's last second, once."""
        hang, call.hang = call.hang, None
        if hang:
            hang.cancel()
            self._in_use += 1
            asyncio.get_running_loop().call_later(1 + CLOCK_TICK, self._forget)

    def _forget(self) -> None:
        self._tries.release()
        self.give_back()
