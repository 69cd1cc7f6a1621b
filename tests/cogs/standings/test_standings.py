import pytest

from tests.rig.manager import export
from tests.rig.simulator import controls_of, private, private_message

DAY = 24 * 3600


async def play_one(sim, caster, bettor, stake, *totals):
    await sim.start(caster, bettor, rounds=1)
    await sim.round(caster, {bettor: stake}, *totals)


async def test_the_daily_goes_by_the_calendar_and_a_new_time_zone_does_not_pay_twice(sim):
    async def paid():
        return "+500" in private(await sim.slash(sim.ann, "daily"))

    await sim.env.advance_time(DAY - 60)
    claims = [await paid()]
    for seconds in (120, 60):
        await sim.env.advance_time(seconds)
        claims.append(await paid())
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        await sim.slash(sim.owner, "hazard-setup set", timezone=zone)
        await sim.env.advance_time(11 * 3600)
        claims.append(await paid())
    assert claims == [True, True, False, False, False]
    assert "next is due <t:1767398400:R>" in private(await sim.slash(sim.ann, "daily"))
    assert sim.holdings(sim.ann) == [(6000, 0)]


async def test_ties_share_a_rank_across_a_page_break_and_a_restart(sim):
    gifts = [200, 150, 150, 100, 90, 80, 70, 60, 50, 40, 40, 30]
    people = [sim.person(f"P{n}") for n in range(len(gifts))]
    for person, gift in zip(people, gifts, strict=True):
        await sim.slash(sim.owner, "hazard-setup adjust", player=person, amount=gift, reason="x")
    await sim.slash(people[10], "leaderboard", by="purse", period="week")
    assert "This board has no period" in sim.screen
    for row in (
        "**1.** P0",
        "**2.** P1",
        "**2.** P2",
        "**4.** P3",
        "**10.** P9",
        "you are **#10**",
    ):
        assert row in sim.screen
    await sim.restart()
    await sim.tap(people[10], "Next ▶")
    assert "**10.** P10 · **5,040**\n**12.** P11" in sim.screen
    assert list(controls_of(sim.newest)) == ["◀ Previous", "Board"]
    await sim.choose(people[0], "Board", "nicks")
    await sim.choose(people[0], "Period", "today")
    assert "Nicks thrown · Today\nNobody is on this board yet. To get on it, win" in sim.screen


async def test_a_leader_who_leaves_the_server_keeps_their_name_and_purse(sim):
    await play_one(sim, sim.ann, sim.ben, 50, 7)
    sim.server.remove_member(sim.ann)
    await sim.slash(sim.cat, "leaderboard")
    assert "**1.** Ann · **+50**" in sim.screen
    assert "Cat, you are not on this board" in sim.screen
    back = sim.server.add_member(sim.ann.user, nick="Annie")
    assert "**5,550**" in private(await sim.slash(back, "daily"))
    await sim.slash(back, "leaderboard")
    assert "**1.** Annie" in sim.screen


async def test_computers_move_counters_and_statistics_but_no_rank(sim):
    await sim.start(sim.ann, computers=1, rounds=1, fixed_bet=40)
    await sim.round(sim.ann, {}, 7)
    for board in ("winnings", "games", "nicks", "streak"):
        await sim.slash(sim.ann, "leaderboard", by=board)
        assert "Nobody is on this board" in sim.screen
    await sim.slash(sim.ben, "stats", player=sim.ann)
    assert "**Ann** is on **+40** after 1 round" in sim.screen


async def test_stats_give_the_record_luck_and_a_picture(sim):
    ann, ben = sim.ann, sim.ben
    assert "no settled rounds" in private(await sim.slash(ann, "stats"))
    await sim.start(ann, ben, rounds=0, fixed_bet=10)
    for _ in range(10):
        await sim.round(ann, {}, 7)
    await sim.round(ann, {}, 2, main=5)
    await sim.round(ben, {}, 3, main=6)
    await sim.slash(ann, "stats")
    for words in (
        "on **+100** after 12 rounds",
        "Biggest win: **10**\nLongest streak as caster: **10**",
        "Won **11** of 12; the odds expect **5.9**. Very good luck",
        "As caster\n**Won 10 of 11, +90**\nAs opponent\n**Won 1 of 1, +10**",
    ):
        assert words in sim.screen
    assert (await sim.newest.attachments[0].read()).startswith(b"\x89PNG")


async def test_forgetting_leaves_no_trace_in_the_files_and_the_books_whole(sim):
    wife, ben = sim.person("Alisoun"), sim.ben
    await sim.start(wife, ben, sim.cat)
    asked_early = "hazard:forget"
    await sim.round(wife, {ben: 10, sim.cat: 5}, 4)
    assert "still seated" in private(await sim.slash(wife, "hazard forget-me"))
    assert "still seated" in private(await sim.press_old(wife, asked_early))
    sim.dice.load(7)
    await sim.slash(wife, "hazard leave")
    await sim.slash(wife, "hazard dispute", reason="gat-toothed grievance")
    preview = await sim.tap(sim.mod, "Void", sim.public[-2])
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    await sim.slash(ben, "hazard dispute", reason=f"ALISOUN cheats, {wife.mention} does")
    await sim.tap(wife, "Confirm", private_message(await sim.slash(wife, "hazard forget-me")))
    stored = b"".join(path.read_bytes() for path in sim.path.parent.glob("hazard.db*"))
    assert ben.id.to_bytes(8) in stored
    for trace in (
        wife.id.to_bytes(8),
        str(wife.id).encode(),
        b"Alisoun",
        b"ALISOUN",
        b"gat-toothed",
    ):
        assert trace not in stored
    assert sim.rounds[0]["caster"] == "forgotten-1"
    assert "A former player" in private(await sim.slash(ben, "hazard round", number=1))
    assert "**5,500**" in private(await sim.slash(wife, "daily"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_server_that_removed_the_bot_is_purged_after_30_days(sim, while_down):
    await play_one(sim, sim.ann, sim.ben, 10, 7)
    await sim.void()
    await sim.start(sim.ann, sim.ben)
    if while_down:
        del sim.env.backend.guilds[sim.server.id]
        await sim.restart()
    else:
        sim.env.backend.remove_guild(sim.server.id)
        await sim.env.settle()
        assert sim.holdings(sim.ann) == [(5000, 0)]
    await sim.restart(after=29 * DAY)
    assert sim.rounds
    await sim.env.advance_time(DAY + 1)
    assert export(sim.path) == {"format": 1} | {
        key: [] for key in ("players", "rounds", "nights", "puzzles")
    }


async def test_an_outage_stops_the_clocks_and_never_purges(sim):
    await sim.start(sim.ann, sim.ben)
    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.server.id), "unavailable": True})
    await sim.gateway_says("shard_ready", 0)
    await sim.env.advance_time(40 * DAY)
    await sim.restart()
    await sim.tap(sim.ann, "7")
    assert "Main number: **7**" in sim.screen


async def test_a_server_that_takes_the_bot_back_in_time_keeps_everything(sim):
    await play_one(sim, sim.ann, sim.ben, 10, 7)
    server = sim.env.backend.guilds.pop(sim.server.id)
    await sim.restart()
    sim.env.backend.guilds[server.id] = server
    await sim.restart(after=29 * DAY)
    await sim.env.advance_time(40 * DAY)
    assert sim.holdings(sim.ann) == [(5010, 0)]
