from fractions import Fraction
from itertools import product
from statistics import median

import pytest

from bot.game import moves
from bot.game.events import CapRaised
from bot.game.moves import NamedStake
from bot.game.refusals import Why
from bot.game.round.stakes import opening_stakes
from bot.game.table.lobby import obstacles
from bot.game.table.position import awaited
from bot.game.table.state import Backing
from bot.game.table.variants import VARIANTS
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig, refused

STANDING = "last-man-standing"


def test_seven_opponents_cut_a_fixed_bet_of_100_and_put_the_caster_all_in():
    found = opening_stakes(RulesRig(1, computers=7, fixed_bet=100, begin=False).table)
    assert (found.lowest, found.highest, found.caster_all_in) == (71, 72, True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_a_lobby_makes_of_its_stakes_is_what_its_first_round_has(variant):
    chosen = [{}, {"fixed_bet": 100}, {"fixed_bet": 7}, {"max_bet": 500}, {"stack": 3}]
    for stakes, computers in product(chosen, range(8)):
        game = RulesRig(
            1, computers=computers, variant=variant, main="seven", begin=False, **stakes
        )
        said = opening_stakes(game.table)
        game.move(ANN, moves.FillSeats())
        game.move(ANN, moves.Begin())
        limits, bets = game.phase.limits.values(), game.table.round.stakes.values()
        assert (said.lowest, said.highest) == (min(limits), max(limits))
        assert said.ante == max(bets, default=0)
        assert said.caster_all_in == (sum(limits) == game.stacks[game.caster])


@pytest.mark.parametrize(
    ("options", "why", "target"),
    [
        ({"variant": "teams", "target": 1200}, Why.TARGET_OUTGROWN, 2000),
        ({"target": 3000}, Why.TARGET_OUT_OF_REACH, None),
    ],
)
def test_a_target_that_the_seats_spoil_is_known_at_once_and_can_be_dropped(options, why, target):
    game = RulesRig(4, begin=False, **options)
    game.move(ANN, moves.AddComputer())
    assert obstacles(game.table)[-1].why is why
    game.move(ANN, moves.FillSeats())
    game.move(ANN, moves.ChooseRules(main="royal"))
    with refused(why):
        game.move(ANN, moves.Begin())
    with refused(Why.NOT_HOST):
        game.move(BEN, moves.DropTarget())
    game.move(ANN, moves.DropTarget())
    assert obstacles(game.table) == []
    game.move(ANN, moves.Begin())
    assert game.table.terms.target == target


def test_the_compulsory_bet_is_half_the_cap_or_the_whole_limit():
    game = RulesRig(4, variant=STANDING)  # the cap is 66
    game.give_stacks(500, 500, 20, 40)
    game.bet({BEN: 60})
    assert game.table.round.stakes == {BEN: 60, CAT: 20, DAN: 33}
    for amount in (0, 32, Fraction(1, 100)):
        with refused(Why.UNDER_ANTE, ante=33):
            game.bet({DAN: amount})


@pytest.mark.parametrize(("variant", "least"), [("classic", 1), (STANDING, 100)])
def test_the_least_bet_is_still_a_bet(variant, least):
    game = RulesRig(variant=variant)
    game.bet({BEN: 150})
    game.bet({BEN: NamedStake.LEAST})
    assert game.table.round.stakes == {BEN: least}


def test_a_rise_gives_its_reason_and_the_figures_of_the_round_that_follows():
    game = RulesRig(4, variant=STANDING)
    for _ in range(5):
        game.give_stacks(1400, 500, 50, 50)
        game.bet({})
        game.bet(dict.fromkeys(game.phase.undecided, NamedStake.ANTE))
        if game.table.played == 4:
            game.move(ANN, moves.Bench(DAN))
        game.roll(7)
    assert game.told(CapRaised) == [CapRaised(5, {BEN: 66, CAT: 17}, in_full=66)]
    game.bet({})
    assert (game.table.round.stakes, game.phase.limits) == ({BEN: 66, CAT: 17}, {BEN: 132, CAT: 17})


def rounds_when_everyone_stays(people, seed):
    game = RulesRig(people, variant=STANDING, main="seven", seed=seed)
    while not game.table.is_over:
        player = awaited(game.table)[0]
        stay = moves.PlaceBet(NamedStake.ANTE)
        game.move(player, moves.Roll(until_settled=True) if player == game.caster else stay)
    return game.table.played


@pytest.mark.parametrize(("people", "most"), [(2, 15), (3, 25), (8, 50)])
def test_last_man_standing_is_short_even_if_everyone_stays(people, most):
    assert median(rounds_when_everyone_stays(people, seed) for seed in range(15)) <= most


@pytest.mark.parametrize("word", [moves.NamedStake.ANTE, moves.NamedStake.SAME_AGAIN])
def test_stay_and_a_first_same_keep_the_bet_that_stands(word):
    game = RulesRig(3, variant="gaming-house")
    game.bet({BEN: 40})
    game.round({BEN: word, CAT: 0}, 4)
    for stake in (30, word):
        game.move(BEN, moves.PlaceSideBet(Backing.CHANCE, stake))
    assert [bet.amount for bet in game.table.round.all_bets] == [40, 30]
