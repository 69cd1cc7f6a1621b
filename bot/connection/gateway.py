"""Keeping each shard connected.

This takes the place of discord.py's `connect`, which waits up to 17 minutes between tries, logs a
traceback for each, and will identify until Discord resets the token.
"""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any, NoReturn

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route

from bot.connection.causes import why_closed
from bot.connection.clock import DiscordClock
from bot.connection.waiting import wait_for_discord

log = logging.getLogger(__name__)

FEWEST_SESSIONS = 100  # left of the day's 1,000, past which Discord resets the token
TRY_SECONDS = 20
_FOR_GOOD, _TO_RESUME = 1000, 4000  # close codes


class Gateway:
    def __init__(self, client: discord.Client, clock: DiscordClock, shards: Iterable[int]) -> None:
        self._client, self._clock, self._shards = client, clock, list(shards)
        self._state = client._connection
        self._sockets: dict[int, DiscordWebSocket] = {}  # the latest of each shard
        self._tasks: list[asyncio.Task[NoReturn]] = []
        self._identifying = asyncio.Lock()  # Discord takes one shard at a time

    async def run(self) -> None:
        """Raise when Discord turns us away for good. If cancelled, the shards last till `close`."""
        self._state.shard_ids = self._shards  # type: ignore[attr-defined]
        self._state.parsers["READY"] = self._begin_session
        self._tasks = [asyncio.create_task(self._keep_connected(each)) for each in self._shards]
        ended, _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        await ended.pop()

    async def reconnect(self) -> None:
        """A socket that has died in silence would take a minute to give itself away."""
        await self._close_sockets(_TO_RESUME)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._close_sockets(_FOR_GOOD)

    async def _keep_connected(self, shard: int) -> NoReturn:
        try:
            while True:
                socket = self._sockets[shard] = await wait_for_discord(partial(self._open, shard))
                heard = socket.sequence
                with suppress(ReconnectWebSocket, OSError, aiohttp.ClientError):
                    while self._clock.is_known:
                        await socket.poll_event()
                if socket.sequence == heard:  # a resume that got no answer is not tried again
                    socket.session_id = None
                self._client.dispatch("shard_disconnect", shard)
                await _close(socket, _TO_RESUME)
        except discord.ConnectionClosed as closed:
            raise why_closed(closed.code) from None

    async def _open(self, shard: int) -> DiscordWebSocket:
        last = self._sockets.get(shard)
        if last and last.session_id:
            await self._ask_for_session(is_new=False)
            session, last.session_id = last.session_id, None  # if this fails, begin a new one
            return await self._connect(
                shard, resume=True, gateway=last.gateway, session=session, sequence=last.sequence
            )
        async with self._identifying:
            await self._ask_for_session(is_new=True)
            return await self._connect(shard, initial=not self._sockets)  # the rest wait 5 s

    async def _connect(self, shard: int, **session: Any) -> DiscordWebSocket:
        try:
            async with asyncio.timeout(TRY_SECONDS):
                return await DiscordWebSocket.from_client(self._client, shard_id=shard, **session)
        except ReconnectWebSocket:
            raise ConnectionResetError from None

    async def _ask_for_session(self, *, is_new: bool) -> None:
        """The answer sets our clock too, and the route's limit paces a line that keeps dropping."""
        route, timeout = Route("GET", "/gateway/bot"), aiohttp.ClientTimeout(TRY_SECONDS)
        while True:
            limit = (await self._client.http.request(route, timeout=timeout))["session_start_limit"]
            if not is_new or limit["remaining"] >= FEWEST_SESSIONS:
                return
            seconds = limit["reset_after"] // 1000 + 1
            log.warning(
                "This bot has connected so often today that Discord may reset its token. Is "
                "something restarting it? Waiting %s for the count to start again.",
                timedelta(seconds=seconds),
            )
            await asyncio.sleep(seconds)

    def _begin_session(self, ready: Any) -> None:
        """Forget the shard's servers, or one that removed the bot in an outage would linger."""
        for server in self._client.guilds:
            if server.shard_id == ready["shard"][0]:
                self._state._remove_guild(server)
        self._state.parse_ready(ready)

    async def _close_sockets(self, code: int) -> None:
        await asyncio.gather(*(_close(socket, code) for socket in self._sockets.values()))


async def _close(socket: DiscordWebSocket, code: int) -> None:
    with suppress(TimeoutError):  # a dead line never answers
        async with asyncio.timeout(1):
            await socket.close(code)
