"""Discord's global limit holds, whoever makes the calls."""

import asyncio

from discord import Intents

from bot.connection.client import Client
from bot.drawing.message import Message
from bot.sending.api import Api
from tests.rig.stand_in import TOKEN, until
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail, Hang


def free_slots(pacer):
    return sum(pacer.take(lambda: None, urgent=True) for _ in range(100))


async def test_calls_that_took_no_slot_leave_fewer_for_the_rest(client, monkeypatch):
    """As a login's two do, in the second before a restart's posts."""
    hurry_test(monkeypatch, 0.1)
    await asyncio.gather(*(client.application_info() for _ in range(30)))
    assert free_slots(client.pacer) in (16 - 2, 16 - 1, 16)  # the login's may be a second old


async def test_a_rush_with_no_slots_and_its_retries_draw_no_429(discord, client):
    discord.inject(Fail(lambda call: call.name == "application", status=500, times=60))
    await asyncio.gather(*(client.application_info() for _ in range(60)))
    assert (len(discord.named("application")), discord.rate_limited) == (1 + 120, [])


async def test_calls_that_hang_hold_up_no_other_for_long(discord, client, monkeypatch):
    hurry_test(monkeypatch, 5)
    hang = discord.inject(Hang(lambda call: call.name == "application", times=46))
    hung = asyncio.gather(*(client.application_info() for _ in range(46)))
    await until(lambda: len(hang.caught) == 46)

    posting = asyncio.create_task(client.get_partial_messageable(discord.channel.id).send("Hello"))
    await until(lambda: discord.channel.public)
    assert not hung.done()
    hang.end()
    await asyncio.gather(hung, posting)


async def test_the_smallest_share_has_room_for_a_job_of_two_calls(discord, client, monkeypatch):
    hurry_test(monkeypatch, 10)
    owner = discord.channel.server.owner
    discord.people[owner.id] = owner
    async with Client(intents=Intents.none(), share_of_token=0.01) as shard:
        await shard.login(TOKEN)
        await until(lambda: free_slots(shard.pacer) == 1)
        sending = asyncio.create_task(Api(shard).send_direct(owner.id, Message("Hello"), "1"))
        await until(sending.done)
        await sending
    assert len(discord.direct(owner).saying("Hello")) == 1
