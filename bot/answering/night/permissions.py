"""What a night will need, asked for before it opens and not when 200 people are waiting."""

import discord

from bot.answering.permissions import lacking_for_nights, require_posting
from bot.i18n.language import Language, phrase
from bot.models.denials import Declined
from bot.sending.reply import Reply
from bot.sending.roles import has_powers
from bot.store.servers import ServerSettings


def require_threads(reply: Reply) -> None:
    granted, channel, lang = (
        reply.interaction.app_permissions,
        reply.interaction.channel,
        reply.lang,
    )
    if not isinstance(channel, discord.TextChannel):
        raise Declined(
            lang.say(
                "A night's heats are threads, so open it in a text channel that can have them."
            )
        )
    require_posting(granted, channel, lang)
    if names := lacking_for_nights(granted):
        raise Declined(
            lang.say(
                "A night's heats are threads, and I lack {missing} here. Ask an admin to allow "
                "that, or use another channel.",
                missing=lang.all_of(f"**{lang.say(name)}**" for name in names),
            )
        )


def require_prize(
    role: discord.Role, asker: discord.Member, settings: ServerSettings, lang: Language
) -> None:
    if words := _against(role, asker, settings):
        raise Declined(lang.say(words, role=role.mention))


def _against(role: discord.Role, asker: discord.Member, settings: ServerSettings) -> str | None:
    server = role.guild
    if not asker.guild_permissions.manage_roles:
        return phrase("Naming a `role` takes **Manage Roles**. Leave it out, or ask an admin.")
    if role.is_default() or role.managed:
        return phrase("Nobody can be given {role}. Make a plain role for the champion.")
    if asker.id != server.owner_id and asker.top_role <= role:
        return phrase("You can only name a role below your own highest, and {role} is not.")
    if has_powers(role, settings):
        return phrase(
            "{role} can moderate or manage, and anyone could win it. Make a plain role for the "
            "champion."
        )
    if not server.me.guild_permissions.manage_roles:
        return phrase(
            "I lack **Manage Roles**, so I could not give {role}. Ask an admin to allow that, or "
            "leave `role` out."
        )
    if not role.is_assignable():
        return phrase(
            "{role} is not below my own highest role, so I could not give it. Ask an admin to "
            "move it down, or leave `role` out."
        )
    return None
