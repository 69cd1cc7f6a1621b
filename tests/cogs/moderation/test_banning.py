"""A ban keeps someone out of a whole server's games, until it ends or is lifted."""

import json
from math import ceil

import discord

from bot.manager.night import decisions as night_decisions
from bot.store import file
from tests.rig.manager import export
from tests.rig.nights import SimulatedNight
from tests.rig.puzzles import Solver
from tests.rig.simulator import controls_of, private, private_message, text_of

DAY = 86_400
BANNED = "has banned you"


async def ban(sim, person, days=1, by=None):
    options = {"player": person, "days": days, "reason": "*rowdy*"}
    return private(await sim.slash(by or sim.mod, "hazard-mod ban", **options))


async def is_banned(sim, person):
    return BANNED in private(await sim.slash(person, "hazard call-me", on=True))


def stored(sim):
    with file.reading(sim.path) as db:
        return json.loads(db.execute("SELECT ends FROM bans").fetchone()[0])


async def test_every_way_in_says_until_when_even_after_a_restart_and_the_rest_still_works(sim):
    troll, end = sim.mod, ceil(sim.env.now().timestamp()) + 2 * DAY

    async def assert_refused(*tries):
        for tried in tries:
            is_button = tried.startswith("hazard:")
            result = await (sim.press_old if is_button else sim.slash)(troll, tried)
            said = private(result)
            assert f"{BANNED} from Hazard in this server until <t:{end}:f>" in said, tried
            assert "Go to the table" not in said, tried

    assert await ban(sim, troll, 2, by=sim.owner) == f"**Mod** is banned until <t:{end}:f>."
    await sim.restart()
    await assert_refused("hazard start", "hazard:play", "hazard:call-me", "hazard-night open")
    await sim.start(sim.ann, sim.ben, variant="gaming-house", rounds=6, begin=False)
    await assert_refused("hazard join", "hazard:play", "hazard:answer-call:1")
    await assert_refused("hazard:join:1", "hazard:call-players:1")
    await sim.slash(sim.ann, "hazard begin")
    await assert_refused("hazard:join:1", "hazard:side-bet:1:1:main:2", "roll")
    await sim.slash(sim.ann, "hazard end")
    await assert_refused("hazard:again:1", "hazard:again:1:wait", "hazard:play-computers:1")
    night = SimulatedNight(sim, 4)
    await night.open(sim.person("Porter", manage_messages=True), begin=False)
    await assert_refused("hazard-night join", "hazard:night-join:1")
    await sim.slash(troll, "hazard-night begin")
    await night.gather(sim.channel.id)
    table = (await sim.context()).table
    await assert_refused(f"hazard:side-bet:{table.game}:{table.round.number}:main:2")
    await (await Solver.open(sim, troll)).solve()
    await assert_refused("hazard:puzzle-share:2026-01-01")
    assert "5,000" in private(await sim.slash(troll, "balance"))
    assert not (await sim.slash(troll, "stats")).response.ephemeral


async def test_it_kicks_them_from_every_table_and_night_and_a_thrown_stake_stands(sim):
    dice, snug, hall = sim.channel, *map(sim.server.create_text_channel, ("snug", "hall"))
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 4)
    sim.channel = snug
    await sim.start(sim.cat, sim.dan, begin=False)
    sim.channel = hall
    await sim.slash(sim.mod, "hazard-night open")
    await sim.slash(sim.cat, "hazard-night join")
    await ban(sim, sim.cat)
    await ban(sim, sim.cat, 2)  # while they are still leaving
    assert "**Mod** removed **Cat** from night 1.\n“\\*rowdy\\*”" in sim.told
    assert export(sim.path)["nights"][0]["entrants"] == []
    sim.channel = snug
    assert "removed **Cat** from the game" in sim.told
    sim.channel = dice
    assert sim.told.count("removed **Cat**, who leaves after this round") == 1
    assert BANNED in private(await sim.slash(sim.cat, "hazard join"))
    sim.dice.load(7)
    await sim.slash(sim.ann, "roll")
    assert sim.holdings(sim.cat) == [(5010, 0)]


async def test_a_caster_who_is_banned_in_mid_round_holds_nobody_up(sim):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 4)
    sim.dice.load(4)
    await ban(sim, sim.ann)
    await sim.env.advance_time(5)
    assert sim.holdings(sim.ann) == [(5020, 0)]


async def test_a_kick_from_a_heat_takes_them_out_of_its_night(sim):
    night = SimulatedNight(sim, 9)
    await night.open(variant="classic", rounds=1)
    await ban(sim, troll := night.guests[0])
    live = await sim.bot.database.read(night_decisions.entered_in, sim.server.id, troll.id)
    log = private(await sim.slash(sim.mod, "hazard-mod log", player=troll))
    assert (live, log.count("Player removed"), log.count("Player banned")) == (None, 1, 1)


async def test_a_rematch_neither_waits_for_them_nor_invites_them(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10, sim.dan: 10}, 7)
    await ban(sim, sim.dan)
    await sim.tap(sim.ann, "Play again")
    assert sim.pinged() == [sim.ben, sim.cat]
    await ban(sim, sim.cat)
    await sim.tap(sim.ben, "Join")
    assert (await sim.context()).table.round


async def test_they_are_not_called_until_it_ends_and_then_its_hash_is_gone(sim):
    for person in (sim.ben, sim.cat):
        await sim.slash(person, "hazard call-me", on=True)
    await sim.slash(sim.ann, "hazard start")
    await ban(sim, sim.ben)
    await ban(sim, sim.cat, 2)
    assert "Call players" not in controls_of(sim.newest)
    await sim.slash(sim.mod, "hazard-night open", when="in 30 minutes")
    await sim.env.advance_time(16 * 60)
    await sim.env.advance_time(DAY - 17 * 60)
    assert (sim.pinged(), await is_banned(sim, sim.ben), len(stored(sim))) == ([], True, 2)
    await sim.env.advance_time(120)
    await sim.slash(sim.ann, "hazard start")
    await sim.tap(sim.ann, "Call players")
    assert (sim.pinged(), len(stored(sim))) == ([sim.ben], 1)
    await sim.restart(after=DAY)
    assert (await is_banned(sim, sim.cat), stored(sim)) == (False, {})


async def test_a_call_that_is_held_up_does_not_ping_someone_banned_meanwhile(sim):
    for person in (sim.ben, sim.cat):
        await sim.slash(person, "hazard call-me", on=True)
    await sim.slash(sim.ann, "hazard start")
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503, times=None)
    await sim.tap(sim.ann, "Call players")
    await ban(sim, sim.ben)
    tried = len(sim.pinged())
    sim.env.backend.faults.clear()
    await sim.restart()
    assert sim.pinged()[tried:] == [sim.cat]


async def test_who_may_ban_and_whom(sim):
    whole = "moderators of the whole server"
    manages = discord.PermissionOverwrite(manage_messages=True)
    sim.channel = sim.server.create_text_channel("snug", overwrites={sim.ann: manages})
    assert whole in await ban(sim, sim.cat, by=sim.ann)
    await sim.slash(sim.owner, "hazard-setup set", moderator_role=sim.server.default_role)
    assert whole in await ban(sim, sim.cat, by=sim.ben)
    assert "**Manage Server** can be banned" in await ban(sim, sim.owner)
    assert "can be banned" in await ban(sim, sim.person("Admin", administrator=True))
    assert "not banned" in await ban(sim, sim.cat, 0)
    assert not await is_banned(sim, sim.cat)

    await sim.slash(sim.mod, "daily")
    role = sim.server.create_role("Porter")
    porter = sim.server.add_member(sim.env.create_user("porter"), roles=[role])
    await sim.slash(sim.owner, "hazard-setup set", moderator_role=role)
    assert "is banned" in await ban(sim, sim.mod, 365, by=porter)
    assert ["own ban" in await ban(sim, sim.mod, days) for days in (0, 1)] == [True, True]
    assert await ban(sim, sim.mod, 0, by=sim.owner) == "**Mod** is no longer banned."
    log = private(await sim.slash(sim.mod, "hazard-mod log"))
    assert ("**porter** banned **Mod**" in log, "lifted the ban on **Mod**" in log) == (True, True)
    assert not await is_banned(sim, sim.mod)


async def test_it_outlives_being_forgotten_stores_no_id_and_can_still_be_lifted(sim):
    await sim.slash(sim.cat, "daily")
    await ban(sim, sim.cat, 30)
    await ban(sim, sim.dan, 30)  # who has never played
    log = private(await sim.slash(sim.mod, "hazard-mod log"))
    assert ("banned **Cat** until <t:" in log, "who has no record here" in log) == (True, True)
    asked = private_message(await sim.slash(sim.cat, "hazard forget-me"))
    assert "Your ban stays until" in text_of(asked)
    assert "Your ban stays until" in private(await sim.tap(sim.cat, "Confirm", asked))
    await sim.restart(after=8 * DAY)  # when the tombstone has gone
    assert [await is_banned(sim, person) for person in (sim.cat, sim.dan)] == [True, True]
    assert not any(hash_ in str(export(sim.path)) for hash_ in stored(sim))
    assert await ban(sim, sim.cat, 0) == "**Cat** is no longer banned."
    assert "lifted the ban" in private(await sim.slash(sim.mod, "hazard-mod log"))
    await sim.bot.close()
    for person in (sim.cat, sim.dan):
        traces = person.id.to_bytes(8), b"%d" % person.id
        assert not any(trace in sim.path.read_bytes() for trace in traces)
    await sim.restart()
    assert [await is_banned(sim, person) for person in (sim.cat, sim.dan)] == [False, True]
