"""A server that is set up wrongly is told what is wrong."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.plain import in_plain_text
from tests.rig.house import export
from tests.rig.tavern import controls_of, private, private_message, text_of


def deny(tavern, **permissions):
    denied = Overwrite(tavern.bot.user.id, 1, 0, discord.Permissions(**permissions).value)
    tavern.env.backend.set_overwrite(tavern.channel.id, denied)


async def test_commands_without_the_bot_are_refused_with_the_invite_link(tavern):
    await tavern.slash(tavern.ben, "daily")
    tavern.env.backend.emit("GUILD_DELETE", {"id": str(tavern.server.id)})
    await tavern.env.settle()
    before = export(tavern.path)
    for command, options in [
        ("hazard start", {}),
        ("daily", {}),
        ("hazard-setup set", {"daily": 5}),
    ]:
        reply = private(await tavern.slash(tavern.owner, command, **options))
        assert f"client_id={tavern.bot.application_id}&scope=bot" in reply
    assert (export(tavern.path), tavern.public) == (before, [])
    asked = private_message(await tavern.slash(tavern.ben, "hazard forget-me"))
    assert "You are forgotten" in private(await tavern.tap(tavern.ben, "Confirm", asked))


async def test_a_server_in_an_outage_is_not_told_to_invite_the_bot(tavern):
    tavern.env.backend.emit("GUILD_DELETE", {"id": str(tavern.server.id), "unavailable": True})
    await tavern.env.settle()
    assert "**5,500**" in private(await tavern.slash(tavern.ann, "daily"))


async def test_a_voice_channels_chat_needs_connect(tavern):
    tavern.channel = tavern.server.create_voice_channel("snug")
    deny(tavern, connect=True)
    assert "I lack **Connect** here" in private(await tavern.slash(tavern.ann, "hazard start"))
    deny(tavern)
    await tavern.slash(tavern.ann, "hazard start")
    assert await tavern.scene()


@pytest.mark.parametrize("by_clock", [False, True])
async def test_embed_links_lost_in_play_is_named_and_the_game_goes_on(tavern, by_clock):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 4)
    deny(tavern, embed_links=True)
    await tavern.env.settle()
    tavern.dice.load(4)
    await (tavern.env.advance_time(61) if by_clock else tavern.slash(tavern.ann, "roll"))
    [table] = tavern.live
    [settled] = [message for message in tavern.public if "Dispute" in controls_of(message)]
    for message in (settled, table):
        assert (message.embeds, message.attachments) == ([], [])
        assert "I lack **Embed Links**" in message.content
    assert "Ben" in settled.content
    assert "**Ann**" in table.content
    deny(tavern)
    await tavern.env.settle()
    await tavern.tap(tavern.ann, "7", table)
    [table] = tavern.live
    assert table.embeds
    assert "Embed Links" not in text_of(table)


def test_plain_text_that_is_too_long_keeps_the_ping_and_the_table():
    news = discord.Embed(description="\n".join(["old news"] * 400))
    message = Message("<@1>", [news, discord.Embed().add_field(name="Bets", value="Ben, 10")])
    content = in_plain_text(message, ENGLISH).content
    assert (content[:4], content[-16:]) == ("<@1>", "**Bets**\nBen, 10")
    assert 1990 < len(content) <= 2000
