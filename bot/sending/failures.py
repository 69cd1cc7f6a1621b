"""The ways that a call to Discord can fail."""

import aiohttp
import discord

# A reset connection is a bare OSError, and so is a timeout.
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
ALREADY_ANSWERED = 40060

UNEDITABLE = (UNKNOWN_MESSAGE, THREAD_ARCHIVED, TOO_MANY_EDITS)


def code_of(failure: BaseException | None) -> int | None:
    return failure.code if isinstance(failure, discord.HTTPException) else None


def may_have_arrived(failure: BaseException | None) -> bool:
    """Whether Discord may have acted on a first response, though we did not hear that it had."""
    if isinstance(failure, discord.HTTPException):
        return failure.status >= 500 or failure.code == ALREADY_ANSWERED
    return failure is not None


def channel_is_lost(failure: BaseException) -> bool:
    code = code_of(failure)
    if isinstance(failure, discord.Forbidden):
        return code not in (0, UPLOADS_LIMITED)  # with no code, it is a proxy's and not Discord's
    return code in (UNKNOWN_CHANNEL, THREAD_LOCKED)


def describe(failure: BaseException) -> str:
    """For the log. aiohttp's errors can quote the request, with a token in it."""
    return (
        str(failure)[:300] if isinstance(failure, discord.HTTPException) else type(failure).__name__
    )
