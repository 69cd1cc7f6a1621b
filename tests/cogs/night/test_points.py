"""A night's points: who is told of them, and what a void does to them."""

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import private, private_message, text_of

CHAMPION = "🏆 Champion of Hazard night 1"


async def six_rounds(sim, last_stakes):
    """Play a final whose first caster nicks five times and is then out. Return them in order."""
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(variant="classic", rounds=6)
    assert "No points" not in text_of(sim_night.card)
    sim.dice.favour_first_seat(4)
    await sim_night.gather(sim.channel.id)
    context = await sim.context()
    caster, *others = (sim.people[context.people[s.player].user] for s in context.table.seats)
    for _ in range(5):
        await sim.round(caster, dict.fromkeys(others, 1), 7)
    await sim.round(caster, dict(zip(others, last_stakes, strict=True)), 2)
    return sim_night, caster, others


async def test_a_night_tells_everyone_their_points_and_announces_the_new_leader(sim):
    sim_night, last, (first, second, third) = await six_rounds(sim, (30, 20, 10))
    [notice] = sim_night.titled(CHAMPION)
    scores = (f"{who.name} **{n}**" for n, who in enumerate((last, third, second, first)))
    assert f"Points: {', '.join(reversed([*scores]))}" in text_of(notice)
    assert f"**{first.name}** now leads the season, on 3 points." in text_of(notice)
    assert private(await sim.tap(third, "My points", notice)) == "You scored **1** point."
    assert "did not play" in private(await sim.tap(sim.ann, "My points", notice))

    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "now leads" not in sim.screen


async def test_a_night_too_short_for_points_says_so_before_and_after(sim):
    sim_night, why = SimulatedNight(sim, 4), "No points: it takes 6 rounds at each table."
    await sim_night.open(variant="classic", rounds=1)
    assert why in text_of(sim_night.card)
    await sim_night.play_stage()
    assert why in text_of(*sim_night.titled(CHAMPION))


async def test_a_voids_preview_and_notice_give_the_title_and_the_points(sim):
    sim_night, _, (first, second, _) = await six_rounds(sim, (30, 20, 10))
    told = len(sim.public)
    preview = await sim.slash(sim.mod, "hazard-mod void", reason="late", round=6, player=first)
    assert (sim_night.record["champion"], len(sim.public)) == (str(first.id), told)
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    assert sim_night.record["champion"] == str(second.id)
    for text in (private(preview), "\n".join(map(text_of, sim.public[told:]))):
        assert f"The night's title goes to **{second.name}**." in text
        assert f"{first.name} **−2**" in text


async def test_a_preview_does_not_guess_what_a_die_will_decide(sim):
    _, _, (first, *_) = await six_rounds(sim, (30, 20, 20))
    said = private(await sim.slash(sim.mod, "hazard-mod void", reason="x", round=6, player=first))
    assert "a tie for a die to settle" in said
    assert "title" not in said
