"""The home message, and Standings."""

from dataclasses import replace

from bot.answering.permissions import can_view, is_moderator
from bot.answering.posting import require_bot_may_post
from bot.answering.presenter import Presenter, answers
from bot.drawing.gathering.home import home_message, standings_message
from bot.drawing.gathering.ids import Origin
from bot.manager.gathering import home
from bot.manager.gathering.home import Overview
from bot.sending.reply import Reply
from bot.store import purses, servers


class HomePresenter(Presenter):
    @answers
    async def show(self, reply: Reply) -> None:
        settings = await self.database.read(servers.settings, reply.server)
        if not await is_moderator(reply, settings, reply.channel):
            await reply.private(home_message(home.spec_for(settings, reply.request), reply.lang))
            return
        require_bot_may_post(reply)
        await self.act(reply, home.post, reply.request)
        await reply.acknowledge(reply.lang.say("Posted in the channel."))

    @answers
    async def standings(self, reply: Reply, on: Origin) -> None:
        await reply.private(standings_message(await self._overview(reply), reply.lang, on))

    @answers
    async def claim_daily(self, reply: Reply, on: Origin) -> None:
        await self.database.write(purses.claim_daily, reply.request, self.manager.now())
        paid = standings_message(await self._overview(reply), reply.lang, on, claimed=True)
        await (reply.private if on == "home" else reply.replace)(paid)

    async def _overview(self, reply: Reply) -> Overview:
        now = self.manager.now()
        whole = await self.database.read(home.overview, reply.server, reply.user, now)
        return replace(
            whole,
            nights=[night for night in whole.nights if await can_view(reply, night.channel)],
            tables=[table for table in whole.tables if await can_view(reply, table.channel)],
        )
