"""A call waits only while its bucket is empty, and draws no 429, on every kind of route."""

import asyncio
import gc
from contextlib import suppress
from math import inf

import pytest
from discord import HTTPException, RateLimited

from tests.rig.stand_in import until
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer
from tests.rig.stand_in.rate_limits import LIMITS


@pytest.fixture
def send(discord, client):
    return client.get_partial_messageable(discord.channel.id).send


@pytest.mark.parametrize("name", ["open_thread", "edit_application", "sync", "sync_server"])
async def test_a_long_window_gives_every_call_and_then_says_how_long_is_left(discord, client, name):
    async def open_thread():  # each in a server of its own
        await asyncio.sleep(0.05)  # within the global limit
        message = await client.get_partial_messageable(discord.add_channel().id).send("heat")
        await client.http.start_thread_with_message(
            message.channel.id, message.id, name="heat", auto_archive_duration=60
        )

    call = {
        "open_thread": open_thread,
        "edit_application": lambda: client.application.edit(description="Dice"),
        "sync": lambda: client.http.bulk_upsert_global_commands(1, []),
        "sync_server": lambda: client.http.bulk_upsert_guild_commands(
            1, discord.channel.server.id, []
        ),
    }[name]
    limit = LIMITS[name]
    for _ in range(limit.calls):
        await call()
    with pytest.raises(RateLimited) as refusal:
        await call()

    assert 30 < refusal.value.retry_after < limit.seconds + 1
    assert [call.status for call in discord.named(name)] == [200] * limit.calls


async def test_the_call_that_empties_a_bucket_returns_before_its_window_closes(
    discord, send, monkeypatch
):
    monkeypatch.setitem(LIMITS, "post", LIMITS["post"]._replace(seconds=29))
    async with asyncio.timeout(20):
        for _ in range(5):
            await send("hello")
    assert len(discord.channel.public) == 5


async def test_calls_that_overlap_and_return_in_any_order_draw_no_429(discord, send, monkeypatch):
    hurry_test(monkeypatch, 4)
    await send("first")
    for seconds in (1.5, 0.2, 0.9):
        discord.inject(Hang(lambda call: True, seconds=seconds))
    await asyncio.gather(*(send("hello") for _ in range(14)))
    assert [call.status for call in discord.named("post")] == [200] * 15


async def test_a_retry_inside_discord_py_heeds_the_answer_before_it(discord, send, monkeypatch):
    hurry_test(monkeypatch, 2)
    for _ in range(4):
        await send("hello")
    discord.inject(LoseAnswer(lambda call: True))
    await send("hello")
    assert [call.status for call in discord.named("post")] == [200] * 4 + [502, 200]


async def test_giving_and_taking_roles_count_together(discord, client, monkeypatch):
    hurry_test(monkeypatch, 5)
    discord.inject(Fail(lambda call: True, times=inf))  # a call counts, however it ends
    for move in (client.http.add_role, client.http.remove_role) * 6:
        with suppress(HTTPException):
            await move(discord.channel.server.id, 1, 1)
    assert [call.status for call in discord.named("give_role", "take_role")] == [503] * 12


async def test_calls_that_never_return_do_not_close_a_bucket_for_good(discord, send, monkeypatch):
    hurry_test(monkeypatch, 20)
    await send("first")
    hang = discord.inject(Hang(lambda call: True, times=5))
    hung = asyncio.gather(*(send("hung") for _ in range(5)))
    await until(lambda: len(hang.caught) == 5)
    async with asyncio.timeout(200):
        await send("later")
    assert len(discord.channel.public) == 2
    hang.end()
    await hung


async def test_nothing_is_kept_of_a_quiet_channel(discord, client, send, monkeypatch):
    hurry_test(monkeypatch, 10)
    await send("hello")
    gc.collect()  # of the login's
    assert len(client.buckets._buckets) == 1
    await asyncio.sleep(5)
    gc.collect()
    assert len(client.buckets._buckets) == 0
