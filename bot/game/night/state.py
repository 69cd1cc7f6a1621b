"""A night and its heats. These values are what its snapshot stores."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.game.table.state import Ending, PlayerId

FEWEST, MOST = 4, 200


class State(StrEnum):
    OPEN = "open"
    CALLING = "calling"  # the entrants have been pinged, and may press Ready
    RUNNING = "running"
    OVER = "over"
    OFF = "off"


class Off(StrEnum):
    """Why a night was called off."""

    IDLE = "idle"
    LATE = "late"  # the bot was away when it was due
    AWAY = "away"  # for over an hour, once it was under way
    TOO_FEW = "too-few"
    NOBODY_LEFT = "nobody-left"
    CANCELLED = "cancelled"
    NO_THREAD = "no-thread"  # or Discord refused a table in some other way
    CHANNEL_LOST = "channel-lost"
    FAULT = "fault"


class Reminding(StrEnum):
    """Whom a night has yet to remind of its time."""

    EVERYONE = "everyone"
    LIST = "list"  # the channel's, of those who have asked to be called
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class Plan:
    """What the moderator asked for."""

    opener: PlayerId
    variant: str = "gaming-house"
    rounds: int = 10
    when: float | None = None  # by the calendar
    weekly: str | None = None  # its series' time this week, by the clocks of `timezone`; ISO form
    role: int | None = None
    language: str = "en"  # of its public messages, and its tables'
    timezone: str = "UTC"  # the server's when it was opened; a series keeps it until moved


@dataclass(frozen=True, slots=True)
class Result:
    """How a table ended, as far as the bracket cares."""

    ending: Ending
    stacks: dict[PlayerId, int]  # of those who came, and stayed
    moved: tuple[PlayerId, ...]
    places: dict[PlayerId, int] = field(default_factory=dict)  # as `placings` has them


@dataclass(frozen=True, slots=True)
class Heat:
    """One table of a night. The final is a stage with only one."""

    players: tuple[PlayerId, ...]
    qualifiers: int  # how many go through
    game: int | None = None  # with `channel`, None until it has somewhere to be played
    channel: int | None = None
    result: Result | None = None
    through: tuple[PlayerId, ...] = ()
    dice: dict[PlayerId, tuple[int, ...]] = field(default_factory=dict)  # thrown to settle ties
    delayed_until: float | None = None  # by the calendar, if Discord has put off its thread


Stage = tuple[Heat, ...]


@dataclass(frozen=True, slots=True)
class Night:
    number: int  # within its server
    channel: int
    plan: Plan
    state: State = State.OPEN
    entrants: tuple[PlayerId, ...] = ()
    ready: tuple[PlayerId, ...] = ()
    withdrawn: tuple[PlayerId, ...] = ()  # since it began
    removed: tuple[PlayerId, ...] = ()  # by a moderator, from its card, a table or a rail
    stages: tuple[Stage, ...] = ()
    champion: PlayerId | None = None
    off: Off | None = None
    called_off_before: int = 0  # nights of its series, in a row
    first_night: int | None = None  # of its series, if this is a later one
    regulars: dict[PlayerId, int] = field(default_factory=dict)  # and their missed Readys in a row
    wait_id: int = 0  # rises whenever a wait starts afresh
    reminding: Reminding = Reminding.EVERYONE
    list_called_at: float | None = None  # which happens once, however the night is moved
    active_at: float | None = field(default=None, compare=False)  # to the minute, by the calendar

    @property
    def is_live(self) -> bool:
        return self.state not in (State.OVER, State.OFF)

    @property
    def series(self) -> int:
        """What it shares with the other nights of its series, and with no others."""
        return self.first_night or self.number

    @property
    def takes_entrants(self) -> bool:
        return self.state in (State.OPEN, State.CALLING)

    @property
    def heats(self) -> Stage:
        """Those of the latest stage."""
        return self.stages[-1] if self.stages else ()

    @property
    def is_between_stages(self) -> bool:
        return self.state is State.RUNNING and all(heat.result for heat in self.heats)

    @property
    def still_in(self) -> list[PlayerId]:
        if self.state is not State.RUNNING:
            return list(self.entrants) if self.is_live else []
        going_on = (heat.through if heat.result else heat.players for heat in self.heats)
        return [p for players in going_on for p in players if p not in self.withdrawn]

    def find(self, game: int) -> tuple[int, int]:
        """The stage of a game, and its place in that, both counted from 0."""
        return next(
            (stage, heat_index)
            for stage, heats in enumerate(self.stages)
            for heat_index, heat in enumerate(heats)
            if heat.game == game
        )

    def heat_at(self, game: int) -> Heat:
        stage, heat_index = self.find(game)
        return self.stages[stage][heat_index]
