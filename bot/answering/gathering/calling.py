"""Asking to be called, and calling those who have."""

from contextlib import suppress

from bot.answering.posting import await_posts, require_bot_may_post
from bot.answering.presenter import Presenter, answers, answers_anywhere
from bot.drawing.controls import Interaction
from bot.drawing.gathering.lists import all_calls_off, calls_off, calls_on
from bot.drawing.message import Message
from bot.game.table.hosts import is_fetching
from bot.manager import Closing, DrawnFor
from bot.manager.gathering import calling, lists
from bot.manager.night import decisions as night_decisions
from bot.manager.table import opening
from bot.models.denials import Declined
from bot.sending.reply import Reply
from bot.store import calls
from bot.store.file import DatabaseTrouble


class CallsPresenter(Presenter):
    @answers
    async def turn_on(self, reply: Reply) -> None:
        await self.database.read(lists.require_calls, reply.request)
        require_bot_may_post(reply)
        await self.manager.act(reply.server, lists.join, reply.request)
        await reply.private(await self._as_they_stand(reply))

    @answers
    async def choose_time(self, reply: Reply, *, around_now: bool) -> None:
        await self.database.read(lists.require_calls, reply.request)
        await self.manager.act(reply.server, lists.choose_time, reply.user, around_now=around_now)
        await reply.replace(await self._as_they_stand(reply))

    @answers_anywhere
    async def turn_off(self, reply: Reply) -> None:
        await self._leave(reply, channel=None)

    @answers
    async def turn_off_here(self, reply: Reply) -> None:
        await self._leave(reply, reply.request.call_list or reply.channel)

    @answers
    async def call_players(self, reply: Reply, drawn_for: DrawnFor) -> None:
        require_bot_may_post(reply)
        call = await self.act(reply, calling.call_players, reply.request, drawn_for)
        await await_posts(self.reconcilers, reply.channel)
        if await self.database.read(calls.last_at, reply.server) != call.at:
            raise Declined(
                reply.lang.say(
                    "Discord would not let me post the call, so nobody was pinged. Ask an admin to "
                    "check my permissions here, then try again."
                )
            )
        await reply.acknowledge(reply.lang.say("Posted in the channel."))

    @answers
    async def play_computers(self, reply: Reply, closed: int) -> None:
        require_bot_may_post(reply)
        await self.act(reply, opening.play_computers, reply.request, closed)
        await reply.acknowledge(reply.lang.say("The table is below."))

    async def note_tap(self, interaction: Interaction) -> None:
        """A host who is being fetched has answered, whatever they tapped."""
        context = self.manager.running.get(interaction.channel_id or 0)
        if context and is_fetching(context.table):
            where, user = context.channel, interaction.user.id
            with suppress(DatabaseTrouble, Closing):  # either way, their time starts afresh
                await self.manager.act(context.server, calling.note_tap, where, user)

    async def _leave(self, reply: Reply, channel: int | None) -> None:
        await self.manager.act(reply.server, lists.leave, reply.user, channel)
        await reply.supersede(await self._as_they_stand(reply))

    async def _as_they_stand(self, reply: Reply) -> Message:
        read, who, here = self.database.read, (reply.server, reply.user), reply.request.call_list
        channels = await read(lists.lists_of, *who)
        if here in channels:
            return calls_on(here, await read(lists.time_of, *who, self.manager.now()), reply.lang)
        if channels:
            return calls_off(reply.lang, channels)
        return all_calls_off(reply.lang, await read(night_decisions.entered_in, *who))
