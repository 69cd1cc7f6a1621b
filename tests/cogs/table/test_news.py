"""The table says what happened, and what that has changed."""

import pytest

from tests.rig.simulator import text_of


@pytest.mark.parametrize(("target", "is_said"), [(1400, True), (1000, False)])
async def test_a_leaver_who_puts_the_target_out_of_reach(sim, target, is_said):
    await sim.start(sim.ann, sim.ben, sim.cat, target=target)
    await sim.slash(sim.cat, "hazard leave")
    assert ("holds only **1,000**, short of the target" in text_of(sim.newest)) == is_said


async def test_a_leavers_stack_that_flips_a_team_game(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, variant="teams")
    await sim.round(sim.ann, {sim.ben: 50, sim.dan: 50}, 7)
    await sim.slash(sim.cat, "hazard leave")
    assert "Without that stack, it is 🔴 Red 600 · 🔵 Blue 900." in text_of(sim.newest)


@pytest.mark.parametrize("called", [False])
async def test_a_caster_who_leaves_with_counters_is_not_said_to_be_out(sim, called):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 100, sim.cat: 100}, 7)
    if called:
        await sim.slash(sim.ann, "main", number=7)
    await sim.slash(sim.ann, "hazard leave")
    assert sim.transcript.count("**Ann** left, with 700 counters.") == 1
    assert "is out" not in sim.transcript


@pytest.mark.parametrize("cat_votes", [True, False])
async def test_a_royal_main_that_survives_a_vote_against_it(sim, cat_votes):
    await sim.start(sim.ann, sim.ben, sim.cat, main="royal")
    await sim.slash(sim.ann, "main", number=7)
    await sim.slash(sim.ben, "hazard vote", accept=False)
    await (
        sim.slash(sim.cat, "hazard vote", accept=True) if cat_votes else sim.env.advance_time(21)
    )
    assert text_of(sim.newest).count("**7** stands: it takes a majority") == 1


async def test_a_rise_that_the_stacks_cannot_cover(sim):
    await sim.start(sim.ann, sim.ben, variant="last-man-standing", stack=100)
    for caster, bettor, stake, total in [
        (sim.ann, sim.ben, 40, 7),
        *[(sim.ann, sim.ben, 20, 2), (sim.ben, sim.ann, 20, 2)],
        *[(sim.ann, sim.ben, 20, 7), (sim.ann, sim.ben, 25, 7)],
    ]:
        await sim.round(caster, {bettor: stake}, total)
    assert "rises to 40, but these stacks can cover only **15**" in text_of(sim.newest)
