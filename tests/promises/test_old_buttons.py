"""Old messages keep their controls for ever. Add to these lists; change and remove nothing."""

from fractions import Fraction

import pytest

import cogs.taps  # noqa: F401 (which imports every kind of id)
from bot.drawing import ids
from bot.game import moves
from bot.game.table.state import Backing, Team

# A menu's or a form's id is given with what was chosen or typed as its last field.
MOVES = {
    "join:1": moves.Join(None),
    "join:1:red": moves.Join(Team.RED),
    "leave:1": moves.Leave(),
    "leave:1:2": moves.Leave(),
    "end:1": moves.End(),
    "bench:1:5": moves.Bench(5),
    "begin:1:2": moves.Begin(),
    "computers:1:2:add": moves.AddComputer(),
    "computers:1:2:fill": moves.FillSeats(),
    "computers:1:2:remove": moves.RemoveComputer(),
    "variant:1:2:teams": moves.ChooseRules(variant="teams"),
    "main-rule:1:2:royal": moves.ChooseRules(main="royal"),
    "stakes:1:2:0/50": moves.ChooseStakes(None, 50),
    "language:1:pt-BR": moves.ChooseLanguage("pt-BR"),
    "rule:1:main:royal": moves.ChooseRules(main="royal"),
    "rule:1:nicks:eleven": moves.ChooseRules(nicks="eleven"),
    "rule:1:stakes:25/0": moves.ChooseStakes(25, None),
    "drop-target:1:2": moves.DropTarget(),
    "main:1:2:7": moves.CallMain(7),
    "vote:1:2:accept": moves.Vote(True),
    "vote:1:2:reject": moves.Vote(False),
    "pass:1:2": moves.PassBox(None),
    "pass:1:2:to:5": moves.PassBox(5),
    "bet:1:2:0": moves.PlaceBet(0),
    "bet:1:2:25": moves.PlaceBet(25),
    "bet:1:2:max": moves.PlaceBet(Fraction(1)),
    "bet:1:2:three-quarters": moves.PlaceBet(Fraction(3, 4), to_fit=True),
    "bet:1:2:same": moves.PlaceBet(moves.NamedStake.SAME_AGAIN),
    "bet:1:2:ante": moves.PlaceBet(moves.NamedStake.ANTE),
    "side-bet:1:3:chance:20": moves.PlaceSideBet(Backing.CHANCE, 20, to_fit=True),
    "no-side-bet:1:3": moves.NoSideBet(),
    "roll:1:2": moves.Roll(),
    "roll-on:1:2": moves.Roll(until_settled=True),
}
OTHERS = """bet-form:1:2 bet-typed:1:2:half more:1 languages:1 again:1 again:1:wait rules odds
    night-join:1 night-leave:1 night-begin:1 night-table:1 round:3:0 check-dice:3 dispute-form:3
    dispute:3:why uphold:4 dismiss:4 dismiss-form:4 dismiss-typed:4:why upheld:4 complaint:4 void:9
    log:0:1 board:winnings:season:1 board:points:season:1:2 board-by:all:purse board-past:2:points
    board-period:games:week forget season:2 play puzzle:True learn:False puzzle-day:True
    puzzle-day:True:2027-01-04 puzzle-main:True:2027-01-04:1:0:7 puzzle-again:True:2027-01-04:1:2
    puzzle-ask:True:2027-01-04:1:2 puzzle-show:True:2027-01-04:1:2 puzzle-share:2027-01-04
    practice-new:True:easy practice:True:hard:9:75 practice:True:hard:9::show lesson:True:0:8
    lesson:True:4:5:9 puzzle-board
    again:1:side-bets ask-to-end:1 call-me stop-calling call-players:1 still-here:1 play-computers:1
    standings standings:welcome daily daily:home not-here call-time:now call-time:any
    answer-call:1 night-weekly:1"""


@pytest.mark.parametrize(("old", "move"), MOVES.items())
def test_an_old_control_makes_the_same_move(old, move):
    assert ids.move_for(ids.read(f"hazard:{old}")) == move


@pytest.mark.parametrize("old", [*MOVES, *OTHERS.split()])
def test_an_old_id_is_read_whole(old):
    assert str(ids.read(f"hazard:{old}")) == f"hazard:{old}"


def test_every_kind_of_control_is_listed():
    assert {old.split(":")[0] for old in [*MOVES, *OTHERS.split()]} == set(ids._KINDS)
