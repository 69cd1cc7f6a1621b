"""Each person is taught each kind of move once, whenever their own first time comes."""

import sqlite3
from contextlib import closing

from bot.store import file
from tests.rig.simulator import open_simulator, private, private_message, text_of
from tests.rig.stand_in import ROOT

TIPS = {
    "call": "Throw your main at once to win",
    "bet": "you gain as much as you bet",
    "roll": "**Roll** throws once",
    "side bet": "A *side bet* is extra",
    "last orders": "Only your place at the end counts",
}


def taught(sim):
    return [name for name, words in TIPS.items() if words in text_of(sim.newest)]


async def tips_of_a_round(sim, caster, bettor, total):
    """Return what is taught at the call, at the bet and at the throw."""
    seen = [taught(sim)]
    await sim.tap(caster, "7")
    seen.append(taught(sim))
    await sim.tap(bettor, "Max")
    seen.append(taught(sim))
    sim.dice.load(total)
    await sim.tap(caster, "Roll")
    return seen


async def test_tips_follow_the_person_through_rounds_restarts_and_games(sim):
    ann, ben, every = sim.ann, sim.ben, [["call"], ["bet"], ["roll"]]
    await sim.start(ann, ben, max_bet=10)
    assert await tips_of_a_round(sim, ann, ben, 7) == every
    await sim.restart()
    assert await tips_of_a_round(sim, ann, ben, 2) == [[], [], []]
    assert await tips_of_a_round(sim, ben, ann, 7) == every
    await sim.slash(ann, "hazard end")
    await sim.start(ann, sim.cat)
    assert await tips_of_a_round(sim, ann, sim.cat, 7) == [[], ["bet"], []]


async def test_a_tip_stands_while_its_reader_is_awaited_and_is_spent_if_they_do_nothing(sim):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10})
    await sim.slash(sim.dan, "hazard table")
    assert taught(sim) == ["bet"]
    await sim.env.advance_time(21)
    sim.dice.load(7)
    await sim.tap(sim.ann, "Roll")
    await sim.tap(sim.ann, "7")
    assert ("⏳ Cat" in sim.screen, taught(sim)) == (True, [])


async def test_the_gaming_house_teaches_side_bets_the_rail_and_last_orders_once_each(sim):
    ann, ben, seen, receipts = sim.ann, sim.ben, [], []
    await sim.start(ann, ben, variant="gaming-house", rounds=6)
    for _ in range(5):
        seen.append(taught(sim))
        await sim.round(ann, {ben: "min"}, 5)
        seen[-1] += taught(sim)
        receipts.append(private(await sim.slash(sim.cat, "side-bet", on="chance", amount="2")))
        await sim.env.advance_time(10)
        sim.dice.load(5)
        await sim.tap(ann, "Roll")
    assert seen == [["call", "side bet"], [], [], ["last orders"], []]
    assert ["you bet from *the rail*" in told for told in receipts] == [True, *[False] * 4]


async def test_forgetting_erases_what_someone_has_seen(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.slash(sim.ann, "hazard end")
    await sim.tap(sim.ann, "Confirm", private_message(await sim.slash(sim.ann, "hazard forget-me")))
    with file.reading(sim.path) as db:
        rows = db.execute("SELECT name, lessons > 0 FROM players ORDER BY id").fetchall()
    assert rows == [(None, False), ("Ben", True)]


async def test_those_who_played_before_the_upgrade_have_seen_the_classic_ones(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript((ROOT / "tests/promises/format-2.sql").read_text(encoding="utf-8"))
        sql = "SELECT caster FROM rounds WHERE outcome NOT IN ('off') AND caster > 0"
        casters = {player for (player,) in db.execute(sql)}
    async with open_simulator(path):
        with file.reading(path) as db:
            seen = dict(db.execute("SELECT id, lessons FROM players").fetchall())
    assert ({seen[player] for player in casters}, set(seen.values())) == ({7}, {0, 7})
