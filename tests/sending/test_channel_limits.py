"""Calls that would overlap in one channel keep to its limits, which discord.py alone does not."""

import asyncio
import time

import pytest

from bot.drawing.message import Message
from bot.sending.pacer import Pacer
from bot.sending.poster import Poster
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Hang

HELLO = Message("hello")
CALLS = {
    "post": lambda poster, channel, old: poster.post(channel, HELLO, f"after {old}"),
    "notice": lambda poster, channel, old: poster.send(channel, HELLO),
    "edit": lambda poster, channel, old: poster.edit(channel, old, HELLO),
    "delete": lambda poster, channel, old: poster.delete(channel, old),
}


@pytest.fixture
def poster(client):
    return Poster(client, Pacer(time.monotonic))


async def old_messages(discord, poster, count):
    limits, discord.limits = discord.limits, None
    posted = [await poster.post(discord.channel.id, HELLO, str(key)) for key in range(count)]
    discord.limits = limits
    discord.calls.clear()
    return posted


@pytest.mark.parametrize("kind", CALLS)
async def test_calls_that_come_faster_than_they_return_draw_no_429(discord, poster, kind):
    messages = await old_messages(discord, poster, 8)
    discord.delay = 0.12

    async with asyncio.TaskGroup() as calls:
        for old in messages:
            calls.create_task(CALLS[kind](poster, discord.channel.id, old))
            await asyncio.sleep(discord.delay * 0.6)

    assert [call.status for call in discord.calls] == [204 if kind == "delete" else 200] * 8


async def test_a_hung_call_is_overtaken_and_holds_up_no_other_kind_or_channel(discord, poster):
    first, second, third = await old_messages(discord, poster, 3)
    here, there = discord.channel.id, discord.add_channel().id
    elsewhere = await poster.post(there, HELLO, "elsewhere")
    await poster.edit(here, first, HELLO)  # discord.py overlaps none until it knows the limit
    hang = discord.inject(Hang(lambda call: call.name == "edit"))

    async with asyncio.timeout(20), asyncio.TaskGroup() as calls:
        calls.create_task(poster.edit(here, first, HELLO))
        await until(lambda: hang.caught)
        behind = calls.create_task(poster.edit(here, second, HELLO))
        await asyncio.sleep(0)  # so that it is first in line
        await poster.delete(here, third)
        await poster.edit(there, elsewhere, HELLO)
        await behind
        hang.end()

    order = [int(call.path["message"]) for call in discord.named("edit", "delete")]
    assert order == [first, first, third, elsewhere, second]
