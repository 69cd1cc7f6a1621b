from dataclasses import replace

import pytest

from bot.game import moves
from bot.game.standings.placing import placings
from bot.game.table.state import NOBODY, Ending, Over
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig

STANDING = "last-man-standing"


def places(game):
    return [(row.seat.player, row.rank) for row in placings(game.table)]


def test_a_newcomer_who_played_no_round_is_not_placed_however_rich():
    game = RulesRig(3, rounds=2)
    game.round({BEN: 10, CAT: 20}, 4)
    game.move(DAN, moves.Join())
    game.dice.load(4)
    game.move(ANN, moves.Leave())
    game.move(BEN, moves.End())
    assert game.phase.winners == (BEN,)
    assert [(r.seat.player, r.rank, r.left, r.played) for r in placings(game.table)] == [
        (BEN, 1, False, True),
        (CAT, 2, False, True),
        (ANN, None, True, True),
        (DAN, None, False, False),
    ]


def test_skipping_every_round_wins_nothing():
    game = RulesRig(3, rounds=2)
    game.round({BEN: 10, CAT: 0}, 7)
    game.round({BEN: 10, CAT: 0}, 2)
    assert places(game) == [(ANN, 1), (BEN, 1), (CAT, None)]


@pytest.mark.parametrize("variant", ["classic", "teams", STANDING])
def test_nobody_wins_a_game_that_ends_before_any_round(variant):
    game = RulesRig(4, variant=variant, rounds=0)
    game.move(ANN, moves.End())
    assert game.phase == Over(Ending.HOST, (), ranked=False)


def test_nobody_wins_when_all_who_stayed_are_out():
    game = RulesRig(stack=100, max_bet=100)
    game.round({BEN: 100}, 4)
    game.dice.load(4)
    game.move(ANN, moves.Leave())
    assert (game.phase.winners, places(game)) == ((), [(ANN, None), (BEN, None)])


def last_man_standing():
    """Cat goes out first, then Ben and Dan together."""
    game = RulesRig(4, variant=STANDING)
    game.give_stacks(1910, 40, 10, 40)
    game.round({BEN: moves.NamedStake.ANTE, DAN: moves.NamedStake.ANTE}, 7)
    return game


@pytest.mark.parametrize("leaves", [False, True])
def test_those_who_went_out_are_placed_by_when_even_if_they_then_left(leaves):
    game = last_man_standing()
    if leaves:
        game.move(CAT, moves.Leave())
    game.round({}, 7)
    assert places(game) == [(ANN, 1), (BEN, 2), (DAN, 2), (CAT, 4)]


def test_whoever_was_out_before_the_time_was_kept_went_out_earliest():
    game = last_man_standing()
    game.table = replace(game.table, seats=tuple(replace(s, went_out=0) for s in game.table.seats))
    game.round({}, 7)
    assert places(game) == [(ANN, 1), (BEN, 2), (DAN, 2), (CAT, 4)]


def test_teammates_share_a_place_and_play_as_one():
    game = RulesRig(4, variant="teams")
    game.round({BEN: 10, DAN: 30}, 2)
    game.move(NOBODY, moves.Stop(Ending.MODERATOR))
    assert places(game) == [(DAN, 1), (BEN, 1), (CAT, 2), (ANN, 2)]
