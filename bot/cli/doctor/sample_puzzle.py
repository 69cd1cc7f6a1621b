"""The puzzle's messages. They are of a day long past, so that they give nothing away."""

from collections.abc import Iterator
from datetime import date

from bot.cli.doctor.sample_game import HOST
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import daily_message
from bot.drawing.puzzle.lessons import lesson_message
from bot.drawing.puzzle.practice import practice_message
from bot.drawing.puzzle.results import shared_result
from bot.drawing.text import Names
from bot.game.puzzle.progress import Ending, Progress
from bot.manager.puzzle import PuzzleContext
from bot.models.puzzles import Level, SharedResult, daily_puzzle, practice_puzzle
from bot.store.puzzle.days import Calendar, PuzzleDay
from bot.store.puzzle.results import Turnout

_DAY = date(2001, 1, 1)


def puzzle_samples(names: Names) -> Iterator[tuple[str, Message]]:
    lang, puzzle = names.lang, daily_puzzle(_DAY)
    for kind, progress in (
        ("puzzle", Progress(mains=puzzle.answer[:2])),
        ("solved puzzle", Progress(mains=puzzle.answer, ending=Ending.SOLVED)),
    ):
        own, calendar = PuzzleDay(_DAY, progress), Calendar(_DAY, None, 0, _DAY)
        context = PuzzleContext(own, calendar, streak=1, is_first=True, turnout=Turnout(1, 1, 1))
        yield kind, daily_message(context, puzzle, lang, public=False)
    yield "shared result", shared_result(SharedResult(HOST, _DAY, 2, (2, 5), 1, "en"), names)
    practice = ids.Practice(False, Level.EASY, number=0, mains="")
    yield "practice", practice_message(practice, practice_puzzle(Level.EASY, 0), lang)
    yield "lesson", lesson_message(ids.Lesson(public=False), lang)
