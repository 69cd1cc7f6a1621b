"""Making a puzzle from a name: draw rows of throws until one has one answer, and is hard enough.

A day's puzzle must be the same in every release. So change nothing here that alters a draw.
"""

import hashlib
from collections.abc import Container, Iterator
from itertools import count
from typing import NamedTuple

from bot.game.dice import faces_in
from bot.game.judge import MAINS, Outcome
from bot.game.puzzle.rounds import Mains, Throws, play_round, replay

THROWS = 12
FEWEST_USED = 10


class Puzzle(NamedTuple):
    throws: Throws
    answer: Mains


class Difficulty(NamedTuple):
    # Sequences of one to four mains that win their rounds, but do not begin the answer.
    false_starts: Container[int]
    passes_up_a_nick: bool | None  # None if it may or may not


WEEK = (
    Difficulty(range(2, 5), passes_up_a_nick=False),  # on Monday, a nick is never a trap
    Difficulty(range(5, 9), passes_up_a_nick=None),
    Difficulty(range(9, 13), passes_up_a_nick=True),
    Difficulty(range(13, 17), passes_up_a_nick=True),
    Difficulty(range(17, 22), passes_up_a_nick=True),
    Difficulty(range(22, 29), passes_up_a_nick=True),
    Difficulty(range(29, 206), passes_up_a_nick=True),  # there are 205 such sequences
)


def draws(name: str, difficulty: Difficulty) -> Iterator[Puzzle | None]:
    """Yield None for each row that will not do. About one in 200 will."""
    return (_as_puzzle(throws, difficulty) for throws in _rows(name))


def _rows(name: str) -> Iterator[Throws]:
    for counter in count():
        faces = faces_in(hashlib.sha256(f"{name}:{counter}".encode()).digest())
        if len(faces) >= 2 * THROWS:
            yield tuple(faces[2 * n] + faces[2 * n + 1] for n in range(THROWS))


def _as_puzzle(throws: Throws, difficulty: Difficulty) -> Puzzle | None:
    unbeaten = list(_unbeaten(throws))
    answers = [mains for mains in unbeaten if len(mains) == len(MAINS)]
    if len(answers) != 1 or len(unbeaten) - len(MAINS) not in difficulty.false_starts:
        return None
    puzzle = Puzzle(throws, answers[0])
    is_long = THROWS - len(replay(*puzzle).left) >= FEWEST_USED
    suits = difficulty.passes_up_a_nick in (None, _passes_up_a_nick(puzzle))
    return puzzle if is_long and suits else None


def _unbeaten(throws: Throws, called: Mains = ()) -> Iterator[Mains]:
    """Yield every sequence of mains that goes on from `called`, and wins all its rounds."""
    for main in MAINS:
        if main not in called and (round_ := play_round(throws, main)).won:
            yield (*called, main)
            yield from _unbeaten(throws[len(round_.throws) :], (*called, main))


def _passes_up_a_nick(puzzle: Puzzle) -> bool:
    """Return whether the answer calls a main that does not nick, where an unused one would."""
    return any(
        play_round(round_.throws, unused).outcome is Outcome.NICK
        for number, round_ in enumerate(replay(*puzzle).rounds, 1)
        if round_.outcome is not Outcome.NICK
        for unused in puzzle.answer[number:]
    )
