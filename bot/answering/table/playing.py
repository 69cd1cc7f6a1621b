"""Playing: a command and its button both end up in the same method here."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.answering.posting import require_bot_may_post
from bot.answering.presenter import Presenter, answers
from bot.answering.table.suggestions import Typed, side_bettor, suggested_bets, suggested_side_bets
from bot.drawing import ids
from bot.drawing.controls import Interaction, Style, button, form, panel
from bot.drawing.explanations import explain_amount
from bot.drawing.message import Message
from bot.drawing.puzzle.results import learn_button, puzzle_button
from bot.drawing.table.buttons import more_rows
from bot.drawing.table.help import odds_embed, rules_embed
from bot.drawing.table.lobby import more_rules_message
from bot.drawing.table.receipts import is_needed, receipt, seat_receipt
from bot.drawing.table.tips import rail_tip
from bot.drawing.text import Names, lines
from bot.game import moves
from bot.game.moves import Move
from bot.game.refusals import Refused
from bot.game.round.betting import limit_of
from bot.game.round.side_stakes import side_limit_of
from bot.game.table.lobby import require_lobby_host
from bot.game.table.position import require_host
from bot.game.table.state import Backing, PlayerId
from bot.i18n.amounts import LONGEST, BadAmount, read_amount
from bot.manager import DrawnFor, require_live
from bot.manager.gathering import calling
from bot.manager.table import decisions, opening
from bot.manager.table.contexts import TableContext
from bot.models.denials import Declined, Denial
from bot.sending.reply import Reply


class PlayPresenter(Presenter):
    def is_playing(self, reply: Reply) -> bool:
        return True

    @answers
    async def start(self, reply: Reply, chosen: dict[str, Any], computers: int) -> None:
        require_bot_may_post(reply)
        await self.act(reply, opening.start, reply.request, chosen, computers)
        await reply.acknowledge(reply.lang.say("Your table is open."))

    @answers
    async def play(self, reply: Reply) -> None:
        """Open a lobby here, or join the one that is open, or else point to the table."""
        require_bot_may_post(reply)
        if table := await self.act(reply, opening.start_or_join, reply.request):
            await reply.acknowledge(
                lines(seat_receipt(table, reply.lang), await self.way_to_table(reply))
            )
        else:
            taken = reply.lang.say("This channel already has a table.")
            await reply.fleeting(lines(taken, await self.way_to_table(reply)))

    @answers
    async def answer_call(self, reply: Reply, game: int) -> None:
        # Not lent, as the lobby may be out of sight, and they need the way to it.
        table = await self.manager.act(reply.server, calling.answer, reply.request, game)
        await reply.fleeting(lines(seat_receipt(table, reply.lang), await self.way_to_table(reply)))

    @answers
    async def still_here(self, reply: Reply, drawn_for: DrawnFor) -> None:
        # Not lent, as the message that was tapped is about to go.
        await self.manager.act(
            reply.server, decisions.move, reply.request, moves.StillHere(), drawn_for
        )
        await reply.fleeting(
            lines(reply.lang.say("You are still host."), await self.way_to_table(reply))
        )

    @answers
    async def play_again(
        self, reply: Reply, game: int, variant: str | None, *, at_once: bool
    ) -> None:
        require_bot_may_post(reply)
        table = await self.act(reply, opening.play_again, reply.request, game, at_once, variant)
        receipt = seat_receipt(table, reply.lang)
        if table.round or variant in (None, table.options.variant):
            await reply.acknowledge(receipt)
        else:
            other = reply.lang.say(
                "This table was opened without side bets. For them, its host picks "
                "**Gaming house** in its menu."
            )
            await reply.fleeting(lines(receipt, other))

    @answers
    async def submit(self, reply: Reply, move: Move, drawn_for: DrawnFor | None = None) -> None:
        await self._submit(reply, move, drawn_for)

    @answers
    async def submit_about(
        self, reply: Reply, move: Callable[[PlayerId], Move], user: discord.abc.Snowflake
    ) -> None:
        """A move that names someone, whom a command gives as a Discord user."""
        context = await self._running(reply)
        await self._submit(reply, move(context.player(user.id)), DrawnFor(context.table.game))

    @answers
    async def bet(self, reply: Reply, typed: str, drawn_for: DrawnFor | None = None) -> None:
        try:
            stake = read_amount(typed, reply.interaction.locale)
        except BadAmount as bad:
            limit = await self._limit(reply, drawn_for)
            raise Declined(explain_amount(typed, bad.flaw, limit, reply.lang)) from None
        await self._submit(reply, moves.PlaceBet(stake), drawn_for)

    @answers
    async def side_bet(self, reply: Reply, on: Backing, typed: str) -> None:
        try:
            stake = read_amount(typed, reply.interaction.locale)
        except BadAmount as bad:
            table = (await self._running(reply)).table
            bettor = await self.database.read(side_bettor, reply.server, reply.user)
            limit = side_limit_of(table, bettor.player, on, bettor.purse)
            raise Declined(explain_amount(typed, bad.flaw, limit, reply.lang)) from None
        await self._submit(reply, moves.PlaceSideBet(on, stake), None)

    @answers
    async def bet_form(self, reply: Reply, tapped: ids.OpenBetForm) -> None:
        say = reply.lang.say
        label = say("Counters, up to {limit}", limit=await self._limit(reply, tapped.drawn_for))
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="amount", placeholder=say("25, 1k, 50%, half or max"), max_length=LONGEST
        )
        await reply.form(form(say("Your bet"), label, field, ids.BetForm(tapped.game, tapped.turn)))

    async def suggest_amounts(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        context = await self.look(interaction.channel_id or 0)
        lang = await self.language_of(interaction)
        return suggested_bets(context, interaction.user.id, Typed(typed, interaction.locale), lang)

    async def suggest_side_amounts(
        self, interaction: Interaction, on: Backing | None, typed: str
    ) -> list[app_commands.Choice[str]]:
        context = await self.look(interaction.channel_id or 0)
        who = interaction.guild_id or 0, interaction.user.id
        bettor = await self.database.read(side_bettor, *who)
        lang = await self.language_of(interaction)
        return suggested_side_bets(context, bettor, on, Typed(typed, interaction.locale), lang)

    @answers
    async def table(self, reply: Reply) -> None:
        await self.act(reply, decisions.redraw, reply.channel)
        await reply.acknowledge(reply.lang.say("The table is below."))

    @answers
    async def more(self, reply: Reply, drawn_for: DrawnFor) -> None:
        context = await self._running(reply, drawn_for)
        rows = more_rows(
            context.table, context.player(reply.user), Names(context.people, reply.lang)
        )
        note = reply.lang.say("More for this table. Nobody who leaves a game can rejoin it.")
        await reply.private(Message(note, view=panel(*rows)))

    @answers
    async def ask_to_end(self, reply: Reply, drawn_for: DrawnFor) -> None:
        context, say = await self._running(reply, drawn_for), reply.lang.say
        require_host(context.table, context.player(reply.user))
        confirm = button(say("End game"), ids.End(drawn_for.game), Style.danger)
        await reply.private(Message(say("End the game for everyone?"), view=panel([confirm])))

    @answers
    async def more_rules(self, reply: Reply, drawn_for: DrawnFor) -> None:
        context = await self._running(reply, drawn_for)
        require_lobby_host(context.table, context.player(reply.user))
        await reply.private(more_rules_message(context.table, reply.lang))

    @answers
    async def choose_rule(self, reply: Reply, move: Move, drawn_for: DrawnFor) -> None:
        """The menus are private and stay open, so the lobby is drawn by some other call."""
        moved = await self.manager.act(reply.server, decisions.move, reply.request, move, drawn_for)
        reply.has_acted = True
        await reply.replace(more_rules_message(moved.table, reply.lang))

    @answers
    async def rules(self, reply: Reply) -> None:
        context = await self.look(reply.channel)
        names = Names(context.people if context else {}, reply.lang)
        embed = rules_embed(context.table if context else None, names)
        view = panel([learn_button(reply.lang), puzzle_button(reply.lang)])
        await reply.private(Message(embeds=[embed], view=view))

    @answers
    async def odds(self, reply: Reply, main: int | None = None) -> None:
        context = await self.look(reply.channel)
        await reply.private(
            Message(embeds=[odds_embed(context.table if context else None, main, reply.lang)])
        )

    @answers
    async def unknown(self, reply: Reply) -> None:
        raise Refused(Denial.UNKNOWN_BUTTON)

    async def _submit(self, reply: Reply, move: Move, drawn_for: DrawnFor | None) -> None:
        moved = await self.act(reply, decisions.move, reply.request, move, drawn_for)
        if moved.was_awaited:
            self.throttle.refund(reply.user)
        made = moved.before, moved.table, moved.player, move
        tip = rail_tip(reply.lang) if moved.is_new_to_the_rail else None
        answer = reply.fleeting if is_needed(*made) else reply.acknowledge
        await answer(lines(receipt(*made, reply.lang), tip))

    async def _running(self, reply: Reply, drawn_for: DrawnFor | None = None) -> TableContext:
        context = await self.look(reply.channel)
        require_live(context.table if context else None, drawn_for)
        assert context is not None
        return context

    async def _limit(self, reply: Reply, drawn_for: DrawnFor | None) -> int:
        context = await self._running(reply, drawn_for)
        return limit_of(context.table, context.player(reply.user))
