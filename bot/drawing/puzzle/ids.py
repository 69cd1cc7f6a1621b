"""The ids of the puzzle's buttons; see `bot/drawing/ids.py`. None tells anything of an answer."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from bot.drawing.ids import Id
from bot.game.puzzle.progress import Position
from bot.models.puzzles import Level

Main = Annotated[int, Field(ge=5, le=9)]


class Solo(Id):
    public: bool  # whether it may lead to Play and Share, which post in the channel


# These two suit any message, as they answer with a new one. The rest rewrite their own.


class OpenPuzzle(Solo, action="puzzle"): ...


class OpenLessons(Solo, action="learn"): ...


class TurnToPuzzle(Solo, action="puzzle-day"):
    day: date | None = None  # None for today


class InPuzzle(Solo):
    day: date
    try_number: int
    step: int

    @property
    def position(self) -> Position:
        return Position(self.try_number, self.step)


class CallInPuzzle(InPuzzle, action="puzzle-main"):
    main: Main


class StartAgain(InPuzzle, action="puzzle-again"): ...


class AskForAnswer(InPuzzle, action="puzzle-ask"): ...


class ShowAnswer(InPuzzle, action="puzzle-show"): ...


class SharePuzzle(Id, action="puzzle-share"):
    day: date


class TodaysBoard(Id, action="puzzle-board"): ...


class NewPractice(Solo, action="practice-new"):
    level: Level


class Practice(Solo, action="practice"):
    level: Level
    number: int
    mains: Annotated[str, Field(pattern="^[5-9]{0,5}$")]  # called so far, with this button's own
    then: Literal["show"] | None = None


class Lesson(Solo, action="lesson"):
    number: int = 0
    main: Main | None = None
    second_main: Main | None = None
