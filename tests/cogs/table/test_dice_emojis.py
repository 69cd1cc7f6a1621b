"""Dice are the application's own emojis, and numbers for as long as it has none."""

from tests.rig.simulator import text_of

EMOJIS = "/applications/*/emojis"
NAMES = [f"hazard_die_{face}" for face in range(1, 7)]


def uploaded(sim):
    calls = sim.env.http_requests
    return [c.json["name"] for c in calls if c.method == "POST" and c.path.endswith("/emojis")]


def delete(sim, name):
    emojis = sim.env.backend.application_emojis
    del emojis[next(emoji.id for emoji in emojis.values() if emoji.name == name)]


async def test_they_are_uploaded_once_and_only_a_lost_one_again(sim):
    await sim.restart()
    assert uploaded(sim) == NAMES
    delete(sim, "hazard_die_3")
    await sim.restart()
    assert uploaded(sim) == [*NAMES, "hazard_die_3"]

    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    ids = {emoji.name: emoji.id for emoji in sim.env.backend.application_emojis.values()}
    three, four = (f"<:{name}:{ids[name]}>" for name in NAMES[2:4])
    assert f"{three}{four}\xa0**7**" in sim.settled.embeds[0].description


async def test_with_one_refused_all_dice_are_numbers_until_a_later_try(sim):
    delete(sim, "hazard_die_6")
    sim.env.inject_error("POST", EMOJIS, status=400, code=30008)
    await sim.restart()
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "3+4 = **7**" in text_of(sim.settled)

    await sim.env.advance_time(31)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "[3][4] **7**" in text_of(sim.settled)
