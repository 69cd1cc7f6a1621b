"""What a running bot has no use for stays unloaded. `benchmarks/footprint.py` weighs the rest."""

import re

from tests.rig.players.party import Party

UNWANTED = {
    *("rich", "ijson", "simcord"),
    *("bot.cli.doctor", "bot.cli.demo", "bot.cli.records"),
}


def loaded_by(bot):
    loaded = set(re.findall(r"^import time:.*\| +(\S+)$", bot.log, re.MULTILINE))
    assert "bot.app" in loaded
    return loaded


async def test_a_game_and_its_chart_load_nothing_that_is_only_for_other_commands(discord, database):
    async with discord.logged_in(PYTHONPROFILEIMPORTTIME="1") as bot:
        party = Party(discord, database)
        await party.begin(rounds=2)
        await party.play_out()
        await party.until(lambda: party.channel.public[-1].attachments)
    assert loaded_by(bot) & UNWANTED == set()
