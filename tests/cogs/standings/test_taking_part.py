"""A game's people are those who played it."""

import pytest

from tests.cogs.standings.test_season import game
from tests.rig.manager import problems
from tests.rig.simulator import private


async def ten_rounds(sim, cat_skips):
    """Ann wins each round from Ben. Cat skips so many bets, and lets the rest pass."""
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven", rounds=10)
    for played in range(10):
        await sim.slash(sim.ben, "bet", amount="1")
        if played >= 10 - cat_skips:
            await sim.slash(sim.cat, "bet", amount="0")
        else:
            await sim.env.advance_time(21)
        if played == 7:
            await sim.restart()
        sim.dice.load(7)
        await sim.slash(sim.ann, "roll")


@pytest.mark.parametrize(
    ("skips", "ann", "cat"),
    [(5, "**2** points", "**0** points"), (4, "**1** point", "no points: played under half")],
)
async def test_it_takes_a_move_in_half_of_the_rounds_and_a_skip_is_one(sim, skips, ann, cat):
    await ten_rounds(sim, skips)
    assert f"Ann · **510** (+10) · {ann}" in sim.screen
    assert f"Cat · **500** (0) · made no bet · {cat}" in sim.screen


async def test_a_game_begun_before_moves_were_counted_needs_none(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven", rounds=10)
    older = "UPDATE games SET snapshot = json_remove(snapshot, '$.counts_moves')"
    await sim.bot.database.write(lambda db: db.execute(older).close())
    await sim.restart()
    for _ in range(10):
        await sim.slash(sim.ben, "bet", amount="1")
        await sim.env.advance_time(21)
        sim.dice.load(7)
        await sim.slash(sim.ann, "roll")
    assert "Ann · **510** (+10) · **2** points" in sim.screen
    assert problems(sim.path) == []


@pytest.mark.parametrize(("moves", "ann"), [(True, "**2** points"), (False, "**1** point")])
async def test_fixed_bets_do_not_excuse_someone_who_lets_their_only_turn_pass(sim, moves, ann):
    await sim.start(sim.ann, sim.ben, sim.cat, fixed_bet=1, rounds=10)
    await sim.round(sim.ann, {}, 2)
    await sim.round(sim.ben, {}, 2)
    if moves:
        await sim.round(sim.cat, {}, 2)
    else:
        await sim.env.advance_time(61)
    for _ in range(8 - moves):
        await sim.round(sim.ann, {}, 7)
    [line] = (line for line in sim.screen.splitlines() if "**1.** Ann" in line)
    assert ann in line


async def test_a_round_with_no_bets_is_not_held_against_a_caster_who_had_no_main_to_pick(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven", rounds=11)
    for skips in (sim.ben, sim.cat, sim.ann, sim.cat):
        await sim.slash(skips, "bet", amount="0")
    for played in range(9):
        await sim.slash(sim.ann, "bet", amount="1")
        if played < 4:
            await sim.slash(sim.ben, "bet", amount="0")
        else:
            await sim.env.advance_time(21)
        sim.dice.load(7)
        await sim.slash(sim.cat, "roll")
    assert "Cat · **509** (+9) · **2** points" in sim.screen


async def test_a_duel_scores_and_a_game_against_computers_says_why_it_does_not(sim):
    await game(sim, sim.ann, sim.ben)
    assert "Ann · **510** (+10) · **1** point" in sim.screen
    await sim.start(sim.cat, computers=1, rounds=10)
    await sim.play_out()
    assert "For points in the season's standings, play against people." in sim.screen


async def test_going_broke_early_takes_no_point_from_the_winner(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven", rounds=10, stack=100, max_bet=100)
    for played in range(10):
        await sim.slash(sim.ben, "bet", amount="1")
        if played < 2:
            await sim.slash(sim.cat, "bet", amount="50")
        sim.dice.load(7)
        await sim.slash(sim.ann, "roll")
    assert "Ann · **210** (+110) · **2** points" in sim.screen


async def test_every_screen_names_the_same_leader_on_winnings_and_then_on_points(sim):
    async def screens(player):
        home = await sim.slash(player, "hazard home")
        standings = private(await sim.tap(player, "Standings", home.response.message))
        await sim.slash(player, "leaderboard")
        board = sim.screen
        await sim.slash(player, "stats")
        return standings, board, sim.screen

    await sim.start(sim.dan, sim.ben, rounds=1)
    await sim.round(sim.dan, {sim.ben: 200}, 7)
    assert "**Dan** now leads the season" in sim.screen
    standings, board, stats = await screens(sim.dan)
    assert "Your place: **#1**, on winnings of +200" in standings
    assert "on winnings until someone has points\n**1.** Dan · **+200**" in standings
    assert "Net winnings · Season 1\n👑 **Dan** leads." in board
    assert "Statistics\nPlace in season 1: **#1**, on winnings of +200\n\n" in stats

    await game(sim, sim.ann, sim.ben)
    await game(sim, sim.ben, sim.ann)
    await game(sim, sim.cat, sim.ben)
    assert "**Cat** now leads the season" in sim.screen  # with as many, from fewer games
    standings, board, stats = await screens(sim.ben)
    assert "👑 **Cat** leads." in standings
    assert "Points · Season 1\n👑 **Cat** leads." in board
    assert "on 1 point\nAverage finish: **1.7** of 2.0, in the last 3 games" in stats
    await sim.slash(sim.ann, "leaderboard", by="winnings")
    assert "**1.** Dan" in sim.screen
    assert "leads" not in sim.screen
