"""A night's table."""

import pytest

from bot.game import moves
from bot.game.refusals import Why
from bot.game.table.clocks import due_at
from bot.game.table.position import awaited, last_orders
from bot.game.table.state import Clocks, Ending
from tests.rig.rules import ANN, BEN, CAT, DAN, heat_table, refused


def begun(people=2, **options):
    game = heat_table(people, **options)
    game.dice.favour_first_seat(people)
    for player in range(1, people + 1):
        game.move(player, moves.Join())
    return game


def test_play_begins_when_all_are_here_or_after_a_minute():
    assert (begun(3).phase.kind, begun(3).table.clocks) == ("calling", Clocks(15, 30))

    game = heat_table(3)
    game.move(ANN, moves.Join())
    game.move(BEN, moves.Join())
    game.wait(59)
    assert game.phase.kind == "lobby"
    game.wait(1)
    assert (game.phase.kind, game.stacks) == ("calling", {ANN: 500, BEN: 500, CAT: 500})


def test_there_is_no_host_and_no_newcomer():
    game = begun(3)
    game.move(ANN, moves.Leave())
    for move in (moves.End(), moves.Bench(CAT)):
        with refused(Why.NO_HOST):
            game.move(BEN, move)
    with refused(Why.NOT_DRAWN):
        game.move(DAN, moves.Join())


@pytest.mark.parametrize(("variant", "bell"), [("classic", 0), ("gaming-house", 1)])
def test_after_fifteen_minutes_three_rounds_remain_and_cannot_be_put_off(variant, bell):
    game = begun(variant=variant, rounds=50)
    game.now = 899
    game.move(game.caster, moves.PassBox())
    assert game.table.terms.rounds == 50
    game.now = 900
    game.move(game.caster, moves.PassBox())
    assert (game.table.terms.rounds, last_orders(game.table)) == (3, bell)

    with refused(Why.MUST_CAST if bell else Why.CLOSING_TIME):
        game.move(game.caster, moves.PassBox())
    game.wait(30)
    assert game.phase.kind == "betting"  # the bot has set the main


@pytest.mark.parametrize(("heat", "seconds"), [(1, 3), (None, 7.5)])
def test_side_bets_get_their_whole_window_in_the_final(heat, seconds):
    game = begun(variant="gaming-house", heat=heat)
    game.round({BEN: 10}, 4)
    game.move(BEN, moves.NoSideBet())
    assert due_at(game.table) == seconds


def two_of_seven(variant):
    """Only the last two seats have come, and the first of them casts."""
    game = heat_table(7, heat=None, variant=variant)
    game.dice.favour_first_seat(2)
    game.move(6, moves.Join())
    game.move(7, moves.Join())
    game.wait(60)
    return game


@pytest.mark.parametrize("variant", ["classic", "gaming-house"])
def test_no_shows_are_never_awaited_nor_bet_for_even_in_last_orders(variant):
    game, seen = two_of_seven(variant), set()
    while not game.table.is_over:
        seen |= {*awaited(game.table), *game.table.round.players}
        game.move(game.caster, moves.CallMain(7))
        seen |= {*awaited(game.table), *game.table.round.players}
        game.move(13 - game.caster, moves.PlaceBet(moves.NamedStake.LEAST))
        game.dice.load(2)
        game.move(game.caster, moves.Roll())
    assert (game.phase.ending, game.table.played, seen) == (Ending.ROUNDS, 10, {6, 7})
    assert [game.stacks[player] for player in range(1, 6)] == [500] * 5


def test_a_latecomer_presses_here_and_is_in_from_the_next_round():
    game = two_of_seven("classic")
    game.move(6, moves.CallMain(7))
    with refused(Why.NOT_HERE):
        game.move(ANN, moves.PlaceBet(10))
    game.move(ANN, moves.Join())
    assert set(game.phase.limits) == {7}
    game.move(7, moves.PlaceBet(moves.NamedStake.LEAST))
    game.dice.load(7)
    game.move(6, moves.Roll())
    game.move(6, moves.CallMain(7))
    assert set(game.phase.limits) == {7, ANN}


@pytest.mark.parametrize(
    ("came", "ending"), [([], Ending.NOBODY_CAME), ([ANN], Ending.LAST_STANDING)]
)
def test_a_table_to_which_fewer_than_two_come_ends_at_once(came, ending):
    game = heat_table(4)
    for player in came:
        game.move(player, moves.Join())
    game.wait(60)
    assert game.phase.ending is ending
