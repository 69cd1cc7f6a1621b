"""The home message, and Standings."""

from dataclasses import replace

import discord

from bot.answering.permissions import is_moderator
from bot.answering.posting import require_bot_may_post
from bot.answering.presenter import Presenter, answers
from bot.drawing.gathering.home import home_message, standings_message
from bot.manager.gathering import home
from bot.manager.gathering.home import Overview
from bot.sending.reply import Reply
from bot.store import purses, servers


class HomePresenter(Presenter):
    @answers
    async def show(self, reply: Reply) -> None:
        settings = await self.database.read(servers.settings, reply.server)
        if not await is_moderator(reply, settings, reply.channel):
            await reply.private(home_message(reply.lang))
            return
        require_bot_may_post(reply)
        await self.act(reply, home.post, reply.request)
        await reply.acknowledge(reply.lang.say("Posted in the channel."))

    @answers
    async def standings(self, reply: Reply) -> None:
        await reply.private(standings_message(await self._overview(reply), reply.lang))

    @answers
    async def claim_daily(self, reply: Reply) -> None:
        await self.database.write(purses.claim_daily, reply.request, self.manager.now())
        overview = await self._overview(reply)
        await reply.replace(standings_message(overview, reply.lang, claimed=True))

    async def _overview(self, reply: Reply) -> Overview:
        now = self.manager.now()
        whole = await self.database.read(home.overview, reply.server, reply.user, now)
        return replace(
            whole,
            nights=[night for night in whole.nights if _can_see(reply, night.channel)],
            tables=[table for table in whole.tables if _can_see(reply, table.channel)],
        )


def _can_see(reply: Reply, channel_id: int) -> bool:
    """We cannot tell who is in a private thread, so only those who are there now see it."""
    member = reply.interaction.user
    if channel_id == reply.channel:
        return True
    if not isinstance(member, discord.Member):
        return False
    channel = member.guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and channel.permissions_for(member).view_channel
