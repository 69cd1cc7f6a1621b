"""A server's settings, under the names that `/hazard-setup set` takes."""

from dataclasses import asdict

import discord

from bot.drawing.message import Message
from bot.drawing.text import GOLD, escape, lines
from bot.store.servers import ServerSettings


def settings_message(settings: ServerSettings, note: str) -> Message:
    shown = {
        name: f"{value:,}" for name, value in asdict(settings).items() if isinstance(value, int)
    }
    shown["timezone"] = escape(settings.timezone)
    shown["log_channel"] = f"<#{settings.log_channel}>" if settings.log_channel else "none"
    shown["moderator_role"] = (
        f"<@&{settings.moderator_role}>" if settings.moderator_role else "none"
    )
    text = lines(*(f"`{name}` {value}" for name, value in shown.items()), "", note)
    return Message(embeds=[discord.Embed(title="Hazard settings", description=text, colour=GOLD)])
