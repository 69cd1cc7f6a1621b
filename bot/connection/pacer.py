"""Staying under Discord's global limit by ourselves. Interactions' own endpoints are outside it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

CALLS_A_SECOND = 46  # of Discord's 50; the rest are for discord.py's own, and `hazard doctor`


class Pacer:
    """A call holds a slot from when it starts until a second after it returns, or has hung.

    Discord counts it somewhere in between, so no delay on the way can bunch calls over the limit.
    """

    def __init__(self, now: Callable[[], float], share: float = 1) -> None:
        """`share` is this process's part of the token, when there are several."""
        self._now = now
        self._slots = max(1, int(CALLS_A_SECOND * share))
        self._in_use = 0
        self._cooling: deque[float] = deque()  # when each is free again
        # Dicts as ordered sets, under whether they are urgent.
        self._waiting: dict[bool, dict[Callable[[], object], None]] = {True: {}, False: {}}
        self._timer: asyncio.TimerHandle | None = None

    def take(self, try_again: Callable[[], object], *, urgent: bool) -> bool:
        """Take a slot, which must be given back; or be called when it is worth asking again."""
        if self._has_room(urgent):
            self._in_use += 1
            return True
        self._waiting[urgent][try_again] = None
        self._set_timer()
        return False

    def give_back(self) -> None:
        self._in_use -= 1
        self._cooling.append(self._now() + 1)
        self._set_timer()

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

    def _has_room(self, urgent: bool) -> bool:
        while self._cooling and self._cooling[0] <= self._now():
            self._cooling.popleft()
        kept_for_people = 0 if urgent else self._slots // 5
        return self._slots - self._in_use - len(self._cooling) > kept_for_people

    def _set_timer(self) -> None:
        if self._timer is None and self._cooling and any(self._waiting.values()):
            delay = self._cooling[0] - self._now()
            self._timer = asyncio.get_running_loop().call_later(delay, self._serve)

    def _serve(self) -> None:
        self._timer = None
        for urgent, queue in self._waiting.items():
            while queue and self._has_room(urgent):
                try_again = next(iter(queue))
                del queue[try_again]
                try_again()
        self._set_timer()
