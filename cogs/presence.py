"""What the gateway tells us: which servers we can reach, and which channels have gone."""

import asyncio

import discord
from discord.ext import commands

from bot.manager import Manager
from bot.manager.erasing import Housekeeping
from bot.store import calls


class Presence(commands.Cog):
    def __init__(
        self, client: discord.Client, manager: Manager, housekeeping: Housekeeping
    ) -> None:
        self.client = client
        self.manager = manager
        self.housekeeping = housekeeping
        self._cut_off: set[int] = set()  # shards

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        if shard not in self._cut_off:  # this comes on a timer, even if the line has dropped since
            await self.on_shard_resumed(shard)
        await self.housekeeping.shard_ready(shard)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        await self.manager.pauses.resume(server.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, server: discord.Guild) -> None:
        self.manager.pauses.pause(server.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self.housekeeping.removed_from(server.id)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._cut_off.discard(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._cut_off.add(shard)
        for server in self._on_shard(shard):
            self.manager.pauses.pause(server.id)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._cut_off.discard(shard)
        await asyncio.gather(
            *(self.manager.pauses.resume(server.id) for server in self._on_shard(shard))
        )

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.manager.lose(channel.guild.id, channel.id)
        await self.manager.database.note(calls.drop_list, channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.manager.lose(thread.guild_id, thread.thread_id)

    def _on_shard(self, shard: int) -> list[discord.Guild]:
        return [s for s in self.client.guilds if s.shard_id == shard and not s.unavailable]
