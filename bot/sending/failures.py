"""The one policy for a call that fails, whether it is a message's or a job's."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

import discord

from bot.connection import errors
from bot.connection.pacer import HUNG_SECONDS
from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)

STUCK_SECONDS = 30  # after which a call that hangs counts as failed
RETRY_SECONDS = (2, 10, 20, 40, 60)  # after each failure in a row; the last one repeats
MOST_POSTS = 3  # of a message that is deleted each time
MOST_REFUSALS = 5  # in a row, of a table that is in play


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
    if editing and isinstance(error, discord.RateLimited | Stuck):  # it can be held up for an hour
        return Failure.UNEDITABLE
    match errors.code_of(error):
        case errors.UNKNOWN_MESSAGE:
            return Failure.DELETED
        case errors.TOO_MANY_EDITS | errors.ANOTHER_AUTHOR | errors.THREAD_ARCHIVED:
            return Failure.UNEDITABLE
        case _ if errors.may_pass(error) or isinstance(error, DatabaseTrouble):
            return Failure.TRANSIENT
        case None | errors.INVALID_BODY:  # our own bug
            return Failure.REJECTED
        case code:
            return Failure.CHANNEL_LOST if code in errors.CHANNEL_CLOSED else Failure.REFUSED


def pause_after(failures: int, error: BaseException | None = None) -> float:
    """Return the seconds to wait after so many failures in a row."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1] if failures else 0


def report(subject: object, error: BaseException, why: Failure) -> None:
    if why is Failure.REJECTED:
        log.error("%s: failed for good", subject, exc_info=error)
    else:
        log.warning("%s: failed (%s): %s", subject, why.name.lower(), errors.describe(error))
