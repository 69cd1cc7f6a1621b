"""`/hazard-setup check`: what `hazard doctor` checks of a channel, for whoever has no terminal."""

from collections.abc import Iterator

import discord

from bot.answering.permissions import can_post, lacking, lacking_for_nights, require_membership
from bot.i18n.language import Language
from bot.models.denials import Declined
from bot.sending.reply import Reply


def findings(reply: Reply) -> Iterator[str]:
    """Yield a line on tables and, if those can run, lines on nights."""
    lang, channel = reply.lang, reply.interaction.channel
    granted = reply.interaction.app_permissions
    missing = _listed(lacking(granted, channel), lang)
    if not can_post(granted, channel):
        yield "❌ " + lang.say("For a table here, allow me {missing}.", missing=missing)
        return
    try:
        require_membership(granted, channel, lang)
    except Declined as declined:
        yield f"❌ {declined}"
        return
    yield "✅ " + lang.say("Tables can run here. Try `/hazard start`.")
    if missing:
        yield "⚠️ " + lang.say("For pictures, allow me {missing}.", missing=missing)
    if not isinstance(channel, discord.TextChannel):
        yield "⚠️ " + lang.say(
            "A night's heats are threads, so open it in a text channel that can have them."
        )
    elif missing := _listed(lacking_for_nights(granted), lang):
        yield "❌ " + lang.say("For a night here, allow me {missing}.", missing=missing)
    else:
        yield "✅ " + lang.say("Nights can run here.")
        if not channel.guild.me.guild_permissions.manage_roles:
            yield "-# " + lang.say("To give a night's champion a role, I need **Manage Roles**.")


def _listed(names: list[str], lang: Language) -> str:
    return lang.all_of(f"**{lang.say(name)}**" for name in names) if names else ""
