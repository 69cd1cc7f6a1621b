from bot.game import moves
from bot.game.events import RoundClosed
from bot.game.judge import Outcome
from bot.game.refusals import Why
from tests.rig.rules import ANN, BEN, CAT, DAN, RulesRig, refused


def test_throws_for_the_main_settle_nothing():
    game = RulesRig(main="thrown")
    with refused(Why.MAIN_IS_THROWN):
        game.move(ANN, moves.CallMain(7))
    game.roll(2, 11, 12, 8)
    game.round({BEN: 10}, 8)
    [closed] = game.told(RoundClosed)
    assert [throw.for_main for throw in closed.round.throws] == [True, True, True, True, False]
    assert (closed.round.main, closed.outcome) == (8, Outcome.NICK)


def test_rolling_on_for_a_main_stops_when_there_is_one():
    game = RulesRig(main="thrown")
    game.dice.load(3, 10, 6, 6)
    game.move(ANN, moves.Roll(until_settled=True))
    assert (game.phase.kind, game.phase.main, list(game.dice.totals)) == ("betting", 6, [6])


def test_under_seven_betting_opens_at_once_and_a_pass_sends_bets_back():
    game = RulesRig(main="seven")
    assert (game.phase.kind, game.phase.main) == ("betting", 7)
    game.bet({BEN: 10})
    game.move(ANN, moves.PassBox())
    assert (game.caster, game.table.round.stakes, game.table.played) == (BEN, {}, 0)
    game.round({ANN: 10}, 4)
    with refused(Why.TOO_LATE_TO_PASS):
        game.move(BEN, moves.PassBox())


def test_a_royal_main_falls_only_to_more_than_half():
    game = RulesRig(4, main="royal")
    game.move(ANN, moves.CallMain(7))
    game.move(BEN, moves.Vote(False))
    game.move(CAT, moves.Vote(True))
    with refused(Why.NOT_VOTER):
        game.move(ANN, moves.Vote(True))
    with refused(Why.ALREADY_VOTED):
        game.move(BEN, moves.Vote(False))
    game.move(DAN, moves.Vote(False))
    with refused(Why.MAIN_NOT_ALLOWED):
        game.move(ANN, moves.CallMain(7))


def test_the_vote_closes_as_soon_as_half_accept():
    game = RulesRig(3, main="royal")
    game.move(ANN, moves.CallMain(7))
    game.move(BEN, moves.Vote(True))
    assert game.phase.kind == "betting"


def test_silence_accepts_and_is_no_miss():
    game = RulesRig(3, main="royal")
    game.move(ANN, moves.CallMain(7))
    game.move(BEN, moves.Vote(False))
    game.wait(20)
    assert (game.phase.kind, game.phase.main, game.table.seat(CAT).misses) == ("betting", 7, 0)


def test_the_last_main_left_stands_without_a_vote():
    game = RulesRig(main="royal")
    for main in (7, 5, 9, 6):
        game.move(ANN, moves.CallMain(main))
        game.move(BEN, moves.Vote(False))
    assert (game.phase.kind, game.phase.main) == ("betting", 8)
