"""A night that is under way when the bot goes away."""

import pytest

from tests.rig.nights import SimulatedNight

HOUR = 3600


def states(sim_night):
    return [night["state"] for night in sim_night.records]


@pytest.mark.parametrize(("away", "after"), [(3480, ["running"]), (9 * HOUR, ["off", "open"])])
async def test_heats_wait_an_hour_and_then_the_series_goes_on_without_them(sim, away, after):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(when="fri 20:00", weekly=True)
    await sim_night.gather(sim.channel.threads[0].id)
    pinged = sim.pinged()
    await sim.restart(after=away)
    assert (states(sim_night), sim.pinged()) == (after, pinged)


async def test_a_final_that_has_had_a_round_is_ranked_by_its_stacks(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(variant="classic")
    await sim_night.play(sim.channel.id, until=lambda table: table.played)
    pinged = sim.pinged()
    await sim.restart(after=9 * HOUR)
    assert (states(sim_night), sim.pinged()) == (["over"], pinged)
    assert sim_night.titled("🏆 Champion of Hazard night 1")


async def test_a_restart_ends_no_night_that_is_merely_long(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(variant="classic")
    await sim_night.gather(sim.channel.id)
    for _ in range(3):
        await sim.restart(after=HOUR / 2)
    assert states(sim_night) == ["running"]


async def test_pings_that_an_outage_holds_up_for_an_hour_are_never_sent(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(begin=False)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.gateway_says("shard_disconnect", 0)
    await sim.env.advance_time(HOUR + 2)
    assert states(sim_night) == ["off"]
