"""The ways that a call to Discord can fail."""

from enum import Enum, auto

import aiohttp
import discord

# A reset connection is a bare OSError, and so is a timeout.
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_ROLE = 10011
TOO_MANY_EDITS = 30046
THREAD_ARCHIVED = 50083
HAS_A_THREAD = 160004
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
ALREADY_ANSWERED = 40060
_A_PROXYS = (0, 40333)  # no code, or Cloudflare's: the call never reached Discord


class Setback(Enum):
    """What a failed call to a channel means for whoever made it."""

    PASSING = auto()  # try again later
    MESSAGE_LOST = auto()  # post a new one
    CHANNEL_LOST = auto()
    HOPELESS = auto()  # our own fault, which trying again would only repeat


def setback(failure: BaseException) -> Setback:
    if code_of(failure) in (UNKNOWN_MESSAGE, THREAD_ARCHIVED, TOO_MANY_EDITS):
        return Setback.MESSAGE_LOST
    if channel_is_lost(failure):
        return Setback.CHANNEL_LOST
    refused = isinstance(failure, discord.HTTPException) and failure.status in (400, 413)
    if code_of(failure) != UPLOADS_LIMITED and (
        refused or not isinstance(failure, DISCORD_FAILURES)
    ):
        return Setback.HOPELESS
    return Setback.PASSING


def code_of(failure: BaseException | None) -> int | None:
    return failure.code if isinstance(failure, discord.HTTPException) else None


def may_have_arrived(failure: BaseException | None) -> bool:
    """Whether Discord may have acted on a call, though we did not hear that it had."""
    if isinstance(failure, discord.HTTPException):
        return failure.status >= 500 or failure.code == ALREADY_ANSWERED
    return failure is not None


def is_refusal(failure: discord.HTTPException) -> bool:
    """Whether Discord itself has said no, so that asking again is no use."""
    return failure.status < 500 and failure.status != 429 and failure.code not in _A_PROXYS


def channel_is_lost(failure: BaseException) -> bool:
    code = code_of(failure)
    if isinstance(failure, discord.Forbidden):
        return code not in (*_A_PROXYS, UPLOADS_LIMITED)
    return code in (UNKNOWN_CHANNEL, THREAD_LOCKED)


def describe(failure: BaseException) -> str:
    """For the log. aiohttp's errors can quote the request, with a token in it."""
    return (
        str(failure)[:300] if isinstance(failure, discord.HTTPException) else type(failure).__name__
    )
