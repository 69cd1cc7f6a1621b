"""A season ends with the month. The simulator begins on Thursday 1 January 2026."""

from datetime import datetime

import discord
import pytest

from tests.cogs.standings.test_season import game, new_season
from tests.promises.test_old_databases import restore, sample
from tests.rig.manager import SERVER, problems
from tests.rig.nights import SimulatedNight
from tests.rig.puzzles import go_to
from tests.rig.simulator import open_simulator, private, private_message, text_of


def ends(moment):
    return f"The season ends <t:{datetime.fromisoformat(f'{moment}Z').timestamp():.0f}:f>."


def announced(channel):
    texts = map(text_of, channel.history())
    return [text for text in texts if text.startswith("🏁")]


async def board(sim):
    await sim.slash(sim.dan, "leaderboard")
    return sim.screen


async def short_game(sim):
    """Ann leads, on winnings."""
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)


async def test_it_ends_at_midnight_in_the_servers_zone_where_the_last_game_was(sim):
    first = sim.channel
    await short_game(sim)
    sim.channel = sim.server.create_text_channel("snug")
    await game(sim, sim.ben, sim.ann)
    last, sim.channel = sim.channel, first
    await sim.slash(sim.cat, "hazard start")  # a lobby is no game
    await sim.restart()
    await sim.slash(sim.owner, "hazard-setup set", timezone="Asia/Tokyo")
    assert ends("2026-01-31 15:00") in await board(sim)
    home = private_message(await sim.slash(sim.dan, "hazard home"))
    assert ends("2026-01-31 15:00") in private(await sim.tap(sim.dan, "Standings", home))

    await go_to(sim, "2026-01-31 14:59:59")
    assert announced(last) == []
    await sim.env.advance_time(2)
    [said] = announced(last)
    assert "**Ben** wins the season's title.\nIt was decided on points." in said
    assert (announced(first), sim.pinged()) == ([], [])
    assert f"Season 2\n{ends('2026-02-28 15:00')}" in await board(sim)
    assert "The season ended with the month." in private(await sim.slash(sim.mod, "hazard-mod log"))


async def test_a_season_with_no_leader_runs_to_the_next_months_end(sim):
    await sim.start(sim.ann, computers=1, rounds=1)
    await sim.play_out()
    await go_to(sim, "2026-02-01 09:00")
    await short_game(sim)
    await sim.restart()
    assert f"Season 1\n👑 **Ann** leads. {ends('2026-03-01 00:00')}" in await board(sim)
    await go_to(sim, "2026-03-01 00:01")
    [said] = announced(sim.channel)
    assert "It was decided on winnings." in said


@pytest.mark.parametrize(
    ("begun", "end"), [("01-17 23:00", "02-01 00:00"), ("01-18 01:00", "03-01 00:00")]
)
async def test_a_season_lasts_fourteen_days_at_least(sim, begun, end):
    await short_game(sim)
    await go_to(sim, f"2026-{begun}")
    await new_season(sim)
    await short_game(sim)
    assert ends(f"2026-{end}") in await board(sim)
    await go_to(sim, "2026-02-02 00:00")
    assert len(announced(sim.channel)) == (2 if end.startswith("02") else 1)


async def test_after_months_away_it_ends_once(sim):
    await short_game(sim)
    await sim.restart(after=100 * 24 * 3600)
    await sim.restart()
    assert len(announced(sim.channel)) == 1
    assert f"Season 2\n{ends('2026-05-01 00:00')}" in await board(sim)


async def test_a_fault_of_ours_only_puts_it_off(sim, monkeypatch, errors):
    await short_game(sim)
    with monkeypatch.context() as fault:
        fault.delattr("bot.store.standings.titles.set_season_champions")
        await go_to(sim, "2026-02-01 00:01")
    assert (announced(sim.channel), "set_season_champions" in errors.pop()) == ([], True)
    await sim.env.advance_time(3600)
    assert len(announced(sim.channel)) == 1


async def test_manual_never_ends_and_monthly_waits_for_the_end_of_this_month(sim):
    await short_game(sim)
    said = private(await sim.slash(sim.owner, "hazard-setup set", season="manual"))
    assert "`season` `manual`" in said
    await go_to(sim, "2026-02-27 12:00")
    assert "ends" not in await board(sim)
    await sim.slash(sim.owner, "hazard-setup set", season="monthly")
    assert (ends("2026-03-01 00:00") in await board(sim), announced(sim.channel)) == (True, [])
    await go_to(sim, "2026-03-01 00:01")
    assert len(announced(sim.channel)) == 1


async def test_a_night_under_way_is_waited_for_and_counts(sim):
    await short_game(sim)
    await go_to(sim, "2026-01-31 23:59:50")
    night = SimulatedNight(sim, 4)
    await night.open(rounds=6, variant="classic")
    await sim.restart(after=20)
    assert "The season ends after this Hazard night." in await board(sim)
    await night.play_stage()
    champion = f"Guest {night.guests.index(sim.people[int(night.record['champion'])])}"
    [said] = announced(sim.channel)
    assert f"**{champion}** wins the season's title." in said


@pytest.mark.parametrize("may_post", [True, False])
async def test_a_threads_game_is_announced_in_its_parent_or_else_in_the_thread(sim, may_post):
    parent = sim.channel if may_post else sim.channel_denying("send_messages")
    kind = discord.ChannelType.public_thread.value
    sim.env.backend.create_thread(parent.id, "snug", sim.ann.id, type=kind)
    await sim.env.settle()
    [sim.channel] = parent.threads
    await short_game(sim)
    await go_to(sim, "2026-02-01 00:01")
    assert (len(announced(parent)), len(announced(sim.channel))) == (may_post, not may_post)


async def test_it_ends_all_the_same_where_the_bot_cannot_post(sim):
    await short_game(sim)
    closed, sim.channel = sim.channel, sim.server.create_text_channel("snug")
    await sim.bot.get_channel(closed.id).delete()
    await go_to(sim, "2026-02-01 00:01")
    assert "Season 2" in await board(sim)
    assert announced(sim.channel) == []


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_a_server_from_before_stays_manual_until_it_asks(tmp_path, version):
    async with open_simulator(tmp_path / "unused.db", server_id=SERVER) as sim:
        people = dict(enumerate((sim.ann, sim.ben, sim.cat, sim.dan), 1))
        await restore(sim, sample(version), people, {})
        title = (await board(sim)).splitlines()[0]
        await sim.restart(after=70 * 24 * 3600)
        assert (await board(sim)).splitlines()[0] == title
        await sim.slash(sim.owner, "hazard-setup set", season="monthly")
        await go_to(sim, "2026-04-01 12:00")
        assert (await board(sim)).splitlines()[0] != title
    assert problems(sim.path) == []


@pytest.mark.parametrize(
    ("zone", "end"), [("America/New_York", "03-01 05:00"), ("Asia/Tokyo", "02-28 15:00")]
)
async def test_a_change_of_zone_brings_back_no_months_end_that_was_passed_over(sim, zone, end):
    await sim.slash(sim.cat, "hazard start")
    await go_to(sim, "2026-02-10 12:00")  # January ended with no leader
    await short_game(sim)
    await sim.slash(sim.owner, "hazard-setup set", timezone=zone)
    assert announced(sim.channel) == []
    assert ends(f"2026-{end}") in await board(sim)


async def test_it_ends_once_if_the_month_is_over_in_the_new_zone(sim):
    await short_game(sim)
    await go_to(sim, "2026-01-31 20:00")
    await sim.slash(sim.owner, "hazard-setup set", timezone="Asia/Tokyo")
    assert len(announced(sim.channel)) == 1
    await sim.slash(sim.owner, "hazard-setup set", timezone="UTC")
    await short_game(sim)
    await go_to(sim, "2026-02-01 00:01")
    assert len(announced(sim.channel)) == 1


async def test_it_ends_though_the_owner_began_it_before_the_first_table(sim):
    await new_season(sim)
    await short_game(sim)
    await go_to(sim, "2026-02-01 00:01")
    assert "**Ann** wins the season's title." in announced(sim.channel)[-1]


@pytest.mark.parametrize("begin", [True, False])
async def test_a_night_holds_it_up_only_from_its_start_until_it_is_called_off(sim, begin):
    await short_game(sim)
    await go_to(sim, "2026-01-31 23:59:50")
    await SimulatedNight(sim, 4).open(begin=begin)
    await sim.env.advance_time(20)
    assert len(announced(sim.channel)) == (0 if begin else 1)
    await sim.slash(sim.mod, "hazard-night cancel", reason="too late")
    assert len(announced(sim.channel)) == 1


async def test_the_books_are_sound_after_its_champion_is_voided_and_forgotten(sim):
    await game(sim, sim.ann, sim.ben)
    await go_to(sim, "2026-02-01 00:01")
    for number in (1, 2, 3):
        await sim.void(round=number)
    await sim.slash(sim.dan, "leaderboard", season=1)
    assert "**Ann** wins the season's title." in sim.screen
    asked = await sim.slash(sim.ann, "hazard forget-me")
    await sim.tap(sim.ann, "Confirm", private_message(asked))
    assert problems(sim.path) == []
