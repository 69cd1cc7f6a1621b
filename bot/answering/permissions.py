"""Who may do what, checked here and not left to Discord, whose settings do not cover buttons."""

from urllib.parse import parse_qs, urlsplit

import discord

from bot.i18n.language import Language, phrase
from bot.models.denials import Declined
from bot.sending.failures import Failure, classify
from bot.sending.reply import Reply
from bot.store.servers import ServerSettings

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
)


_NAMES = {
    "view_channel": phrase("View Channel"),
    "connect": phrase("Connect"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "create_public_threads": phrase("Create Public Threads"),
    "read_message_history": phrase("Read Message History"),
    "embed_links": phrase("Embed Links"),
    "attach_files": phrase("Attach Files"),
}


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=NEEDED)


def install_scopes(application: discord.AppInfo) -> list[str] | None:
    """Return those of the link behind Add App, or None if it has none or leads off Discord."""
    if application.custom_install_url:
        query = parse_qs(urlsplit(application.custom_install_url).query)
        if "scope" in query:
            return query["scope"][0].split()
        if "client_id" not in query:
            return None
    config = application.guild_integration_config
    params = (config.oauth2_install_params if config else None) or application.install_params
    return params.scopes if params else None


def lacking(granted: discord.Permissions, channel: object) -> list[str]:
    """What a table would miss here, by the names that Discord's settings use."""
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    wanted = ["view_channel", sending, "embed_links", "attach_files"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        wanted.insert(1, "connect")  # its chat is closed to whoever cannot join it
    return [_NAMES[name] for name in wanted if not getattr(granted, name)]


def lacking_for_nights(granted: discord.Permissions) -> list[str]:
    """What a night would miss, beyond what a table would. A thread hangs from a message."""
    wanted = "create_public_threads", "send_messages_in_threads", "read_message_history"
    return [_NAMES[name] for name in wanted if not getattr(granted, name)]


def can_post(granted: discord.Permissions, channel: object) -> bool:
    """Without Attach Files we use text."""
    return lacking(granted, channel) in ([], [_NAMES["attach_files"]])


def require_posting(
    granted: discord.Permissions, channel: object, lang: Language, mention: str | None = None
) -> None:
    """Responses work anywhere, but a clock needs these."""
    if can_post(granted, channel):
        return
    missing = lang.all_of(f"**{lang.say(name)}**" for name in lacking(granted, channel))
    words = (
        phrase("I lack {missing} in {channel}. Ask an admin to allow that, or use another channel.")
        if mention
        else phrase("I lack {missing} here. Ask an admin to allow that, or use another channel.")
    )
    raise Declined(lang.say(words, missing=missing, channel=mention))


def require_membership(granted: discord.Permissions, channel: object, lang: Language) -> None:
    """Commands reach us from a locked thread, or one that we are not in, but posts would fail."""
    if not isinstance(channel, discord.Thread) or granted.manage_threads:
        return
    if channel.locked:
        raise Declined(lang.say("This thread is locked. Unlock it, or use another channel."))
    if channel.is_private() and not channel.guild.get_thread(channel.id):
        raise Declined(
            lang.say("I am not in this private thread. Mention me here to add me, then try again.")
        )


def require_owner(reply: Reply) -> None:
    if not reply.interaction.permissions.manage_guild:
        raise Declined(
            reply.lang.say("That needs the **Manage Server** permission. Ask an admin to do it.")
        )


async def is_moderator(reply: Reply, settings: ServerSettings, channel: int | None) -> bool:
    """Return whether the asker moderates a channel or, given none, the whole server."""
    member, role = reply.interaction.user, settings.moderator_role
    if not isinstance(member, discord.Member):
        return False
    if role and (role == member.guild.id or member.get_role(role)):
        return True
    if channel is None:
        return member.guild_permissions.manage_messages
    if channel == reply.channel:
        return reply.interaction.permissions.manage_messages
    found = await _find(channel, member.guild)
    return (found.permissions_for(member) if found else member.guild_permissions).manage_messages


async def can_view(reply: Reply, channel: int) -> bool:
    """Return whether the asker is known to see a channel. We cannot tell for a private thread."""
    member = reply.interaction.user
    if channel == reply.channel:
        return True
    if not isinstance(member, discord.Member) or not (found := await _find(channel, member.guild)):
        return False
    is_private = isinstance(found, discord.Thread) and found.is_private()
    return found.permissions_for(member).view_channel and not is_private


def moderates_a_channel(reply: Reply) -> bool:
    member = reply.interaction.user
    return isinstance(member, discord.Member) and any(
        channel.permissions_for(member).manage_messages for channel in member.guild.channels
    )


async def require_moderator(reply: Reply, settings: ServerSettings, channel: int) -> None:
    if not await is_moderator(reply, settings, channel):
        raise Declined(
            reply.lang.say(
                "That is for moderators: it needs **Manage Messages** in {channel}, or the role "
                "that an admin sets with `/hazard-setup set moderator_role`.",
                channel=f"<#{channel}>",
            )
        )


def require_server_moderator(reply: Reply, settings: ServerSettings) -> None:
    """A channel's override is not enough, and nor is a `moderator_role` that everyone has."""
    member, role = reply.interaction.user, settings.moderator_role
    if isinstance(member, discord.Member):
        has_role = role and role != member.guild.id and member.get_role(role)
        powers = member.guild_permissions
        if has_role or powers.manage_messages or powers.manage_guild:
            return
    raise Declined(
        reply.lang.say(
            "That is for moderators of the whole server: it needs **Manage Messages** from a role, "
            "**Manage Server**, or a `moderator_role` that not everyone has. Ask one of them."
        )
    )


async def _find(
    channel_id: int, server: discord.Guild
) -> discord.abc.GuildChannel | discord.Thread | None:
    """Return a channel, if its overrides can be known."""
    try:
        channel = server.get_channel_or_thread(channel_id) or await server.fetch_channel(channel_id)
    except discord.HTTPException as failure:
        if classify(failure) is not Failure.CHANNEL_LOST:
            raise
        return None
    # Discord hides the overrides of a channel that we cannot see.
    return channel if channel.permissions_for(server.me).view_channel else None
