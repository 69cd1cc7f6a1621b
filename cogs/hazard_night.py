"""`/hazard-night …`"""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.i18n.when import LONGEST
from cogs.options import Reason, languages


class HazardNight(
    commands.GroupCog, name="hazard-night", description="A tournament of Hazard, for 4 to 200."
):
    def __init__(self, presenters: Presenters) -> None:
        self.nights = presenters.nights

    @app_commands.command(name="open")
    @app_commands.choices(language=languages())
    @app_commands.describe(
        when="Such as 20:00, fri 8pm or in 30 minutes. Default: when a moderator presses Begin.",
        weekly="Hold it again each week, at the same local time.",
        variant="Default: gaming-house.",
        rounds="At each table. Default: 10.",
        role="A role for the champion, taken from the last one.",
        language="The language of the night's public messages. Default: the server's, or else "
        "yours.",
    )
    async def open_night(
        self,
        interaction: Interaction,
        when: Range[str, 1, LONGEST] | None = None,
        weekly: bool = False,
        variant: Literal["gaming-house", "classic"] = "gaming-house",
        rounds: Range[int, 1, 50] = 10,
        role: discord.Role | None = None,
        language: str | None = None,
    ) -> None:
        """For moderators: post the card for a night in this channel."""
        await self.nights.open(interaction, when, weekly, variant, rounds, role, language)

    @app_commands.command()
    @app_commands.describe(
        when="The new time, such as sat 21:00 or in 30 minutes.",
        series="Move later weeks too. Default: only this night.",
    )
    async def move(
        self, interaction: Interaction, when: Range[str, 1, LONGEST], series: bool = False
    ) -> None:
        """For moderators: change the night's time, and tell those who have entered."""
        await self.nights.move(interaction, when, series)

    @open_night.autocomplete("when")
    @move.autocomplete("when")
    async def suggest_times(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.nights.suggest_times(interaction, typed)

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        """Enter this channel's night, or say that you are ready for it."""
        await self.nights.join(interaction)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        """Take your name off the card, or give up your place in the night."""
        await self.nights.leave(interaction)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """See the card, or the bracket."""
        await self.nights.show(interaction)

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        """For moderators: start the night at once, with everyone on the card."""
        await self.nights.begin(interaction)

    @app_commands.command()
    @app_commands.describe(reason="Shown to the channel, and logged.")
    async def cancel(self, interaction: Interaction, reason: Reason) -> None:
        """For moderators: call the night off, and end its weekly series."""
        await self.nights.cancel(interaction, reason)
