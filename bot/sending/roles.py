"""Which roles can be a champion's."""

import discord

from bot.models.night_messages import Topic
from bot.store.servers import ServerSettings

# A night's winner is anyone at all, so its prize must give no power over other people.
POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
)


def has_powers(role: discord.Role, settings: ServerSettings) -> bool:
    """Over Hazard, in the server, or in any one channel that we can see."""
    granted = role.permissions.value
    for channel in role.guild.channels:
        granted |= channel.overwrites_for(role).pair()[0].value
    return role.id == settings.moderator_role or bool(granted & POWERS.value)


def bar_to_giving(role: discord.Role | None, settings: ServerSettings) -> Topic | None:
    if role is None:
        return Topic.ROLE_GONE
    if has_powers(role, settings):
        return Topic.ROLE_TOO_POWERFUL
    if not (role.guild.me.guild_permissions.manage_roles and role.is_assignable()):
        return Topic.ROLE_OUT_OF_REACH
    return None
