"""What happened in a move, beyond what the table itself shows. The store books these events."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.counters import Transfer
from bot.game.judge import Outcome
from bot.game.table.state import Parting, PlayerId, Round, Team


class Cause(StrEnum):
    """Why a round stopped short of a settlement."""

    NO_BETS = "no-bets"
    PASSED = "passed"
    TIMED_OUT = "timed-out"
    CASTER_GONE = "caster-gone"
    VOIDED = "voided"
    GAME_OVER = "game-over"


@dataclass(frozen=True, slots=True)
class TableOpened:
    pass


@dataclass(frozen=True, slots=True)
class RolledOff:
    heats: tuple[dict[PlayerId, int], ...]
    winner: PlayerId


@dataclass(frozen=True, slots=True)
class RoundOpened:
    pass


@dataclass(frozen=True, slots=True)
class BoxPassed:
    caster: PlayerId
    cause: Cause


@dataclass(frozen=True, slots=True)
class Nominated:
    caster: PlayerId
    teammate: PlayerId
    returned: dict[PlayerId, int]  # bets against the old caster


@dataclass(frozen=True, slots=True)
class MainProposed:
    pass


@dataclass(frozen=True, slots=True)
class MainRejected:
    main: int


@dataclass(frozen=True, slots=True)
class MainUpheld:
    """It had votes against it, but too few."""

    main: int


@dataclass(frozen=True, slots=True)
class MainSet:
    pass


@dataclass(frozen=True, slots=True)
class BetsIn:
    """The caster may now throw."""


@dataclass(frozen=True, slots=True)
class Thrown:
    """One throw, or all those of one Roll on."""

    by_bot: bool


@dataclass(frozen=True, slots=True)
class RoundClosed:
    round: Round
    outcome: Outcome
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class BetsVoided:
    """Bets of a round that was already settled."""

    number: int
    bettors: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class CapRaised:
    """Stacks can hold bets far below the cap, so this has the coming round's antes instead."""

    played: int  # the rounds that brought it about
    antes: dict[PlayerId, int]
    in_full: int = 0  # the ante, were stacks no obstacle


@dataclass(frozen=True, slots=True)
class GameOver:
    pass


@dataclass(frozen=True, slots=True)
class JoinedLate:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class WillLeave:
    """The dice are out, so they keep their seat until the round is settled."""

    player: PlayerId


@dataclass(frozen=True, slots=True)
class StoodUp:
    player: PlayerId
    stack: int
    parting: Parting
    teams: dict[Team, int] = field(default_factory=dict)  # their totals, without this stack
    remaining: int | None = None  # counters at the table, if that is now below its target


@dataclass(frozen=True, slots=True)
class WentOut:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class Benched:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class NewHost:
    player: PlayerId


# A turn event restarts the table's clock, from when it is shown. A seat event leaves it running.
TurnEvent = (
    TableOpened
    | RolledOff
    | RoundOpened
    | BoxPassed
    | Nominated
    | MainProposed
    | MainRejected
    | MainUpheld
    | MainSet
    | BetsIn
    | Thrown
    | RoundClosed
    | CapRaised
    | GameOver
)
SeatEvent = JoinedLate | WillLeave | StoodUp | WentOut | Benched | NewHost
Event = TurnEvent | SeatEvent | Transfer | BetsVoided
