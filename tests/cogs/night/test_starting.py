"""A night starts when it was meant to. The simulator begins on Thursday 1 January 2026."""

from datetime import UTC, datetime

import pytest

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import private, text_of

HOUR, WEEK = 3600, 7 * 24 * 3600
FRIDAY = datetime(2026, 1, 2, 20, tzinfo=UTC).timestamp()


def until(sim, moment):
    return moment - sim.env.now().timestamp()


def pings(sim):
    return [message.content for message in sim.public if "<@" in message.content]


def card_of(sim_night, number):
    return text_of(sim_night.titled(f"🌙 Hazard night {number}")[-1])


async def test_the_reply_says_that_it_is_the_morning_and_that_there_is_no_zone(sim):
    said = private(await sim.slash(sim.mod, "hazard-night open", when="10:30"))
    assert "**Thursday, 1 January 2026, 10:30 in the morning** (UTC)" in said
    assert "`/hazard-setup set timezone`" in said


async def test_the_reply_gives_the_time_and_the_zone_in_the_readers_language(sim):
    await sim.slash(sim.owner, "hazard-setup set", timezone="Europe/Berlin")
    sim.set_locale("de", sim.mod)
    said = private(await sim.slash(sim.mod, "hazard-night open", when="Freitag 21 Uhr"))
    assert said.endswith("**Freitag, 2. Januar 2026, 21:00** (Europe/Berlin).")
    assert f"<t:{FRIDAY:.0f}:F>" in text_of(sim.public[-1])


async def test_a_date_with_two_readings_is_refused_with_both(sim):
    said = private(await sim.slash(sim.mod, "hazard-night open", when="1/2 20:00"))
    assert "Did you mean `2026-01-02 20:00` or `2026-02-01 20:00`?" in said
    assert SimulatedNight(sim, 0).records == []


async def test_a_series_keeps_its_zone_and_the_owner_is_told(sim):
    sim_night = SimulatedNight(sim, 0)
    await sim.slash(sim.owner, "hazard-setup set", timezone="Europe/Berlin")
    await sim_night.open(when="fri 21:00", weekly=True, begin=False)

    told = private(await sim.slash(sim.owner, "hazard-setup set", timezone="Asia/Tokyo"))
    await sim.env.advance_time(until(sim, FRIDAY + 1))
    await sim.env.advance_time(121)

    assert f"keeps the time zone that it was opened in: <#{sim.channel.id}> (Europe/Berlin)" in told
    assert f"<t:{FRIDAY + WEEK:.0f}:F>" in card_of(sim_night, 2)
    back = await sim.slash(sim.owner, "hazard-setup set", timezone="Europe/Berlin")
    assert "weekly night" not in private(back)


@pytest.mark.parametrize("late", [HOUR + 60, 80 * HOUR, WEEK - 60])
async def test_a_night_over_an_hour_late_is_off_with_no_ping_and_no_week_is_skipped(sim, late):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="fri 20:00", weekly=True, begin=False)

    await sim.restart(after=until(sim, FRIDAY + late))
    await sim.env.advance_time(5)

    assert ([night["state"] for night in sim_night.records], pings(sim)) == (["off", "open"], [])
    assert "I could not start it within an hour" in card_of(sim_night, 1)
    assert f"<t:{FRIDAY + WEEK:.0f}:F>" in card_of(sim_night, 2)


async def test_a_night_under_an_hour_late_is_called(sim):
    await SimulatedNight(sim, 4).open(when="fri 20:00", begin=False)
    await sim.restart(after=until(sim, FRIDAY + HOUR - 60))
    await sim.env.advance_time(5)
    assert len(pings(sim)) == 1


@pytest.mark.parametrize("restarts", [False, True])
async def test_pings_that_discord_holds_up_for_an_hour_are_never_sent(sim, restarts):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="in 1 minute", begin=False)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(70)
    if restarts:
        await sim.bot.close()
    await sim.env.advance_time(HOUR + 60)
    sim.env.backend.faults.clear()
    if restarts:
        await sim.restart()
    await sim.env.advance_time(600)

    assert (sim_night.record["state"], pings(sim)) == ("off", [])
    assert "I could not start it within an hour" in card_of(sim_night, 1)


async def test_a_late_night_neither_counts_toward_the_three_nor_starts_them_afresh(sim):
    sim_night = SimulatedNight(sim, 0)
    await sim_night.open(when="fri 20:00", weekly=True, begin=False)
    for week, late in enumerate([1, 1, 2 * HOUR, 1]):
        assert sim_night.record["state"] == "open"
        await sim.restart(after=until(sim, FRIDAY + week * WEEK + late))
        await sim.env.advance_time(5)
        await sim.env.advance_time(125)
    assert [night["state"] for night in sim_night.records] == ["off"] * 4
