"""The stand-in is as strict as it says, or "no 429" and "answered in time" would prove nothing."""

import asyncio
import io

import aiohttp
import pytest
from discord import File, NotFound

from tests.rig.stand_in import TOKEN, until
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer
from tests.rig.stand_in.interactions import ANSWER_SECONDS, POST
from tests.rig.stand_in.world import Person

HELLO = {"content": "hello"}


@pytest.fixture
async def call(discord):
    """A client that heeds no limit. It returns a call's status and body."""

    async def call(method, path, body=HELLO):
        url = f"http://127.0.0.1:{discord.port}/api/{path}"
        async with session.request(method, url, json=body) as answer:
            return answer.status, await answer.json()

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield call


@pytest.fixture
def channel(discord, client):
    """The stand-in's channel, through discord.py."""
    return client.get_partial_messageable(discord.channel.id)


async def respond(call, interaction):
    path = f"interactions/{interaction.id}/{interaction.token}/callback"
    return await call("POST", path, {"type": POST, "data": HELLO})


async def test_a_channel_takes_five_posts_and_five_edits(discord, call):
    messages = f"channels/{discord.channel.id}/messages"
    posts = [await call("POST", messages) for _ in range(6)]
    edits = [await call("PATCH", f"{messages}/{posts[0][1]['id']}") for _ in range(6)]
    elsewhere, _ = await call("POST", f"channels/{discord.add_channel().id}/messages")

    assert [status for status, _ in posts + edits] == ([200] * 5 + [429]) * 2
    assert (elsewhere, len(discord.channel.messages), posts[5][1]["global"]) == (200, 5, False)


async def test_fifty_calls_a_second_are_all_but_interactions_do_not_count(discord, call):
    channels = [discord.add_channel() for _ in range(150)]
    asked = [await discord.slash(Person("ann"), channel, "daily") for channel in channels[:60]]

    responses = await asyncio.gather(*(respond(call, interaction) for interaction in asked))
    posts = await asyncio.gather(*(call("POST", f"channels/{c.id}/messages") for c in channels))

    assert {status for status, _ in responses} == {200}
    assert {body["global"] for status, body in posts if status == 429} == {True}
    assert [call.status for call in discord.named("post")[:50]] == [200] * 50


async def test_discord_py_reads_the_headers_and_waits_out_a_429(discord, call, channel):
    for _ in range(5):
        await call("POST", f"channels/{channel.id}/messages")
    await channel.send("after a 429")
    for _ in range(3):
        await channel.send("in the next window")
    assert [call.status for call in discord.named("post")] == [200] * 5 + [429] + [200] * 4
    last = [asyncio.create_task(channel.send(text)) for text in ("it fits", "held back")]
    await until(lambda: len(discord.channel.messages) >= 10)
    await asyncio.sleep(0.3)
    assert (len(discord.channel.messages), len(discord.rate_limited)) == (10, 1)
    for task in last:
        task.cancel()
    await asyncio.wait(last)


async def test_an_interaction_takes_one_response_within_three_seconds(discord, call):
    prompt, late = [await discord.slash(Person("ann"), discord.channel, "daily") for _ in range(2)]
    late.began -= ANSWER_SECONDS

    assert (await call("POST", f"webhooks/1/{prompt.token}"))[1]["code"] == 10015
    assert (await respond(call, prompt))[0] == 200
    assert (await respond(call, prompt))[1]["code"] == 40060
    assert (await respond(call, late))[1]["code"] == 10062
    assert discord.channel.public == [prompt.original]


async def test_a_call_can_fail_or_hang_or_lose_its_answer(discord, call):
    messages, posted = f"channels/{discord.channel.id}/messages", discord.channel.messages
    _, _, hang = [discord.inject(kind(lambda call: True)) for kind in (Fail, LoseAnswer, Hang)]

    assert ((await call("POST", messages))[0], len(posted)) == (503, 0)
    assert ((await call("POST", messages))[0], len(posted)) == (502, 1)
    hung = asyncio.create_task(call("POST", messages))
    await until(lambda: hang.caught)
    assert ((await call("POST", messages))[0], len(posted), hung.done()) == (200, 2, False)
    hang.end()
    assert ((await hung)[0], len(posted)) == (200, 3)


async def test_a_nonce_is_posted_once(channel):
    first, second = [await channel.send("hello", nonce="once") for _ in range(2)]
    assert first.id == second.id
    await first.delete()
    with pytest.raises(NotFound):
        await channel.send("hello", nonce="once")


async def test_an_edit_keeps_the_attachments_that_it_names_or_all_if_it_names_none(channel):
    one, two, three = (File(io.BytesIO(b"dice"), name) for name in ("1.png", "2.png", "3.png"))
    message = await channel.send(files=[one, two])
    message = await message.edit(content="thrown")
    message = await message.edit(attachments=[message.attachments[1], three])

    assert [(file.filename, file.size) for file in message.attachments] == [
        ("2.png", 4),
        ("3.png", 4),
    ]
    assert message.content == "thrown"
