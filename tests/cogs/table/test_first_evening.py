"""A server that is set up wrongly is told what is wrong."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.drawing.message import Message
from bot.drawing.plain import in_plain_text
from bot.i18n.language import ENGLISH
from tests.rig.manager import export
from tests.rig.simulator import controls_of, private, private_message, text_of


def deny(sim, **permissions):
    denied = Overwrite(sim.bot.user.id, 1, 0, discord.Permissions(**permissions).value)
    sim.env.backend.set_overwrite(sim.channel.id, denied)


async def test_commands_without_the_bot_are_refused_with_the_invite_link(sim):
    await sim.slash(sim.ben, "daily")
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id)})
    await sim.env.settle()
    before = export(sim.path)
    for command, options in [
        ("hazard start", {}),
        ("daily", {}),
        ("hazard-setup set", {"daily": 5}),
    ]:
        reply = private(await sim.slash(sim.owner, command, **options))
        assert f"client_id={sim.bot.application_id}&scope=bot" in reply
    assert (export(sim.path), sim.public) == (before, [])
    asked = private_message(await sim.slash(sim.ben, "hazard forget-me"))
    assert "You are forgotten" in private(await sim.tap(sim.ben, "Confirm", asked))


async def test_a_server_in_an_outage_is_not_told_to_invite_the_bot(sim):
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id), "unavailable": True})
    await sim.env.settle()
    assert "**5,500**" in private(await sim.slash(sim.ann, "daily"))


async def test_a_voice_channels_chat_needs_connect(sim):
    sim.channel = sim.server.create_voice_channel("snug")
    deny(sim, connect=True)
    assert "I lack **Connect** here" in private(await sim.slash(sim.ann, "hazard start"))
    deny(sim)
    await sim.slash(sim.ann, "hazard start")
    assert await sim.context()


@pytest.mark.parametrize("by_clock", [False, True])
async def test_embed_links_lost_in_play_is_named_and_the_game_goes_on(sim, by_clock):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    deny(sim, embed_links=True)
    await sim.env.settle()
    sim.dice.load(4)
    await (sim.env.advance_time(61) if by_clock else sim.slash(sim.ann, "roll"))
    [table] = sim.live
    [settled] = [message for message in sim.public if "Dispute" in controls_of(message)]
    for message in (settled, table):
        assert (message.embeds, message.attachments) == ([], [])
        assert "I lack **Embed Links**" in message.content
    assert "Ben" in settled.content
    assert "**Ann**" in table.content
    deny(sim)
    await sim.env.settle()
    await sim.tap(sim.ann, "7", table)
    [table] = sim.live
    assert table.embeds
    assert "Embed Links" not in text_of(table)


def test_plain_text_that_is_too_long_keeps_the_ping_and_the_table():
    news = discord.Embed(description="\n".join(["old news"] * 400))
    message = Message("<@1>", [news, discord.Embed().add_field(name="Bets", value="Ben, 10")])
    content = in_plain_text(message, ENGLISH).content
    assert (content[:4], content[-16:]) == ("<@1>", "**Bets**\nBen, 10")
    assert 1990 < len(content) <= 2000
