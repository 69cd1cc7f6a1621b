"""The gaming house on the rules alone: odds, side bets, their window, and the rail."""

from fractions import Fraction
from random import Random

import pytest

from bot.game import moves
from bot.game.computers import choose, play_computers
from bot.game.counters import Transfer
from bot.game.events import RoundClosed, Thrown
from bot.game.judge import MAINS, NICKS, totals_for
from bot.game.moves import NamedStake, NoSideBet, PlaceSideBet
from bot.game.odds import side_odds
from bot.game.refusals import Why
from bot.game.round.side_stakes import offers, prices, side_limit
from bot.game.round.stakes import cap_of
from bot.game.table.clocks import due_at, restart_clocks
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Backing, SideBet
from tests.rig.rules import ANN, BEN, CAT, DAN, EVE, RulesRig, refused

CHANCE, MAIN = Backing

# What one counter on the chance wins, by main and chance, from the published table.
ODDS = {
    5: {4: "4/3", 6: "4/5", 7: "2/3", 8: "4/5", 9: "1", 10: "4/3"},
    6: {4: "5/3", 5: "5/4", 7: "5/6", 8: "1", 9: "5/4", 10: "5/3"},
    7: {4: "2", 5: "3/2", 6: "6/5", 8: "6/5", 9: "3/2", 10: "2"},
    8: {4: "5/3", 5: "5/4", 6: "1", 7: "5/6", 9: "5/4", 10: "5/3"},
    9: {4: "4/3", 5: "1", 6: "4/5", 7: "2/3", 8: "4/5", 10: "4/3"},
}
WAYS = {4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3}
PAIRS = [(main, chance) for main, chances in ODDS.items() for chance in chances]


def at_the_chance(people=3, chance=5, main=7, **options):
    """Ann casts against 10 from each of the others. Five to seven pays 3 to 2."""
    game = RulesRig(people, variant="gaming-house", **options)
    game.bet(dict.fromkeys(range(BEN, people + 1), 10), main)
    game.roll(chance)
    return game


def decide(game, *totals):
    game.wait(10)
    game.roll(*totals)


@pytest.mark.parametrize("nicks", NICKS)
def test_all_thirty_odds_are_the_published_ones(nicks):
    assert {
        main: {c: str(side_odds(CHANCE, main, c, nicks)) for c in totals_for(None, main, nicks)}
        for main in MAINS
    } == ODDS


@pytest.mark.parametrize("on", Backing)
@pytest.mark.parametrize(("main", "chance"), PAIRS)
def test_what_is_really_paid_has_an_expected_gain_of_exactly_nothing(main, chance, on):
    expected = Fraction(0)
    for total in (main, chance):
        game = RulesRig(3, variant="gaming-house")
        game.bet({BEN: 10, CAT: 0}, main)
        game.roll(chance)
        game.move(CAT, PlaceSideBet(on, Fraction(1)))
        decide(game, total)
        assert game.stacks[CAT] != 500
        expected += Fraction(WAYS[total], WAYS[main] + WAYS[chance]) * (game.stacks[CAT] - 500)
    assert expected == 0


@pytest.mark.parametrize(
    ("people", "options", "cap", "limit"),
    [
        (2, {}, 66, 100),
        (4, {}, 66, 100),
        (6, {}, 40, 100),
        (2, {"max_bet": 30}, 30, 30),
        (2, {"fixed_bet": 5}, 5, 12),
        (2, {"stack": 20}, 2, 12),
    ],
)
def test_the_limits(people, options, cap, limit):
    table = RulesRig(people, variant="gaming-house", **options).table
    assert (cap_of(table), side_limit(table)) == (cap, limit)


def test_buttons_offer_half_the_limit_and_all_of_it_rounded_down():
    game = at_the_chance()
    offered = [
        (price.number, stake, price.wins(stake))
        for price in prices(game.table, game.phase).values()
        for stake in offers(game.table, price)
    ]
    assert offered == [(5, 50, 75), (5, 100, 150), (7, 48, 32), (7, 99, 66)]


@pytest.mark.parametrize(
    ("stake", "amount"),
    [(30, 30), (Fraction(1), 99), (Fraction(1, 2), 48), (NamedStake.LEAST, 3)],
)
def test_a_share_rounds_down_to_the_unit(stake, amount):
    game = at_the_chance()
    game.move(BEN, PlaceSideBet(MAIN, stake))
    assert game.table.round.side_bets == (SideBet(BEN, MAIN, amount, amount * 2 // 3),)


@pytest.mark.parametrize(
    ("stake", "why", "facts"),
    [
        (50, Why.NOT_A_MULTIPLE, {"lower": 48, "upper": 51}),
        (1, Why.NOT_A_MULTIPLE, {"lower": 3, "upper": 6}),
        (100, Why.NOT_A_MULTIPLE, {"lower": 96, "upper": 99}),
        (102, Why.OVER_SIDE_LIMIT, {"most": 99}),
        (Fraction(1, 100), Why.UNDER_UNIT, {"unit": 3}),
        (-3, Why.UNDER_UNIT, {"unit": 3}),
        (NamedStake.SAME_AGAIN, Why.NO_LAST_SIDE_BET, {}),
    ],
)
def test_a_typed_stake_that_does_not_fit_is_refused_with_one_that_would(stake, why, facts):
    with refused(why, **facts):
        at_the_chance().move(BEN, PlaceSideBet(MAIN, stake))


def test_same_again_repeats_the_last_side_stake_at_the_new_price():
    game = at_the_chance()
    game.move(EVE, PlaceSideBet(CHANCE, 50))
    decide(game, 5)
    game.round({BEN: 10, CAT: 10}, 5)
    game.move(EVE, PlaceSideBet(MAIN, NamedStake.SAME_AGAIN))
    assert game.table.round.side_bets == (SideBet(EVE, MAIN, 48, 32, rail=True),)


def test_a_button_gives_way_to_what_even_money_leaves_free():
    game = RulesRig(4, variant="gaming-house")
    game.give_stacks(60, 41, 11, 500)
    game.round({BEN: 10, CAT: 10, DAN: 10}, 5)
    assert awaited(game.table) == [BEN, DAN]
    game.purse = 7
    for player in (ANN, BEN, EVE):
        game.move(player, PlaceSideBet(CHANCE, 100, to_fit=True))
    assert [bet.amount for bet in game.table.round.side_bets] == [30, 30, 6]
    with refused(Why.STACK_UNDER_UNIT, unit=2):
        game.move(CAT, PlaceSideBet(CHANCE, 100, to_fit=True))


@pytest.mark.parametrize(
    ("total", "stacks"), [(5, {ANN: 595, BEN: 442, CAT: 490}), (7, {ANN: 430, BEN: 542, CAT: 510})]
)
def test_side_bets_count_in_stacks_and_the_rail_does_not(total, stacks):
    game = at_the_chance()
    game.move(ANN, PlaceSideBet(CHANCE, 50))
    game.move(BEN, PlaceSideBet(MAIN, 48))
    game.move(EVE, PlaceSideBet(CHANCE, 100))
    decide(game, 9, total)
    assert game.stacks == stacks


def test_someone_who_only_bets_on_the_side_can_win_the_game():
    game = RulesRig(3, variant="gaming-house", rounds=1)
    game.round({BEN: 10, CAT: 0}, 5)
    game.move(CAT, PlaceSideBet(CHANCE, 50))
    decide(game, 5)
    assert game.phase.winners == (CAT,)


def test_it_can_be_changed_until_the_next_throw_and_made_between_later_ones():
    game = at_the_chance()
    for move in (PlaceSideBet(CHANCE, 10), NoSideBet(), PlaceSideBet(MAIN, 30)):
        game.move(BEN, move)
    decide(game, 9)
    for move in (PlaceSideBet(CHANCE, 10), NoSideBet()):
        with refused(Why.SIDE_BET_STANDS, amount=30, number=7):
            game.move(BEN, move)
    game.move(CAT, PlaceSideBet(CHANCE, 10))
    game.move(CAT, PlaceSideBet(CHANCE, 20))
    assert game.table.round.side_bets == (SideBet(BEN, MAIN, 30, 20), SideBet(CAT, CHANCE, 20, 30))


def test_it_stands_though_they_leave():
    game = at_the_chance()
    game.move(BEN, PlaceSideBet(CHANCE, 50))
    game.move(BEN, moves.Leave())
    decide(game, 7)
    assert (game.table.seat(BEN).gone, game.table.seat(BEN).stack) == (True, 460)


def test_those_who_are_out_or_have_left_are_on_the_rail_but_not_the_kicked():
    game = RulesRig(5, variant="gaming-house")
    game.give_stacks(500, 500, 0, 500, 500)
    game.move(DAN, moves.Leave())
    game.move(NOBODY, moves.Kick(EVE))
    game.round({BEN: 10}, 5)
    for player in (CAT, DAN):
        game.move(player, PlaceSideBet(CHANCE, 10))
        assert [(t.source.kind.name, t.amount) for t in game.told(Transfer)] == [("PURSE", 10)]
    with refused(Why.KICKED):
        game.move(EVE, PlaceSideBet(CHANCE, 10))


def test_there_is_no_side_bet_without_a_chance_or_in_another_variant():
    with refused(Why.NO_CHANCE_YET):
        RulesRig(variant="gaming-house").move(BEN, PlaceSideBet(CHANCE, 10))
    classic = RulesRig()
    classic.round({BEN: 10}, 5)
    with refused(Why.NO_SIDE_BETS_HERE):
        classic.move(BEN, PlaceSideBet(CHANCE, 10))


def test_the_throw_waits_for_the_others_and_three_seconds_and_then_its_clock_starts():
    game = at_the_chance()
    game.move(BEN, NoSideBet())
    with refused(Why.SIDE_BETS_OPEN, seconds=10):
        game.roll(5)
    game.move(CAT, NoSideBet())
    with refused(Why.SIDE_BETS_OPEN, seconds=3):
        game.roll(5)
    game.wait(3)
    assert (awaited(game.table), due_at(game.table)) == ([ANN], 63)


def test_the_last_answer_closes_the_window_at_once():
    game = at_the_chance(2)
    game.wait(5)
    game.move(BEN, NoSideBet())
    assert (awaited(game.table), due_at(game.table)) == ([ANN], 65)


def test_letting_it_pass_is_no_miss_but_they_are_not_awaited_until_they_answer_one():
    game = at_the_chance()
    game.move(BEN, NoSideBet())
    awaited_next = []
    for answers in (False, True, False):
        decide(game, 5)
        assert (game.table.seat(CAT).misses, game.table.idle) == (0, 0)
        game.round({BEN: 10, CAT: 10}, 5)
        awaited_next.append(awaited(game.table))
        for player in (BEN, CAT) if answers else (BEN,):
            game.move(player, NoSideBet())
    assert awaited_next == [[BEN], [BEN], [BEN, CAT]]


def test_a_bet_from_the_rail_keeps_it_open_in_full_for_three_more_rounds():
    game = at_the_chance(2)
    game.move(EVE, PlaceSideBet(CHANCE, 10))
    lengths = []
    for _ in range(5):
        game.move(BEN, NoSideBet())
        lengths.append(due_at(game.table) - game.now)
        decide(game, 5)
        game.round({BEN: 10}, 5)
    assert lengths == [10, 10, 10, 10, 3]


def test_a_restart_gives_the_whole_window_again():
    assert due_at(restart_clocks(at_the_chance().table, 500)) == 510


def test_roll_on_stops_at_the_chance_and_only_there():
    game = RulesRig(variant="gaming-house")
    game.bet({BEN: 10})
    game.dice.load(5, 9, 9, 5)
    game.move(ANN, moves.Roll(until_settled=True))
    assert len(game.table.round.throws) == 1
    game.wait(10)
    game.move(ANN, moves.Roll(until_settled=True))
    assert game.stacks == {ANN: 510, BEN: 490}


def test_a_round_that_the_bot_throws_out_has_no_window():
    game = RulesRig(variant="gaming-house")
    game.bet({BEN: 10})
    game.dice.load(5, 9, 5)
    game.wait(60)
    [closed] = game.told(RoundClosed)
    assert (game.told(Thrown), len(closed.round.throws)) == ([Thrown(by_bot=True)], 3)


def test_computers_answer_together_and_bet_by_their_tempers():
    bets = dict.fromkeys(range(-5, 0), 0)
    for seed in range(40):
        game = RulesRig(1, computers=5, variant="gaming-house", seed=seed)
        game.bet(dict.fromkeys(bets, 10))
        game.roll(5)
        table, _ = play_computers(game.table, game.world())
        assert awaited(table) == []
        for bet in table.round.side_bets:
            bets[bet.player] += 1
    assert bets[-4] == 40 > 3 * bets[-5] > 0


@pytest.mark.parametrize(
    ("stacks", "move"), [((560, 440), PlaceSideBet(CHANCE, 82, True)), ((440, 560), NoSideBet())]
)
def test_near_the_end_a_computer_that_trails_takes_the_long_shot(stacks, move):
    game = RulesRig(1, computers=1, variant="gaming-house", rounds=3, max_bet=100)
    game.give_stacks(*stacks)
    game.round({-1: 10}, 5)
    assert choose(game.table, -1, Random(0)) == move
