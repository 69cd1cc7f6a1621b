"""The public messages that get people to a table."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game.table.state import PlayerId
from bot.models.outbox import Spec


class CallState(StrEnum):
    OPEN = "open"
    FULL = "full"
    BEGUN = "begun"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Call(Spec):
    owner = "lobby"

    caller: PlayerId  # or the host, once they have left the lobby
    call_list: int  # the channel whose list they are on
    called: tuple[PlayerId, ...]
    at: float
    language: str
    game: int
    state: CallState = CallState.OPEN
    came_and_went: tuple[PlayerId, ...] = ()  # those of `called` who took a seat, and gave it up

    @property
    def is_final(self) -> bool:
        return self.state in (CallState.BEGUN, CallState.CLOSED)

    @property
    def is_reposted(self) -> bool:
        return False

    @property
    def stays_if_stale(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class HostPing(Spec):
    """It is deleted if the host answers, and stays to name their heir if they go."""

    owner = "lobby"

    game: int
    host: PlayerId
    language: str
    heir: PlayerId | None = None

    @property
    def is_final(self) -> bool:
        return self.heir is not None

    @property
    def is_reposted(self) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class Home(Spec):
    owner = "home"
    is_interactive = True

    language: str
    is_welcome: bool = False  # in the system channel, which is no place for a table
    has_calls: bool = True
    has_allowance: bool = True

    @property
    def is_final(self) -> bool:
        return True
