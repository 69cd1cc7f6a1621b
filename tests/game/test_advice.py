"""A refusal names the obstacle that will last, so that its advice leads to no other."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from bot.game import moves
from bot.game.computers import choose
from bot.game.night import entries
from bot.game.night.heats import yet_to_come
from bot.game.night.state import Night, Plan
from bot.game.play import play
from bot.game.refusals import Objection, Refused, Why
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Backing, Team
from tests.rig.rules import (
    ANN,
    BEN,
    CAT,
    DAN,
    EVERY_COMBINATION,
    RulesRig,
    combination_name,
    heat_table,
    refused,
)

IN_A_ROUND = [moves.PlaceBet(5), moves.Roll(), moves.CallMain(7), moves.PassBox(), moves.Vote(True)]


@pytest.mark.parametrize("move", [*IN_A_ROUND, moves.Join()], ids=str)
@pytest.mark.parametrize(
    ("thrown", "parting", "why"),
    [
        ((), (CAT, moves.Leave()), Why.NO_RETURN),
        ((4,), (CAT, moves.Leave()), Why.ALREADY_LEAVING),
        ((), (NOBODY, moves.Kick(CAT)), Why.KICKED),
        ((4,), (NOBODY, moves.Kick(CAT)), Why.KICKED),
    ],
)
def test_whoever_has_gone_is_told_how_they_went(thrown, parting, why, move):
    game = RulesRig(3)
    game.round({BEN: 10, CAT: 10}, *thrown)
    game.move(*parting)
    with refused(why):
        game.move(CAT, move)


@pytest.mark.parametrize("move", IN_A_ROUND, ids=str)
def test_a_player_with_nothing_is_never_told_to_wait(move):
    game = RulesRig(3)
    game.give_stacks(500, 1000, 0)
    with refused(Why.OUT_OF_COUNTERS):
        game.move(CAT, move)


@pytest.mark.parametrize(
    ("player", "move"),
    [(ANN, moves.CallMain(6)), (ANN, moves.Roll()), (ANN, moves.PassBox()), (BEN, IN_A_ROUND[0])],
)
def test_during_a_vote_the_answer_is_that_it_is_under_way(player, move):
    game = RulesRig(3, main="royal")
    game.move(ANN, moves.CallMain(5))
    with refused(Why.VOTE_UNDER_WAY, main=5):
        game.move(player, move)


# The moves that each refusal's words advise, from its facts.
ADVICE = {
    Why.NOT_SEATED: lambda: [moves.Join()],
    Why.TOO_FEW: lambda: [moves.AddComputer()],
    Why.UNEVEN_TEAMS: lambda **_: [moves.FillSeats()],
    Why.TARGET_OUTGROWN: lambda **_: [moves.DropTarget()],
    Why.TARGET_OUT_OF_REACH: lambda **_: [moves.DropTarget()],
    Why.NO_TEAMS: lambda: [moves.Join()],
    Why.MAIN_IS_THROWN: lambda: [moves.Roll()],
    Why.NOT_TEAMMATE: lambda: [moves.PassBox()],
    Why.ALREADY_NOMINATED: lambda: [moves.PassBox()],
    Why.OVER_LIMIT: lambda limit, **_: [moves.PlaceBet(limit), moves.PlaceBet(Fraction(1))],
    Why.UNDER_ANTE: lambda ante, limit: [moves.PlaceBet(ante), moves.PlaceBet(limit)],
    Why.UNDER_ONE_COUNTER: lambda **_: [moves.PlaceBet(1), moves.PlaceBet(0)],
    Why.NO_LAST_BET: lambda limit: [moves.PlaceBet(limit)],
    Why.ONLY_SIDE_BETS_NOW: lambda: [moves.NoSideBet()],
}
# And the stakes that a side bet's refusal advises, on the same number.
SIDE_ADVICE = {
    Why.NO_LAST_SIDE_BET: lambda most: [most, Fraction(1)],
    Why.OVER_SIDE_LIMIT: lambda most, **_: [most, Fraction(1)],
    Why.UNDER_UNIT: lambda unit, **_: [unit, moves.NamedStake.LEAST],
    Why.NOT_A_MULTIPLE: lambda lower, upper, **_: [lower, upper],
}
TRIED = [
    *IN_A_ROUND,
    *map(moves.PlaceBet, (0, 999, Fraction(1, 999), Fraction(1), *moves.NamedStake)),
    *map(moves.Join, (None, *Team)),
    *map(moves.PassBox, (CAT, DAN)),
    moves.Begin(),
]


@pytest.mark.parametrize("options", EVERY_COMBINATION, ids=combination_name)
def test_following_advice_is_never_refused(options):
    random, followed = Random(combination_name(options)), 0
    for stakes in ({}, {"max_bet": 40}, {"fixed_bet": 15}, {"target": 100}):
        game = RulesRig(1, begin=False, stack=40, **options, **stakes)
        for _ in range(400):
            if game.table.is_over:
                break
            player = random.choice([*awaited(game.table), random.randint(1, 9)])
            try:
                game.move(player, moves.Leave() if random.random() < 0.01 else random.choice(TRIED))
            except Refused as refusal:
                for move in ADVICE.get(refusal.why, lambda **_: [])(**refusal.facts):
                    play(game.table, player, move, game.world())
                    followed += 1
            assert all(game.table.seat(waited).in_play for waited in awaited(game.table))
    assert followed > 20


@pytest.mark.parametrize("chance", [4, 5, 6])
def test_following_advice_on_a_side_bet_is_never_refused(chance):
    game, seen = RulesRig(variant="gaming-house", stack=40), set()
    game.round({BEN: 5}, chance)
    stakes = *range(-1, 20), Fraction(1, 99), *moves.NamedStake
    for game.purse, on, stake in product(range(14), Backing, stakes):
        try:
            play(game.table, CAT, moves.PlaceSideBet(on, stake), game.world())
        except Refused as refusal:
            seen.add(refusal.why)
            for advised in SIDE_ADVICE.get(refusal.why, lambda **_: [])(**refusal.facts):
                table, _ = play(game.table, CAT, moves.PlaceSideBet(on, advised), game.world())
                assert table.round.side_bets
    assert seen == {*SIDE_ADVICE, Why.PURSE_UNDER_UNIT}


@pytest.mark.parametrize("variant", ["classic", "gaming-house"])
def test_following_advice_at_a_night_is_never_refused(variant):
    """Above all, nobody is told to take a seat or to ask the host."""
    random, game, seen = Random(variant), heat_table(4, variant=variant, rounds=50), set()
    while not game.table.is_over:
        for player, move in product((random.randint(1, 4), 9), [*TRIED, moves.End()]):
            try:
                play(game.table, player, move, game.world())
            except Refused as refusal:
                seen.add(refusal.why)
                for advised in ADVICE.get(refusal.why, lambda **_: [])(**refusal.facts):
                    play(game.table, player, advised, game.world())
        if game.table.round is None:
            game.move(yet_to_come(game.table)[0], moves.Join())
        elif game.phase.kind == "throwing" and game.phase.window_open:
            game.wait(8)
        else:
            game.now += 10 * (game.phase.kind == "calling") + 300 * (game.table.played == 2)
            waited = awaited(game.table)[0]
            game.move(waited, choose(game.table, waited, random))
    assert {Why.NO_HOST, Why.NOT_DRAWN} <= seen
    assert not {Why.NOT_HOST, Why.NOT_SEATED, Why.TOO_FEW} & seen


def test_waiting_for_more_entrants_or_for_a_place_is_advice_that_works():
    night = Night(1, 1, Plan(ANN), entrants=(1, 2, 3))
    with refused(Objection.TOO_FEW_ENTRANTS, fewest=4, entered=3):
        entries.begin(night, Random(0))
    assert entries.begin(entries.join(night, 4), Random(0)).night.stages

    night = Night(1, 1, Plan(ANN), entrants=tuple(range(1, 201)))
    with refused(Objection.CARD_FULL, most=200):
        entries.join(night, 201)
    assert 201 in entries.join(entries.leave(night, 1), 201).entrants
