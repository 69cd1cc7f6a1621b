"""Discord's limits on each route, learnt from its headers. A call waits only if none is left.

This takes the place of discord.py's buckets, which refuse every call of a long window, miscount
calls that overlap, and count threads by channel where Discord counts them by bot.
"""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from types import SimpleNamespace
from typing import NamedTuple
from weakref import WeakValueDictionary

import aiohttp
import discord

LONGEST_WAIT = 30  # seconds, beyond which a call raises `RateLimited`; discord.py allows no less
CLOCK_TICK = 0.02  # by which a timer can be early on Windows

_IDS = re.compile(r"/\d+(?=/|$)")
_PLACE = re.compile(r"/(?:channels|guilds)/(\d+)")


class _Window(NamedTuple):
    """What one answer said."""

    remaining: int
    closes: float


class Bucket:
    """It heeds every answer until its window closes, so their order does not matter."""

    def __init__(self) -> None:
        self.limit = inf  # until Discord says
        self._under_way: set[object] = set()
        self._windows: list[_Window] = []
        self._changed = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    @property
    def must_wait(self) -> bool:
        """Whether a call would wait now. One that is past `LONGEST_WAIT` would raise at once."""
        remaining = min((window.remaining for window in self._windows), default=self.limit)
        return remaining <= len(self._under_way) and self._empty_for() <= LONGEST_WAIT

    async def wait(self) -> None:
        while self.must_wait:
            self._changed.clear()
            await self._changed.wait()

    async def take(self) -> Callable[[], None]:
        """Count a call until what this returns is called, or it is too late to be waited for."""
        await self.wait()
        if (seconds := self._empty_for()) > LONGEST_WAIT:
            raise discord.RateLimited(seconds)

        def give_back() -> None:
            timer.cancel()
            self._under_way.discard(give_back)
            self._changed.set()

        timer = self._loop.call_later(LONGEST_WAIT, give_back)
        self._under_way.add(give_back)
        return give_back

    def hear(self, remaining: int, seconds: float) -> None:
        window = _Window(remaining, self._loop.time() + seconds + CLOCK_TICK)
        self._windows.append(window)
        self._loop.call_at(window.closes, self._close, window)  # which keeps the bucket alive
        self._changed.set()

    def _close(self, window: _Window) -> None:
        self._windows.remove(window)
        self._changed.set()

    def _empty_for(self) -> float:
        closes = (window.closes for window in self._windows if not window.remaining)
        return max(closes, default=-inf) - self._loop.time()


class Buckets:
    """Give `trace` to the session. It sees every try of a call, discord.py's own retries too."""

    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._began)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)
        self._limits: dict[str, tuple[str, float]] = {}  # by route: its bucket's name, and size
        self._names: dict[str, str] = {}  # by Discord's hash: the first route that gave it
        self._buckets: WeakValueDictionary[tuple[str, str], Bucket] = WeakValueDictionary()

    def of(self, method: str, url: str) -> Bucket:
        route = _route(method, url)
        name, limit = self._limits.get(route, (route, inf))
        place = None if url.endswith("/threads") else _PLACE.search(url)
        if (bucket := self._buckets.get(key := (name, place[1] if place else ""))) is None:
            bucket = self._buckets[key] = Bucket()
        bucket.limit = limit
        return bucket

    async def _began(
        self, _: object, call: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        call.give_back = None
        if "Authorization" in sent.headers:  # discord.py keeps an interaction's limit rightly
            call.url = str(sent.url.with_query(None))
            call.give_back = await self.of(sent.method, call.url).take()

    async def _answered(
        self, _: object, call: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if call.give_back:
            call.give_back()
            with suppress(KeyError):  # a route with no limit, or a proxy's answer
                self._learn(ended.method, call.url, ended.response.headers)

    async def _failed(self, _: object, call: SimpleNamespace, __: object) -> None:
        if call.give_back:
            call.give_back()

    def _learn(self, method: str, url: str, headers: Mapping[str, str]) -> None:
        route = _route(method, url)
        name = self._names.setdefault(headers["X-RateLimit-Bucket"], route)
        self._limits[route] = name, int(headers["X-RateLimit-Limit"])
        remaining, seconds = headers["X-RateLimit-Remaining"], headers["X-RateLimit-Reset-After"]
        self.of(method, url).hear(int(remaining), float(seconds))


def _route(method: str, url: str) -> str:
    return f"{method} {_IDS.sub('/', url)}"
