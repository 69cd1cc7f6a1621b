"""The stand-in is as strict as it says, or "no 429" and "answered in time" would prove nothing."""

import asyncio
import io
from types import SimpleNamespace

import aiohttp
import pytest
from discord import AllowedMentions, File, Forbidden, NotFound, Object

from tests.rig.stand_in import TOKEN, rate_limits, serve_stand_in, until
from tests.rig.stand_in.api import NONCE_SECONDS
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer, RateLimit
from tests.rig.stand_in.interactions import ANSWER_SECONDS, POST, TOKEN_SECONDS
from tests.rig.stand_in.rate_limits import OLD_SECONDS
from tests.rig.stand_in.world import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS, Person

HELLO = {"content": "hello"}
HEAT = {"name": "heat", "auto_archive_duration": 60}
WEBHOOK = [
    "POST webhooks/1/{token}",
    *(f"{verb} webhooks/1/{{token}}/messages/@original" for verb in ("GET", "PATCH", "DELETE")),
]


@pytest.fixture
async def session(discord):
    """A client that heeds no limit."""
    base, headers = f"http://127.0.0.1:{discord.port}/api/", {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(base, headers=headers) as opened:
        yield opened


@pytest.fixture
def call(session):
    """It returns a call's status and body."""

    async def call(method, path, body=HELLO):
        async with session.request(method, path, json=body) as answer:
            return answer.status, await answer.json(content_type=None)

    return call


@pytest.fixture
def channel(discord, client):
    """The stand-in's channel, through discord.py."""
    return client.get_partial_messageable(discord.channel.id)


async def post(call, channel, **more):
    """Return the new message, and its path."""
    _, body = await call("POST", f"channels/{channel.id}/messages", HELLO | more)
    return channel.messages[int(body["id"])], f"channels/{channel.id}/messages/{body['id']}"


async def code(answer):
    """Return Discord's code for a refusal, or None."""
    return ((await answer)[1] or {}).get("code")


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


async def test_a_client_reads_the_headers_and_waits_out_a_429(discord, call, channel):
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


async def test_a_nonce_is_its_authors_in_every_channel_until_it_expires(discord, call):
    once, elsewhere = {"nonce": "once", "enforce_nonce": True}, discord.add_channel()
    first, path = await post(call, discord.channel, **once)
    _, again = await call("POST", f"channels/{elsewhere.id}/messages", HELLO | once)
    assert (int(again["id"]), elsewhere.public) == (first.id, [])
    first.posted -= NONCE_SECONDS
    await post(call, discord.channel, **once)
    discord.change_application()
    await post(call, discord.channel, **once)

    assert len(discord.channel.public) == 3
    assert [await code(call(method, path)) for method in ("PATCH", "DELETE")] == [50005, 50013]


async def test_an_interactions_token_expires(discord, call):
    asked = await discord.slash(Person("ann"), discord.channel, "daily")
    await respond(call, asked)
    assert await code(call("POST", f"webhooks/1/{asked.token}")) is None
    asked.began -= TOKEN_SECONDS
    assert await code(call("POST", f"webhooks/1/{asked.token}")) == 50027


async def test_a_published_or_an_old_message_takes_few_edits(discord, call):
    published, path = await post(call, discord.add_channel(kind=ANNOUNCEMENTS))
    old, old_path = await post(call, discord.channel)
    published.published = True
    old.posted -= OLD_SECONDS

    assert [await code(call("PATCH", old_path)) for _ in range(4)] == [None] * 3 + [30046]
    assert [await code(call("PATCH", path)) for _ in range(4)] == [None] * 3 + [20028]
    assert (await call("PATCH", path))[1]["retry_after"] > 3500
    assert (await call("POST", f"{path}/threads", HEAT))[1]["type"] == ANNOUNCEMENT_THREAD


async def test_a_long_429_counts_down_and_ends(discord, call):
    limit = discord.inject(RateLimit(lambda call: call.name == "post", 280))
    messages = f"channels/{discord.channel.id}/messages"
    assert 260 < (await call("POST", messages))[1]["retry_after"] <= 280
    limit.caught[0].began -= 200
    assert 60 < (await call("POST", messages))[1]["retry_after"] <= 80
    limit.caught[0].began -= 80
    assert (await call("POST", messages))[0] == 200


async def test_a_bot_may_make_fifty_threads_across_its_servers(discord, call):
    discord.limits, limits = None, discord.limits
    paths = [(await post(call, discord.add_channel()))[1] for _ in range(51)]
    discord.limits = limits
    for path in paths:
        await asyncio.sleep(0.025)  # within the global limit
        await call("POST", f"{path}/threads", HEAT)
    assert [call.status for call in discord.named("open_thread")] == [200] * 50 + [429]


@pytest.mark.parametrize(
    ("routes", "calls", "seconds", "each"),
    [
        (["POST channels/{channel}/messages"], 5, 4, "channel"),
        (["PATCH channels/{channel}/messages/1"], 5, 4, "channel"),
        (["DELETE channels/{channel}/messages/1"], 3, 1, "channel"),
        (["GET channels/{channel}/messages?after=0&limit=1"], 5, 5, "channel"),
        (["POST channels/{channel}/messages/1/threads"], 50, 300, "bot"),
        (["PATCH channels/{channel}"], 5, 15, "channel"),
        ([f"{v} guilds/{{server}}/members/1/roles/1" for v in ("PUT", "DELETE")], 10, 10, "server"),
        (["GET guilds/{server}/members/1"], 5, 1, "server"),
        (WEBHOOK, 5, 2, "interaction"),
        (["PUT applications/1/commands"], 2, 60, "bot"),
        (["PUT applications/1/guilds/{server}/commands"], 2, 60, "server"),
        (["GET applications/1/emojis"], 5, 1, "bot"),
        (["POST applications/1/emojis"], 1, 1.5, "bot"),
        (["GET users/@me/guilds"], 1, 1, "bot"),
        (["PATCH applications/@me"], 10, 300, "bot"),
    ],
    ids=str,
)
async def test_every_limited_route_has_its_headers_and_its_scope(
    discord, session, monkeypatch, routes, calls, seconds, each
):
    async def remaining(route, channel):
        token = (await discord.slash(Person("ann"), channel, "daily")).token
        token = tokens.setdefault(channel, token)
        method, path = route.format(
            channel=channel.id, server=channel.server.id, token=token
        ).split()
        async with session.request(method, path) as answer:
            assert int(answer.headers["X-RateLimit-Limit"]) == calls
            assert float(answer.headers["X-RateLimit-Reset-After"]) == pytest.approx(
                seconds, abs=0.01
            )
            return int(answer.headers["X-RateLimit-Remaining"]), answer.status

    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(monotonic=lambda: 1, time=lambda: 1))
    monkeypatch.setattr(rate_limits, "CALLS_A_SECOND", 99)
    discord.inject(Fail(lambda call: True, times=99))  # a call counts, however it ends
    here, tokens = discord.channel, {}
    answers = [await remaining(routes[n % len(routes)], here) for n in range(calls + 1)]
    assert answers == [*((left, 503) for left in reversed(range(calls))), (0, 429)]
    others = discord.add_channel(here.server), discord.add_channel()
    shared = [(await remaining(routes[0], other))[1] == 429 for other in others]
    assert shared == [each in ("server", "bot"), each == "bot"]


async def test_a_call_to_a_route_with_no_known_limit_fails_the_test():
    async def call_it():
        async with serve_stand_in() as discord, aiohttp.ClientSession() as session:
            await session.get(f"http://127.0.0.1:{discord.port}/api/channels/1/pins")

    with pytest.raises(AssertionError, match="channels/1/pins"):
        await call_it()


async def test_an_archived_thread_wakes_for_a_post_unless_it_is_locked(discord, call):
    _, path = await post(call, discord.channel)
    assert [await code(call("POST", f"{path}/threads", HEAT)) for _ in range(2)] == [None, 160004]
    [thread] = discord.channel.server.threads
    _, path = await post(call, thread)
    assert await code(call("POST", f"{path}/threads", HEAT)) == 50024

    thread.last_post -= 3600
    assert await code(call("PATCH", path)) == 50083
    await post(call, thread)
    assert await code(call("PATCH", path)) is None
    await discord.archive(thread, lock=True)
    assert await code(call("POST", f"channels/{thread.id}/messages")) == 160005


async def test_each_edit_rebuilds_the_mentions_and_only_the_post_notifies(discord, channel):
    sent = await channel.send("<@1> <@2>", allowed_mentions=AllowedMentions(users=[Object(1)]))
    [message] = discord.channel.public
    await sent.edit(content="<@1> <@2>", allowed_mentions=AllowedMentions(users=[Object(2)]))
    assert (message.mentions, message.notified) == ({2}, {1})
    await sent.edit(content="<@1> <@2>", allowed_mentions=AllowedMentions.none())
    assert message.mentions == set()


def buttons(*ids):
    return {"components": [{"type": 1, "components": [{"custom_id": id_} for id_ in ids]}]}


@pytest.mark.parametrize(
    ("draw", "most"),
    [
        (lambda n: {"content": "x" * n}, 2000),
        (lambda n: {"nonce": "x" * n}, 25),
        (lambda n: {"allowed_mentions": {"users": list(range(n))}}, 100),
        (lambda n: {"embeds": [{"description": "x" * n}]}, 4096),
        (lambda n: {"embeds": [{"description": "x" * 3000}, {"description": "x" * n}]}, 3000),
        (lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x" * n}]}]}, 1024),
        (lambda n: buttons(*"abcdef"[:n]), 5),
        (lambda n: buttons(*"a" * n), 1),
        (lambda n: buttons("x" * n), 100),
    ],
)
async def test_a_message_past_a_size_limit_is_refused(discord, call, draw, most):
    _, path = await post(call, discord.channel, **draw(most))
    assert await code(call("PATCH", path, draw(most + 1))) == 50035


async def test_a_role_is_given_only_from_above_it(discord, call):
    server, ann = discord.channel.server, Person("ann")
    prize = server.add_prize()
    path = f"guilds/{server.id}/members/{ann.id}/roles/{prize.id}"
    assert await code(call("PUT", path)) == 10007
    await discord.slash(ann, discord.channel, "daily")
    assert (await code(call("PUT", path)), prize.holders) == (None, {ann.id})
    prize.position = 9
    assert (await code(call("DELETE", path)), prize.holders) == (50013, {ann.id})


async def test_a_direct_message_reaches_only_those_who_take_them(discord, client):
    ann, ben = Person("ann"), Person("ben", takes_direct_messages=False)
    for person in (ann, ben):
        await discord.slash(person, discord.channel, "daily")
    await (await client.create_dm(Object(ann.id))).send("hello")
    with pytest.raises(Forbidden, match="50007"):
        await (await client.create_dm(Object(ben.id))).send("hello")
    assert [len(discord.direct(person).saying("hello")) for person in (ann, ben)] == [1, 0]


async def test_a_resumed_session_hears_what_it_missed_and_a_new_one_does_not(discord, monkeypatch):
    hurry_test(monkeypatch, 5)
    gateway, ann = discord.gateway, Person("ann")
    async with discord.logged_in():
        await gateway.disconnect()
        replayed = await discord.slash(ann, discord.channel, "daily")
        gateway.reconnect()
        await until(lambda: replayed.calls)

        await gateway.disconnect()
        missed = await discord.slash(ann, discord.channel, "daily")
        gateway.reconnect(resume=False)
        await gateway.identified()
        heard = await discord.slash(ann, discord.channel, "daily")
        await until(lambda: heard.calls)
    assert (missed.calls, gateway.sessions) == ([], 2)
