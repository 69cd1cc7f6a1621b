"""`/puzzle`: tries, stale taps, midnight and time zones."""

import re

import discord
import pytest

from tests.rig.manager import export
from tests.rig.puzzles import Solver, go_to
from tests.rig.simulator import private, private_message

MONDAY = [7, 9, 8, 5, 7, 8, 3, 2, 10, 9, 7, 9]  # 5 January 2026
ANSWER = 7, 9, 8, 5, 6
UNLIMITED = "Tries are unlimited, and fewer is better."


@pytest.fixture
async def ann(sim):
    await go_to(sim, "2026-01-05T12:00")
    return await Solver.open(sim, sim.ann)


def record(sim):
    return [(day["date"], day["tries"], day["solved"]) for day in export(sim.path)["puzzles"]]


async def test_a_loss_says_why_and_the_next_try_solves_it(sim, ann):
    assert (ann.throws, list(ann.buttons)[:5]) == (MONDAY, list("56789"))
    [first] = ann.message.embeds
    assert ("*chance*" in first.description, first.footer.text) == (True, UNLIMITED)
    assert len(re.findall(r"\w[\w']*", re.sub(r"`\d+`", "", first.description))) <= 70
    await ann.tap("Start again", 7)
    assert "Try 1" in ann.text
    assert "Main **7** wins: 7 is a nick. ~~`7`~~" in ann.text
    assert ann.throws == MONDAY
    assert ann.disabled == ["7"]
    await ann.tap(5)
    assert "Try 2\n🟥 Main **5** loses: it came before another 9.\n" in ann.text
    assert "🟩 Main **7**: `7`\n🟥 Main **5**: `9` `8` `5`" in ann.text
    assert (ann.throws, "Try 2" in ann.text) == (MONDAY, True)
    await ann.tap(7, "Start again", *ANSWER)
    assert "**Solved in 3 tries!** · 🔥 1-day streak" in ann.text
    assert "Main **9** wins: 9 is a nick. `9`\n🟩 Main **8** wins: 8 is a nick. `8`\n" in ann.text
    assert "Main **6** wins: 7 came again.\n`7` `8` `3` `2` `10` `9` `7`\n" in ann.text
    assert "Solved by **1** of 1 player here, **0** on the first try." in ann.text
    assert "<t:1767657600:R>" in ann.text  # midnight
    assert (ann.throws, list(ann.buttons), sim.public) == (
        MONDAY,
        ["Share", "Today's board", "Practice"],
        [],
    )
    ids = {"server": str(sim.server.id), "user": str(sim.ann.id)}
    assert export(sim.path)["puzzles"] == [ids | {"date": "2026-01-05", "tries": 3, "solved": True}]
    assert export(sim.path)["players"] == []  # no counters


async def test_running_out_of_throws_loses_within_a_round_or_before_one(sim):
    await go_to(sim, "2026-01-10T12:00")  # 6 5 7 5 5 3 6 7 5 6 5 12
    ann = await Solver.open(sim, sim.ann)
    await ann.tap(8, 7, 9, 6)
    assert "🟥 No throws are left for the other mains. Press **Start again**." in ann.text
    start_again = ann.message.message.components[1].children[0]
    assert (ann.disabled, start_again.style) == (list("56789"), discord.ButtonStyle.primary)
    await ann.tap("Start again")
    await ann.tap(8, 9)
    assert "Try 3\n🟥 Main **9** loses: 7 never came again." in ann.text
    await ann.tap(8, 7, 9, 6)
    await go_to(sim, "2026-01-11T00:10")  # such a try cannot be finished
    assert "yesterday" not in (await Solver.open(sim, sim.ann)).text


async def test_a_double_tap_a_second_message_and_a_restart_gain_and_lose_nothing(sim, ann):
    other, first = await Solver.open(sim, sim.ann), ann.buttons
    await ann.tap(7)
    shown = ann.text
    for label in ("7", "5", "Start again", "Show me"):
        await ann.tap_old(first[label])
        assert ann.text == shown
    await other.tap(5)
    assert other.text == shown
    await sim.restart()
    assert (await Solver.open(sim, sim.ann)).text == shown
    await ann.tap(*ANSWER[1:])
    await other.tap(5)
    assert "Solved in 1 try!" in other.text
    assert record(sim) == [("2026-01-05", 1, True)]


async def test_a_buttons_id_tells_nothing_but_its_own_label(ann):
    assert [ann.buttons[main] for main in "56789"] == [
        f"hazard:puzzle-main:True:2026-01-05:1:0:{main}" for main in "56789"
    ]


async def test_show_me_asks_first_and_ends_the_day_unsolved(sim, ann):
    first = ann.buttons
    await ann.tap("Show me", "Keep trying")
    assert (ann.buttons, record(sim)) == (first, [])
    await ann.tap("Show me", "Confirm")
    assert "Main **6** wins: 7 came again." in ann.text
    await ann.tap_old(first["7"])
    await ann.tap_old("hazard:puzzle-share:2026-01-05")
    assert (list(ann.buttons), "solved" in sim.told) == (["Today's board", "Practice"], False)
    assert record(sim) == [("2026-01-05", 0, False)]
    await sim.slash(sim.ann, "leaderboard", by="puzzle")
    assert "solve your next `/puzzle`" in sim.screen


async def test_a_confirm_left_open_cannot_undo_a_solve(sim, ann):
    await ann.tap("Show me")
    await (await Solver.open(sim, sim.ann)).solve()
    await ann.tap("Confirm")
    assert record(sim) == [("2026-01-05", 1, True)]


async def test_a_try_under_way_at_midnight_can_be_finished_even_from_a_new_message(sim, ann):
    await ann.tap(7)
    await go_to(sim, "2026-01-06T00:59")
    ann = await Solver.open(sim, sim.ann)
    one_o_clock = "until <t:1767661200:t>"
    assert ("6 Jan" in ann.text, one_o_clock in ann.text) == (True, True)
    await ann.tap("Yesterday's puzzle")
    assert (one_o_clock in ann.text, UNLIMITED in ann.text) == (True, False)
    await ann.tap(*ANSWER[1:], "Today's puzzle")
    await ann.solve()
    assert "🔥 2" in ann.text
    assert record(sim) == [("2026-01-05", 1, True), ("2026-01-06", 1, True)]


@pytest.mark.parametrize("closed_by", ["one o'clock", "the new puzzle", "a loss", "no try"])
async def test_yesterday_closes_and_shows_its_answer(sim, ann, closed_by):
    await ann.tap(*([7, 5] if closed_by == "no try" else [7]))
    await go_to(sim, "2026-01-06T01:00" if closed_by == "one o'clock" else "2026-01-06T00:10")
    if closed_by == "the new puzzle":
        await (await Solver.open(sim, sim.ann)).tap(5)
    await ann.tap(5 if closed_by == "a loss" else 9)
    assert ("This day is over" in ann.text, list(ann.buttons)) == (True, ["Today's puzzle"])
    await ann.tap_old("hazard:puzzle-main:True:2026-01-05:2:0:7")
    assert record(sim)[0] == ("2026-01-05", 1, False)
    await ann.tap("Today's puzzle", "Answer for Mon 5 Jan")
    assert tuple(map(int, re.findall(r"Main \*\*(\d)\*\* wins", ann.text))) == ANSWER


async def test_tomorrow_can_be_neither_seen_nor_played(sim, ann):
    await ann.tap_old("hazard:puzzle-main:True:2026-01-06:1:0:7")
    assert (ann.throws, record(sim)) == (MONDAY, [])


async def test_the_day_turns_in_the_servers_zone_and_never_comes_twice(sim, ann):
    await sim.slash(sim.owner, "hazard-setup set", timezone="Pacific/Auckland")
    await (await Solver.open(sim, sim.ann)).solve()
    await sim.slash(sim.owner, "hazard-setup set", timezone="UTC")
    await ann.tap(7)
    again = await Solver.open(sim, sim.ann)
    assert "6 Jan\n**Solved in 1 try!** · 🔥 1" in again.text
    assert "<t:1767744000:R>" in again.text  # the start of the 7th
    assert (await Solver.open(sim, sim.ben)).throws == MONDAY
    assert record(sim) == [("2026-01-06", 1, True)]


async def test_practice_is_endless_and_counts_for_nothing(sim, ann):
    seen = [MONDAY]
    for label in ("Practice", "Hard", "Easy"):
        await ann.tap(label)
        assert ann.throws not in seen
        assert not re.search(r"\b(try|tries)\b", ann.text, re.IGNORECASE)
        seen.append(ann.throws)
        await ann.tap(*ann.loser)
        assert ("loses" in ann.text, ann.throws) == (True, seen[-1])
        await ann.tap(ann.answer[0], "Start again", *ann.answer)
        assert "Solved!" in ann.text
    await ann.tap("Hard", "Show me")
    assert ann.text.count("🟩") == 5
    await ann.tap("Today's puzzle")
    assert (ann.throws, record(sim)) == (MONDAY, [])


async def test_it_leaves_a_running_table_alone(sim, ann):
    await sim.start(sim.ann, sim.ben)
    table = (await sim.context()).table
    await ann.tap(*ANSWER, "Share")
    assert ((await sim.context()).table, len(sim.live)) == (table, 1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert sim.rounds[0]["outcome"] == "nick"


async def test_daily_offers_it_whether_or_not_it_pays(sim, ann):
    for said in ("+500", "You have had today's allowance"):
        receipt = await sim.slash(sim.ann, "daily")
        opened = await sim.tap(sim.ann, "Today's puzzle", private_message(receipt))
        assert (said in private(receipt), private(opened)) == (True, ann.text)
