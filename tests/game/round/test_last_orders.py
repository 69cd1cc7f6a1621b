"""The gaming house's last three rounds."""

from dataclasses import replace

import pytest

from benchmarks.finishes import could_change
from bot.game import moves
from bot.game.events import RoundClosed
from bot.game.refusals import Why
from bot.game.round.side_stakes import side_limit
from bot.game.round.stakes import cap_of
from bot.game.table.mains import MAIN_RULES
from bot.game.table.position import last_orders
from bot.game.table.state import Backing
from tests.rig.rules import ANN, BEN, CAT, RulesRig, refused


def after(played, variant="gaming-house", **options):
    game = RulesRig(variant=variant, **options)
    game.table = replace(game.table, played=played)
    return game


@pytest.mark.parametrize(
    ("options", "limits"),
    [
        ({}, [(66, 100, 0), (132, 200, 66), (198, 300, 99), (264, 400, 132)]),
        ({"max_bet": 40}, [(40, 40, 0), *[(40, 40, 20)] * 3]),
    ],
)
def test_the_limits_rise_unless_chosen_and_half_is_bet_for_you(options, limits):
    found = []
    for played in range(6, 10):
        game = after(played, **options)
        game.bet({})
        found.append(
            (cap_of(game.table), side_limit(game.table), game.table.round.stakes.get(BEN, 0))
        )
    assert found == limits


def test_the_half_is_of_ones_own_limit_and_cannot_be_withdrawn():
    game = after(9)
    game.give_stacks(900, 100)
    game.bet({})
    assert game.table.round.stakes == {BEN: 50}
    with refused(Why.UNDER_ANTE, ante=50, limit=100):
        game.bet({BEN: 0})


@pytest.mark.parametrize(
    ("options", "which"), [({"rounds": 6}, 2), ({"rounds": 5}, 0), ({"target": 900}, 0)]
)
def test_it_takes_a_game_of_six_rounds_or_more(options, which):
    assert last_orders(after(4, **options).table) == which


def test_nobody_joins_or_passes():
    game = after(7)
    with refused(Why.DOORS_SHUT):
        game.move(CAT, moves.Join())
    with refused(Why.MUST_CAST):
        game.move(ANN, moves.PassBox())


@pytest.mark.parametrize("main", sorted(MAIN_RULES.keys() - {"seven"}))
def test_a_caster_who_stalls_is_played_for_and_the_others_may_still_raise(main):
    game = after(9, main=main)
    game.dice.load(*[7] * (main == "thrown"), 5, 7)
    game.wait(60)
    game.move(BEN, moves.PlaceBet(200))
    game.wait(10)
    assert [closed.round.main for closed in game.told(RoundClosed)] == [7]
    assert (game.stacks, game.table.seat(ANN).misses) == ({ANN: 300, BEN: 700}, 1)


@pytest.mark.parametrize(
    ("variant", "stacks", "alive"),
    [
        ("classic", (501, 499), False),
        ("classic", (500, 500), True),
        ("gaming-house", (750, 250), True),
        ("gaming-house", (800, 200), False),
        ("gaming-house", (200, 800), False),
    ],
)
def test_the_simulation_tells_a_live_last_round_from_a_dead_one(variant, stacks, alive):
    game = after(9, variant)
    game.give_stacks(*stacks)
    assert could_change(game.table) is alive


@pytest.mark.parametrize("calls", [True, False])
def test_a_leader_who_lets_the_clock_run_out_denies_nobody_the_long_shot(calls):
    game = after(9)
    game.give_stacks(500, 350)
    game.dice.load(4, 4)
    game.bet({}) if calls else game.wait(60)
    game.move(BEN, moves.PlaceBet(moves.NamedStake.ANTE))
    game.wait(60 if calls else 0)
    game.move(BEN, moves.PlaceSideBet(Backing.CHANCE, 218))
    game.wait(3)  # and the bot throws on, with no second clock
    assert (game.stacks, game.phase.winners) == ({ANN: 632, BEN: 654}, (BEN,))
    assert game.table.seat(ANN).misses == 1


def test_before_last_orders_a_round_thrown_out_has_no_window():
    game = after(3)
    game.dice.load(4, 4)
    game.bet({BEN: 10})
    game.wait(60)
    assert game.stacks == {ANN: 510, BEN: 490}


def test_nobody_is_benched_for_last_orders():
    game = after(6, people=4, rounds=10)
    game.move(ANN, moves.Bench(BEN))
    game.bet({})  # so the next round is the first that anyone else could miss
    with refused(Why.NO_BENCH_NOW):
        game.move(ANN, moves.Bench(CAT))
    with refused(Why.NO_BENCH_NOW):
        after(9, people=3).move(ANN, moves.Bench(CAT))
