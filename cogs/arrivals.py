"""Welcoming a server that has just added the bot."""

from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands

from bot.i18n.catalogues import code_for
from bot.manager import Closing, Manager
from bot.manager.gathering import home
from bot.store.file import DatabaseTrouble

NEW_FOR = timedelta(days=1)


class Arrivals(commands.Cog):
    def __init__(self, manager: Manager) -> None:
        self._manager = manager

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        """Either event can come for an old server, or for one joined while the bot was down."""
        me, channel = server.me, server.system_channel
        is_new = me and me.joined_at and self._manager.now() < (me.joined_at + NEW_FOR).timestamp()
        if is_new and channel and channel.permissions_for(me).send_messages:
            code = code_for(server.preferred_locale) or "en"
            with suppress(DatabaseTrouble, Closing):  # the next start will do
                await self._manager.act(server.id, home.welcome, channel.id, code)
