"""Nobody is on a list who did not ask, and getting off is one tap."""

import discord

from bot.manager.gathering import lists
from bot.store import calls, players
from tests.rig.simulator import controls_of, private, private_message

CALL_ME = "hazard:call-me"
AROUND_NOW = "Only around this time of day"
MINUTE, HOUR = 60, 3600


async def lists_of(sim, person):
    return await sim.bot.database.read(lists.lists_of, sim.server.id, person.id)


async def due(sim, most=25):
    called = await sim.bot.manager.act(sim.server.id, lists.take_due, sim.channel.id, most)
    people = await sim.bot.database.read(players.people, called)
    return [people[player].name for player in called]


async def test_call_me_only_turns_calls_on_and_its_reply_stops_one_channel_or_all(sim):
    here, there = sim.channel, sim.server.create_text_channel("snug")
    await sim.ann.slash(there, "hazard call-me", on=True)
    for _ in range(2):
        reply = private_message(await sim.press_old(sim.ann, CALL_ME))
        assert f"**on**. I will ping you when a game or a night in <#{here.id}>" in reply.content
        assert await lists_of(sim, sim.ann) == [here.id, there.id]
    await sim.tap(sim.ann, "Not in this channel", reply)
    assert "still on in 1 other channel" in reply.content
    assert await lists_of(sim, sim.ann) == [there.id]
    reply = private_message(await sim.press_old(sim.ann, CALL_ME))
    await sim.tap(sim.ann, "Stop calling me", reply)
    assert ("**off**, everywhere" in reply.content, controls_of(reply)) == (True, {})
    assert await lists_of(sim, sim.ann) == []


async def test_a_chosen_time_is_three_hours_either_side_in_every_channel_until_undone(sim):
    async def is_due(hours):
        at = chosen + hours * HOUR
        return bool(await sim.bot.database.read(calls.due, sim.server.id, sim.channel.id, at, 0))

    await sim.env.advance_time(22 * HOUR + 30 * MINUTE + 5)  # so that it spans midnight UTC
    chosen = int(sim.env.now().timestamp()) // 60 * 60
    hours = f"from <t:{chosen - 3 * HOUR}:t> to <t:{chosen + 3 * HOUR}:t>"
    there = sim.server.create_text_channel("snug")
    reply = private_message(await sim.ann.slash(there, "hazard call-me", on=True))
    assert list(controls_of(reply)) == [AROUND_NOW, "Not in this channel", "Stop calling me"]
    await sim.tap(sim.ann, AROUND_NOW, reply)
    assert hours in reply.content
    await sim.restart()
    reply = private_message(await sim.slash(sim.ann, "hazard call-me", on=True))
    assert hours in reply.content
    tried = 0, 3, 3.01, 12, 20.99, 21, 24, 27, 27.01
    assert [hours for hours in tried if await is_due(hours)] == [0, 3, 21, 24, 27]
    await sim.tap(sim.ann, "Any time", reply)
    assert (await is_due(12), "<t:" in reply.content) == (True, False)
    await sim.slash(sim.ann, "hazard call-me", on=False)
    await sim.tap(sim.ann, AROUND_NOW, reply)
    assert ("**off**" in reply.content, await lists_of(sim, sim.ann)) == (True, [])


async def test_stopping_leaves_no_record_of_a_stranger(sim):
    assert "**off**" in private(await sim.slash(sim.ann, "hazard call-me", on=False))
    assert await sim.bot.database.read(players.find, sim.server.id, sim.ann.id) is None


async def test_a_public_thread_has_its_parents_list_and_a_private_one_none(sim):
    backend, parent = sim.env.backend, sim.channel
    backend.create_thread(parent.id, "snug", sim.ann.id)
    backend.create_thread(
        parent.id, "den", sim.ben.id, type=discord.ChannelType.private_thread.value
    )
    await sim.env.settle()
    snug, den = parent.threads
    assert f"<#{parent.id}>" in private(await sim.ann.slash(snug, "hazard call-me", on=True))
    assert "has no calls" in private(await sim.ben.slash(den, "hazard call-me", on=True))
    assert [await lists_of(sim, person) for person in (sim.ann, sim.ben)] == [[parent.id], []]


async def test_nobody_is_promised_a_call_that_could_not_be_posted(sim):
    sim.channel = sim.channel_denying("send_messages")
    assert "I lack **Send Messages**" in private(
        await sim.slash(sim.ann, "hazard call-me", on=True)
    )
    assert await lists_of(sim, sim.ann) == []


async def test_with_calls_off_nobody_is_due_or_added_and_the_list_is_kept(sim):
    await sim.slash(sim.ann, "hazard call-me", on=True)
    assert "`calls` `False`" in private(await sim.slash(sim.owner, "hazard-setup set", calls=False))
    assert "Calls are off" in private(await sim.slash(sim.ben, "hazard call-me", on=True))
    assert await due(sim) == []
    await sim.slash(sim.owner, "hazard-setup set", calls=True)
    assert await due(sim) == ["Ann"]


async def test_being_forgotten_takes_you_off_the_list_and_erases_when_you_were_called(sim):
    reply = private_message(await sim.slash(sim.ann, "hazard call-me", on=True))
    await sim.tap(sim.ann, AROUND_NOW, reply)
    await sim.slash(sim.ben, "hazard start")
    await sim.tap(sim.ben, "Call players")
    await sim.slash(sim.ben, "hazard end")
    await sim.tap(sim.ann, "Confirm", private_message(await sim.slash(sim.ann, "hazard forget-me")))
    left = """SELECT count(coalesce(called_at, call_time, unbegun_call_at)),
        (SELECT count(*) FROM call_lists) FROM players"""
    assert await sim.bot.database.read(lambda db: db.execute(left).fetchone()) == (0, 0)
