"""Wiring. `hazard run`, the demo and the tests all build the bot with `create_bot`."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.answering import Presenters
from bot.connection.client import Client
from bot.connection.clock import DiscordClock
from bot.connection.gateway import Gateway
from bot.drawing.controls import Interaction
from bot.i18n import catalogues
from bot.i18n.descriptions import Descriptions
from bot.manager import Changes, Clock, Manager, Randomness
from bot.manager.erasing import Housekeeping
from bot.sending.api import Api
from bot.sending.job_calls import JobCalls
from bot.sending.job_runner import JobRunner
from bot.sending.owners import (
    DisputeOwner,
    HomeOwner,
    LobbyOwner,
    NightOwner,
    Owner,
    PuzzleOwner,
    SeasonOwner,
    TableOwner,
)
from bot.sending.reconciler import Reconcilers
from bot.sending.reply import Reply
from bot.settings import Settings
from bot.store.database import Database
from cogs.arrivals import Arrivals
from cogs.copies import Copies
from cogs.dice_emojis import DiceEmojis
from cogs.hazard import Hazard
from cogs.hazard_night import HazardNight
from cogs.moderators import Moderators
from cogs.owners import Owners
from cogs.presence import Presence
from cogs.puzzle import DailyPuzzle
from cogs.standings import Standings
from cogs.sync import sync_commands
from cogs.taps import Taps
from cogs.turns import Turns

log = logging.getLogger(__name__)

# By the name that each kind of message gives as its `owner`. The table's also needs the dice.
OWNERS: dict[str, Callable[[Manager], Owner[Any]]] = {
    "night": NightOwner,
    "dispute": DisputeOwner,
    "season": SeasonOwner,
    "puzzle": PuzzleOwner,
    "lobby": LobbyOwner,
    "home": HomeOwner,
}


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


class HazardBot(commands.AutoShardedBot, Client):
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
            share_of_token=settings.share_of_token,  # type: ignore[call-arg]  # for our `Client`
        )
        self.shard_ids = list(settings.shard_ids) if settings.shard_ids else None
        self.settings = settings
        self.database = Database(settings.database)
        self.clock = DiscordClock(self.buckets.trace)
        self.gateway = Gateway(self, self.clock, self.shard_ids or range(settings.shard_count))
        clock = Clock(wall=self.clock.now)
        self.manager = Manager(self.database, clock, settings.computer_pause, randomness)
        self.api = Api(self)
        self.dice_emojis = DiceEmojis(self)
        owners = {name: owner(self.manager) for name, owner in OWNERS.items()}
        owners["table"] = TableOwner(self.manager, self.dice_emojis.faces)
        self.reconcilers = Reconcilers(self.api, self.database, owners)
        self.jobs = JobRunner(self.manager, JobCalls(self.api, self.database))
        self.manager.on_commit = self._send
        self.housekeeping = Housekeeping(
            self.manager, settings, lambda server: self.get_guild(server) is not None
        )

    async def setup_hook(self) -> None:
        """This ends each try at a login, so it may run again if the commands cannot be sent."""
        await self.database.open()
        await self.housekeeping.forget_again()
        if not self.cogs:
            catalogues.load_all()
            await self.load_commands()
        # First, or a first start that is cut short would look like a database that was lost.
        await self.housekeeping.logged_in(self.application_id or 0)
        await sync_commands(self, self.settings)
        self.dice_emojis.start()

    async def load_commands(self) -> None:
        """Fill the command tree. `hazard doctor` does too, with no database and no network."""
        await self.tree.set_translator(Descriptions())
        presenters = Presenters(self.manager, self.reconcilers, self.housekeeping)
        for cog in (Hazard, Turns, HazardNight, DailyPuzzle, Standings, Moderators, Owners, Taps):
            await self.add_cog(cog(presenters))
        await self.add_cog(Arrivals(self.manager))  # before any other can give a server its row
        await self.add_cog(Presence(self, self.manager, self.housekeeping))
        await self.add_cog(Copies(self, self.settings, self.database))

    async def close(self) -> None:
        """Finish the moves under way while Discord can still be told, and then let go."""
        try:
            await self.manager.close()
            await asyncio.gather(self.reconcilers.close(), self.jobs.close())
            await self.housekeeping.close()
            self.dice_emojis.close()  # before its connection goes, which it would report
            await self.gateway.close()
            if self.user is not None:  # discord.py cannot close shards that it never set up
                await super().close()
            else:
                await self.http.close()
        finally:
            await self.database.close()

    def _send(self, changes: Changes) -> None:
        """This is all that joins deciding to showing."""
        for row in changes.rows:
            self.reconcilers.want(row)
        for job in changes.jobs:
            self.jobs.start(job)


def create_bot(settings: Settings, randomness: Randomness | None = None) -> HazardBot:
    """The whole bot, not yet connected. `await bot.close()` releases its database."""
    return HazardBot(settings, randomness)
