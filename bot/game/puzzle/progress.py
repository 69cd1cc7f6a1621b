"""One person's tries at one puzzle."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.game.puzzle.rounds import Mains, Throws, replay

TRIES_SHARED = 6


class PuzzleEnding(StrEnum):
    SOLVED = "solved"
    SHOWN = "shown"


class Position(NamedTuple):
    """What a button was drawn for. Every move leads to a new one, or to an ending."""

    try_number: int  # from 1
    step: int  # rounds won in that try


@dataclass(frozen=True)
class Progress:
    failed: int = 0  # tries that were lost, or started again
    earlier: tuple[Mains, ...] = ()  # the latest of those, as many as a shared result shows
    mains: Mains = ()  # of the present try
    ending: PuzzleEnding | None = None

    @property
    def position(self) -> Position:
        return Position(self.failed + 1, len(self.mains))

    @property
    def tries(self) -> int:
        """The score. A try counts from its first call."""
        return self.failed + bool(self.mains)

    def is_at(self, position: Position) -> bool:
        return not self.ending and self.position == position

    def call(self, throws: Throws, main: int) -> "Progress":
        if main in self.mains:
            return self
        called = replace(self, mains=(*self.mains, main))
        played = replay(throws, called.mains)
        if played.is_lost:
            return called.start_again()
        return replace(called, ending=PuzzleEnding.SOLVED) if played.is_won else called

    def start_again(self) -> "Progress":
        if not self.mains:
            return self
        return Progress(self.failed + 1, (*self.earlier, self.mains)[1 - TRIES_SHARED :])

    def give_up(self) -> "Progress":
        return replace(self, ending=PuzzleEnding.SHOWN)
