"""Wiring. `hazard run`, the demo and the tests all build the bot with `create_bot`."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.i18n import catalogues
from bot.i18n.descriptions import Descriptions
from bot.manager import Clock, Manager, Randomness
from bot.manager.erasing import Housekeeping
from bot.sending.errand_calls import ErrandCalls
from bot.sending.pacer import Pacer
from bot.sending.painters import Painters
from bot.sending.poster import Poster
from bot.sending.reply import Reply
from bot.sending.steward import Stewards
from bot.settings import Settings
from bot.store.database import Database
from cogs.copies import Copies
from cogs.hazard import Hazard
from cogs.hazard_night import HazardNight
from cogs.moderators import Moderators
from cogs.owners import Owners
from cogs.presence import Presence
from cogs.standings import Standings
from cogs.sync import sync_commands
from cogs.taps import Taps
from cogs.turns import Turns

log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree["HazardBot"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Presenters answer their own errors, so this is a command that never reached one."""
        log.error("server=%s: a command could not be read", interaction.guild_id, exc_info=error)
        reply = Reply(interaction)
        await reply.private(
            reply.lang.say(
                "Sorry, I could not read that command. Check its options, or reload Discord and "
                "retry."
            )
        )


class HazardBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, randomness: Randomness | None) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            # An app installed by a user has no member in the server to post for the clocks.
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.shard_count,
        )
        self.shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        self.settings = settings
        self.database = Database(settings.database)
        clock = Clock(wall=lambda: discord.utils.utcnow().timestamp())
        self.manager = Manager(self.database, clock, settings.computer_pause, randomness)
        self.poster = Poster(self, Pacer(clock.steady, settings.share_of_token))
        self.painters = Painters(self.manager, self.poster)
        self.stewards = Stewards(self.manager, ErrandCalls(self, self.poster, self.painters))
        # All that joins deciding to showing.
        self.manager.on_change, self.manager.on_errands = self.painters.show, self.stewards.wake
        self.housekeeping = Housekeeping(
            self.manager, settings, lambda server: self.get_guild(server) is not None
        )

    async def setup_hook(self) -> None:
        catalogues.load_all()
        await self.database.open()
        await self.load_commands()
        await sync_commands(self, self.settings)

    async def load_commands(self) -> None:
        """Fill the command tree. `hazard doctor` does too, with no database and no network."""
        await self.tree.set_translator(Descriptions())
        presenters = Presenters(self.manager, self.painters, self.poster, self.housekeeping)
        for cog in (Hazard, Turns, HazardNight, Standings, Moderators, Owners, Taps):
            await self.add_cog(cog(presenters))
        await self.add_cog(Presence(self, self.manager, self.housekeeping))
        await self.add_cog(Copies(self, self.settings, self.database, self.poster.pacer))

    async def close(self) -> None:
        """Finish the moves under way while Discord can still be told, and then let go."""
        try:
            await self.manager.close()
            await asyncio.gather(self.painters.close(), self.stewards.close())
            await self.housekeeping.close()
            if self.user is not None:  # discord.py cannot close shards that it never set up
                await super().close()
            else:
                await self.http.close()
        finally:
            await self.database.close()


def create_bot(settings: Settings, randomness: Randomness | None = None) -> HazardBot:
    """The whole bot, not yet connected. `await bot.close()` releases its database."""
    return HazardBot(settings, randomness)
