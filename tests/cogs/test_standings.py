import pytest

from tests.rig.house import export
from tests.rig.tavern import controls_of, private, private_message

DAY = 24 * 3600


async def play_one(tavern, caster, bettor, stake, *totals):
    await tavern.start(caster, bettor, rounds=1)
    await tavern.round(caster, {bettor: stake}, *totals)


async def test_the_daily_goes_by_the_calendar_and_a_new_time_zone_does_not_pay_twice(tavern):
    async def paid():
        return "+500" in private(await tavern.slash(tavern.ann, "daily"))

    await tavern.env.advance_time(DAY - 60)
    claims = [await paid()]
    for seconds in (120, 60):
        await tavern.env.advance_time(seconds)
        claims.append(await paid())
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        await tavern.slash(tavern.owner, "hazard-setup set", timezone=zone)
        await tavern.env.advance_time(11 * 3600)
        claims.append(await paid())
    assert claims == [True, True, False, False, False]
    assert "next is due <t:1767398400:R>" in private(await tavern.slash(tavern.ann, "daily"))
    assert tavern.holdings(tavern.ann) == [(6000, 0)]


async def test_ties_share_a_rank_across_a_page_break_and_a_restart(tavern):
    gifts = [200, 150, 150, 100, 90, 80, 70, 60, 50, 40, 40, 30]
    people = [tavern.person(f"P{n}") for n in range(len(gifts))]
    for person, gift in zip(people, gifts, strict=True):
        await tavern.slash(
            tavern.owner, "hazard-setup adjust", player=person, amount=gift, reason="x"
        )
    await tavern.slash(people[10], "leaderboard", by="purse", period="week")
    assert "A purse has no period" in tavern.screen
    for row in (
        "**1.** P0",
        "**2.** P1",
        "**2.** P2",
        "**4.** P3",
        "**10.** P9",
        "you are **#10**",
    ):
        assert row in tavern.screen
    await tavern.restart()
    await tavern.tap(people[10], "Next ▶")
    assert "**10.** P10 · **5,040**\n**12.** P11" in tavern.screen
    assert list(controls_of(tavern.newest)) == ["◀ Previous", "Board"]
    await tavern.choose(people[0], "Board", "nicks")
    await tavern.choose(people[0], "Period", "today")
    assert "Nicks thrown · Today\nNobody is on this board yet. To get on it, win" in tavern.screen


async def test_a_leader_who_leaves_the_server_keeps_their_name_and_purse(tavern):
    await play_one(tavern, tavern.ann, tavern.ben, 50, 7)
    tavern.server.remove_member(tavern.ann)
    await tavern.slash(tavern.cat, "leaderboard")
    assert "**1.** Ann · **+50**" in tavern.screen
    assert "Cat, you are not on this board" in tavern.screen
    back = tavern.server.add_member(tavern.ann.user, nick="Annie")
    assert "**5,550**" in private(await tavern.slash(back, "daily"))
    await tavern.slash(back, "leaderboard")
    assert "**1.** Annie" in tavern.screen


async def test_computers_move_counters_and_statistics_but_no_rank(tavern):
    await tavern.start(tavern.ann, computers=1, rounds=1, fixed_bet=40)
    await tavern.round(tavern.ann, {}, 7)
    for board in ("winnings", "games", "nicks", "streak"):
        await tavern.slash(tavern.ann, "leaderboard", by=board)
        assert "Nobody is on this board" in tavern.screen
    await tavern.slash(tavern.ben, "stats", player=tavern.ann)
    assert "**Ann** is on **+40** after 1 round" in tavern.screen


async def test_stats_give_the_record_by_main_luck_and_a_picture(tavern):
    ann, ben = tavern.ann, tavern.ben
    assert "no settled rounds" in private(await tavern.slash(ann, "stats"))
    await tavern.start(ann, ben, rounds=0, fixed_bet=10)
    for _ in range(10):
        await tavern.round(ann, {}, 7)
    await tavern.round(ann, {}, 2, main=5)
    await tavern.round(ben, {}, 3, main=6)
    await tavern.slash(ann, "stats")
    for words in (
        "on **+100** after 12 rounds",
        "Biggest win: **10**\nLongest streak as caster: **10**",
        "Won **11** of 12; the odds expect **5.9**. Very good luck",
        "As caster\n**Won 10 of 11, +90**\n`main 5` won 0 of 1, −10\n`main 7` won 10 of 10, +100",
        "As opponent\n**Won 1 of 1, +10**",
    ):
        assert words in tavern.screen
    assert (await tavern.newest.attachments[0].read()).startswith(b"\x89PNG")


async def test_forgetting_leaves_no_trace_in_the_files_and_the_books_whole(tavern):
    wife, ben = tavern.person("Alisoun"), tavern.ben
    await tavern.start(wife, ben, tavern.cat)
    asked_early = "hazard:forget"
    await tavern.round(wife, {ben: 10, tavern.cat: 5}, 4)
    assert "still seated" in private(await tavern.slash(wife, "hazard forget-me"))
    assert "still seated" in private(await tavern.press_old(wife, asked_early))
    tavern.dice.load(7)
    await tavern.slash(wife, "hazard leave")
    await tavern.slash(wife, "hazard dispute", reason="gat-toothed grievance")
    preview = await tavern.tap(tavern.mod, "Void", tavern.public[-2])
    await tavern.tap(tavern.mod, "Confirm", private_message(preview))
    await tavern.slash(ben, "hazard dispute", reason=f"ALISOUN cheats, {wife.mention} does")
    await tavern.tap(wife, "Confirm", private_message(await tavern.slash(wife, "hazard forget-me")))
    stored = b"".join(path.read_bytes() for path in tavern.path.parent.glob("hazard.db*"))
    assert ben.id.to_bytes(8) in stored
    for trace in (
        wife.id.to_bytes(8),
        str(wife.id).encode(),
        b"Alisoun",
        b"ALISOUN",
        b"gat-toothed",
    ):
        assert trace not in stored
    assert tavern.rounds[0]["caster"] == "forgotten-1"
    assert "A former player" in private(await tavern.slash(ben, "hazard round", number=1))
    assert "**5,500**" in private(await tavern.slash(wife, "daily"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_server_that_removed_the_bot_is_purged_after_30_days(tavern, while_down):
    await play_one(tavern, tavern.ann, tavern.ben, 10, 7)
    await tavern.void()
    await tavern.start(tavern.ann, tavern.ben)
    if while_down:
        del tavern.env.backend.guilds[tavern.server.id]
        await tavern.restart()
    else:
        tavern.env.backend.remove_guild(tavern.server.id)
        await tavern.env.settle()
        assert tavern.holdings(tavern.ann) == [(5000, 0)]
    await tavern.restart(after=29 * DAY)
    assert tavern.rounds
    await tavern.env.advance_time(DAY + 1)
    assert export(tavern.path) == {"format": 1, "players": [], "rounds": [], "nights": []}


async def test_an_outage_stops_the_clocks_and_never_purges(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    tavern.env.backend.emit("GUILD_DELETE", {"id": str(tavern.server.id), "unavailable": True})
    await tavern.gateway_says("shard_ready", 0)
    await tavern.env.advance_time(40 * DAY)
    await tavern.restart()
    await tavern.tap(tavern.ann, "7")
    assert "Main **7**" in tavern.screen


async def test_a_server_that_takes_the_bot_back_in_time_keeps_everything(tavern):
    await play_one(tavern, tavern.ann, tavern.ben, 10, 7)
    server = tavern.env.backend.guilds.pop(tavern.server.id)
    await tavern.restart()
    tavern.env.backend.guilds[server.id] = server
    await tavern.restart(after=29 * DAY)
    await tavern.env.advance_time(40 * DAY)
    assert tavern.holdings(tavern.ann) == [(5010, 0)]
