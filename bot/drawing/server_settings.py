"""A server's settings, under the names that `/hazard-setup set` takes."""

from dataclasses import asdict

import discord

from bot.drawing.message import Message
from bot.drawing.text import GOLD, escape, lines
from bot.store.periods import local_time
from bot.store.servers import ServerSettings


def zone_text(timezone: str, now: float) -> str:
    """With the time there, by which anyone can see whether it is the zone that they meant."""
    return f"{timezone}, where it is now {local_time(now, timezone):%H:%M}"


def settings_message(settings: ServerSettings, note: str, now: float) -> Message:
    shown = {
        name: f"{value:,}" for name, value in asdict(settings).items() if isinstance(value, int)
    }
    shown["timezone"] = escape(zone_text(settings.timezone, now))
    shown["log_channel"] = f"<#{settings.log_channel}>" if settings.log_channel else "none"
    shown["moderator_role"] = (
        f"<@&{settings.moderator_role}>" if settings.moderator_role else "none"
    )
    text = lines(*(f"`{name}` {value}" for name, value in shown.items()), "", note)
    return Message(embeds=[discord.Embed(title="Hazard settings", description=text, colour=GOLD)])
