"""Calls that would overlap in one channel keep to its limits, which discord.py alone does not."""

import asyncio
from dataclasses import dataclass, replace

import pytest

from bot.drawing.message import Message
from bot.models.outbox import Spec, Wanted
from bot.sending.api import Api
from bot.sending.owners import Owner
from bot.sending.reconciler import Reconcilers
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer

pytestmark = pytest.mark.usefixtures("double_speed")


@dataclass(frozen=True)
class Greeting(Spec):
    owner = "greeting"


class Greeter(Owner):
    async def render(self, wanted, granted):
        return Message(wanted.key + "!" * (wanted.version - 1))


@pytest.fixture
async def reconcilers(client, rig):
    yield (made := Reconcilers(Api(client), rig.database, {"greeting": Greeter(rig.manager)}))
    await made.close()


def row(channel, kind, old):
    spec, message = None if kind == "delete" else Greeting(), None if kind == "post" else old
    return Wanted(1, channel, f"{kind} {old}", spec, f"{old}", message=message, is_new=True)


async def old_messages(discord, client, count, channel=None):
    limits, discord.limits = discord.limits, None
    channel = client.get_partial_messageable(channel or discord.channel.id)
    posted = [(await channel.send("hello")).id for _ in range(count)]
    discord.limits = limits
    discord.calls.clear()
    return posted


@pytest.mark.parametrize("kind", ["post", "edit", "delete"])
async def test_calls_that_come_faster_than_they_return_draw_no_429(
    discord, client, reconcilers, kind
):
    messages = await old_messages(discord, client, 8)
    discord.delay = 0.12

    for old in messages:
        reconcilers.want(row(discord.channel.id, kind, old))
        await asyncio.sleep(discord.delay * 0.6)
    await reconcilers.idle(discord.channel.id)

    assert {call.status for call in discord.calls} == {204 if kind == "delete" else 200}
    assert len({str(call.path.get("message") or call.body) for call in discord.calls}) == 8


@pytest.mark.parametrize("kind", ["post", "edit"])
async def test_no_call_starts_while_its_bucket_is_empty_so_it_draws_what_is_newest_then(
    discord, client, reconcilers, kind
):
    *others, last = (
        row(discord.channel.id, kind, old) for old in await old_messages(discord, client, 6)
    )
    for wanted in others:
        reconcilers.want(wanted)
    await reconcilers.idle(discord.channel.id)

    reconcilers.want(last)
    await asyncio.sleep(0.1)
    reconcilers.want(replace(last, version=2))
    await reconcilers.idle(discord.channel.id)

    assert [call.body["content"] for call in discord.calls[5:]] == [f"{last.key}!"]


async def test_a_hung_call_holds_up_no_other_message_kind_or_channel(discord, client, reconcilers):
    here, there = discord.channel.id, discord.add_channel().id
    [elsewhere] = await old_messages(discord, client, 1, there)
    first, second, third = await old_messages(discord, client, 3)
    reconcilers.want(row(here, "edit", third))
    await reconcilers.idle(here)
    hang = discord.inject(Hang(lambda call: call.path.get("message") == str(first), times=9))

    reconcilers.want(row(here, "edit", first))
    await until(lambda: hang.caught)
    for wanted in ((here, "edit", second), (here, "delete", third), (there, "edit", elsewhere)):
        reconcilers.want(row(*wanted))
    await until(lambda: sum(bool(call.status) for call in discord.calls) == 4)
    hang.end()

    done = [int(call.path["message"]) for call in discord.calls if call not in hang.caught]
    assert (set(done[1:3]), done[3]) == ({third, elsewhere}, second)


async def test_a_post_that_fails_holds_up_none_that_does_not_depend_on_it(discord, reconcilers):
    discord.inject(Fail(lambda call: call.body["content"] == "post 1", times=9))
    for number in (1, 2, 3):
        reconcilers.want(row(discord.channel.id, "post", number))
    await reconcilers.idle(discord.channel.id)
    assert [each.drawing["content"] for each in discord.channel.public] == ["post 2", "post 3"]


async def test_a_post_that_arrived_is_redrawn_though_its_retry_was_turned_away(
    discord, reconcilers
):
    """discord.py tries again after a 502, and tells only of the 429."""
    lost = discord.inject(LoseAnswer(lambda call: call.name == "post", status=502))
    discord.inject(Fail(lambda call: call.name == "post", status=429))
    reconcilers.want(first := row(discord.channel.id, "post", 1))
    await until(lambda: lost.caught)
    reconcilers.want(replace(first, version=2))

    await until(lambda: not reconcilers.by_channel)
    assert [call.status for call in discord.named("post")] == [502, 429, 200]
    assert [message.drawing["content"] for message in discord.channel.public] == ["post 1!"]
