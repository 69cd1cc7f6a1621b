"""A night keeps its people: the way back to its final, and Every week."""

import pytest

from tests.cogs.night.test_moving import friday
from tests.cogs.night.test_points import CHAMPION
from tests.cogs.night.test_starting import FRIDAY, WEEK, until
from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message, text_of


async def join_every_week(sim, *people):
    for person in people:
        receipt = private_message(await sim.slash(person, "hazard-night join"))
        assert "on each new card" in private(await sim.tap(person, "Every week", receipt))


async def hold(sim, week, ready=()):
    """Too few are ready, so it is off, and the next card is posted."""
    await sim.restart(after=until(sim, FRIDAY + week * WEEK + 1))
    await sim.env.advance_time(5)
    receipts = [await sim.slash(person, "hazard-night join") for person in ready]
    await sim.env.advance_time(121)
    return receipts


def entered(sim_night):
    return [sim_night.sim.people[int(user)] for user in sim_night.record["entrants"]]


def results(sim_night, stage=0):
    rooms = (sim_night.room(heat["channel"]) for heat in sim_night.records[0]["stages"][stage])
    return [m for room in rooms for m in room.history() if "Game over" in text_of(m)]


async def test_it_enters_you_on_each_card_until_you_leave_or_miss_ready_twice_running(sim):
    ann, ben, cat, dan = sim.ann, sim.ben, sim.cat, sim.dan
    sim_night = await friday(sim, 1, weekly=True, variant="classic", rounds=1)
    await join_every_week(sim, ann, ben, cat, dan)
    assert "no longer" in private(await sim.tap(dan, "Leave", sim_night.card))
    await sim.slash(dan, "hazard-night join")

    [receipt] = await hold(sim, 0, ready=[ben])
    assert controls_of(private_message(receipt)) == {}
    assert entered(sim_night) == [ann, ben, cat]
    await sim.slash(dan, "hazard-night join")
    await sim.slash(sim.mod, "hazard-night begin")  # which asks nobody to be ready
    await sim_night.play_stage()  # as three in a row that are off would end the series
    assert entered(sim_night) == [ann, ben, cat]
    await hold(sim, 2, ready=[ann])
    assert entered(sim_night) == [ann, ben]


async def test_pressing_ready_starts_the_count_of_misses_again(sim):
    sim_night = await friday(sim, 4, weekly=True, variant="classic", rounds=1)
    await join_every_week(sim, sim.ann)
    await hold(sim, 0)
    await hold(sim, 1, ready=[sim.ann, *sim_night.guests[:3]])
    await sim_night.play_stage()
    await hold(sim, 2)
    assert (len(sim_night.records), entered(sim_night)) == (4, [sim.ann])


async def test_it_is_on_a_heats_result_and_the_champions_card_and_no_way_round_a_kick(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(when="fri 20:00", weekly=True, variant="classic", rounds=1)
    await sim_night.play_stage()
    through = {int(user) for heat in sim_night.record["stages"][0] for user in heat["through"]}
    stays, leaves, forgotten, kicked, banned = (g for g in sim_night.guests if g.id not in through)
    finalist, result = sim.people[min(through)], results(sim_night)[0]
    assert f"You can watch the final in {sim.channel.mention}." in text_of(result)
    await sim.restart()
    for person in (stays, leaves, forgotten, kicked, banned, finalist):
        await sim.tap(person, "Every week", result)

    assert "no longer" in private(await sim.slash(leaves, "hazard-night leave"))
    asked = await sim.slash(forgotten, "hazard forget-me")
    await sim.tap(forgotten, "Confirm", private_message(asked))
    await sim.slash(sim.mod, "hazard-mod kick", player=kicked, reason="rowdy")
    await sim.slash(sim.mod, "hazard-mod ban", player=banned, days=1, reason="rowdy")
    await sim.env.advance_time(61)
    await sim.slash(sim.mod, "hazard-mod kick", player=finalist, reason="rowdy")
    assert "removed you" in private(await sim.tap(kicked, "Every week", result))
    assert "banned" in private(await sim.tap(banned, "Every week", result))
    await sim.restart()
    await sim_night.play_stage()

    assert entered(sim_night) == [stays]
    [final] = results(sim_night, stage=1)
    assert ("watch the final" in text_of(final), controls_of(final)) == (False, {})
    await sim.tap(sim.ann, "Every week", *sim_night.titled(CHAMPION))
    await sim.tap(leaves, "Every week", result)  # last week's, which is of the same series
    assert entered(sim_night) == [stays, sim.ann, leaves]
    regulars = [night["every_week"] for night in sim_night.records]
    assert regulars == [[], sim_night.record["entrants"]]


@pytest.mark.parametrize(("command", "options"), [("kick", {}), ("ban", {"days": 1})])
async def test_removal_from_a_card_stops_it(sim, command, options):
    sim_night = await friday(sim, 0, weekly=True)
    await join_every_week(sim, sim.ann, sim.ben)
    await sim.slash(sim.mod, f"hazard-mod {command}", player=sim.ann, reason="rowdy", **options)
    await hold(sim, 0)
    assert entered(sim_night) == [sim.ben]


async def test_it_ends_with_its_series_and_its_button_enters_no_other(sim):
    sim_night = await friday(sim, 0, weekly=True)
    receipt = private_message(await sim.slash(sim.ann, "hazard-night join"))
    await sim.tap(sim.ann, "Every week", receipt)
    await sim.slash(sim.mod, "hazard-night cancel", reason="snow")
    assert "series has ended" in private(await sim.tap(sim.ann, "Every week", receipt))
    await friday(sim, 0, weekly=True)
    assert "series has ended" in private(await sim.tap(sim.ann, "Every week", receipt))
    assert [night["every_week"] for night in sim_night.records] == [[], []]
    assert entered(sim_night) == []


async def test_a_single_night_has_no_such_button_and_its_heats_point_to_the_rail(sim):
    sim_night = SimulatedNight(sim, 8)
    await sim_night.open(begin=False, rounds=1)
    assert controls_of(private_message(await sim.slash(sim.ann, "hazard-night join"))) == {}
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.env.advance_time(61)  # nobody comes
    for result in (found := results(sim_night)):
        assert f"watch the final in {sim.channel.mention}, or bet on it." in text_of(result)
    assert list(map(controls_of, found)) == [{}, {}]
