"""Who may do what, checked here and not left to Discord, whose settings do not cover buttons."""

import discord

from bot.drawing.controls import Interaction
from bot.drawing.explanations import Declined
from bot.drawing.text import listing
from bot.sending.failures import channel_is_lost
from bot.store.servers import ServerSettings

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def require_posting(granted: discord.Permissions, channel: object, where: str) -> None:
    """Responses work anywhere, but a clock needs these. Without Attach Files we use text."""
    needed = {"View Channel": granted.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    needed["Embed Links"] = granted.embed_links
    if not all(needed.values()):
        needed["Attach Files"] = granted.attach_files
        missing = listing([f"**{name}**" for name, has in needed.items() if not has])
        raise Declined(
            f"I lack {missing} {where}. Ask an admin to allow that, or use another channel."
        )


def require_membership(granted: discord.Permissions, channel: object) -> None:
    """Commands reach us from a private thread that we are not in, but our posts would not."""
    if not isinstance(channel, discord.Thread) or granted.manage_threads:
        return
    if channel.is_private() and not channel.guild.get_thread(channel.id):
        raise Declined(
            "I am not in this private thread. Mention me here to add me, then try again."
        )


def require_owner(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Declined("That needs the **Manage Server** permission. Ask an admin to do it.")


async def require_moderator(
    interaction: Interaction, settings: ServerSettings, channel: int
) -> None:
    member, role = interaction.user, settings.moderator_role
    if isinstance(member, discord.Member):
        if role and (role == member.guild.id or member.get_role(role)):
            return
        here = channel == interaction.channel_id
        granted = interaction.permissions if here else await _permissions_in(channel, member)
        if granted.manage_messages:
            return
    raise Declined(
        f"That is for moderators: it needs **Manage Messages** in <#{channel}>, or the role that "
        "an admin sets with `/hazard-setup set moderator_role`. To have a round looked at, "
        "use `/hazard dispute`."
    )


async def _permissions_in(channel_id: int, member: discord.Member) -> discord.Permissions:
    server = member.guild
    try:
        channel = server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except discord.HTTPException as failure:
        if not channel_is_lost(failure):
            raise
        return member.guild_permissions  # the channel has gone, and its overrides with it
    return channel.permissions_for(member)
