"""The id of each button, menu and form. All that a control knows is here, so it outlives a restart.

An id is `hazard:action:field:…`. A menu or a form leaves its last field out, to be filled by
what was chosen or typed. Old messages keep their ids for ever: add to these, and change none.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Literal, dataclass_transform

from pydantic import TypeAdapter, ValidationError

from bot.game import moves
from bot.game.moves import Move, NamedStake, Stake
from bot.game.table.state import Backing, PlayerId, Team
from bot.i18n.catalogues import CODES
from bot.manager import DrawnFor
from bot.models.periods import Period
from bot.store.standings.boards import Board

PREFIX = "hazard"

Share = Literal["quarter", "half", "three-quarters", "max"]  # of the tapper's own limit

_KINDS: dict[str, tuple[tuple[str, ...], TypeAdapter[Any]]] = {}


@dataclass_transform(frozen_default=True)
class Id:
    action: ClassVar[str]
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, action: str = "") -> None:
        dataclass(frozen=True)(cls)
        if action:
            cls.action, _KINDS[action] = action, (cls.__match_args__, TypeAdapter(cls))

    def __str__(self) -> str:
        fields = [str(value) for value in vars(self).values() if value is not None]
        return ":".join((PREFIX, self.action, *fields))


def read(custom_id: str, entered: Sequence[str] = ()) -> Id | None:
    """Parse a control's id. Return None if it is not ours, or is from a later release."""
    match custom_id.split(":"):
        case [prefix, action, *values] if prefix == PREFIX and action in _KINDS:
            fields, adapter = _KINDS[action]
            try:
                id_: Id = adapter.validate_python(
                    dict(zip(fields, [*values, *entered], strict=False))
                )
            except ValidationError:
                return None
            return id_
    return None


# Moves. `move_for` says which each makes.


class InGame(Id):
    game: int

    @property
    def drawn_for(self) -> DrawnFor:
        return DrawnFor(self.game, getattr(self, "turn", None), getattr(self, "round", None))


class InTurn(InGame):
    turn: int


class Join(InGame, action="join"):
    team: Team | None = None


class Leave(InGame, action="leave"):
    turn: int | None = None  # a lobby's, so that a late tap does not walk out of the game


class End(InGame, action="end"): ...


class Bench(InGame, action="bench"):
    player: PlayerId | None = None


class Begin(InTurn, action="begin"): ...


class Computers(InTurn, action="computers"):
    change: Literal["add", "fill", "remove"]
    seen: int | None = None  # how many were seated


class Variant(InTurn, action="variant"):
    variant: str | None = None


class MainRule(InTurn, action="main-rule"):
    main: str | None = None


class Stakes(InTurn, action="stakes"):
    stakes: str | None = None  # `fixed_bet/max_bet`, with 0 for none


class Rule(InGame, action="rule"):
    """A menu behind More rules. `MainRule` and `Stakes` are those of an old lobby."""

    name: Literal["main", "nicks", "stakes"]
    value: str | None = None


class ChooseLanguage(InGame, action="language"):
    code: str | None = None


class DropTarget(InTurn, action="drop-target"): ...


class CallMain(InTurn, action="main"):
    main: int


class Vote(InTurn, action="vote"):
    vote: Literal["accept", "reject"]


class Pass(InTurn, action="pass"):
    to: Literal["to"] | None = None  # which tells the menu of teammates from the button
    teammate: PlayerId | None = None


class Bet(InTurn, action="bet"):
    stake: int | Share | Literal["same", "min", "ante"]


class SideBet(InGame, action="side-bet"):
    round: int
    on: Backing
    stake: int | Share


class NoSideBet(InGame, action="no-side-bet"):
    round: int


class Roll(InTurn, action="roll"): ...


class RollOn(InTurn, action="roll-on"): ...


# Everything else. `cogs/taps.py` says what each does.


class OpenBetForm(InTurn, action="bet-form"): ...


class BetForm(InTurn, action="bet-typed"):
    amount: str | None = None


class More(InGame, action="more"): ...


class AskToEnd(InGame, action="ask-to-end"): ...


class MoreRules(InGame, action="languages"): ...  # it once held only those


class Play(Id, action="play"): ...


class PlayAgain(Id, action="again"):
    game: int
    how: Literal["wait", "side-bets"] | None = None  # "wait" for Begin, even with everyone there


class JoinNight(Id, action="night-join"):
    night: int


class EveryWeek(Id, action="night-weekly"):
    night: int  # any of its series


class LeaveNight(Id, action="night-leave"):
    night: int


class BeginNight(Id, action="night-begin"):
    night: int


class MyTable(Id, action="night-table"):
    night: int


class Rules(Id, action="rules"): ...


class Odds(Id, action="odds"): ...


class RoundPage(Id, action="round"):
    number: int
    page: int


class CheckDice(Id, action="check-dice"):
    number: int


class OpenDisputeForm(Id, action="dispute-form"):
    number: int


class DisputeForm(Id, action="dispute"):
    number: int
    reason: str | None = None


class Uphold(Id, action="uphold"):
    dispute: int


class Dismiss(Id, action="dismiss"):
    dispute: int


class AskWhy(Id, action="dismiss-form"):
    dispute: int


class DismissForm(Id, action="dismiss-typed"):
    dispute: int
    reason: str | None = None


class CloseAsUpheld(Id, action="upheld"):
    dispute: int


class ReadDispute(Id, action="complaint"):
    dispute: int


class ConfirmVoid(Id, action="void"):
    preview: int


class LogPage(Id, action="log"):
    user: int  # 0 for everyone
    page: int


class BoardPage(Id, action="board"):
    board: Board
    period: Period
    page: int
    season: int | None = None  # a past one


class ChooseBoard(Id, action="board-by"):
    period: Period
    board: Board | None = None


class ChoosePastBoard(Id, action="board-past"):
    season: int
    board: Board | None = None


class ChoosePeriod(Id, action="board-period"):
    board: Board
    period: Period | None = None


class ConfirmForget(Id, action="forget"): ...


class ConfirmSeason(Id, action="season"):
    ending: int


_PLAIN_MOVES: dict[type[InGame], Move] = {
    Leave: moves.Leave(),
    End: moves.End(),
    Begin: moves.Begin(),
    DropTarget: moves.DropTarget(),
    NoSideBet: moves.NoSideBet(),
    Roll: moves.Roll(),
    RollOn: moves.Roll(until_settled=True),
}
_STAKES: dict[str, Stake] = {
    "quarter": Fraction(1, 4),
    "half": Fraction(1, 2),
    "three-quarters": Fraction(3, 4),
    "max": Fraction(1),
    "same": NamedStake.SAME_AGAIN,
    "min": NamedStake.LEAST,
    "ante": NamedStake.ANTE,
}


def _stake(field: int | str) -> Stake:
    return field if isinstance(field, int) else _STAKES[field]


def move_for(id_: InGame) -> Move | None:
    """Return the move that a control makes, if any, exactly as its slash command would."""
    match id_:
        case Join():
            return moves.Join(id_.team)
        case Bench(player=int(player)) if player:
            return moves.Bench(player)
        case Computers(change="add"):
            return moves.AddComputer(id_.seen)
        case Computers(change="remove"):
            return moves.RemoveComputer(id_.seen)
        case Computers():
            return moves.FillSeats()
        case Variant():
            return moves.ChooseRules(variant=id_.variant)
        case MainRule(main=main) | Rule(name="main", value=main):
            return moves.ChooseRules(main=main)
        case Rule(name="nicks"):
            return moves.ChooseRules(nicks=id_.value)
        case Stakes(stakes=stakes) | Rule(value=stakes):
            return moves.ChooseStakes(*(int(n) or None for n in (stakes or "0/0").split("/")))
        case ChooseLanguage(code=str(code)) if code in CODES:
            return moves.ChooseLanguage(code)
        case CallMain():
            return moves.CallMain(id_.main)
        case Vote():
            return moves.Vote(id_.vote == "accept")
        case Pass():
            return moves.PassBox(id_.teammate)
        case Bet(stake=stake):
            is_part = stake in ("quarter", "half", "three-quarters")
            return moves.PlaceBet(_stake(stake), to_fit=is_part)
        case SideBet():
            return moves.PlaceSideBet(id_.on, _stake(id_.stake), to_fit=True)
    return _PLAIN_MOVES.get(type(id_))
