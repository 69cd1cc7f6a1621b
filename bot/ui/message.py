"""A message that has been drawn and not yet sent, and the ways that sending can fail."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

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


def code_of(failure: BaseException) -> int | None:
    return failure.code if isinstance(failure, discord.HTTPException) else None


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


@dataclass(frozen=True, slots=True)
class Message:
    content: str | None = None
    embeds: Sequence[discord.Embed] = ()
    view: discord.ui.View | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    pings: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's sends. Sending uses files up, so ask each time."""
        arguments = self.to_edit()
        if self.view is None:
            del arguments["view"]
        if files := arguments.pop("attachments"):
            arguments["files"] = files
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of discord.py's edits, which replace the whole message."""
        mentions = discord.AllowedMentions.none()
        if self.pings:
            mentions.users = [discord.Object(user) for user in self.pings]
        return {
            "content": self.content,
            "embeds": list(self.embeds),
            "view": self.view,
            "allowed_mentions": mentions,
            "attachments": [discord.File(BytesIO(data), name) for name, data in self.files.items()],
        }
