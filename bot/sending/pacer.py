"""Staying under Discord's global limit by ourselves. Interactions' own endpoints are outside it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

CALLS_A_SECOND = 46  # of Discord's 50; the rest are for discord.py's own, and `hazard doctor`


class Pacer:
    """A call holds a slot from when it starts until a second after it returns.

    Discord counts it somewhere in between, so no delay on the way can bunch calls over the limit.
    """

    def __init__(self, now: Callable[[], float], share: float = 1) -> None:
        """`share` is this process's part of the token, when there are several."""
        self._now = now
        self._slots = max(1, int(CALLS_A_SECOND * share))
        self._kept_for_people = self._slots // 5
        self._in_use = self._promised = 0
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
    async def slot(self) -> AsyncIterator[None]:
        """For a call that is no table's. It goes ahead of them, so make such calls one by one."""
        self._promised += 1
        try:
            while self._free() < 1:  # noqa: ASYNC110 (it is time that frees a slot)
                await asyncio.sleep(self._cooling[0] - self._now() if self._cooling else 1)
        finally:
            self._promised -= 1
        self._in_use += 1
        try:
            yield
        finally:
            self.give_back()

    def _free(self) -> int:
        while self._cooling and self._cooling[0] <= self._now():
            self._cooling.popleft()
        return self._slots - self._in_use - len(self._cooling)

    def _has_room(self, urgent: bool) -> bool:
        return self._free() - self._promised > (0 if urgent else self._kept_for_people)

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
