"""Playing rounds along a row of known throws, under the classic rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.game.judge import MAINS, Outcome, judge

NICKS = "classic"

Throws = tuple[int, ...]  # totals
Mains = tuple[int, ...]  # in the order of calling


class PuzzleRound(NamedTuple):
    main: int
    throws: Throws  # that it took
    outcome: Outcome | None  # None if the throws ran out

    @property
    def won(self) -> bool:
        return self.outcome is not None and self.outcome.caster_won


def play_round(throws: Throws, main: int) -> PuzzleRound:
    for taken, total in enumerate(throws):
        if outcome := judge(total, main, throws[0] if taken else None, NICKS):
            return PuzzleRound(main, throws[: taken + 1], outcome)
    return PuzzleRound(main, throws, None)


@dataclass(frozen=True)
class Try:
    rounds: tuple[PuzzleRound, ...]
    left: Throws

    @property
    def mains(self) -> Mains:
        return tuple(round_.main for round_ in self.rounds)

    @property
    def wins(self) -> int:
        return sum(round_.won for round_ in self.rounds)

    @property
    def is_lost(self) -> bool:
        return self.wins < len(self.rounds)

    @property
    def is_won(self) -> bool:
        return self.wins == len(MAINS)

    @property
    def is_stuck(self) -> bool:
        return not (self.left or self.is_won)


def replay(throws: Throws, mains: Iterable[int]) -> Try:
    """Play a round for each main. Each takes up the throws where the last left off."""
    rounds = []
    for main in mains:
        rounds.append(round_ := play_round(throws, main))
        throws = throws[len(round_.throws) :]
    return Try(tuple(rounds), throws)


def digits(mains: Mains) -> str:
    """Return mains as the database and a button's id have them, such as `598`."""
    return "".join(map(str, mains))


def from_digits(text: str) -> Mains:
    return tuple(map(int, text))
