"""A move in the making, and the little it may know of the world outside."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from bot.game.dice import Dice
from bot.game.events import Event
from bot.game.refusals import Refused, Why
from bot.game.table.position import require_in_play
from bot.game.table.state import InRound, Phase, PlayerId, Table, Voting


class Played(NamedTuple):
    """The table after a move, and what happened on the way."""

    table: Table
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class World:
    now: float
    salt: int
    dice: Callable[[str, int, int], Dice]  # of a secret, a throw's number and a salt
    random: Random  # for the roll-off and computers' whims, never for a round's dice
    fresh_secret: Callable[[], str]
    next_round_number: Callable[[], int]
    purse: Callable[[PlayerId], int]  # for a stake from the rail


@dataclass(slots=True)
class Step:
    """The working state of one move. A refusal discards it, so callers see only frozen values."""

    table: Table
    world: World
    events: list[Event] = field(default_factory=list)

    def result(self) -> Played:
        return Played(self.table, tuple(self.events))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def change_seat(self, player: PlayerId, **changes: Any) -> None:
        seats = self.table.seats
        self.change(seats=tuple(replace(s, **changes) if s.player == player else s for s in seats))

    def add_to_stack(self, player: PlayerId, amount: int) -> None:
        seat = self.table.seat(player)
        went_out = self.table.turn if seat.stack > 0 >= seat.stack + amount else seat.went_out
        self.change_seat(player, stack=seat.stack + amount, went_out=went_out)

    def wait_for(self, phase: Phase, seconds: int | None = None) -> None:
        """Await something new: old buttons go stale and the clock restarts."""
        now = self.world.now
        deadline = now + (seconds or self.table.clocks.turn_seconds)
        self.change(phase=phase, turn=self.table.turn + 1, turn_began=now, deadline=deadline)

    def require_caster(self, player: PlayerId) -> InRound:
        require_in_play(self.table, player)
        phase = self.table.in_round()
        if player != phase.round.caster:
            raise Refused(Why.NOT_CASTER)
        if isinstance(phase, Voting):
            raise Refused(Why.VOTE_UNDER_WAY, main=phase.main)
        return phase
