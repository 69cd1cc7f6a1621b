"""`/main`, `/bet`, `/side-bet` and `/roll`: the moves of a round."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.game.moves import CallMain, Roll
from bot.game.table.state import Backing
from bot.i18n.amounts import LONGEST


class Turns(commands.Cog):
    def __init__(self, presenters: Presenters) -> None:
        self.play = presenters.play

    @app_commands.command(name="main")
    @app_commands.describe(number="The main you pick, from 5 to 9.")
    async def call_main(self, interaction: Interaction, number: Range[int, 5, 9]) -> None:
        """Pick your main for this round, when you have the dice."""
        await self.play.submit(interaction, CallMain(number))

    @app_commands.command()
    @app_commands.describe(amount="Such as 25, 1k, 50%, half, max or skip.")
    async def bet(self, interaction: Interaction, amount: Range[str, 1, LONGEST]) -> None:
        """Bet against whoever has the dice, or replace your bet."""
        await self.play.bet(interaction, amount)

    @bet.autocomplete("amount")
    async def suggest_amounts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.play.suggest_amounts(interaction, typed)

    @app_commands.command(name="side-bet")
    @app_commands.describe(
        on="Which comes first: the chance (whoever has the dice wins) or the main (they lose).",
        amount="Such as 30, 50%, half, max or skip.",
    )
    async def side_bet(
        self,
        interaction: Interaction,
        on: Literal["chance", "main"],
        amount: Range[str, 1, LONGEST],
    ) -> None:
        """Back the chance or the main, at a gaming-house table. Onlookers can too."""
        await self.play.side_bet(interaction, Backing(on), amount)

    @side_bet.autocomplete("amount")
    async def suggest_side_amounts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        on = next((side for side in Backing if side == interaction.namespace.on), None)
        return await self.play.suggest_side_amounts(interaction, on, typed)

    @app_commands.command()
    @app_commands.describe(until_settled="Throw on until the round is settled.")
    async def roll(self, interaction: Interaction, until_settled: bool = False) -> None:
        """Throw the dice, when you have them."""
        await self.play.submit(interaction, Roll(until_settled))
