"""With two in play and no stakes chosen, a leader cannot freeze the game."""

import pytest

from bot.game import moves
from bot.game.refusals import Why
from tests.rig.rules import ANN, BEN, CAT, RulesRig, refused


def test_a_leader_who_passes_every_box_and_never_raises_still_plays_every_round():
    game = RulesRig(max_bet=None)
    game.round({BEN: 200}, 7)
    game.move(ANN, moves.PassBox())
    for _ in range(2):
        game.bet({})
        with refused(Why.UNDER_ANTE):
            game.bet({ANN: 0})
        game.round({ANN: moves.NamedStake.ANTE}, 7)
    assert game.stacks == {ANN: 500, BEN: 500}


@pytest.mark.parametrize(
    ("options", "stakes"),
    [
        ({"max_bet": None}, {BEN: 100}),
        ({"max_bet": 200}, {}),
        ({"people": 3}, {}),
        ({"variant": "gaming-house", "rounds": 5}, {BEN: 33}),
        ({"variant": "gaming-house"}, {}),  # which has last orders instead
    ],
)
def test_half_of_the_limit_is_bet_only_where_nothing_else_keeps_a_duel_alive(options, stakes):
    game = RulesRig(**options)
    game.bet({})
    assert game.table.round.stakes == stakes


def test_a_duel_begins_and_ends_only_as_betting_opens():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.move(CAT, moves.Leave())
    game.round({BEN: 5}, 7)
    game.bet({})
    game.move(CAT + 1, moves.Join())
    with refused(Why.UNDER_ANTE, ante=50, limit=100):
        game.bet({BEN: 0})
    game.round({BEN: 50}, 7)
    game.bet({})
    assert game.table.round.stakes == {}
