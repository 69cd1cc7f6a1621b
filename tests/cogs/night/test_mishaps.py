"""A night through an outage, lost permissions, refused calls and people who go."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.cogs.night.test_hazard_night import CHAMPION, QUICK, holders, laurel_and_admin
from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message, text_of


async def test_a_result_that_cannot_be_shown_does_not_call_off_the_night(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="fri 20:00", weekly=True, begin=False)
    await sim.start(sim.ann, sim.ben)
    sim.env.inject_error("*", "/channels/*", status=503, times=None)
    await sim.slash(sim.ann, "hazard end")
    for _ in range(12):
        await sim.env.advance_time(30)
    assert (sim_night.record["state"], len(sim_night.record["entrants"])) == ("open", 4)


async def test_a_block_by_discords_proxy_ends_nothing(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(begin=False)
    sim.env.inject_error("POST", "/channels/*/threads", status=403, code=40333)
    sim.env.inject_error("POST", "/channels/*/messages", status=403, code=40333)
    await sim.slash(sim.mod, "hazard-night begin")
    for _ in range(3):
        await sim.env.advance_time(2)
    assert (sim_night.record["state"], len(sim.channel.threads)) == ("running", 2)


async def test_the_moderators_role_is_no_prize(sim):
    sim_night, (laurel, admin) = SimulatedNight(sim, 4), laurel_and_admin(sim)
    await sim.env.settle()
    await sim_night.open(admin, role=laurel, **QUICK)
    await sim.slash(sim.owner, "hazard-setup set", moderator_role=laurel)
    await sim_night.play_stage()
    assert (sim_night.record["state"], holders(sim, laurel)) == ("over", [])
    assert "can now moderate" in text_of(sim.public[-1])
    assert "can moderate" in private(await sim.slash(admin, "hazard-night open", role=laurel))


async def test_a_permission_lost_since_the_card_is_named(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(when="20:00", weekly=True, begin=False)
    denied = discord.Permissions(send_messages_in_threads=True).value
    overwrite = Overwrite(sim.bot.user.id, type=1, allow=0, deny=denied)
    sim.env.backend.set_overwrite(sim.channel.id, overwrite)
    await sim.env.settle()
    await sim.slash(sim.mod, "hazard-night begin")
    assert [night["state"] for night in sim_night.records] == ["off", "open"]
    assert "**Send Messages in Threads**" in sim.transcript


async def test_a_card_that_can_no_longer_be_edited_is_not_left_behind(sim):
    sim_night = SimulatedNight(sim, 3)
    await sim_night.open(when="fri 20:00", begin=False)
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046)
    await sim.slash(sim.ann, "hazard-night join")
    [card] = sim_night.titled("🌙 Hazard night 1")
    assert "Entered, 4 of 200" in text_of(card)


async def test_a_heats_line_that_keeps_vanishing_is_posted_three_times(sim):
    sim_night = SimulatedNight(sim, 9)
    sim.env.inject_error("POST", "/channels/*/threads", status=404, code=10008, times=20)
    await sim_night.open()
    assert (sim_night.record["state"], sim.transcript.count("**Night 1, heat 1")) == ("off", 3)


async def test_a_final_whose_channel_is_deleted_has_its_champion_announced_elsewhere(sim):
    sim_night, log = SimulatedNight(sim, 4), sim.server.create_text_channel("log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=log)
    await sim_night.open()
    await sim_night.gather(sim.channel.id)
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert [message.embeds[0].title for message in log.history()] == [CHAMPION]


@pytest.mark.parametrize("kicked", [False, True])
async def test_whoever_goes_from_their_table_is_out_of_the_night(sim, kicked):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open()
    heat = sim_night.record["stages"][0][0]
    guest, room = sim.people[int(heat["players"][0])], sim_night.room(heat["channel"])
    if kicked:
        await sim.mod.slash(room, "hazard-mod kick", player=guest, reason="rude")
    else:
        await guest.slash(room, "hazard leave")
    assert "You are out" in private(await sim.tap(guest, "My table", sim_night.bracket))
    assert "Confirm" in controls_of(private_message(await sim.slash(guest, "hazard forget-me")))


async def test_the_bracket_does_not_promise_a_stage_that_nobody_is_left_for(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open()
    for guest in sim_night.guests:
        await sim.slash(guest, "hazard-night leave")
    await sim.env.advance_time(1)
    assert "Too few are left for another table" in text_of(sim_night.bracket)


def damage(sim, sql):
    with closing(sqlite3.connect(sim.path)) as db, db:
        db.execute(sql)


async def test_a_timer_that_fails_once_is_tried_again(sim, errors):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="in 5 minutes", begin=False)
    damage(sim, "CREATE TRIGGER jam BEFORE UPDATE ON nights BEGIN SELECT RAISE(ABORT, 'jam'); END")
    await sim.env.advance_time(301)
    assert ("jam" in errors.pop(), sim.pinged()) == (True, [])
    damage(sim, "DROP TRIGGER jam")
    await sim.env.advance_time(10)
    assert sim.pinged() == sim_night.guests


@pytest.mark.parametrize("begin", [False, True])
@pytest.mark.parametrize("snapshot", ["'{'", "replace(snapshot, 'wait_id', 'cue')"])
async def test_a_night_that_is_unreadable_at_start_is_off_alone(sim, errors, begin, snapshot):
    spoiled, hall = SimulatedNight(sim, 9), sim.channel
    await spoiled.open(begin=begin)
    sim.channel = sim.server.create_text_channel("next door")
    sound = SimulatedNight(sim, 4, "Neighbour {}")
    await sound.open(when="in 5 minutes", begin=False)
    damage(sim, f"UPDATE nights SET snapshot = {snapshot} WHERE number = 1")
    await sim.restart()
    await sim.env.advance_time(301)
    assert "night 1 has an unreadable snapshot" in errors.pop()
    assert "could not go on" in text_of(hall.last_message)
    assert [await spoiled.context(thread.id) for thread in hall.threads] == [None] * 2 * begin
    assert sim.pinged()[-4:] == sound.guests
    assert "is open" in private(await sim.mod.slash(hall, "hazard-night open"))


async def test_a_card_that_kept_vanishing_comes_back_only_when_asked_and_as_a_new_post(sim):
    sim_night = SimulatedNight(sim, 1)
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008, times=3)
    await sim.slash(sim.mod, "hazard-night open")
    await sim.env.advance_time(5)
    await sim_night.join()
    assert len(sim_night.titled("🌙 Hazard night 1")) == 3
    await sim.slash(sim.mod, "hazard-night show")
    posts = [call.json for call in sim.env.http_requests if call.path.endswith("/messages")]
    assert len({post["nonce"] for post in posts if post.get("embeds")}) == 4
    assert "Entered, 1 of 200" in text_of(sim_night.card)


async def test_a_job_that_cannot_be_read_holds_up_nothing(sim, errors):
    await sim.start(sim.ann, sim.ben)
    damage(sim, f"INSERT INTO jobs (server, key, task) VALUES ({sim.server.id}, 'odd', '[')")
    await sim.restart()
    await sim.env.advance_time(61)
    assert ("cannot be read" in errors.pop(), "ran out of time" in sim.screen) == (True, True)
