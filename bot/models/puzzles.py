"""Which puzzle a date or a practice has, and the public message of those who solved it."""

import time
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import lru_cache

from bot.game.puzzle.generator import WEEK, Difficulty, Puzzle, draws
from bot.game.table.state import PlayerId
from bot.models.outbox import Spec


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


_AS_HARD_AS = {Level.EASY: WEEK[0], Level.HARD: WEEK[5]}


@lru_cache(maxsize=16)
def daily_puzzle(day: date) -> Puzzle:
    return _generate(f"daily:{day}", WEEK[day.weekday()])


@lru_cache(maxsize=256)
def practice_puzzle(level: Level, number: int) -> Puzzle:
    return _generate(f"practice:{level}:{number}", _AS_HARD_AS[level])


def _generate(name: str, difficulty: Difficulty) -> Puzzle:
    """Take the first draw that will do. That can be 100 ms of work, so call this on a thread."""
    drawn = draws(name, difficulty)
    while (puzzle := next(drawn)) is None:
        time.sleep(0.0001)  # or a move would wait for the GIL after each of its SQL statements
    return puzzle


@dataclass(frozen=True)
class DayShares(Spec):
    owner = "puzzle"

    day: date
    players: tuple[PlayerId, ...]  # in the order of sharing
    language: str
