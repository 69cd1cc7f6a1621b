"""`/balance`, `/daily`, `/leaderboard` and `/stats`."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.models.periods import Period
from bot.store.standings.boards import Board


class Standings(commands.Cog):
    def __init__(self, presenters: Presenters) -> None:
        self.standings = presenters.standings

    @app_commands.command()
    @app_commands.describe(player="Default: you.")
    async def balance(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """A purse, and any stacks at tables."""
        await self.standings.balance(interaction, player or interaction.user)

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Collect today's allowance of counters."""
        await self.standings.daily(interaction)

    @app_commands.command()
    @app_commands.choices(
        by=[Choice(name=board.value, value=board.value) for board in Board],
        period=[Choice(name=period.value, value=period.value) for period in Period],
    )
    @app_commands.describe(
        by="Default: points, or net winnings until someone has points.",
        period="Default: this season.",
        season="The number of a past season.",
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        by: str | None = None,
        period: str | None = None,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        """This server's best players."""
        await self.standings.leaderboard(
            interaction, Board(by) if by else None, Period(period) if period else None, season
        )

    @app_commands.command()
    @app_commands.describe(player="Default: you.")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """A player's record, their luck against the exact odds, and a chart."""
        await self.standings.stats(interaction, player or interaction.user)
