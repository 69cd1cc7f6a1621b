"""What an error from a call to Discord says."""

import aiohttp
import discord

# A reset connection is a bare OSError, and so is a timeout.
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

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
CHANNEL_CLOSED = (UNKNOWN_CHANNEL, MISSING_ACCESS, MISSING_PERMISSIONS, THREAD_LOCKED)
_TRANSIENT = (0, 40333, UPLOADS_LIMITED)  # the first two are a proxy's, and not Discord's own


def may_pass(error: BaseException) -> bool:
    """Return whether the same call may work later, with nothing put right."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code in _TRANSIENT
    return isinstance(error, DISCORD_FAILURES)


def may_have_arrived(error: BaseException | None) -> bool:
    """Return whether Discord may have acted on a call, though we did not hear that it had."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.code == ALREADY_ANSWERED
    return error is not None and not isinstance(error, discord.RateLimited)


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def describe(error: BaseException) -> str:
    """Return words for the log. aiohttp's errors can quote the request, with a token in it."""
    return str(error)[:300] if isinstance(error, discord.DiscordException) else type(error).__name__
