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


def code_of(failure: BaseException) -> int | None:
    return failure.code if isinstance(failure, discord.HTTPException) else None


def channel_is_lost(failure: BaseException) -> bool:
    lost = (UNKNOWN_CHANNEL, THREAD_LOCKED)
    return isinstance(failure, discord.Forbidden) or code_of(failure) in lost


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
        if self.files:
            arguments["files"] = self.uploads()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of discord.py's edits. They leave the message's files as they are."""
        mentions = discord.AllowedMentions.none()
        if self.pings:
            mentions.users = [discord.Object(user) for user in self.pings]
        return {
            "content": self.content,
            "embeds": list(self.embeds),
            "view": self.view,
            "allowed_mentions": mentions,
        }

    def uploads(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name) for name, data in self.files.items()]
