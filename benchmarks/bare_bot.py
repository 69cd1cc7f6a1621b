"""The least that a discord.py bot can do with a tap: edit its message to a fixed embed."""

import os

import discord

EMBED = discord.Embed(title="Round 1", description="Ann throws 3 and 4.")


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.message:
            await interaction.response.edit_message(embed=EMBED)
            return
        view = discord.ui.View().add_item(discord.ui.Button(label="Roll", custom_id="bare:roll"))
        view.stop()  # so that discord.py does not keep it, and look for it at every tap
        await interaction.response.send_message(embed=EMBED, view=view)


if __name__ == "__main__":
    bot = Bare(intents=discord.Intents(guilds=True), max_messages=None, shard_count=1)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
