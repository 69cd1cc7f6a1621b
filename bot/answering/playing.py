"""Playing: a command and its button both end up in the same method here."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from bot.answering.amounts import LONGEST, BadAmount, explain_amount, read_amount
from bot.answering.permissions import require_membership, require_posting
from bot.answering.presenter import Presenter, answers
from bot.denials import Denial
from bot.drawing import ids
from bot.drawing.buttons import more_rows
from bot.drawing.controls import Interaction, form, panel
from bot.drawing.explanations import Declined
from bot.drawing.help import odds_embed, rules_embed
from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.receipts import receipt
from bot.drawing.text import Names
from bot.game import moves
from bot.game.betting import counters_for, limit_of
from bot.game.moves import Move
from bot.game.refusals import Refused
from bot.game.table import PlayerId
from bot.manager import DrawnFor, decisions, require_live
from bot.manager.scenes import Scene
from bot.sending.reply import Reply


class PlayPresenter(Presenter):
    @answers
    async def start(self, reply: Reply, chosen: dict[str, Any], computers: int) -> None:
        _require_posting(reply)
        await self.act(reply, decisions.start, reply.request, chosen, computers)
        await reply.acknowledge("Your table is open.")

    @answers
    async def start_again(self, reply: Reply, game: int) -> None:
        _require_posting(reply)
        await self.act(reply, decisions.start_again, reply.request, game)
        await reply.acknowledge("Your table is open.")

    @answers
    async def submit(self, reply: Reply, move: Move, drawn_for: DrawnFor | None = None) -> None:
        await self._submit(reply, move, drawn_for)

    @answers
    async def submit_about(
        self, reply: Reply, move: Callable[[PlayerId], Move], user: discord.abc.Snowflake
    ) -> None:
        """A move that names someone, whom a command gives as a Discord user."""
        scene = await self._running(reply)
        await self._submit(reply, move(scene.player(user.id)), DrawnFor(scene.table.game))

    @answers
    async def bet(self, reply: Reply, typed: str, drawn_for: DrawnFor | None = None) -> None:
        try:
            stake = read_amount(typed)
        except BadAmount as bad:
            limit = await self._limit(reply, drawn_for)
            raise Declined(explain_amount(typed, bad.flaw, limit, reply.lang)) from None
        await self._submit(reply, moves.PlaceBet(stake), drawn_for)

    @answers
    async def bet_form(self, reply: Reply, tapped: ids.OpenBetForm) -> None:
        label = f"Counters, up to {await self._limit(reply, tapped.drawn_for):,}"
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="amount", placeholder="25, 1k, 50%, half or max", max_length=LONGEST
        )
        await reply.form(form("Your bet", label, field, ids.BetForm(tapped.game, tapped.turn)))

    async def suggest_amounts(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        """What has been typed, if it is a bet, and then some that are; each with the limit."""
        scene = await self.look(interaction.channel_id or 0)
        if scene is None:
            return []
        player, choices = scene.player(interaction.user.id), []
        for text in dict.fromkeys((typed.strip().lower(), "max", "half", "skip")):
            try:
                amount = counters_for(scene.table, player, read_amount(text))
            except (BadAmount, Refused):
                continue
            limit = limit_of(scene.table, player)
            name = f"{text}: bet {amount:,} (your limit is {limit:,})"
            choices.append(app_commands.Choice(name=name, value=text))
        return choices

    @answers
    async def table(self, reply: Reply) -> None:
        await self.act(reply, decisions.redraw, reply.channel)
        await reply.acknowledge("The table is below.")

    @answers
    async def more(self, reply: Reply, drawn_for: DrawnFor) -> None:
        scene = await self._running(reply, drawn_for)
        rows = more_rows(scene.table, scene.player(reply.user), Names(scene.people, ENGLISH))
        note = "More for this table. If you choose **Leave**, you cannot rejoin this game."
        await reply.private(Message(note, view=panel(*rows)))

    @answers
    async def rules(self, reply: Reply) -> None:
        scene = await self.look(reply.channel)
        await reply.private(Message(embeds=[rules_embed(scene.table if scene else None)]))

    @answers
    async def odds(self, reply: Reply, main: int | None = None) -> None:
        scene = await self.look(reply.channel)
        await reply.private(Message(embeds=[odds_embed(scene.table if scene else None, main)]))

    @answers
    async def unknown(self, reply: Reply) -> None:
        raise Refused(Denial.STALE)

    async def _submit(self, reply: Reply, move: Move, drawn_for: DrawnFor | None) -> None:
        moved = await self.act(reply, decisions.move, reply.request, move, drawn_for)
        if moved.was_awaited:
            self.throttle.refund(reply.user)
        await reply.acknowledge(receipt(moved.scene.table, moved.player, move))

    async def _running(self, reply: Reply, drawn_for: DrawnFor | None = None) -> Scene:
        scene = await self.look(reply.channel)
        require_live(scene.table if scene else None, drawn_for)
        assert scene is not None
        return scene

    async def _limit(self, reply: Reply, drawn_for: DrawnFor | None) -> int:
        scene = await self._running(reply, drawn_for)
        return limit_of(scene.table, scene.player(reply.user))


def _require_posting(reply: Reply) -> None:
    granted, channel = reply.interaction.app_permissions, reply.interaction.channel
    require_posting(granted, channel, reply.lang)
    require_membership(granted, channel, reply.lang)
