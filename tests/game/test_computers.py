from dataclasses import replace
from random import Random

import pytest

from bot.game import moves
from bot.game.computers import choose, computers_due, play_computers
from bot.game.events import RoundClosed
from bot.game.table.state import Backing
from tests.rig.rules import ANN, RulesRig

COMPUTER = -1


@pytest.mark.parametrize(
    ("stacks", "chance", "backs", "wins_on"),
    [
        ((669, 473), 5, Backing.MAIN, {7}),  # its bet wins on the main, which is the likelier
        ((700, 350), 5, Backing.MAIN, {7}),  # here that takes a side bet too
        ((400, 700), 4, Backing.CHANCE, {4, 7}),  # a hedge makes it safe
    ],
)
def test_in_the_last_round_a_computer_bets_to_finish_first(stacks, chance, backs, wins_on):
    won = set()
    for total in (chance, 7):
        game = RulesRig(1, computers=1, variant="gaming-house")
        game.table = replace(game.table, played=9)
        game.give_stacks(*stacks)
        game.round({COMPUTER: 200 if chance == 4 else 132}, chance)
        move = choose(game.table, COMPUTER, Random(0))
        game.move(COMPUTER, move)
        game.wait(3)
        game.roll(total)
        won |= {total} if game.phase.winners == (COMPUTER,) else set()
    assert (move.on, won) == (backs, wins_on)


def test_a_computer_that_cannot_be_caught_risks_nothing():
    game = RulesRig(1, computers=1, variant="gaming-house", rounds=1, max_bet=100)
    game.give_stacks(300, 700)
    game.round({COMPUTER: 1}, 6)
    assert (game.caster, choose(game.table, COMPUTER, Random(0))) == (ANN, moves.NoSideBet())


def test_a_person_can_follow_a_computers_first_throws():
    game = RulesRig(1, computers=2, main="seven")
    game.move(game.caster, moves.PassBox())
    game.now = 10
    game.table, _ = play_computers(game.table, game.world())
    game.move(ANN, moves.PlaceBet(10))
    game.dice.load(4, 5, 6, 8, 9, 4)
    steps = []
    while not game.told(RoundClosed):
        waited = computers_due(game.table, pause=1.5) - game.now
        game.now += waited
        game.table, game.events = play_computers(game.table, game.world())
        round_ = [*(closed.round for closed in game.told(RoundClosed)), game.table.round][0]
        steps.append((waited, len(round_.throws)))
    assert steps == [(1.5, 1), (3, 2), (1.5, 3), (1.5, 6)]
