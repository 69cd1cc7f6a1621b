"""What a night's rules have to tell, beside the night itself."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.night.state import Night
from bot.game.table.state import PlayerId


@dataclass(frozen=True, slots=True)
class TimeMoved: ...


@dataclass(frozen=True, slots=True)
class EntrantsCalled: ...


@dataclass(frozen=True, slots=True)
class StageDrawn: ...


@dataclass(frozen=True, slots=True)
class Crowned: ...


@dataclass(frozen=True, slots=True)
class Rescored:
    """A void has changed a result of a night that is over."""

    was_champion: PlayerId


@dataclass(frozen=True, slots=True)
class CalledOff:
    still_in: tuple[PlayerId, ...]


NightEvent = TimeMoved | EntrantsCalled | StageDrawn | Crowned | Rescored | CalledOff


class Decided(NamedTuple):
    """A night after a rule that may move it on, and what happened, if anything did."""

    night: Night
    event: NightEvent | None = None
