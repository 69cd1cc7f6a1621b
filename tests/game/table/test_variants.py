from collections import Counter
from random import Random

import pytest

from bot.game import moves
from bot.game.computers import choose, computers_due
from bot.game.events import CapRaised, Nominated
from bot.game.refusals import Why
from bot.game.round.stakes import cap_of
from bot.game.table.position import awaited
from bot.game.table.state import Ending, Over, Team
from tests.rig.rules import ANN, BEN, CAT, DAN, EVE, FAY, RulesRig, refused


def test_teams_are_picked_or_dealt_and_sit_alternately():
    game = RulesRig(4, variant="teams", begin=False)
    game.move(ANN, moves.Join(Team.BLUE))
    game.move(BEN, moves.Join(Team.BLUE))
    game.move(ANN, moves.Begin())
    seats = [(seat.player, seat.team) for seat in game.table.seats]
    assert seats == [(CAT, "red"), (ANN, "blue"), (DAN, "red"), (BEN, "blue")]


def test_uneven_teams_say_what_is_missing_and_computers_fill_them():
    game = RulesRig(4, variant="teams", begin=False)
    for player in (ANN, BEN, CAT):
        game.move(player, moves.Join(Team.RED))
    with refused(Why.UNEVEN_TEAMS, short=2, size=3):
        game.move(ANN, moves.Begin())
    game.move(ANN, moves.FillSeats())
    game.move(ANN, moves.Begin())
    assert [seat.player for seat in game.table.seats if seat.team is Team.BLUE] == [DAN, -1, -2]


def test_only_the_other_team_bets():
    game = RulesRig(4, variant="teams")
    game.bet({})
    assert game.phase.limits == {BEN: 100, DAN: 100}
    with refused(Why.OWN_SIDE):
        game.bet({CAT: 5})


def test_each_team_takes_the_box_in_its_own_rotation():
    game = RulesRig(6, variant="teams")
    game.give_stacks(500, 500, 0, 500, 500, 500)
    casters = []
    for _ in range(8):
        game.move(game.caster, moves.PassBox())
        casters.append(game.caster)
    assert casters == [BEN, EVE, DAN, ANN, FAY, EVE, BEN, ANN]


def test_a_nominee_cannot_nominate_and_costs_nobody_a_turn():
    game = RulesRig(4, variant="teams")
    with refused(Why.NOT_TEAMMATE):
        game.move(ANN, moves.PassBox(BEN))
    game.move(ANN, moves.PassBox(CAT))
    with refused(Why.ALREADY_NOMINATED):
        game.move(CAT, moves.PassBox(ANN))
    game.round({BEN: 1, DAN: 1}, 2)
    assert game.caster == BEN
    game.move(BEN, moves.PassBox())
    assert game.caster == CAT


def test_under_seven_a_nomination_reopens_the_betting():
    game = RulesRig(4, variant="teams", main="seven")
    game.bet({BEN: 10, DAN: 10})
    game.move(ANN, moves.PassBox(CAT))
    assert (game.caster, game.table.round.stakes, awaited(game.table)) == (CAT, {}, [DAN, BEN])
    assert game.told(Nominated) == [Nominated(ANN, CAT, returned={BEN: 10, DAN: 10})]


def test_the_first_team_to_its_target_wins_whole():
    game = RulesRig(4, variant="teams", max_bet=250)
    game.round({BEN: 250, DAN: 250}, 7)
    assert game.phase == Over(Ending.TARGET, (ANN, CAT), ranked=True)


def test_a_leaver_takes_their_stack_from_the_team():
    game = RulesRig(4, variant="teams")
    game.round({BEN: 10, DAN: 10}, 7)
    game.move(CAT, moves.Leave())
    game.move(ANN, moves.End())
    assert game.phase.winners == (BEN, DAN)


@pytest.mark.parametrize("variant", ["teams", "last-man-standing"])
def test_only_classic_takes_newcomers(variant):
    with refused(Why.NO_LATE_JOINING):
        RulesRig(4, variant=variant).move(EVE, moves.Join())


@pytest.mark.parametrize(("max_bet", "raised"), [(None, {5: 400, 10: 800}), (200, {})])
def test_the_default_cap_doubles_every_five_rounds(max_bet, raised):
    game = RulesRig(variant="last-man-standing", max_bet=max_bet)
    found = {}
    for played in range(1, 12):
        game.give_stacks(500, 500)
        game.round({BEN: moves.NamedStake.ANTE}, 7)
        if game.told(CapRaised):
            found[played] = cap_of(game.table)
    assert found == raised


def choices(game, computer):
    random = Random(1)
    return Counter(choose(game.table, computer, random) for _ in range(200))


@pytest.mark.parametrize(("nicks", "best"), [("classic", {7}), ("eleven", {5, 9})])
def test_computers_mostly_call_the_best_main(nicks, best):
    game = RulesRig(1, computers=1, nicks=nicks)
    game.move(ANN, moves.PassBox())
    assert 140 < sum(n for move, n in choices(game, -1).items() if move.main in best) < 200


@pytest.mark.parametrize(("main", "accept"), [(5, False), (6, True)])
def test_computers_vote_against_a_main_that_favours_the_caster(main, accept):
    game = RulesRig(1, computers=1, main="royal", nicks="eleven")
    game.move(ANN, moves.CallMain(main))
    assert list(choices(game, -1)) == [moves.Vote(accept)]


def test_computers_bet_by_temper_stack_and_target():
    game = RulesRig(1, computers=4, max_bet=100, target=900)
    game.give_stacks(500, 500, 500, 870, 20)
    game.bet({})
    bold, careful, nearly, poor = ({m.stake for m in choices(game, -n)} for n in range(1, 5))
    assert max(careful) < min(bold)
    assert nearly == {30}
    assert max(poor) < 20


def test_computers_let_people_vote_first_for_half_the_window():
    game = RulesRig(2, computers=2, main="royal")
    game.move(ANN, moves.CallMain(7))
    assert computers_due(game.table, pause=1.5) == 10
    game.move(BEN, moves.Vote(False))
    assert computers_due(game.table, pause=1.5) == 1.5
