"""The one policy for a call that fails, whether it is a message's or a job's."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord

from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)

# A reset connection is a bare OSError, and so is a timeout.
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

HUNG_SECONDS = 2  # after which a call holds up no other
STUCK_SECONDS = 30  # after which it counts as failed
RETRY_SECONDS = (2, 10, 20, 40, 60)  # after each failure in a row; the last one repeats
MOST_POSTS = 3  # of a message that is deleted each time
MOST_REFUSALS = 5  # in a row, of a table that is in play

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_ROLE = 10011
TOO_MANY_EDITS = 30046
ALREADY_ANSWERED = 40060
MISSING_ACCESS = 50001
ANOTHER_AUTHOR = 50005
MISSING_PERMISSIONS = 50013
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
HAS_A_THREAD = 160004
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
_TRANSIENT = (0, 40333, UPLOADS_LIMITED)  # the first two are a proxy's, and not Discord's own
_LOST = (UNKNOWN_CHANNEL, MISSING_ACCESS, MISSING_PERMISSIONS, THREAD_LOCKED)


class Stuck(TimeoutError):
    """Discord has not answered for `STUCK_SECONDS`. It may yet."""


class Failure(Enum):
    TRANSIENT = auto()  # try again after a pause, for as long as it takes
    DELETED = auto()  # post it afresh, `MOST_POSTS` times in all
    UNEDITABLE = auto()  # post it afresh, and delete the old one
    CHANNEL_LOST = auto()  # give up all that was to be shown there
    REFUSED = auto()  # as by AutoMod: give up this one, unless a game cannot go on without it
    REJECTED = auto()  # our own fault: give up this one, as trying again would only repeat it


@contextmanager
def timed(move_on: Callable[[bool], object], on_stuck: Callable[[], object]) -> Iterator[None]:
    """Around a call. `move_on` is told once whether it hung, as soon as it has hung or returned.

    No call is ever cancelled: discord.py cannot recover from that during a global rate limit.
    """

    def hang() -> None:
        timers.append(loop.call_later(STUCK_SECONDS, on_stuck))
        move_on(True)

    loop = asyncio.get_running_loop()
    timers = [loop.call_later(HUNG_SECONDS, hang)]
    try:
        yield
    finally:
        timers.pop().cancel()
        if not timers:
            move_on(False)


def classify(error: BaseException, *, editing: bool = False) -> Failure:
    code = code_of(error)
    if code == UNKNOWN_MESSAGE:
        return Failure.DELETED
    if code in (TOO_MANY_EDITS, ANOTHER_AUTHOR, THREAD_ARCHIVED):
        return Failure.UNEDITABLE
    if isinstance(error, discord.RateLimited | Stuck):  # an edit can be held up for an hour
        return Failure.UNEDITABLE if editing else Failure.TRANSIENT
    if not isinstance(error, discord.HTTPException):  # the network, the disk, or else our own bug
        outside = isinstance(error, (*DISCORD_FAILURES, DatabaseTrouble))
        return Failure.TRANSIENT if outside else Failure.REJECTED
    if error.status >= 500 or error.status == 429 or code in _TRANSIENT:
        return Failure.TRANSIENT
    if code in _LOST:
        return Failure.CHANNEL_LOST
    return Failure.REJECTED if code == INVALID_BODY else Failure.REFUSED


def pause_after(failures: int, error: BaseException | None = None) -> float:
    """Return the seconds to wait after so many failures in a row."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1] if failures else 0


def may_have_arrived(error: BaseException | None) -> bool:
    """Return whether Discord may have acted on a call, though we did not hear that it had."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.code == ALREADY_ANSWERED
    return error is not None and not isinstance(error, discord.RateLimited)


def report(subject: object, error: BaseException, why: Failure) -> None:
    if why is Failure.REJECTED:
        log.error("%s: failed for good", subject, exc_info=error)
    else:
        log.warning("%s: failed (%s): %s", subject, why.name.lower(), describe(error))


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def describe(error: BaseException) -> str:
    """Return words for the log. aiohttp's errors can quote the request, with a token in it."""
    return str(error)[:300] if isinstance(error, discord.DiscordException) else type(error).__name__
