"""What Discord is owed for a night, beside its tables. Each errand is safe to run twice."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.game.table.state import PlayerId


class Sheet(StrEnum):
    """A message that is kept up to date."""

    CARD = "card"
    BRACKET = "bracket"


class Word(StrEnum):
    CHAMPION = "champion"
    NEW_CHAMPION = "new-champion"
    CALLED_OFF = "called-off"
    ROLE_GONE = "role-gone"
    ROLE_OUT_OF_REACH = "role-out-of-reach"
    ROLE_TOO_POWERFUL = "role-too-powerful"


@dataclass(frozen=True, slots=True)
class Draw:
    sheet: Sheet
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Summon:
    players: tuple[PlayerId, ...]
    kind: Literal["summon"] = "summon"


@dataclass(frozen=True, slots=True)
class PostHeat:
    """The line from which a heat's thread will hang."""

    heat_index: int  # in the latest stage
    tries: int = 0  # lines that came to nothing
    kind: Literal["post-heat"] = "post-heat"


@dataclass(frozen=True, slots=True)
class OpenThread:
    heat_index: int
    message: int  # a message can have only one thread, which takes its id
    tries: int = 0
    kind: Literal["open-thread"] = "open-thread"


@dataclass(frozen=True, slots=True)
class Announce:
    word: Word
    player: PlayerId | None = None
    entry: int | None = None  # in the log, which keeps the free text
    kind: Literal["announce"] = "announce"


@dataclass(frozen=True, slots=True)
class MoveRole:
    role: int
    user: int
    give: bool
    kind: Literal["move-role"] = "move-role"


Task = Draw | Summon | PostHeat | OpenThread | Announce | MoveRole


@dataclass(frozen=True, slots=True)
class Errand:
    id: int  # never used again, and errands are run in its order
    night: int
    task: Task
