from fractions import Fraction

import pytest

from bot.game import moves
from bot.game.counters import Purpose, Transfer, stack_of
from bot.game.events import Cause, RolledOff, RoundClosed, WentOut
from bot.game.judge import Outcome
from bot.game.refusals import Why
from bot.game.table.position import awaited
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig, refused


def test_those_tied_in_the_roll_off_throw_again():
    game = RulesRig(3, begin=False)
    game.dice.load_roll_off(5, 2, 5, 1, 4)
    game.move(ANN, moves.Begin())
    assert game.told(RolledOff) == [RolledOff(({ANN: 5, BEN: 2, CAT: 5}, {ANN: 1, CAT: 4}), CAT)]
    assert game.caster == CAT


@pytest.mark.parametrize("main", [6, 8])
def test_twelve_nicks_an_even_main_and_the_caster_keeps_the_box(main):
    game = RulesRig()
    game.bet({BEN: 10}, main)
    game.roll(12)
    assert game.told(Transfer) == [
        Transfer(stack_of(BEN, 1), stack_of(ANN, 1), 10, Purpose.BET, 1, BEN)
    ]
    assert (game.caster, game.stacks) == (ANN, {ANN: 510, BEN: 490})


@pytest.mark.parametrize(
    ("totals", "outcome", "caster", "stacks"),
    [
        ([2], Outcome.OUT, BEN, [470, 510, 520]),
        ([4, 2, 3, 11, 12, 4], Outcome.CHANCE, ANN, [530, 490, 480]),
        ([4, 9, 7], Outcome.MAIN, BEN, [470, 510, 520]),
    ],
)
def test_the_caster_collects_or_pays_every_bet(totals, outcome, caster, stacks):
    game = RulesRig(3)
    game.round({BEN: 10, CAT: 20}, *totals)
    assert [closed.outcome for closed in game.told(RoundClosed)] == [outcome]
    assert (game.caster, list(game.stacks.values())) == (caster, stacks)


def test_roll_on_throws_until_the_round_is_settled_all_with_one_salt():
    game = RulesRig()
    game.bet({BEN: 10})
    game.dice.load(4, 5, 6, 4)
    game.move(ANN, moves.Roll(until_settled=True), salt=77)
    [closed] = game.told(RoundClosed)
    assert [(t.total, t.salt) for t in closed.round.throws] == [(4, 77), (5, 77), (6, 77), (4, 77)]


def test_no_dice_are_drawn_without_a_main_or_a_bet():
    game = RulesRig()
    game.dice.load(7)
    with refused(Why.NO_MAIN):
        game.move(ANN, moves.Roll())
    game.bet({})
    with refused(Why.NO_BETS_YET):
        game.move(ANN, moves.Roll())
    assert list(game.dice.totals) == [7]


@pytest.mark.parametrize(("people", "cap"), [(2, 200), (3, 100), (4, 66), (8, 28)])
def test_max_bet_is_two_fifths_of_the_stack_shared_among_the_opponents(people, cap):
    assert RulesRig(people).table.terms.cap == cap


def test_the_odd_counter_goes_clockwise_and_half_rounds_down():
    game = RulesRig(4)
    game.give_stacks(500, 500, 100, 500)
    game.move(ANN, moves.PassBox())
    game.move(BEN, moves.PassBox())
    game.bet({ANN: Fraction(1, 2)})
    assert game.phase.limits == {DAN: 34, ANN: 33, BEN: 33}
    assert game.table.round.stakes == {ANN: 16}


def test_an_opponent_whose_limit_is_nothing_is_not_waited_for():
    game = RulesRig(4)
    game.give_stacks(2, 500, 500, 500)
    game.bet({BEN: 1, CAT: 1})
    assert awaited(game.table) == [ANN]
    with refused(Why.NO_LIMIT):
        game.move(DAN, moves.PlaceBet(1))


def test_a_second_bet_replaces_the_first_and_restarts_no_clock():
    game = RulesRig()
    game.bet({BEN: 10})
    before = game.table
    game.wait(30)
    game.bet({BEN: 25})
    assert game.table.round.stakes == {BEN: 25}
    assert (game.table.deadline, game.table.turn) == (before.deadline, before.turn)


def test_a_bet_is_refused_rather_than_trimmed():
    game = RulesRig()
    game.bet({})
    with refused(Why.OVER_LIMIT, limit=200):
        game.bet({BEN: 201})
    with refused(Why.UNDER_ONE_COUNTER):
        game.bet({BEN: Fraction(1, 1000)})
    with refused(Why.NO_LAST_BET):
        game.bet({BEN: moves.NamedStake.SAME_AGAIN})
    with refused(Why.OWN_THROW):
        game.bet({ANN: 5})


def test_bets_stand_from_the_first_throw():
    game = RulesRig()
    game.round({BEN: 10}, 4)
    with refused(Why.BETTING_CLOSED):
        game.bet({BEN: 0})


def test_if_everyone_skips_the_round_is_off_and_counts():
    game = RulesRig(3)
    game.bet({BEN: 0, CAT: 0})
    assert [(c.outcome, c.cause) for c in game.told(RoundClosed)] == [(Outcome.OFF, Cause.NO_BETS)]
    assert (game.caster, game.table.played) == (BEN, 1)


def test_fixed_bets_are_in_at_once_for_the_bet_or_the_limit():
    game = RulesRig(3, fixed_bet=240)
    game.give_stacks(500, 500, 30)
    game.bet({})
    assert (game.table.round.stakes, awaited(game.table)) == ({BEN: 240, CAT: 30}, [ANN])
    with refused(Why.BETS_ARE_FIXED):
        game.bet({BEN: 0})


def test_passing_keeps_the_round_and_its_seal_and_does_not_count():
    game = RulesRig()
    secret = game.table.round.secret
    game.move(ANN, moves.PassBox())
    assert (game.caster, game.table.round.number, game.table.played) == (BEN, 1, 0)
    assert game.table.round.secret == secret
    game.bet({})
    with refused(Why.TOO_LATE_TO_PASS):
        game.move(BEN, moves.PassBox())


def test_a_player_with_no_counters_keeps_the_seat_and_is_passed_over():
    game = RulesRig(3)
    game.give_stacks(500, 10, 500)
    game.round({BEN: 10, CAT: 0}, 7)
    assert game.told(WentOut) == [WentOut(BEN)]
    game.round({CAT: 50}, 2)
    assert (game.caster, game.stacks[BEN]) == (CAT, 0)


def test_a_benched_player_sits_out_one_round_once_in_a_game():
    game = RulesRig(3)
    game.bet({BEN: 1, CAT: 1})
    with refused(Why.NOT_HOST):
        game.move(BEN, moves.Bench(CAT))
    game.move(ANN, moves.Bench(CAT))
    game.roll(7)
    game.bet({BEN: 1})
    assert game.phase.limits == {BEN: 100}
    game.roll(7)
    game.bet({})
    assert game.phase.limits == {BEN: 100, CAT: 100}
    with refused(Why.ALREADY_BENCHED):
        game.move(ANN, moves.Bench(CAT))


def test_a_secret_is_not_in_a_tables_repr():
    table = RulesRig().table
    assert table.round.secret not in repr(table)
