"""Two members with one nickname are told apart, and only then."""

import sqlite3
from contextlib import closing

import pytest

from bot.drawing.text import Names
from bot.i18n.language import ENGLISH
from bot.models.people import Person
from tests.rig.simulator import private, private_message


@pytest.mark.parametrize(
    ("people", "shown"),
    [
        ([("Sam", "a"), ("Sal", "b")], ["Sam", "Sal"]),
        ([("Sam B", "a"), ("sam\xa0\u200b b", "b")], ["Sam B (a)", "sam\xa0\u200b b (b)"]),
        ([("Sam", ""), ("Sam", "b")], ["Sam (…0001)", "Sam (b)"]),
        ([("Sam", "a"), ("Sam", "a")], ["Sam (…0001)", "Sam (…0002)"]),
        ([("S", "a"), ("S", "b"), ("S (b)", "c")], ["S (a)", "S (…0002)", "S (b) (c)"]),
        ([("🤖 Miller", "a")], ["🤖 Miller (a)"]),
        ([("x" * 32, "a"), ("x" * 32, "b")], ["x" * 27 + "… (a)", "x" * 27 + "… (b)"]),
    ],
)
def test_a_name_is_tagged_only_when_it_is_like_another(people, shown):
    names = Names({n: Person(10**17 + n, *who) for n, who in enumerate(people, 1)}, ENGLISH)
    assert [names.plain(player) for player in names.people] == shown


async def test_namesakes_differ_at_the_table_on_boards_and_in_stats_until_one_is_forgotten(sim):
    one, other = sim.person("Sam"), sim.person("Sam")
    first, second = (f"Sam ({person.user.name})" for person in (one, other))
    await sim.start(one, other, rounds=1)
    await sim.round(one, {other: 10}, 7)
    assert (first in sim.told, second in sim.told) == (True, True)
    await sim.slash(sim.ann, "leaderboard")
    assert f"**1.** {first} · **+10** 🥇\n**2.** {second}" in sim.screen
    await sim.slash(other, "stats")
    assert f"**{second}** is on" in sim.screen
    assert f"{first}'s purse" in private(await sim.slash(other, "balance", player=one))
    reason = f"for @{other.user.name}"
    await sim.slash(sim.owner, "hazard-setup adjust", player=one, amount=1, reason=reason)
    asked = private_message(await sim.slash(other, "hazard forget-me"))
    await sim.tap(other, "Confirm", asked)
    with closing(sqlite3.connect(sim.path)) as db:
        assert other.user.name not in "".join(db.iterdump())
    assert "Sam's purse" in private(await sim.slash(sim.ann, "balance", player=one))


@pytest.mark.parametrize("command", ["balance", "stats"])
async def test_bots_have_no_purse_and_no_record(sim, command):
    reply = await sim.slash(sim.ann, command, player=sim.env.create_user("Robot", bot=True))
    assert "Bots have no purse" in private(reply)
