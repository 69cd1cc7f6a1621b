"""Discord refuses a message, as AutoMod may, in a channel that is still open to the bot."""

import pytest

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import text_of


@pytest.fixture(params=[(403, 200000), (400, 200000), (403, 40004)], ids=str)
def refuse(sim, request):
    status, code = request.param
    return lambda method, times, channel="*": sim.env.inject_error(
        method, f"/channels/{channel}/messages*", status=status, code=code, times=times
    )


async def throw_out_by_the_clock(sim):
    """The next table is then a post of the channel's, and no answer to an interaction."""
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await sim.env.advance_time(59)  # past its ping
    sim.dice.load(7)


async def test_a_table_is_tried_again_with_its_clock_stopped(sim, refuse):
    await throw_out_by_the_clock(sim)
    refuse("POST", times=4)
    await sim.env.advance_time(1 + 72 + 55)
    assert "**Ben** picks the *main* number" in sim.screen
    assert "**Ben** ran out of time" not in sim.transcript
    await sim.tap(sim.ben, "7")
    assert "Main number: **7**" in sim.screen


async def test_after_five_refusals_the_game_ends_and_stacks_go_back(sim, refuse):
    await throw_out_by_the_clock(sim)
    refuse("POST", times=5)
    await sim.env.advance_time(70)
    assert sim.holdings(sim.ann, sim.ben) == [(4500, 490), (4500, 510)]
    await sim.env.advance_time(5)
    assert sim.holdings(sim.ann, sim.ben) == [(4990, 0), (5010, 0)]
    assert "I could no longer post here" in sim.screen


async def test_refused_edits_of_a_table_count_likewise(sim, refuse):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {})
    refuse("PATCH", times=None)
    for amount in range(10, 16):  # which use up none of its tries
        await sim.slash(sim.ben, "bet", amount=str(amount))
    await sim.env.advance_time(65)
    assert await sim.context()
    await sim.env.advance_time(10)
    assert [stack for _, stack in sim.holdings(sim.ann, sim.ben, sim.cat)] == [0, 0, 0]
    assert "ran out of time" not in sim.transcript


async def test_a_refused_ping_is_given_up_and_the_game_goes_on(sim, refuse):
    await sim.start(sim.ann, sim.ben)
    refuse("POST", times=None)
    calls = len(sim.env.http_requests)
    await sim.env.advance_time(55)
    assert len(sim.env.http_requests) == calls + 1
    await sim.tap(sim.ann, "7")
    assert "Main number: **7**" in text_of(sim.newest)


async def test_a_night_goes_on_without_a_refused_message(sim, refuse):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(begin=False, rounds=1)
    refuse("PATCH", times=1)  # of its card
    await sim.slash(sim.mod, "hazard-night begin")
    await sim_night.play_stage()
    assert sim_night.record["state"] == "over"


async def test_a_game_that_is_refused_takes_no_night_with_it(sim, refuse):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="fri 20:00", weekly=True, begin=False)
    await throw_out_by_the_clock(sim)
    refuse("POST", times=5)
    await sim.env.advance_time(75)
    assert (await sim.context(), sim_night.record["state"]) == (None, "open")


@pytest.fixture
async def log(sim):
    channel = sim.server.create_text_channel("log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=channel)
    return lambda: [
        text_of(message) for message in channel.history() if not message.flags.ephemeral
    ]


async def test_someone_is_told_of_a_refused_card_but_not_of_its_edits(sim, refuse, log):
    sim_night = SimulatedNight(sim, 4)
    refuse("POST", times=1, channel=sim.channel.id)
    await sim.slash(sim.mod, "hazard-night open")
    await sim.slash(sim.mod, "hazard-night show")
    refuse("PATCH", times=None)
    await sim_night.join()
    assert sum("perhaps by AutoMod" in told for told in log()) == 1
    assert (sim_night.record["state"], "Entered" in text_of(sim_night.card)) == ("open", True)


async def test_a_heats_line_is_tried_again(sim, refuse):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(begin=False)
    refuse("POST", times=2)
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.env.advance_time(15)
    assert (sim_night.record["state"], len(sim.channel.threads)) == ("running", 2)


async def test_a_final_that_nobody_saw_crowns_nobody_and_its_series_goes_on(sim, refuse, log):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="fri 20:00", weekly=True, begin=False)
    refuse("POST", times=None, channel=sim.channel.id)
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.env.advance_time(75)
    assert [night["state"] for night in sim_night.records] == ["off", "open"]
    assert sum("Discord refused me one of its tables" in told for told in log()) == 1
