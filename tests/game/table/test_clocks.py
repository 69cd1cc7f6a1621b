from dataclasses import replace

import pytest

from bot.game import moves
from bot.game.computers import computers_to_move, play_computers
from bot.game.events import RoundClosed, StoodUp, Thrown
from bot.game.refusals import Why
from bot.game.table.clocks import due_at, restart_clocks
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Clocks, Ending, Parting
from tests.rig.rules import ANN, BEN, CAT, RulesRig, refused


def misses(game):
    return [seat.misses for seat in game.table.seats]


def test_a_lobby_closes_ten_minutes_after_the_last_join():
    game = RulesRig(1, begin=False)
    game.wait(599)
    game.move(BEN, moves.Join())
    game.wait(599)
    assert not game.table.is_over
    game.wait(1)
    assert game.phase.ending is Ending.NEVER_BEGAN


def test_a_caster_who_sets_no_main_loses_the_box():
    game = RulesRig()
    game.wait(60)
    assert (game.caster, misses(game), game.table.played) == (BEN, [1, 0], 0)


def test_betting_with_no_bet_is_called_off_at_the_turn_clock():
    game = RulesRig(3)
    game.bet({BEN: 0})
    game.wait(59)
    assert game.caster == ANN
    game.wait(1)
    assert (game.caster, misses(game), game.table.played) == (BEN, [0, 0, 1], 1)


@pytest.mark.parametrize("thrown", [(), (4,)])
def test_the_bot_throws_out_for_a_caster_with_bets_against_them(thrown):
    game = RulesRig()
    game.round({BEN: 10}, *thrown)
    game.dice.load(4, 4)
    game.wait(60)
    assert game.told(Thrown)[0].by_bot
    assert (game.stacks, misses(game)) == ({ANN: 510, BEN: 490}, [1, 0])


def test_the_caster_waits_for_the_window_and_then_has_a_whole_turn():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.wait(19)
    with refused(Why.BETS_STILL_OPEN, seconds=1):
        game.roll(7)
    game.wait(1)
    assert (awaited(game.table), due_at(game.table), misses(game)) == ([ANN], 80, [0, 0, 0])


def test_a_throw_does_not_wait_for_a_timer_that_is_late():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.now = 21
    game.roll(7)
    assert game.stacks[ANN] == 510


def test_whoever_let_the_window_lapse_is_not_waited_for_until_they_move():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.wait(20)
    game.roll(7)
    game.bet({})
    assert awaited(game.table) == [BEN, CAT]
    game.bet({BEN: 10})
    assert awaited(game.table) == [ANN]
    game.bet({CAT: 5})
    game.roll(7)
    game.bet({BEN: 10})
    assert awaited(game.table) == [CAT]


def test_one_person_among_computers_has_the_turn_clock_to_bet():
    game = RulesRig(1, computers=2)
    game.move(ANN, moves.PassBox())
    game.bet({-2: 10})
    game.wait(59)
    assert awaited(game.table) == [ANN]
    game.wait(1)
    assert (awaited(game.table), misses(game)) == ([-1], [1, 0, 0])


def test_three_misses_in_a_row_stand_a_player_up_and_a_move_clears_them():
    game = RulesRig(3)

    def ann_misses():
        game.wait(60)
        for player in (BEN, CAT):
            game.move(player, moves.PassBox())

    ann_misses()
    ann_misses()
    game.round({BEN: 1, CAT: 1}, 7)
    ann_misses()
    ann_misses()
    game.wait(60)
    assert game.told(StoodUp) == [StoodUp(ANN, 502, Parting.ABSENT)]


def test_five_turn_clocks_with_no_person_moving_end_the_game():
    game = RulesRig(8)
    game.wait(299)
    assert not game.table.is_over
    game.wait(1)
    assert game.phase.ending is Ending.IDLE
    assert len(game.told(RoundClosed)) == 1  # so its secret is shown


def test_an_early_tick_does_nothing_and_restarted_clocks_start_afresh():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.now = 3600
    game.table = before = restart_clocks(game.table, game.now)
    game.move(NOBODY, moves.Tick())
    assert (game.table, game.events, due_at(game.table)) == (before, (), 3620)


def test_a_first_bet_after_a_withdrawal_gives_the_caster_a_whole_turn():
    game = RulesRig(3)
    game.bet({BEN: 10})
    game.wait(21)
    game.bet({BEN: 0})
    game.wait(58)
    game.bet({CAT: 10})
    assert (awaited(game.table), due_at(game.table)) == ([ANN], 139)


def test_the_time_that_computers_take_is_not_idleness():
    game = RulesRig(1, computers=7, fixed_bet=1, rounds=7, begin=False)
    game.table = replace(game.table, clocks=Clocks(turn_seconds=10))
    game.dice.favour_first_seat(8)
    game.move(ANN, moves.Begin())
    game.move(ANN, moves.PassBox())
    while computers_to_move(game.table) and game.now < 300:
        game.wait(5)
        if computers_to_move(game.table):
            game.table, _ = play_computers(game.table, game.world())
    assert game.now > 50
    assert game.phase.ending is Ending.ROUNDS


def test_windows_that_people_let_pass_add_up_to_idleness():
    game = RulesRig(2, computers=2, rounds=0, max_bet=1, main="seven")
    game.move(ANN, moves.PassBox())
    while game.caster != -1:
        game.move(game.caster, moves.PassBox())
    for window in range(1, 16):  # fifteen of 20 s are five turns of 60
        game.bet({-2: 1})
        game.wait(20)
        assert game.table.is_over == (window == 15)
        if window < 15:
            game.roll(7)
    assert game.phase.ending is Ending.IDLE


def test_clocks_that_run_out_on_computers_are_not_idleness():
    game = RulesRig(1, computers=7)
    game.move(ANN, moves.PassBox())
    game.wait(7 * 60)
    assert game.caster == ANN
