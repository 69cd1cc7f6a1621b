"""What Discord is told of our commands, and the ways in which an owner's first run goes wrong."""

import signal
import sqlite3
from contextlib import closing

import discord as library
import pytest
from discord import app_commands

from cogs.sync import differing, registered
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import ROOT, TOKEN, until
from tests.rig.stand_in.interactions import COMMAND, Interaction, command_data
from tests.rig.stand_in.world import Person, Server


async def run_once(discord, **variables):
    async with discord.logged_in(**variables) as bot:
        await discord.quiet(3)  # discord.py waits 2 s for more servers
        assert (await bot.stop(signal.SIGTERM), "Traceback" in bot.log) == (0, False)


async def test_one_server_is_synced_alone_and_loses_its_copies_when_that_is_unset(discord):
    server, _ = discord.channel.server, discord.add_channel()
    for _ in range(2):
        await run_once(discord, HAZARD_SYNC_SERVER=str(server.id))
    names = [command["name"] for command in server.commands]
    assert ("roll" in names, discord.commands, len(discord.named("sync_server"))) == (True, [], 1)
    await run_once(discord)
    assert (server.commands, [command["name"] for command in discord.commands]) == ([], names)
    await run_once(discord)
    # Once at each start but the last, and once more to learn whether the new database is a loss.
    asked = [call.path["server"] for call in discord.named("server_commands")]
    assert asked == [str(server.id)] * 4


async def test_copies_left_by_the_first_release_are_removed_on_upgrading(discord):
    DATABASE.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(DATABASE)) as db:
        db.executescript((ROOT / "tests/promises/format-1.sql").read_text(encoding="utf-8"))
        [(known,)] = db.execute("SELECT min(server) FROM servers")
    discord.servers.append(server := Server(id=known, commands=[{"name": "roll"}]))
    async with discord.logged_in():
        await until(lambda: discord.named("sync_server") and not server.commands)
    assert len(discord.named("server_commands")) == 1


async def test_a_copy_that_we_have_no_note_of_is_answered_and_then_removed(discord, hazard):
    server = discord.channel.server
    server.commands = [{"name": "daily"}]
    data = command_data("daily", {}) | {"guild_id": str(server.id)}
    daily = await discord._interact(Interaction(COMMAND, Person("ann"), discord.channel, data))
    await until(lambda: daily.original and not server.commands)
    assert "allowance" in daily.original.text


async def test_a_sync_server_that_lacks_the_bot_gets_the_invite_link(discord):
    async with discord.hazard("run", HAZARD_SYNC_SERVER="5") as bot:
        assert await bot.ended() == 1
    assert bot.log.splitlines()[-1].startswith("The bot is not in HAZARD_SYNC_SERVER; invite")


@pytest.mark.parametrize(
    ("change", "differs"),
    [
        ({"contexts": [0, 1]}, True),
        ({"integration_types": [0, 1]}, True),
        ({"name_localizations": {"fr": "lancer"}}, True),
        ({"description_localizations": {"fr": "Lancer"}}, True),
        ({"description_localizations": None}, True),
        ({"name_localizations": {}, "version": "9"}, False),
        ({"name_localizations": None}, False),
    ],
    ids=str,
)
async def test_what_counts_as_a_changed_command(sim, change, differs):
    theirs = await registered(sim.bot, None)
    theirs = [command | change if command["name"] == "roll" else command for command in theirs]
    assert await differing(sim.bot.tree, theirs, None) == ["roll"] * differs


async def test_a_new_translation_is_a_change_until_it_is_sent(sim):
    class French(app_commands.Translator):
        async def translate(self, string, locale, context):
            return (
                "montant" if (string.message, locale) == ("amount", library.Locale.french) else None
            )

    tree = sim.bot.tree
    await tree.set_translator(French())
    assert "bet" in await differing(tree, await registered(sim.bot, None), None)
    await tree.sync()
    assert await differing(tree, await registered(sim.bot, None), None) == []


@pytest.mark.parametrize(
    ("token", "words"),
    [(f'"{TOKEN}"', "quotes"), (f"'{TOKEN}'", "quotes"), (f"{TOKEN} # mine", "a space")],
)
async def test_a_badly_pasted_token_is_named_before_discord_is_asked(discord, token, words):
    async with discord.hazard("run", DISCORD_TOKEN=token) as bot:
        assert await bot.ended() == 1
    assert (words in bot.log, TOKEN in bot.log, discord.calls) == (True, False, [])


async def test_a_command_that_comes_before_its_server_has_loaded_is_answered(discord):
    emit = discord.gateway.emit

    async def all_but_servers(event, data):
        if event != "GUILD_CREATE":
            await emit(event, data)

    discord.gateway.emit = all_but_servers
    async with discord.logged_in():
        daily = await discord.slash(Person("ann"), discord.channel, "daily")
        assert "allowance" in (await until(lambda: daily.original)).text


async def test_two_copies_on_one_token_open_one_lobby_and_log_the_cause(discord, hazard):
    discord.gateway.keep_session()
    async with discord.logged_in(HAZARD_DATABASE="other.db", HAZARD_START_AFRESH="1") as other:
        start = await discord.slash(Person("ann"), discord.channel, "hazard start")
        await until(lambda: "another copy of the bot" in hazard.log + other.log)
        await discord.quiet(1)
        assert list(discord.channel.messages.values()) == [start.original]
        join = start.original.controls("join")[0]
        await discord.click(Person("ben"), start.original, join)
        await until(lambda: "ben" in start.original.text)
        await discord.quiet(1)
        assert discord.channel.public == [start.original]
    assert "Traceback" not in other.log
