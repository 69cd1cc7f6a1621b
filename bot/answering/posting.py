"""Whether an interaction may lead to a public message in its channel."""

import asyncio
from contextlib import suppress

import discord

from bot.answering.permissions import can_post, require_membership, require_posting
from bot.models.denials import Declined
from bot.sending.reconciler import Reconcilers
from bot.sending.reply import Reply

_POSTING_SECONDS = 3


def require_bot_may_post(reply: Reply) -> None:
    granted, channel = reply.interaction.app_permissions, reply.interaction.channel
    require_posting(granted, channel, reply.lang)
    require_membership(granted, channel, reply.lang)


def bot_may_post(reply: Reply, or_in: int | None = None) -> bool:
    """Return whether the bot can post here, or else in another text channel of the server."""
    server = reply.interaction.guild
    other = server.get_channel(or_in) if server and or_in else None
    if other and can_post(other.permissions_for(other.guild.me), other):
        return True
    try:
        require_bot_may_post(reply)
    except Declined:
        return False
    return True


def require_may_post(reply: Reply) -> None:
    """Refuse a button that posts for someone who could not have typed a command here.

    Discord's own permissions do not cover buttons. The bot has to be able to post, too.
    """
    lang, theirs = reply.lang, reply.interaction.permissions
    if isinstance(reply.interaction.channel, discord.Thread):
        needed = {lang.say("Send Messages in Threads"): theirs.send_messages_in_threads}
    else:
        needed = {lang.say("Send Messages"): theirs.send_messages}
    needed[lang.say("Use Application Commands")] = theirs.use_application_commands
    if missing := [f"**{name}**" for name, has in needed.items() if not has]:
        raise Declined(
            lang.say(
                "That posts in this channel, where you lack {missing}. Try it in another channel.",
                missing=lang.all_of(missing),
            )
        )
    require_bot_may_post(reply)


async def await_posts(reconcilers: Reconcilers, channel: int) -> None:
    """Wait a little for a channel's posts, so as to say if one was refused."""
    with suppress(TimeoutError):
        await asyncio.wait_for(reconcilers.idle(channel), _POSTING_SECONDS)
