"""The least that a game bot can do with a tap: sync one row, then send an embed and buttons."""

import os

import aiosqlite
import discord

BUTTONS = 7


class DurableBot(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.db = await aiosqlite.connect("durable.db", isolation_level=None)  # so each commits
        await self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE taps (id INTEGER PRIMARY KEY, user INTEGER NOT NULL);"
        )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        user = interaction.user
        await self.db.execute("INSERT INTO taps VALUES (?, ?)", (interaction.id, user.id))
        embed = discord.Embed(title="Round 1", description=f"{user.display_name} throws 3 and 4.")
        view = discord.ui.View()
        for stake in range(1, BUTTONS + 1):
            view.add_item(discord.ui.Button(label=f"Bet {stake}", custom_id=f"durable:bet:{stake}"))
        view.stop()  # so that discord.py does not keep it, and look for it at every tap
        if interaction.message:
            await interaction.response.edit_message(embed=embed, view=view)
        else:
            await interaction.response.send_message(embed=embed, view=view)


if __name__ == "__main__":
    bot = DurableBot(intents=discord.Intents(guilds=True), max_messages=None, shard_count=1)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
