"""The date, by Discord's clock. A home computer's can be out by a minute, or by a year."""

import asyncio
import time
from email.utils import parsedate_to_datetime
from math import inf
from types import SimpleNamespace

import aiohttp
import discord


class DiscordClock:
    """Set by the `Date` of Discord's replies, it runs by the steady clock, which nobody can step.

    Until the first reply it is the computer's, and so it stays where there is no Discord.
    """

    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        self._zero: float | None = None  # Discord's time when the steady clock was at 0
        self._known = asyncio.Event()
        self._doubted_at = -inf
        self._last_date = ""
        trace.on_request_start.append(self._asked)
        trace.on_request_end.append(self._answered)

    def now(self) -> float:
        return _computers() if self._zero is None else self._zero + time.monotonic()

    @property
    def is_known(self) -> bool:
        return self._known.is_set()

    async def known(self) -> float:
        """Return the time, once Discord has given it."""
        await self._known.wait()
        return self.now()

    def doubt(self) -> None:
        """The steady clock may have stood still, as in a sleep. The next reply will tell."""
        self._known.clear()
        self._doubted_at = time.monotonic()

    async def _asked(self, _: object, call: SimpleNamespace, __: object) -> None:
        call.asked_at = time.monotonic()

    async def _answered(
        self, _: object, call: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        reply, steady = ended.response, time.monotonic()
        if reply.content_type != "application/json" or call.asked_at < self._doubted_at:
            return  # a proxy's, or from before a sleep
        if self.is_known and reply.headers["Date"] == self._last_date:
            return  # one reply a second is enough
        self._last_date = reply.headers["Date"]
        # The header drops the fraction of a second, and was written at some point in the call.
        earliest = parsedate_to_datetime(self._last_date).timestamp()
        latest = earliest + 1 + (steady - call.asked_at)
        guess = self.now() if self.is_known else _computers()
        self._zero = min(max(guess, earliest), latest) - steady
        self._known.set()


def _computers() -> float:
    return discord.utils.utcnow().timestamp()
