"""A server's settings, under the names that `/hazard-setup set` takes."""

from dataclasses import asdict

import discord

from bot.drawing.message import Message
from bot.drawing.text import GOLD, escape, lines
from bot.i18n.language import Language
from bot.i18n.locales import own_name
from bot.models.periods import local_time
from bot.store.moderation.modlog import Setting
from bot.store.servers import ServerSettings


def setting_text(name: str, value: Setting, lang: Language) -> str:
    if value is None:
        return lang.say("none")
    if name in ("calls", "season"):
        return f"`{value}`"  # as it is typed
    if name == "variant":
        return lang.say(str(value))  # as the command's choice has it
    if isinstance(value, str):
        return own_name(value) if name == "language" else escape(value)
    mentions = {"log_channel": f"<#{value}>", "moderator_role": f"<@&{value}>"}
    return mentions.get(name) or lang.number(value)


def settings_message(
    server: int, settings: ServerSettings, note: str, now: float, lang: Language
) -> Message:
    shown = {name: setting_text(name, value, lang) for name, value in asdict(settings).items()}
    # By the time there, anyone can see whether it is the zone that they meant.
    time = f"{local_time(now, settings.timezone):%H:%M}"
    shown["timezone"] = lang.say(
        "{zone}, where it is now {time}", zone=shown["timezone"], time=time
    )
    rows = [*(f"`{name}` {value}" for name, value in shown.items()), ""]
    if settings.moderator_role == server:  # the role that everyone has shares the server's id
        rows.append(
            lang.say(
                "⚠️ **Everyone is a moderator.** Any member can void rounds, end games, remove "
                "players and read complaints. To undo that, use `/hazard-setup set "
                "clear:moderator_role`."
            )
        )
    title, text = lang.say("Hazard settings"), lines(*rows, note)
    return Message(embeds=[discord.Embed(title=title, description=text, colour=GOLD)])
