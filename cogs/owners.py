"""`/hazard-setup …`"""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.drawing.table.options import VARIANTS
from bot.i18n.timezones import matching_timezones
from cogs.options import Reason, Stack, choices, given, languages, option_names


@app_commands.default_permissions(manage_guild=True)
class Owners(commands.GroupCog, name="hazard-setup", description="Set Hazard up for this server."):
    def __init__(self, presenters: Presenters) -> None:
        self.setup = presenters.setup

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """This server's settings."""
        await self.setup.show(interaction)

    @app_commands.command()
    async def check(self, interaction: Interaction) -> None:
        """Check that tables and nights can run in this channel."""
        await self.setup.check(interaction)

    @app_commands.command(name="set")
    @app_commands.choices(
        variant=choices(VARIANTS),
        language=languages(),
        season=option_names("monthly", "manual"),
        clear=option_names("log_channel", "moderator_role", "language"),
    )
    @app_commands.describe(
        starting_purse="What a newcomer is given.",
        stack="What a seat takes, unless the host says otherwise.",
        daily="The daily allowance; 0 for none.",
        bet_seconds="How long bets and votes stay open.",
        turn_seconds="How long a turn may take.",
        timezone="When days begin, such as Europe/London.",
        log_channel="Where disputes go, in place of the game's channel.",
        moderator_role="A role that may moderate Hazard without Manage Messages.",
        variant="What a new table plays, unless the host says otherwise.",
        language="The language of a new table, unless its host picks one. Default: the host's own.",
        calls="Whether members who ask may be pinged when a game needs players.",
        season="Whether a season ends with the month, or only when you end it.",
        clear="A setting to remove.",
    )
    async def change(
        self,
        interaction: Interaction,
        starting_purse: Range[int, 10, 1_000_000_000] | None = None,
        stack: Stack | None = None,
        daily: Range[int, 0, 1_000_000] | None = None,
        bet_seconds: Range[int, 5, 3_600] | None = None,
        turn_seconds: Range[int, 10, 3_600] | None = None,
        timezone: Range[str, 1, 64] | None = None,
        log_channel: discord.TextChannel | None = None,
        moderator_role: discord.Role | None = None,
        clear: str | None = None,
        variant: str | None = None,
        language: str | None = None,
        calls: bool | None = None,
        season: str | None = None,
    ) -> None:
        """Change this server's settings. Running games keep their own."""
        play = given(starting_purse=starting_purse, stack=stack, daily=daily, variant=variant)
        clocks = given(bet_seconds=bet_seconds, turn_seconds=turn_seconds, timezone=timezone)
        moderation = given(log_channel=log_channel, moderator_role=moderator_role)
        others = given(language=language, calls=calls, season=season)
        await self.setup.change(interaction, play | clocks | moderation | others, clear)

    @change.autocomplete("timezone")
    async def suggest_timezones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=zone, value=zone) for zone in matching_timezones(typed)]

    @app_commands.command()
    @app_commands.describe(
        player="Whose purse.", amount="Counters to give; below 0 to take.", reason="For the log."
    )
    async def adjust(
        self,
        interaction: Interaction,
        player: discord.User,
        amount: Range[int, -1_000_000_000, 1_000_000_000],
        reason: Reason,
    ) -> None:
        """Give counters to a purse, or take them."""
        await self.setup.adjust(interaction, player, amount, reason)

    @app_commands.command(name="new-season")
    async def new_season(self, interaction: Interaction) -> None:
        """Start the rankings afresh, and keep the history."""
        await self.setup.ask_for_season(interaction)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """This server's rounds as a CSV file, one row for each bet."""
        await self.setup.export(interaction)
