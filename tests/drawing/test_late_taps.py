"""A button can change under a thumb. The one that takes its place must not make another move."""

from copy import copy
from itertools import product
from random import Random

import pytest

from bot.drawing import ids
from bot.drawing.table.buttons import round_rows
from bot.drawing.text import Names
from bot.game import moves
from bot.game.events import RoundClosed
from bot.game.refusals import Refused
from bot.game.table.clocks import due_at
from bot.game.table.mains import MAIN_RULES
from bot.game.table.variants import VARIANTS
from bot.i18n.language import ENGLISH
from tests.rig.rules import RulesRig

NAMES, ONLOOKER = Names({}, ENGLISH), 9


def move_of(control):
    match ids.read(control["custom_id"]):
        case ids.OpenBetForm():
            return moves.PlaceBet(1)
        case ids.InGame() as id_ if control.get("disabled") is False:
            return ids.move_for(id_)


def moves_on_offer(game):
    """Each move that a tap would make, by player and place. The foot of a message stays put."""
    offered = {}
    for row, controls in enumerate(reversed(round_rows(game.table, game.phase, NAMES))):
        for (column, control), player in product(enumerate(controls), {*game.stacks, ONLOOKER}):
            try:
                if move := move_of(control):
                    copy(game).move(player, move)
                    offered[player, row, column] = move
            except Refused:
                pass
    return offered


@pytest.mark.parametrize(("variant", "main"), [*product(VARIANTS, MAIN_RULES)])
def test_in_a_round_no_other_move_takes_a_tap_that_another_player_or_the_clock_overtook(
    variant, main
):
    random, checked = Random(0), 0
    for options in ({}, {"fixed_bet": 50}, {"computers": 2}):
        game = RulesRig(4 - options.get("computers", 0), variant=variant, main=main, **options)
        before = moves_on_offer(game)
        for _ in range(25):
            mover = None
            of_the_seats = [each for each in before.items() if each[0][0] != ONLOOKER]
            if of_the_seats and random.random() < 0.9:
                (mover, *_), move = random.choice(of_the_seats)
                game.move(mover, move)
            else:
                game.wait(due_at(game.table) - game.now)
            if game.table.is_over:
                break
            after = moves_on_offer(game)
            if not game.told(RoundClosed):
                for place in {place for place in before if place[0] != mover} & after.keys():
                    assert after[place] == before[place], place
                checked += 1
            before = after
    assert checked > 20
