"""With uneven stacks, the bell's figure is real, and each button is a bet that can be made."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest

from bot.drawing import ids
from bot.drawing.table.bet_buttons import bet_rows, side_bet_rows
from bot.drawing.table.last_orders import bell
from bot.drawing.table.receipts import is_needed, receipt
from bot.drawing.text import Names
from bot.game import moves
from bot.game.round.side_stakes import most_on, prices
from bot.game.round.stakes import limits_to_choose
from bot.game.table.position import awaited
from bot.i18n.language import ENGLISH
from bot.models.people import Person
from tests.drawing.test_truth import numbers
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig

NAMES = Names({ANN: Person(1, "Ann")}, ENGLISH)


def last_round(*stacks, variant="gaming-house"):
    game = RulesRig(len(stacks), variant=variant, rounds=10)
    game.table = replace(game.table, played=9)
    game.give_stacks(*stacks)
    return game


def tap(game, player, button):
    """Return the table afterwards, and the receipt if one must be sent."""
    trial, move = copy(game), ids.move_for(ids.read(button["custom_id"]))
    trial.move(player, move)
    made = game.table, trial.table, player, move
    return trial.table, receipt(*made, ENGLISH) if is_needed(*made) else None


@pytest.mark.parametrize(
    ("stacks", "top", "why"),
    [
        ((800, 400, 400, 400), 264, ""),
        ((204, 600, 600, 596), 68, ", as Ann can cover no more"),
        ((1693, 170, 135, 2), 170, ", as no bettor has more"),
    ],
)
def test_the_bell_gives_the_real_top_bet_before_the_main_and_after(stacks, top, why):
    game = last_round(*stacks)
    before = bell(game.table, game.phase, NAMES)
    game.bet({})
    assert f"The top bet is **{top}**{why}." in before
    assert bell(game.table, game.phase, NAMES) == before
    assert max(game.phase.limits.values()) == top


def test_where_limits_differ_buttons_are_shares_or_the_most_and_the_receipt_has_the_amount():
    game = last_round(1693, 170, 135, 2)
    game.bet({})
    row, _ = bet_rows(game.table, game.phase, ENGLISH)
    assert [button["label"] for button in row] == ["Min", "¾ max", "Max"]
    assert tap(game, CAT, row[0])[1].startswith("You bet **67**.")
    for player, amount in {BEN: 127, CAT: 101, DAN: 1}.items():
        assert tap(game, player, row[1])[1].startswith(f"You bet **{amount}**.")

    game.round(dict.fromkeys((BEN, CAT, DAN), moves.NamedStake.ANTE), 5)
    row, _ = side_bet_rows(game.table, game.phase, ENGLISH)
    assert [button["label"] for button in row] == [
        *("Up to 200 on 5: +300", "Up to 400 on 5: +600"),
        *("Up to 198 on 7: +132", "Up to 399 on 7: +266"),
    ]
    assert "You put **84** on 5, to win **126**" in tap(game, BEN, row[1])[1]
    assert "You put **66** on 7, to win **44**" in tap(game, CAT, row[2])[1]


@pytest.mark.parametrize("variant", ["classic", "gaming-house", "last-man-standing"])
@pytest.mark.parametrize("seed", range(12))
def test_every_button_stakes_its_figure_or_else_has_a_receipt(variant, seed):
    random = Random(seed)
    stacks = [random.choice([2, 3, 9, 70, 135, 500]) for _ in range(random.randint(2, 4))]
    game = last_round(random.choice([30, 900]), *stacks, variant=variant)
    game.bet({})
    for player in limits_to_choose(game.table, game.phase):
        for button in bet_rows(game.table, game.phase, ENGLISH)[0]:
            table, told = tap(game, player, button)
            if button["label"] != "Skip":
                assert numbers(button["label"]) or told
                assert numbers(told or button["label"]) == [table.round.stakes[player]]
    while (waited := awaited(game.table)) != [ANN]:
        game.move(waited[0], moves.PlaceBet(moves.NamedStake.LEAST))
    game.roll(5)
    if variant != "gaming-house":
        return
    for button in side_bet_rows(game.table, game.phase, ENGLISH)[0]:
        price = prices(game.table, game.phase)[ids.read(button["custom_id"]).on]
        for player in (p for p in game.stacks if most_on(game.table, p, price, purse=0)):
            table, told = tap(game, player, button)
            bet = table.round.side_bet_of(player)
            figures, label = [bet.amount, price.number, bet.wins], button["label"]
            assert numbers(told.partition("You put")[2])[:3] == figures
            if label.startswith("Up to"):
                assert bet.amount == min(numbers(label)[0], most_on(game.table, player, price, 0))
            else:
                assert numbers(label) == figures
