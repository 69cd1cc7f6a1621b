"""The public messages of a night, beside those of its tables."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.table.state import PlayerId
from bot.models.news import PointsLeader
from bot.models.outbox import Spec


@dataclass(frozen=True)
class NightSpec(Spec):
    """Each is drawn from the night as it stands when its turn comes."""

    owner = "night"

    night: int


@dataclass(frozen=True)
class Card(NightSpec):
    is_checked = True

    is_open: bool

    @property
    def is_reposted(self) -> bool:
        return self.is_open


@dataclass(frozen=True)
class Bracket(NightSpec):
    is_checked = True


@dataclass(frozen=True)
class Summons(NightSpec):
    """The call to press Ready."""

    players: tuple[PlayerId, ...]


@dataclass(frozen=True)
class Reminder(NightSpec):
    players: tuple[PlayerId, ...]  # entrants, and then those of the channel's list
    is_past: bool = False  # it stays only to tell the list why they were pinged

    @property
    def is_final(self) -> bool:
        return self.is_past

    @property
    def is_reposted(self) -> bool:
        return not self.is_past


@dataclass(frozen=True)
class Moved(NightSpec):
    players: tuple[PlayerId, ...]


@dataclass(frozen=True)
class HeatLine(NightSpec):
    """The line from which a heat's thread will hang."""

    is_final = True

    heat_index: int  # in the latest stage
    tries: int = 0  # earlier lines that came to nothing


class Topic(StrEnum):
    CHAMPION = "champion"
    NEW_CHAMPION = "new-champion"
    NEW_LEADER = "new-leader"
    RULING = "ruling"
    CALLED_OFF = "called-off"
    KEEPS_VANISHING = "keeps-vanishing"
    ROLE_GONE = "role-gone"
    ROLE_OUT_OF_REACH = "role-out-of-reach"
    ROLE_TOO_POWERFUL = "role-too-powerful"


@dataclass(frozen=True)
class Notice(NightSpec):
    topic: Topic
    player: PlayerId | None = None
    entry: int | None = None  # in the log, which keeps the free text
    leader: PointsLeader | None = None  # of the season, if this night has changed that
    pings: tuple[PlayerId, ...] = ()
    next_week: int | None = None  # the number of the night that follows

    @property
    def is_final(self) -> bool:
        return self.player is None  # a void can change a champion's card


@dataclass(frozen=True)
class FormerChampion(NightSpec):
    """What is left of the card of a champion whose title a void has taken."""

    is_reposted = False

    link: tuple[int, int] | None = None  # the new card's channel and message, once it has them


NightMessage = Card | Bracket | Summons | Reminder | Moved | HeatLine | Notice | FormerChampion


def key_of(night: int, *parts: object) -> str:
    """Return the key of one of a night's messages or jobs."""
    return ":".join(map(str, ("night", night, *parts)))
