"""A night's reminder. The simulator begins on Thursday 1 January 2026, at midnight."""

import pytest

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message

MINUTE = 60


async def night_in(sim, minutes, listed=()):
    """Open a night with two entrants, whom this returns."""
    for person in listed:
        await sim.slash(person, "hazard call-me", on=True)
    sim_night = SimulatedNight(sim, 2)
    await sim_night.open(when=f"in {minutes} minutes", begin=False)
    return sim_night.guests


async def move(sim, minutes):
    await sim.slash(sim.mod, "hazard-night move", when=f"in {minutes} minutes")


def reminders(sim):
    return [message for message in sim.pings if "starts soon" in message.content]


def reminded(sim):
    return [sim.people[user.id] for message in reminders(sim) for user in message.mentions]


async def test_one_reminder_pings_the_entrants_and_the_list_15_minutes_before(sim):
    entrants = await night_in(sim, 60, listed=[sim.ann])
    await sim.slash(entrants[0], "hazard call-me", on=True)
    await sim.ben.slash(sim.server.create_text_channel("snug"), "hazard call-me", on=True)
    await sim.restart(after=44 * MINUTE)
    await sim.env.advance_time(MINUTE - 2)
    assert sim.pinged() == []

    await sim.env.advance_time(3)
    await sim.restart(after=5 * MINUTE)
    await sim.gateway_says("shard_disconnect", 0)
    await sim.gateway_says("shard_resumed", 0)
    await sim.env.advance_time(5 * MINUTE)

    assert sim.pinged() == [*entrants, sim.ann]
    [reminder] = reminders(sim)
    assert list(controls_of(reminder)) == ["Join", "Stop calling me"]
    assert "You are on the card" in private(await sim.tap(sim.ann, "Join", reminder))
    assert "will still ping you" in private(await sim.tap(sim.ann, "Stop calling me", reminder))
    assert "still ping" not in private(await sim.tap(sim.ben, "Stop calling me", reminder))


@pytest.mark.parametrize("stop", ["hazard:not-here", "hazard:stop-calling"])
async def test_an_entrant_who_turns_calls_off_can_leave_the_night_with_a_tap(sim, stop):
    leaver, stayer = await night_in(sim, 30)
    await sim.slash(leaver, "hazard call-me", on=True)
    await sim.tap(leaver, "Leave the night", private_message(await sim.press_old(leaver, stop)))
    await sim.env.advance_time(16 * MINUTE)
    assert sim.pinged() == [stayer]


@pytest.mark.parametrize(("minutes", "count"), [(29, 0), (30, 1)])
async def test_a_night_opened_less_than_30_minutes_ahead_has_none(sim, minutes, count):
    await night_in(sim, minutes, listed=[sim.ann])
    await sim.restart()
    await sim.env.advance_time(minutes * MINUTE - 1)
    assert len(reminders(sim)) == count


@pytest.mark.parametrize(("back", "count"), [(55, 1), (61, 0)])
async def test_a_bot_that_comes_back_reminds_only_before_the_start(sim, back, count):
    await night_in(sim, 60, listed=[sim.ann])
    await sim.restart(after=back * MINUTE)
    await sim.env.advance_time(5)
    assert (len(reminders(sim)), sim.pinged().count(sim.ann)) == (count, count)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_reminder_that_discord_holds_up_until_the_start_is_never_sent(sim, restarts):
    await night_in(sim, 30)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(16 * MINUTE)
    if restarts:
        await sim.bot.close()
    await sim.env.advance_time(15 * MINUTE)
    sim.env.backend.faults.clear()
    if restarts:
        await sim.restart()
    await sim.env.advance_time(90)
    assert (reminders(sim), "is starting" in sim.told) == ([], True)


@pytest.mark.parametrize(("minutes", "words"), [(30, "soon"), (1, "is starting")])
async def test_an_overdue_post_that_beats_the_gateway_back_pings_nobody(sim, minutes, words):
    await night_in(sim, minutes)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(16 * MINUTE)
    await sim.gateway_says("shard_disconnect", 0)
    await sim.env.advance_time(50 * MINUTE)  # after an hour, the post itself would be dropped
    tried = len(sim.pinged())
    sim.env.backend.faults.clear()
    await sim.env.advance_time(90)
    assert (words in sim.told, sim.pinged()[tried:]) == (True, [])


async def test_whoever_opts_out_while_a_reminder_is_held_up_is_not_pinged(sim):
    leaver, stayer = await night_in(sim, 30, listed=[sim.ann, sim.ben])
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(16 * MINUTE)
    await sim.slash(sim.ann, "hazard call-me", on=False)
    await sim.slash(leaver, "hazard-night leave")
    await sim.bot.close()
    sim.env.backend.faults.clear()
    await sim.restart()
    assert reminded(sim) == [stayer, sim.ben]


async def test_calls_turned_off_while_a_reminder_is_held_up_spare_the_list(sim):
    entrants = await night_in(sim, 30, listed=[sim.ann])
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(16 * MINUTE)
    await sim.slash(sim.owner, "hazard-setup set", calls=False)
    sim.env.backend.faults.clear()
    await sim.env.advance_time(90)
    assert reminded(sim) == entrants


@pytest.mark.parametrize("code", [50013, 200000])
async def test_a_reminder_that_discord_refuses_costs_the_list_no_three_hours(sim, code):
    await night_in(sim, 30, listed=[sim.ann])
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=code)
    await sim.env.advance_time(16 * MINUTE)
    sim.channel = sim.server.create_text_channel("snug")
    await night_in(sim, 30, listed=[sim.ann])
    await sim.env.advance_time(16 * MINUTE)
    assert sim.ann in reminded(sim)


async def test_the_list_is_pinged_once_however_the_night_is_moved(sim):
    entrants = await night_in(sim, 30, listed=[sim.ann])
    await sim.env.advance_time(16 * MINUTE)
    assert reminded(sim) == [*entrants, sim.ann]
    await move(sim, 300)
    await sim.restart(after=290 * MINUTE)
    await sim.env.advance_time(5)
    assert reminded(sim) == entrants
    await move(sim, 20)
    await sim.env.advance_time(19 * MINUTE)
    assert (reminded(sim), sim.pinged().count(sim.ann)) == ([], 1)


async def test_a_night_moved_close_reminds_the_list_and_not_those_just_pinged(sim):
    await night_in(sim, 600, listed=[sim.ann])
    await move(sim, 10)
    await sim.env.advance_time(5)
    assert reminded(sim) == [sim.ann]


async def test_a_night_opened_at_short_notice_and_put_off_has_its_reminder(sim):
    entrants = await night_in(sim, 10, listed=[sim.ann])
    await move(sim, 60)
    await sim.env.advance_time(46 * MINUTE)
    assert reminded(sim) == [*entrants, sim.ann]


async def test_with_calls_off_only_the_entrants_are_reminded(sim):
    entrants = await night_in(sim, 30, listed=[sim.ann])
    await sim.slash(sim.owner, "hazard-setup set", calls=False)
    await sim.env.advance_time(16 * MINUTE)
    assert reminded(sim) == entrants


@pytest.mark.parametrize(("apart", "pings"), [(179, 1), (181, 2)])
async def test_nobody_on_two_lists_is_called_twice_in_three_hours(sim, apart, pings):
    await night_in(sim, 30, listed=[sim.ann])
    sim.channel = sim.server.create_text_channel("snug")
    await night_in(sim, 30 + apart, listed=[sim.ann])
    await sim.env.advance_time(16 * MINUTE)
    await sim.restart()
    await sim.env.advance_time(apart * MINUTE)
    assert sim.pinged().count(sim.ann) == pings


async def test_someone_kicked_off_the_card_is_not_called_back_to_it(sim):
    kicked, stayer = await night_in(sim, 30)
    await sim.slash(kicked, "hazard call-me", on=True)
    await sim.slash(sim.mod, "hazard-mod kick", player=kicked, reason="Rude")
    await sim.env.advance_time(16 * MINUTE)
    assert reminded(sim) == [stayer]


async def test_each_week_of_a_series_has_its_own(sim):
    await sim.slash(sim.ann, "hazard call-me", on=True)
    await sim.slash(sim.mod, "hazard-night open", when="in 30 minutes", weekly=True)
    await sim.env.advance_time(33 * MINUTE)
    await sim.restart(after=(7 * 24 * 60 - 10) * MINUTE)
    await sim.env.advance_time(5)
    assert (reminded(sim), sim.pinged()) == ([sim.ann], [sim.ann, sim.ann])


async def test_a_chosen_time_of_day_holds_for_the_list_but_not_for_entrants(sim):
    entrants = await night_in(sim, 6 * 60, listed=[sim.ann])
    for person in (sim.ben, entrants[0]):
        reply = private_message(await sim.slash(person, "hazard call-me", on=True))
        await sim.tap(person, "Only around this time of day", reply)
    await sim.env.advance_time((6 * 60 - 14) * MINUTE)
    assert reminded(sim) == [*entrants, sim.ann]
