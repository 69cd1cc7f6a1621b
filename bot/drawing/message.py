"""A message that has been drawn and not yet sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord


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
