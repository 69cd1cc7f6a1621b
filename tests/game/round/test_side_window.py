"""Who is waited for once there is a chance, and for how long."""

from dataclasses import replace

import pytest

from bot.game import moves
from bot.game.table.clocks import due_at
from bot.game.table.position import awaited
from bot.game.table.state import Backing, Clocks
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig


def test_whoever_sits_a_round_out_is_on_the_rail_and_is_not_waited_for():
    game = RulesRig(3, variant="gaming-house", rounds=2, max_bet=100)
    game.move(ANN, moves.Bench(CAT))
    game.round({BEN: 10}, 4)
    game.move(DAN, moves.Join())
    assert awaited(game.table) == [BEN]
    for player in (CAT, DAN):
        game.move(player, moves.PlaceSideBet(Backing.CHANCE, 100))
    game.wait(10)
    game.roll(4)
    assert game.stacks == {ANN: 510, BEN: 490, CAT: 500, DAN: 500}
    game.move(ANN, moves.End())
    assert game.phase.winners == (ANN,)


def test_one_person_among_computers_has_the_whole_turn_clock_even_after_a_miss():
    game = RulesRig(1, computers=1, variant="gaming-house")
    game.move(ANN, moves.PassBox())
    for _ in range(2):
        game.round({ANN: 10}, 4)
        game.move(-1, moves.NoSideBet())
        assert due_at(game.table) - game.now == 60
        game.wait(60)
        game.roll(4)


@pytest.mark.parametrize(("bet_seconds", "window"), [(20, 10), (3600, 60)])
def test_the_turn_clock_caps_the_window(bet_seconds, window):
    game = RulesRig(variant="gaming-house")
    game.table = replace(game.table, clocks=Clocks(bet_seconds, 60))
    game.round({BEN: 10}, 4)
    game.move(BEN, moves.NoSideBet())
    game.move(CAT, moves.PlaceSideBet(Backing.CHANCE, 10))
    assert due_at(game.table) - game.now == window
