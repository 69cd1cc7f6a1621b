"""Asking to be called, and calling those who have."""

from bot.answering.posting import require_bot_may_post
from bot.answering.presenter import Presenter, answers, answers_anywhere
from bot.drawing.gathering.lists import calls_off, calls_on
from bot.manager.gathering import lists
from bot.sending.reply import Reply


class CallsPresenter(Presenter):
    @answers
    async def turn_on(self, reply: Reply) -> None:
        await self._join(reply)

    @answers_anywhere
    async def turn_off(self, reply: Reply) -> None:
        await self.manager.act(reply.server, lists.leave, reply.user)
        await reply.private(calls_off(reply.lang))

    @answers
    async def toggle(self, reply: Reply) -> None:
        here = reply.request.call_list
        theirs = await self.database.read(lists.lists_of, reply.server, reply.user)
        if here in theirs:
            await self.manager.act(reply.server, lists.leave, reply.user, here)
            await reply.private(calls_off(reply.lang, [each for each in theirs if each != here]))
        else:
            await self._join(reply)

    async def _join(self, reply: Reply) -> None:
        channel = await self.database.read(lists.require_calls, reply.request)
        require_bot_may_post(reply)
        await self.manager.act(reply.server, lists.join, reply.request)
        await reply.private(calls_on(channel, reply.lang))
