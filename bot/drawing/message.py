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
    files: Mapping[str, bytes] | None = field(default_factory=dict)  # None keeps what is there
    pings: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's sends. Sending uses files up, so ask each time."""
        arguments = self.to_edit()
        if self.view is None:
            del arguments["view"]
        if files := arguments.pop("attachments", None):
            arguments["files"] = files
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of discord.py's edits, which replace all but files that are kept."""
        mentions = discord.AllowedMentions.none()
        if self.pings:
            mentions.users = [discord.Object(user) for user in self.pings]
        arguments: dict[str, Any] = {
            "content": self.content,
            "embeds": list(self.embeds),
            "view": self.view,
            "allowed_mentions": mentions,
        }
        if self.files is not None:
            files = self.files.items()
            arguments["attachments"] = [discord.File(BytesIO(data), name) for name, data in files]
        return arguments
