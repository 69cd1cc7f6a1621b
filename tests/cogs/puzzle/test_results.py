"""The puzzle's boards, and what is kept of them."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.rig.manager import export, problems
from tests.rig.puzzles import Solver, forget, go_to, solved
from tests.rig.simulator import private, text_of


async def board(sim, **options):
    await sim.slash(sim.dan, "leaderboard", by="puzzle", **options)
    return text_of(sim.newest)


async def test_the_boards_rank_streaks_or_days_solved_and_then_fewest_tries(sim):
    ann, ben, cat, dan = sim.ann, sim.ben, sim.cat, sim.dan
    for day, people in enumerate(([ann, ben, dan], [ann, ben, cat], [ben, cat], [ann, cat]), 4):
        await go_to(sim, f"2026-01-0{day}T12:00")  # from a Sunday
        for person in people:
            solver = await Solver.open(sim, person)
            await solver.tap(*solver.loser * (person is ann), *solver.answer)
    rows = ["**1.** Ben · **3** days 🥇", "**1.** Cat · **3** days 🥇", "**3.** Ann · **1** day 🥉"]
    for options in ({}, {"period": "all"}, {"period": "season"}):
        assert "\n".join(rows) + "\n\nDan, you are not on this board" in await board(sim, **options)
    assert "no seasons" in sim.screen
    await sim.restart()
    assert (await board(sim, period="week")).splitlines()[:5] == [
        "🏆 Daily puzzle · This week",
        "**1.** Cat · **3** solved in **3** tries 🥇",
        "**2.** Ben · **2** solved in **2** tries 🥈",
        "**3.** Ann · **2** solved in **4** tries 🥉",
        "",
    ]
    await sim.choose(dan, "Period", "month")
    assert re.findall(r"(\d)\.\*\* (\w+)", text_of(sim.newest)) == [
        *(("1", "Ben"), ("1", "Cat"), ("3", "Ann"), ("4", "Dan"))
    ]
    today = private(await solver.tap("Today's board"))
    assert "**1.** Cat · **1** try 🥇\n**2.** Ann · **2** tries 🥈\n\nCat, you are **#1**" in today
    await go_to(sim, "2026-01-08T00:01")
    await solved(sim, ann)
    await sim.slash(ann, "stats")
    assert (
        "**4**. On the first try: **1**\nStreak: **2** days. Best streak: **2** days" in sim.screen
    )
    await sim.start(ben, cat)
    await sim.round(ben, {cat: 10}, 7)
    await sim.slash(ben, "stats")
    assert "Streak: **0** days. Best streak: **3** days" in sim.screen
    solver = await Solver.open(sim, cat)
    await solver.tap("Show me")
    assert "That ends your streak." in solver.text
    await solver.tap("Confirm")
    assert re.findall(r"\.\*\* (\w+)", await board(sim)) == ["Ann"]


async def test_someone_who_was_forgotten_has_no_streak_and_no_second_go_at_the_day(sim):
    ann, cat = await Solver.open(sim, sim.ann), await Solver.open(sim, sim.cat)
    answer = ann.answer
    await ann.tap(*answer)
    await cat.tap(*cat.loser)
    await solved(sim, sim.ben)
    for person in (sim.ann, sim.cat, sim.ann):
        await forget(sim, person)
        for step, main in enumerate(answer):
            await sim.press_old(person, f"hazard:puzzle-main:True:2026-01-01:1:{step}:{main}")
    await sim.restart()
    again = await Solver.open(sim, sim.ann)
    assert ("does not count again" in again.text, list(again.buttons)) == (True, ["Practice"])
    assert [day["user"] for day in export(sim.path)["puzzles"]] == [str(sim.ben.id)]
    await sim.env.advance_time(86_400)
    assert "🔥 1" in (await solved(sim, sim.ann)).text
    assert "🔥 2" in (await solved(sim, sim.ben)).text


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE puzzles SET streak = 9", "differs from a recount"),
        ("UPDATE puzzles SET mains = '55555'", "not by its answer"),
        ("UPDATE players SET user = NULL", "was forgotten"),
    ],
)
async def test_check_finds_a_damaged_day(sim, tmp_path, damage, said):
    await solved(sim, sim.ann)
    copy = tmp_path / "copy.db"
    with closing(sqlite3.connect(sim.path)) as db, closing(sqlite3.connect(copy)) as damaged:
        db.backup(damaged)
        damaged.executescript(damage)
    [problem] = problems(copy)
    assert said in problem
