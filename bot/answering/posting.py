"""Whether the bot can post in an interaction's channel."""

import asyncio
from contextlib import suppress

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


async def await_posts(reconcilers: Reconcilers, channel: int) -> None:
    """Wait a little for a channel's posts, so as to say if one was refused."""
    with suppress(TimeoutError):
        await asyncio.wait_for(reconcilers.idle(channel), _POSTING_SECONDS)
