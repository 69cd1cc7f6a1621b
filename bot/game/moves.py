"""Everything that can be done at a table, by a player, a clock or a moderator."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from bot.game.table.state import Backing, Ending, PlayerId, Team


class NamedStake(Enum):
    SAME_AGAIN = "same"
    ANTE = "ante"  # stay with the bet that stands, compulsory or not
    LEAST = "min"  # the smallest bet allowed, which is still a bet


Stake = int | Fraction | NamedStake  # counters, a share of the limit, or one that the table knows


@dataclass(frozen=True)
class Join:
    team: Team | None = None


@dataclass(frozen=True)
class HoldRematch:
    """Take a seat at a rematch, and have it wait for Begin."""


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class AddComputer:
    seen: int | None = None  # how many a button was drawn with, so that a second tap does nothing


@dataclass(frozen=True)
class FillSeats:
    """Add as many computers as it takes to begin."""


@dataclass(frozen=True)
class RemoveComputer:
    seen: int | None = None


@dataclass(frozen=True)
class ChooseRules:
    variant: str | None = None
    main: str | None = None
    nicks: str | None = None


@dataclass(frozen=True)
class ChooseLanguage:
    code: str


@dataclass(frozen=True)
class ChooseStakes:
    fixed_bet: int | None = None
    max_bet: int | None = None


@dataclass(frozen=True)
class DropTarget:
    """Play to the variant's own finish, when the seats have made the host's unworkable."""


@dataclass(frozen=True)
class CallPlayers:
    """Keep a lobby open for those whom the manager then pings."""


@dataclass(frozen=True)
class StillHere:
    """A host's answer to being fetched, as any move of theirs would be."""


@dataclass(frozen=True)
class Begin:
    pass


@dataclass(frozen=True)
class End:
    pass


@dataclass(frozen=True)
class Bench:
    player: PlayerId


@dataclass(frozen=True)
class CallMain:
    main: int


@dataclass(frozen=True)
class Vote:
    accept: bool


@dataclass(frozen=True)
class PassBox:
    to: PlayerId | None = None


@dataclass(frozen=True)
class PlaceBet:
    stake: Stake
    to_fit: bool = False  # a button's share is everyone's, so it is raised to one's least bet


@dataclass(frozen=True)
class PlaceSideBet:
    on: Backing
    stake: Stake
    to_fit: bool = False  # a button's stake is everyone's, so it gives way to what one may bet


@dataclass(frozen=True)
class NoSideBet:
    pass


@dataclass(frozen=True)
class Roll:
    until_settled: bool = False


@dataclass(frozen=True)
class Tick:
    """Do whatever has fallen due. A timer that is early or late does no harm."""


@dataclass(frozen=True)
class Kick:
    player: PlayerId


@dataclass(frozen=True)
class Stop:
    """End the game over the host's head."""

    ending: Ending


Move = (
    Join
    | HoldRematch
    | Leave
    | AddComputer
    | FillSeats
    | RemoveComputer
    | ChooseRules
    | ChooseLanguage
    | ChooseStakes
    | DropTarget
    | CallPlayers
    | StillHere
    | Begin
    | End
    | Bench
    | CallMain
    | Vote
    | PassBox
    | PlaceBet
    | PlaceSideBet
    | NoSideBet
    | Roll
    | Tick
    | Kick
    | Stop
)
