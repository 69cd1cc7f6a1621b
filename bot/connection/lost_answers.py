"""discord.py tries a call again by itself, and tells only how the last try went."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

from bot.connection.errors import DISCORD_FAILURES, may_have_arrived

_was_lost = ContextVar("was_lost", default=False)  # a trace runs in the task that makes the call


class AnswerLost(ConnectionError):
    """The last try was turned away, but an earlier one may have arrived."""


def watch(trace: aiohttp.TraceConfig) -> None:
    trace.on_request_end.append(_answered)
    trace.on_request_exception.append(_failed)


@contextmanager
def reported() -> Iterator[None]:
    """Around a call, so that its error says whether any try may have arrived."""
    _was_lost.set(False)
    try:
        yield
    except DISCORD_FAILURES as failure:
        if _was_lost.get() and not may_have_arrived(failure):
            raise AnswerLost from failure
        raise


async def _answered(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
    if ended.response.status >= 500:
        _was_lost.set(True)


async def _failed(*_: object) -> None:
    _was_lost.set(True)
