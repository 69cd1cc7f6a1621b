"""Removing the commands from a server that HAZARD_SYNC_SERVER no longer names."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.connection.client import Client
from bot.connection.errors import DISCORD_FAILURES, describe
from bot.settings import Settings
from bot.store import servers
from bot.store.database import Database
from bot.store.file import DatabaseTrouble
from cogs.sync import registered

log = logging.getLogger(__name__)


class Copies(commands.Cog):
    """Discord would list them beside the global ones for good, and cannot say which servers.

    So we keep a note, and any copies that it misses give themselves away when they are used.
    """

    def __init__(self, client: Client, settings: Settings, database: Database) -> None:
        self._client = client
        self._wanted_in = settings.sync_server
        self._database = database
        self._looking = asyncio.Lock()  # an upgrade looks at every server, and tables come first

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        with suppress(DatabaseTrouble):  # the next start will do
            if server.id == self._wanted_in:
                await self._database.write(servers.note_copies, server.id)
            elif await self._database.read(servers.may_have_copies, server.id):
                async with self._looking:
                    await self._remove(server.id)

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        server = interaction.guild_id
        is_copy = "guild_id" in (interaction.data or ())  # a global command has none
        if server and server != self._wanted_in and is_copy:
            await self._remove(server)

    async def _remove(self, server: int) -> None:
        client = self._client
        assert client.application_id is not None
        try:
            await client.pacer.spare()
            if await registered(client, server):
                await client.http.bulk_upsert_guild_commands(client.application_id, server, [])
                log.info("server=%d: removed its own copies of the commands", server)
        except DISCORD_FAILURES as failure:
            log.warning("server=%d: may have each command twice: %s", server, describe(failure))
        else:
            await self._database.note(servers.forget_copies, server)
