"""`/puzzle`."""

from discord import app_commands
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction


class DailyPuzzle(commands.Cog):
    def __init__(self, presenters: Presenters) -> None:
        self.puzzles = presenters.puzzles

    @app_commands.command()
    async def puzzle(self, interaction: Interaction) -> None:
        """Loaded dice: today's puzzle, played alone and with no clock."""
        await self.puzzles.open(interaction)
