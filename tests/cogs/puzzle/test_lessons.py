"""`/hazard learn`, and its Play."""

import re

import pytest

from bot.i18n.catalogues import CODES
from tests.rig.manager import export
from tests.rig.puzzles import Solver
from tests.rig.simulator import private, private_message

LESSONS = 8, 7, 5, 9


async def learned(sim, person):
    learner = await Solver.open(sim, person, "hazard learn")
    await learner.tap(*LESSONS)
    return learner


@pytest.mark.parametrize("code", CODES)
async def test_four_taps_teach_the_game_in_30_words_a_step(sim, code):
    sim.set_locale("es-ES" if code == "es" else "en-GB" if code == "en" else code, sim.ann)
    learner = await Solver.open(sim, sim.ann, "hazard learn")
    steps = []
    for main in (5, 8, 6, 7, 5, 7, 9, None):
        [embed] = learner.message.embeds
        assert len(re.findall(r"\w[\w’']*", re.sub(r"`\d+`", "", embed.description))) <= 30
        steps.append((embed.title[-3], embed.description[0] == "🟥"))
        if main:
            await learner.tap(main)
    assert [(int(step), lost) for step, lost in steps] == [
        *((1, False), (1, True), (2, False), (2, True)),
        *((3, False), (4, False), (4, True), (5, False)),
    ]
    assert (sim.public, export(sim.path)["puzzles"]) == ([], [])


async def test_play_opens_a_lobby_or_joins_it_or_points_to_the_table(sim):
    ann, ben, cat = [await learned(sim, person) for person in (sim.ann, sim.ben, sim.cat)]
    assert list(ann.buttons) == ["Play", "Today's puzzle"]
    await ann.tap("Play")
    assert "a table is open" in sim.screen
    assert "You are seated" in private(await ben.tap("Play"))
    assert f"/{sim.newest.id})" in private(await ben.tap("Play"))
    await sim.slash(sim.ann, "hazard begin")
    assert f"/{sim.live[-1].id})" in private(await cat.tap("Play"))
    assert len((await sim.context()).table.seats) == 2


async def test_it_is_offered_by_how_to_play_and_by_a_first_puzzle_only(sim):
    rules = private_message(await sim.slash(sim.ann, "hazard rules"))
    assert "1/5" in private(await sim.tap(sim.ann, "Learn", rules))
    ann = await Solver.open(sim, sim.ann)
    assert "New to Hazard?" in ann.text
    await ann.tap("Learn", *LESSONS, "Today's puzzle")
    assert "New to Hazard?" not in ann.text
    await ann.tap(5)
    await sim.env.advance_time(86_400)
    assert "Learn" not in (await Solver.open(sim, sim.ann)).buttons


async def test_they_can_be_opened_with_no_way_to_post(sim):
    ann = Solver(sim, sim.ann, await sim.press_old(sim.ann, "hazard:learn:False"))
    await ann.tap(*LESSONS)
    assert list(ann.buttons) == ["Today's puzzle"]
    await ann.tap("Today's puzzle", "Practice", "Hard", "Today's puzzle", "Show me", "Keep trying")
    await ann.solve()
    assert list(ann.buttons) == ["Practice"]
    again = Solver(sim, sim.ann, await sim.press_old(sim.ann, "hazard:puzzle:False"))
    assert again.buttons == ann.buttons
