"""A message that has been drawn and not yet sent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

import discord

from bot.drawing.controls import Panel
from bot.drawing.text import escape, lines


@dataclass(frozen=True, slots=True)
class Message:
    content: str | None = None
    embeds: Sequence[discord.Embed] = ()
    view: Panel | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    mentions: Sequence[int] = ()  # users, whom a post pings and an edit keeps highlighted
    notifies: bool = True  # False if they have been pinged by an earlier post of it
    epoch: float = 0  # what its countdowns were reckoned from

    def to_send(self) -> dict[str, Any]:
        """Return the arguments for any of discord.py's sends. They are good for one call."""
        arguments = self._arguments(self.mentions if self.notifies else ())
        if self.view is None:
            del arguments["view"]
        if files := arguments.pop("attachments"):
            arguments["files"] = files
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments for any of discord.py's edits, which notify nobody."""
        return self._arguments(self.mentions)

    def _arguments(self, users: Sequence[int]) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        if users:
            mentions.users = [discord.Object(user) for user in users]
        return {
            "content": self.content,
            "embeds": list(self.embeds),
            "view": self.view,
            "allowed_mentions": mentions,
            "attachments": [discord.File(BytesIO(data), name) for name, data in self.files.items()],
        }


def from_server(message: Message, server: discord.Guild | None) -> Message:
    """Head a direct message with its server's name, since its reader may play in several."""
    heading = f"**{escape(server.name)}**" if server else None
    return replace(message, content=lines(heading, message.content))
