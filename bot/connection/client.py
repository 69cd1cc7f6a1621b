"""discord.py's client, as the bot, the doctor and setup all use it."""

import ssl
import sys
from contextlib import nullcontext
from typing import Any

import aiohttp
import discord

from bot.connection import lost_answers
from bot.connection.buckets import LONGEST_WAIT, Buckets
from bot.connection.pacer import Pacer


class _NoBucket(nullcontext[None]):
    """All that discord.py asks of a bucket of its own. It still waits out a short 429."""

    remaining = 0

    def update(self, *_: object, **__: object) -> None: ...


class Client(discord.Client):
    def __init__(self, *, share_of_token: float = 1, **options: Any) -> None:
        self.buckets = Buckets()
        trace = self.buckets.trace
        self.pacer = Pacer(trace, share_of_token)
        lost_answers.watch(trace)
        trace.on_request_end.append(_refuse_web_pages)
        super().__init__(http_trace=trace, max_ratelimit_timeout=LONGEST_WAIT, **options)
        self.http.get_ratelimit = lambda key: _NoBucket()  # type: ignore[method-assign, assignment, return-value]

    async def login(self, token: str) -> None:
        certificates: ssl.SSLContext | bool = True
        # Elsewhere Python reads the system's store by itself, and truststore would read it again
        # for each connection, on the event loop.
        if sys.platform in ("win32", "darwin"):
            import truststore

            certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        await self.http.close()  # that of an earlier try
        self.http.connector = aiohttp.TCPConnector(limit=0, ssl=certificates)
        await super().login(token)


async def _refuse_web_pages(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
    """discord.py would take a proxy's page for the answer, and fail on it with a TypeError."""
    if (reply := ended.response).status == 200 and reply.content_type != "application/json":
        reply.close()
        raise aiohttp.ContentTypeError(reply.request_info, ())
