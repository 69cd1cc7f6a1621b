"""`/hazard learn`, and its Play."""

import re

import pytest

from bot.i18n.catalogues import CODES, language
from tests.rig.manager import export
from tests.rig.puzzles import LESSONS, NEXT, Solver
from tests.rig.simulator import private, private_message


async def learned(sim, person):
    learner = await Solver.open(sim, person, "hazard learn")
    await learner.tap(*LESSONS)
    return learner


@pytest.mark.parametrize("code", CODES)
async def test_the_lessons_take_30_words_a_step_and_a_verdict_stays_with_its_throws(sim, code):
    sim.set_locale("es-ES" if code == "es" else "en-GB" if code == "en" else code, sim.ann)
    learner = await Solver.open(sim, sim.ann, "hazard learn")
    onward = language(code).say(NEXT)
    for tap, page, verdict in (
        *((None, 1, ""), (5, 1, ""), (8, 1, "🟩")),
        *((onward, 2, ""), (6, 2, "🟥"), (7, 2, "🟩")),
        *((onward, 3, ""), (5, 3, "🟩")),
        *((onward, 4, ""), (7, 4, "🟥"), (9, 4, "🟩")),
        *((onward, 5, ""), (9, 5, "🟩"), (5, 5, "🟥"), (5, 5, "🟩"), (9, 5, "🟩🟩")),
        (onward, 6, ""),
    ):
        if tap:
            await learner.tap(tap)
        [embed] = learner.message.embeds
        assert len(re.findall(r"\w[\w’']*", re.sub(r"`\d+`", "", embed.description))) <= 30
        squares = "".join(re.findall("[🟩🟥]", embed.description))
        assert (embed.title[-3:], squares) == (f"{page}/6", verdict)
    assert (sim.public, export(sim.path)["puzzles"]) == ([], [])


async def test_the_last_lesson_shows_a_round_using_up_its_throws_and_its_main(sim):
    learner = await Solver.open(sim, sim.ann, "hazard learn")
    await learner.tap_old("hazard:lesson:True:4:9")
    assert learner.text.endswith(
        "~~`4`~~ ~~`6`~~ ~~`4`~~\n\nPick your next main. These throws are left:\n## `9`"
    )
    assert learner.disabled == ["9"]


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
    assert "1/6" in private(await sim.tap(sim.ann, "Learn", rules))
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
    assert list(ann.buttons) == ["Today's board", "Practice"]
    again = Solver(sim, sim.ann, await sim.press_old(sim.ann, "hazard:puzzle:False"))
    assert again.buttons == ann.buttons
