"""A night keeps its people: the way back to its final, and Every week."""

import sqlite3
from contextlib import closing

import pytest

from tests.cogs.night.test_moving import friday
from tests.cogs.night.test_points import CHAMPION
from tests.cogs.night.test_starting import FRIDAY, WEEK, until
from tests.rig.manager import problems
from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message, text_of


async def join_every_week(sim, *people):
    for person in people:
        receipt = private_message(await sim.slash(person, "hazard-night join"))
        await sim.tap(person, "Every week", receipt)
        assert ("on each new card" in text_of(receipt), controls_of(receipt)) == (True, {})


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


async def test_a_second_join_offers_it_again_and_at_the_start_it_makes_you_ready(sim):
    sim_night = await friday(sim, 0, weekly=True)
    await sim.tap(sim.ann, "Join", sim_night.card)
    receipt = private_message(await sim.tap(sim.ann, "Join", sim_night.card))
    await sim.restart(after=until(sim, FRIDAY + 1))
    await sim.env.advance_time(5)
    await sim.tap(sim.ann, "Every week", receipt)
    assert ("You are ready" in text_of(receipt), "✅ Ann" in text_of(sim_night.card)) == (
        True,
        True,
    )


async def test_a_regular_is_pinged_for_each_night_and_by_no_new_card(sim):
    await friday(sim, 0, weekly=True)
    await join_every_week(sim, sim.ann)
    await sim.slash(sim.ben, "hazard-night join")
    for week in range(3):
        await hold(sim, week)
    assert sim.pinged() == [sim.ann, sim.ben, sim.ann]


async def test_a_void_that_changes_the_champion_keeps_the_regulars_and_the_button(sim):
    sim_night = await friday(sim, 0, weekly=True, variant="classic", rounds=1)
    await join_every_week(sim, *(four := [sim.ann, sim.ben, sim.cat, sim.dan]))
    await sim.slash(sim.mod, "hazard-night begin")
    await sim_night.play_stage()
    await sim.void(round=1)
    await sim.restart()
    await sim.tap(sim.owner, "Every week", sim_night.titled(CHAMPION)[-1])
    assert (len(sim_night.records), entered(sim_night)) == (2, [*four, sim.owner])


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
    assert f"The final is in {sim.channel.mention}, for anyone to watch." in text_of(result)
    await sim.restart()
    for person in (stays, leaves, forgotten, kicked, banned, finalist):
        said = private(await sim.tap(person, "Every week", result))
        assert ("on each new card" in said, "You are on the card" in said) == (True, False)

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
    assert ("to watch" in text_of(final), controls_of(final)) == (False, {})
    said = private(await sim.tap(sim.ann, "Every week", *sim_night.titled(CHAMPION)))
    assert "You are on the card" in said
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


async def test_a_ban_that_ends_the_final_leaves_them_off_the_card_that_follows(sim):
    sim_night = await friday(sim, 0, weekly=True, variant="classic")
    await join_every_week(sim, sim.ann, sim.ben, sim.cat, sim.dan)
    await sim.slash(sim.mod, "hazard-night begin")
    await sim_night.gather(sim.channel.id)
    await sim.slash(sim.cat, "hazard leave")  # the table, and not the series
    await sim.slash(sim.dan, "hazard-night leave")
    await sim.slash(sim.mod, "hazard-mod ban", player=sim.ben, days=1, reason="rowdy")
    assert (len(sim_night.records), entered(sim_night)) == (2, [sim.ann, sim.cat])


async def test_it_ends_with_its_series_and_its_button_enters_no_other(sim):
    sim_night = await friday(sim, 0, weekly=True)
    receipt = private_message(await sim.slash(sim.ann, "hazard-night join"))
    await join_every_week(sim, sim.ben)
    await sim.slash(sim.mod, "hazard-night cancel", reason="snow")
    assert "series has ended" in private(await sim.tap(sim.ann, "Every week", receipt))
    await friday(sim, 0, weekly=True)
    assert "series has ended" in private(await sim.tap(sim.ann, "Every week", receipt))
    assert [night["every_week"] for night in sim_night.records] == [[], []]
    assert entered(sim_night) == []


async def test_check_finds_a_regular_who_is_not_known(sim, tmp_path):
    await friday(sim, 0, weekly=True)
    await join_every_week(sim, sim.ann)
    copy = tmp_path / "copy.db"
    with closing(sqlite3.connect(sim.path)) as db, closing(sqlite3.connect(copy)) as damaged:
        db.backup(damaged)
        damaged.executescript("UPDATE nights SET snapshot = json_set(snapshot, '$.regulars.99', 0)")
    [problem] = problems(copy)
    assert "would enter player 99 every week" in problem


async def test_a_single_night_has_no_such_button_and_its_heats_point_to_the_rail(sim):
    sim_night = SimulatedNight(sim, 8)
    await sim_night.open(begin=False, rounds=1)
    assert controls_of(private_message(await sim.slash(sim.ann, "hazard-night join"))) == {}
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.env.advance_time(61)  # nobody comes
    for result in (found := results(sim_night)):
        assert f"in {sim.channel.mention}, for anyone to watch or bet on." in text_of(result)
    assert list(map(controls_of, found)) == [{}, {}]
