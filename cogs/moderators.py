"""`/hazard-mod …`

The group has no default permissions: they would hide it from the holders of `moderator_role`.
"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.manager.moderation.banning import MOST_DAYS
from cogs.options import Reason, RoundNumber


class Moderators(commands.GroupCog, name="hazard-mod", description="Moderate games of Hazard."):
    def __init__(self, presenters: Presenters) -> None:
        self.moderating = presenters.moderating

    @app_commands.command()
    @app_commands.rename(number="round")
    @app_commands.describe(
        reason="Shown to the table, and logged.",
        number="Default: this channel's latest round with a throw, or with that player's bet.",
        player="Void only this player's bet.",
    )
    async def void(
        self,
        interaction: Interaction,
        reason: Reason,
        number: RoundNumber | None = None,
        player: discord.User | None = None,
    ) -> None:
        """Void a round, or one bet in it, after a private preview."""
        await self.moderating.void(interaction, number, player.id if player else None, reason)

    @app_commands.command()
    @app_commands.describe(reason="Shown to the table, and logged.")
    async def end(self, interaction: Interaction, reason: Reason) -> None:
        """End this channel's table, returning any bets in play."""
        await self.moderating.end(interaction, reason)

    @app_commands.command()
    @app_commands.describe(player="Who to remove.", reason="Shown to the table, and logged.")
    async def kick(self, interaction: Interaction, player: discord.User, reason: Reason) -> None:
        """Remove someone from this game or night, and keep them out."""
        await self.moderating.kick(interaction, player.id, reason)

    @app_commands.command()
    @app_commands.describe(
        player="Who to ban.",
        days="For how long; 0 lifts their ban.",
        reason="Logged, and shown to any table or night that they are removed from.",
    )
    async def ban(
        self,
        interaction: Interaction,
        player: discord.User,
        days: app_commands.Range[int, 0, MOST_DAYS],
        reason: Reason,
    ) -> None:
        """Keep someone out of every game, night and call in this server."""
        await self.moderating.ban(interaction, player, days, reason)

    @app_commands.command()
    @app_commands.describe(player="Only entries that concern this player.")
    async def log(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Disputes and moderators' acts, newest first."""
        await self.moderating.log(interaction, player.id if player else None)
