"""Sharing a puzzle, streaks, and what is kept of them."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.rig.manager import export, problems
from tests.rig.puzzles import Solver, go_to
from tests.rig.simulator import controls_of, private, private_message, text_of


async def solved(sim, person, channel=None):
    return await (await Solver.open(sim, person, channel=channel)).solve()


async def test_a_share_is_posted_once_and_leads_others_to_their_own(sim):
    await go_to(sim, "2026-01-05T12:00")
    ann = await Solver.open(sim, sim.ann)
    await ann.tap(*[7, 5] * 5, 7, 9, "Start again", *ann.answer)
    share = ann.buttons["Share"]
    await ann.tap("Share")
    await ann.tap_old(share)
    await sim.restart()
    await ann.tap_old(share)
    [post] = sim.public
    assert text_of(post).splitlines() == [
        "**Ann** solved Loaded dice, Mon 5 Jan, in 7 tries · 🔥 1-day streak",
        *["🟩🟥"] * 4,
        "🟩🟩🟥",
        "🟩🟩🟩🟩🟩",
    ]
    assert (controls_of(post), sim.pinged()) == ({"Today's puzzle": "hazard:puzzle:True"}, [])
    assert "Share" not in ann.buttons
    ben = Solver(sim, sim.ben, await sim.tap(sim.ben, "Today's puzzle", post))
    assert (ben.throws, "Try 1" in ben.text) == (ann.throws, True)


@pytest.mark.parametrize(
    ("who", "permission", "said"),
    [
        ("bot", "send_messages", "I lack **Send Messages**"),
        ("person", "send_messages", "you lack **Send Messages**"),
        ("person", "use_application_commands", "you lack **Use Application Commands**"),
    ],
)
async def test_a_share_that_is_not_allowed_is_not_used_up(sim, who, permission, said):
    ann = await solved(sim, sim.ann)
    denied = discord.PermissionOverwrite(**{permission: False})
    target = sim.bot.user if who == "bot" else sim.ann
    home = sim.channel
    sim.channel = sim.server.create_text_channel("closed", overwrites={target: denied})
    await sim.slash(sim.owner, "leaderboard")
    for button in (ann.buttons["Share"], "hazard:play"):
        assert said in private(await sim.press_old(sim.ann, button))
    assert len(sim.public) == 1
    sim.channel = home
    await ann.tap("Share")
    assert "**Ann** solved" in sim.told


@pytest.mark.parametrize(("status", "is_given_back"), [(403, True), (503, False)])
async def test_a_share_that_discord_refuses_is_given_back_or_tried_again(
    sim, status, is_given_back
):
    ann = await solved(sim, sim.ann)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=status, code=50013)
    result = await ann.tap("Share")
    if is_given_back:
        assert ("would not let me post" in private(result), sim.public) == (True, [])
        await ann.tap("Share")
    await sim.env.advance_time(15)
    assert (len(sim.public), "Share" in ann.buttons) == (1, False)


@pytest.mark.parametrize(
    ("shared_at", "streak"), [("2026-01-06T23:59", " · 🔥 1-day streak"), ("2026-01-07T00:01", "")]
)
async def test_a_late_share_shows_its_streak_only_until_that_lapses(sim, shared_at, streak):
    await go_to(sim, "2026-01-05T12:00")
    ann = await solved(sim, sim.ann)
    await go_to(sim, shared_at)
    await ann.tap("Share")
    assert sim.told.splitlines()[0] == f"**Ann** solved Loaded dice, Mon 5 Jan, in 1 try{streak}"


async def test_streaks_grow_break_and_lapse_on_the_board_and_in_statistics(sim):
    ann, ben, cat, dan = sim.ann, sim.ben, sim.cat, sim.dan
    for day, people in enumerate(([ann, ben, dan], [ann, ben, cat], [ben, cat], [ann, cat]), 5):
        await go_to(sim, f"2026-01-0{day}T12:00")
        for person in people:
            await solved(sim, person)
    await sim.slash(dan, "leaderboard", by="puzzle", period="week")
    rows = ["**1.** Ben · **3** days 🥇", "**1.** Cat · **3** days 🥇", "**3.** Ann · **1** day 🥉"]
    assert "\n".join(rows) + "\n\nDan, you are not on this board" in text_of(sim.newest)
    assert ("no period" in sim.screen, list(controls_of(sim.newest))) == (True, ["Board"])
    await go_to(sim, "2026-01-09T00:01")
    solver = await Solver.open(sim, ann)
    await solver.tap(*solver.loser, *solver.answer)
    await sim.slash(ann, "stats")
    assert (
        "**4**. On the first try: **3**\nStreak: **2** days. Best streak: **2** days" in sim.screen
    )
    await sim.start(ben, cat)
    await sim.round(ben, {cat: 10}, 7)
    await sim.slash(ben, "stats")
    assert "Streak: **0** days. Best streak: **3** days" in sim.screen


async def forget(sim, person):
    await sim.tap(person, "Confirm", private_message(await sim.slash(person, "hazard forget-me")))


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
