import pytest

from bot.game import moves
from bot.game.events import RoundClosed, WillLeave
from bot.game.judge import Outcome
from bot.game.refusals import Why
from bot.game.table.state import NOBODY, Ending, Over
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig, refused


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"fixed_bet": 5, "max_bet": 5}, Why.BOTH_STAKES),
        ({"fixed_bet": 501}, Why.STAKES_OVER_STACK),
        ({"max_bet": 501}, Why.STAKES_OVER_STACK),
        ({"target": 500}, Why.TARGET_TOO_LOW),
        ({"target": 4001}, Why.TARGET_TOO_HIGH),
        ({"variant": "teams", "target": 1000}, Why.TARGET_TOO_LOW),
        ({"variant": "teams", "target": 2000, "computers": 7}, Why.TARGET_TOO_LOW),
    ],
)
def test_options_that_cannot_work_are_refused_before_anyone_sits(options, why):
    with refused(why):
        RulesRig(1, begin=False, **options)


def test_a_game_needs_two_and_a_target_within_their_reach():
    with refused(Why.TOO_FEW):
        RulesRig(1)
    with refused(Why.TARGET_OUT_OF_REACH, counters=1000):
        RulesRig(2, target=1001)


def test_a_ninth_player_is_refused():
    with refused(Why.TABLE_FULL):
        RulesRig(9)


def test_a_lobby_may_be_rejoined_unless_one_was_kicked():
    game = RulesRig(3, begin=False)
    game.move(BEN, moves.Leave())
    game.move(BEN, moves.Join())
    game.move(NOBODY, moves.Kick(CAT))
    with refused(Why.KICKED):
        game.move(CAT, moves.Join())
    assert list(game.stacks) == [ANN, BEN]


def test_a_newcomer_plays_from_the_next_round_and_a_leaver_never_returns():
    game = RulesRig()
    game.bet({BEN: 10})
    game.move(CAT, moves.Join())
    with refused(Why.SITTING_OUT):
        game.bet({CAT: 10})
    game.roll(7)
    game.bet({CAT: 10})
    game.move(CAT, moves.Leave())
    assert game.table.round.stakes == {}
    with refused(Why.NO_RETURN):
        game.move(CAT, moves.Join())


def test_the_next_person_to_the_left_becomes_host():
    game = RulesRig(3, computers=1)
    game.move(ANN, moves.Leave())
    assert game.table.host == BEN


def test_a_caster_who_leaves_before_throwing_calls_the_round_off():
    game = RulesRig(3)
    game.bet({BEN: 10, CAT: 10})
    game.move(ANN, moves.Leave())
    assert [closed.outcome for closed in game.told(RoundClosed)] == [Outcome.OFF]
    assert (game.caster, game.stacks) == (BEN, {BEN: 500, CAT: 500})


@pytest.mark.parametrize(
    ("player", "escape"),
    [
        (ANN, moves.Leave()),
        (ANN, moves.End()),
        (NOBODY, moves.Kick(ANN)),
        (NOBODY, moves.Stop(Ending.CHANNEL_LOST)),
    ],
)
def test_nobody_escapes_a_losing_round(player, escape):
    game = RulesRig(3)
    game.round({BEN: 10, CAT: 20}, 4)
    game.dice.load(9, 7)
    game.move(player, escape)
    assert [seat.stack for seat in game.table.seats] == [470, 510, 520]


def test_an_opponent_who_leaves_after_the_throw_goes_at_settlement():
    game = RulesRig(3)
    game.round({BEN: 10, CAT: 20}, 4)
    game.move(BEN, moves.Leave())
    assert BEN in game.stacks
    game.roll(4)
    assert (game.stacks, game.table.seat(BEN).stack) == ({ANN: 530, CAT: 480}, 490)


def test_a_moderators_end_returns_the_bets_in_play():
    game = RulesRig()
    game.round({BEN: 10}, 4)
    game.move(NOBODY, moves.Stop(Ending.MODERATOR))
    assert (game.stacks, game.phase.winners) == ({ANN: 500, BEN: 500}, ())


@pytest.mark.parametrize(
    ("people", "options", "finish"),
    [
        (2, {}, (10, None, None)),
        (5, {}, (15, None, None)),
        (2, {"rounds": 0}, (None, None, None)),
        (2, {"target": 600}, (None, 600, None)),
        (2, {"variant": "last-man-standing"}, (None, None, None)),
        (2, {"variant": "last-man-standing", "max_bet": 5}, (None, None, 30)),
        (2, {"variant": "last-man-standing", "max_bet": 5, "rounds": 9}, (9, None, None)),
        (6, {"variant": "teams", "fixed_bet": 5}, (None, 2000, 30)),
    ],
)
def test_the_finish_when_the_host_gives_none(people, options, finish):
    terms = RulesRig(people, **options).table.terms
    assert (terms.rounds, terms.target, terms.minutes) == finish


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"rounds": 1}, Ending.ROUNDS),
        ({"target": 600}, Ending.TARGET),
        ({"minutes": 1}, Ending.MINUTES),
        ({"stack": 100, "max_bet": 100}, Ending.LAST_STANDING),
    ],
)
def test_a_game_ends_between_rounds(options, ending):
    game = RulesRig(**options)
    game.round({BEN: 100}, 4)
    game.wait(59)
    game.roll(5)
    game.wait(2)
    assert not game.table.is_over
    game.roll(4)
    assert game.phase == Over(ending, (ANN,), ranked=True)


def test_a_game_ends_when_no_person_has_counters():
    game = RulesRig(1, computers=2, stack=10, fixed_bet=5)
    game.round({}, 2)
    assert game.phase == Over(Ending.NO_PEOPLE, (-1, -2), ranked=False)


def test_the_winner_is_among_those_who_stayed():
    game = RulesRig(4, rounds=0)
    game.round({BEN: 10, CAT: 10, DAN: 20}, 7)
    game.move(ANN, moves.Leave())
    game.move(BEN, moves.End())
    assert game.phase == Over(Ending.HOST, (BEN, CAT), ranked=True)


def test_a_game_cut_short_of_its_finish_is_not_ranked():
    game = RulesRig()
    game.round({BEN: 10}, 7)
    game.move(ANN, moves.End())
    assert game.phase == Over(Ending.HOST, (ANN,), ranked=False)


@pytest.mark.parametrize(("rounds", "ranked"), [(10, False), (2, True), (0, True)])
def test_a_walk_out_cuts_a_game_short_only_of_a_finish_not_yet_reached(rounds, ranked):
    game = RulesRig(rounds=rounds)
    game.round({BEN: 10}, 7)
    game.round({BEN: 10}, 4)
    game.move(BEN, moves.Leave())
    game.roll(4)
    assert (game.phase.winners, game.phase.ranked) == ((ANN,), ranked)


def test_joining_or_being_benched_during_a_vote_counts_from_the_next_round():
    game = RulesRig(3, main="royal")
    game.move(ANN, moves.CallMain(7))
    game.move(DAN, moves.Join())
    game.move(ANN, moves.Bench(CAT))
    game.move(BEN, moves.Vote(True))
    assert list(game.phase.limits) == [BEN, CAT]
    game.round({BEN: 1, CAT: 1}, 7)
    game.move(ANN, moves.CallMain(7))
    assert list(game.phase.votes) == [BEN, DAN]


def test_a_bench_lasts_one_round_even_if_that_round_is_passed():
    game = RulesRig(4, main="seven")
    game.move(ANN, moves.Bench(DAN))
    game.move(ANN, moves.PassBox())
    assert DAN not in game.phase.limits
    game.move(BEN, moves.PassBox())
    assert DAN in game.phase.limits


def test_when_the_last_person_leaves_with_counters_everyone_has_left():
    game = RulesRig(1, computers=2)
    game.round({-1: 10, -2: 10}, 7)
    game.move(ANN, moves.Leave())
    assert game.phase.ending is Ending.ALL_LEFT


def test_a_kick_after_the_throw_takes_effect_after_the_round_and_only_once():
    game = RulesRig(3)
    game.round({BEN: 10, CAT: 10}, 4)
    game.move(NOBODY, moves.Kick(CAT))
    assert game.events == (WillLeave(CAT),)
    with refused(Why.ALREADY_KICKED):
        game.move(NOBODY, moves.Kick(CAT))
    game.roll(4)
    game.move(NOBODY, moves.Kick(BEN))
    assert (list(game.stacks), game.told(WillLeave)) == ([ANN], [])


def test_no_bench_leaves_nobody_to_bet():
    with refused(Why.NOBODY_TO_BET):
        RulesRig().move(ANN, moves.Bench(BEN))
    game = RulesRig(3)
    game.move(ANN, moves.Bench(BEN))
    with refused(Why.NOBODY_TO_BET):
        game.move(ANN, moves.Bench(CAT))
    game.move(CAT, moves.Leave())
    game.bet({BEN: 100})
    assert game.table.round.stakes == {BEN: 100}


def test_nobody_sits_down_once_time_is_up_unless_they_can_still_play_the_round():
    game = RulesRig(minutes=1)
    game.now = 60
    game.move(CAT, moves.Join())
    game.bet({})
    with refused(Why.GAME_ENDING):
        game.move(DAN, moves.Join())
