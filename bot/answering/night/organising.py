"""Nights: a command and its button both end up in the same method here."""

import discord
from discord import app_commands

from bot.answering.night.permissions import require_prize, require_threads
from bot.answering.night.times import checked_when, confirmation, suggested_times
from bot.answering.permissions import require_moderator
from bot.answering.presenter import Presenter, answers, checked_reason
from bot.drawing.controls import Interaction, panel
from bot.drawing.message import Message
from bot.drawing.night.bracket import bracket_message, my_table
from bot.drawing.night.card import card_message, entry_receipt, every_week_button
from bot.drawing.text import lines
from bot.game.night.state import Night, Plan
from bot.game.table.state import NOBODY
from bot.manager.moderation import night_rulings
from bot.manager.night import contexts as night_contexts
from bot.manager.night import decisions as night_decisions
from bot.models.denials import Declined
from bot.models.periods import as_shown
from bot.sending.reply import Reply
from bot.store import servers
from bot.store.night import nights


class NightPresenter(Presenter):
    @answers
    async def open(
        self,
        reply: Reply,
        typed: str | None,
        weekly: bool,
        variant: str,
        rounds: int,
        role: discord.Role | None,
        code: str | None,
    ) -> None:
        lang, settings = reply.lang, await self.database.read(servers.settings, reply.server)
        await require_moderator(reply, settings, reply.channel)
        require_threads(reply)
        if role and isinstance(reply.interaction.user, discord.Member):
            require_prize(role, reply.interaction.user, settings, lang)
        if weekly and typed is None:
            raise Declined(lang.say("A `weekly` night needs a `when`, such as `fri 20:00`."))
        now = self.manager.now()
        when = None if typed is None else checked_when(typed, settings.timezone, now, lang)
        if when and when.repeats and not weekly:
            raise Declined(
                lang.say("That time repeats, so add `weekly:True`. For one night, give one day.")
            )
        repeats = as_shown(when.moment, when.timezone) if when and weekly else None
        moment = when.moment if when else None
        code = code or settings.language or reply.request.language
        prize = role.id if role else None
        plan = Plan(NOBODY, variant, rounds, moment, repeats, prize, code, settings.timezone)
        await self.manager.act(reply.server, night_decisions.open_night, reply.request, plan)
        is_open = lang.say("The night is open. To play in it, press **Join** yourself.")
        await reply.private(lines(is_open, confirmation(when, lang)) if when else is_open)

    async def suggest_times(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        server, channel = interaction.guild_id or 0, interaction.channel_id or 0
        settings = await self.database.read(servers.settings, server)
        night = await self.database.read(nights.latest, server, channel)
        moving = night.plan.when if night and night.is_live else None
        lang = await self.language_of(interaction)
        return suggested_times(typed, settings.timezone, self.manager.now(), lang, moving)

    @answers
    async def join(self, reply: Reply, number: int | None = None) -> None:
        night, is_regular = await self.manager.act(
            reply.server, night_decisions.join, reply.request, number
        )
        row = (
            [every_week_button(night.number, reply.lang)]
            if night.plan.weekly and not is_regular
            else []
        )
        await reply.private(Message(entry_receipt(night, reply.lang), view=panel(row)))

    @answers
    async def join_every_week(self, reply: Reply, number: int) -> None:
        night = await self.manager.act(
            reply.server, night_decisions.join_every_week, reply.request, number
        )
        entered = entry_receipt(night, reply.lang) if night.takes_entrants else None
        later = reply.lang.say(
            "I will put you on each new card, and ping you for it, until you press **Leave** "
            "on one or miss **Ready** twice in a row."
        )
        await reply.supersede(lines(entered, later))

    @answers
    async def leave(self, reply: Reply, number: int | None = None) -> None:
        night, was_regular = await self.manager.act(
            reply.server, night_decisions.leave, reply.request, number
        )
        say = reply.lang.say
        left = (
            say("You are off the card.")
            if night.takes_entrants
            else say("You have left the night.")
        )
        stopped = say("I will no longer enter you every week.") if was_regular else None
        await reply.private(lines(left, stopped))

    @answers
    async def show(self, reply: Reply) -> None:
        number = await self.manager.act(reply.server, night_decisions.show, reply.request)
        context = await self.database.read(night_contexts.gather, reply.server, number)
        draw = bracket_message if context.night.stages else card_message
        await reply.private(draw(context, reply.lang))

    @answers
    async def my_table(self, reply: Reply, number: int) -> None:
        night = await self.database.read(night_decisions.meant, reply.request, number)
        context = await self.database.read(night_contexts.gather, reply.server, night.number)
        await reply.private(my_table(context, context.player(reply.user), reply.lang))

    @answers
    async def begin(self, reply: Reply, number: int | None = None) -> None:
        await self._require_moderator(reply, number)
        await self.manager.act(reply.server, night_rulings.begin, reply.request, number)
        await reply.private(reply.lang.say("The night has begun."))

    @answers
    async def move(self, reply: Reply, typed: str, series: bool) -> None:
        night = await self._require_moderator(reply, None)
        lang, settings = reply.lang, await self.database.read(servers.settings, reply.server)
        when = checked_when(typed, settings.timezone, self.manager.now(), lang, night.plan.when)
        if when.repeats and not series:
            raise Declined(
                lang.say("That time repeats, so add `series:True`. For one night, give one day.")
                if night.plan.weekly
                else lang.say("That time repeats, and this night is not weekly. Give one day.")
            )
        night = await self.manager.act(
            reply.server, night_rulings.move, reply.request, when.moment, when.timezone, series
        )
        if series:
            moved = lang.say("The night is moved, and so are later weeks.")
        elif night.plan.weekly:
            moved = lang.say("The night is moved. To move later weeks too, add `series:True`.")
        else:
            moved = lang.say("The night is moved.")
        await reply.private(lines(moved, confirmation(when, lang)))

    @answers
    async def cancel(self, reply: Reply, reason: str) -> None:
        await self._require_moderator(reply, None)
        reason, say = checked_reason(reason, reply.lang), reply.lang.say
        night = await self.manager.act(reply.server, night_rulings.cancel, reply.request, reason)
        await reply.private(
            say("The night is off, and its weekly series has ended.")
            if night.plan.weekly
            else say("The night is off.")
        )

    async def _require_moderator(self, reply: Reply, number: int | None) -> Night:
        night = await self.database.read(night_decisions.live, reply.request, number)
        settings = await self.database.read(servers.settings, reply.server)
        await require_moderator(reply, settings, night.channel)
        return night
