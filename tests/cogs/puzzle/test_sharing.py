"""Share: a channel's one message for a day's puzzle."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.rig.puzzles import Solver, forget, go_to, solved
from tests.rig.simulator import controls_of, private, text_of


def shares(channel):
    return [text_of(post).splitlines() for post in channel.history() if not post.flags.ephemeral]


async def test_each_share_adds_its_line_to_one_message_and_brings_it_to_the_foot(sim):
    await go_to(sim, "2026-01-05T12:00")
    ann = await Solver.open(sim, sim.ann)
    await ann.tap(*[7, 5] * 5, 7, 9, "Start again", *ann.answer)
    share = ann.buttons["Share"]
    await ann.tap("Share")
    await ann.tap_old(share)
    await sim.restart()
    await ann.tap_old(share)
    title, anns = "🎲 Loaded dice · Mon 5 Jan", "**Ann** · **7** tries · 🔥 1-day streak"
    anns_squares = ["Latest: Ann", *["🟩🟥"] * 4, "🟩🟩🟥", "🟩🟩🟩🟩🟩"]
    assert (shares(sim.channel), "Share" in ann.buttons) == ([[title, anns, *anns_squares]], False)
    assert controls_of(sim.newest) == {"Today's puzzle": "hazard:puzzle:True"}

    ben = await Solver(sim, sim.ben, await sim.tap(sim.ben, "Today's puzzle")).solve()
    await (await solved(sim, sim.cat)).tap("Share")
    await sim.dan.send(sim.channel, "Well done")
    await ben.tap("Share")
    other = sim.server.create_text_channel("other")
    await (await solved(sim, sim.dan, other)).tap("Share")
    bens, cats, dans = (f"**{who}** · **1** try · 🔥 1-day streak" for who in ("Ben", "Cat", "Dan"))
    assert shares(sim.channel) == [
        ["Well done"],
        [title, cats, bens, anns, "Latest: Ben", "🟩" * 5],
    ]
    assert (shares(other), sim.pinged()) == ([[title, dans, "Latest: Dan", "🟩" * 5]], [])

    post = sim.newest.id
    await sim.restart()
    for person in (sim.ben, sim.cat, sim.dan):
        await forget(sim, person)
    assert (shares(sim.channel)[1:], sim.newest.id) == ([[title, anns, *anns_squares]], post)
    assert shares(other) == []


async def test_a_day_that_is_over_is_never_drawn_again_and_takes_no_more_shares(sim):
    await go_to(sim, "2026-01-05T12:00")
    ann, ben, cat = [await solved(sim, who) for who in (sim.ann, sim.ben, sim.cat)]
    await ann.tap("Share")
    await go_to(sim, "2026-01-06T00:59")  # while a try can still be finished
    await ben.tap("Share")
    [mondays] = shares(sim.channel)
    await go_to(sim, "2026-01-06T01:00")
    await forget(sim, sim.ann)
    assert "can no longer be shared" in private(await cat.tap("Share"))
    await cat.tap_old("hazard:puzzle-day:True:2026-01-05")
    assert ("Solved in 1 try" in cat.text, "Share" in cat.buttons) == (True, False)
    await (await solved(sim, sim.ben)).tap("Share")
    await sim.restart()
    assert [line.split()[0] for line in mondays[1:3]] == ["**Ann**", "**Ben**"]
    assert [post[:-1] for post in shares(sim.channel)] == [
        mondays[:-1],
        ["🎲 Loaded dice · Tue 6 Jan", "**Ben** · **1** try · 🔥 2-day streak", "Latest: Ben"],
    ]


async def test_a_rush_of_shares_is_one_post_of_twenty_lines_even_after_a_restart(sim):
    people = [sim.person(f"{n:*>32}") for n in range(22)]
    await (await solved(sim, sim.ann)).tap("Share")
    with closing(sqlite3.connect(sim.path)) as db, db:  # to spare 110 taps
        for person in people:
            db.execute(
                "INSERT INTO players (server, user, name) VALUES (?, ?, '')",
                (sim.server.id, person.id),
            )
        db.execute("""INSERT INTO puzzles
            SELECT id, day, players.server, 0, '', mains, ending, 1, 0 FROM players, puzzles
            WHERE id != player""")
    posts = f"/channels/{sim.channel.id}/messages"
    sim.env.inject_error("POST", posts, status=503, times=None)
    for person in people:
        await sim.press_old(person, "hazard:puzzle-share:2026-01-01")
    await sim.bot.close()
    sim.env.backend.faults.clear()
    before = len(sim.env.http_requests)
    await sim.env.restart_bot(sim.new_bot())
    [[_, *listed, rest, latest, _]] = shares(sim.channel)
    assert [line.split(" · ")[0].strip("\\*") for line in listed] == ["Ann", *map(str, range(19))]
    assert (rest, latest[-2:]) == ("…and 3 more people", "21")
    calls = [call for call in sim.env.http_requests[before:] if call.path == posts]
    assert [call.method for call in calls] == ["POST"]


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
    assert "**Ann** · **1** try" in sim.told


@pytest.mark.parametrize(("status", "is_given_back"), [(403, True), (503, False)])
async def test_a_share_that_discord_refuses_is_given_back_or_tried_again_and_costs_no_other(
    sim, status, is_given_back
):
    ann, ben = await solved(sim, sim.ann), await solved(sim, sim.ben)
    await ben.tap("Share")
    bens = sim.public
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=status, code=50013)
    result = await ann.tap("Share")
    if is_given_back:
        assert ("would not let me post" in private(result), sim.public) == (True, bens)
        await ann.tap("Share")
    await sim.env.advance_time(15)
    assert (len(sim.public), sim.told.count("**Ann**"), sim.told.count("**Ben**")) == (1, 1, 1)
    assert "Share" not in ann.buttons | (await Solver.open(sim, sim.ben)).buttons
