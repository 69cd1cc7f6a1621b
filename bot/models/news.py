"""What a channel can be told: the rules' events, and a few things that the rules never see."""

from dataclasses import dataclass

from bot.game.events import SeatEvent, TurnEvent
from bot.game.table.state import PlayerId


@dataclass(frozen=True, slots=True)
class Ruling:
    """A moderator's act. Its free text stays in the log, where it can be forgotten."""

    entry: int


@dataclass(frozen=True, slots=True)
class Corrected:
    """What is left of a result that a void has changed."""

    by: int | None  # the new result's message, unless that could not be posted


@dataclass(frozen=True, slots=True)
class Redrawn:
    """The table is wanted at the bottom of the channel again."""


@dataclass(frozen=True, slots=True)
class NewLeader:
    player: PlayerId
    winnings: int


@dataclass(frozen=True, slots=True)
class PointsLeader:
    player: PlayerId
    points: int


@dataclass(frozen=True, slots=True)
class BestGame:
    player: PlayerId
    gain: int


@dataclass(frozen=True, slots=True)
class Ping:
    players: tuple[PlayerId, ...]


News = (
    Ping
    | TurnEvent
    | SeatEvent
    | Ruling
    | Corrected
    | Redrawn
    | NewLeader
    | PointsLeader
    | BestGame
)
