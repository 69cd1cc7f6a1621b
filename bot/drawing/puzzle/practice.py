"""A puzzle that counts for nothing. Nothing of it is stored: its buttons carry the mains called."""

from functools import partial

from bot.drawing.controls import Style, button, panel
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import todays_puzzle
from bot.drawing.puzzle.throws import (
    finished,
    in_play,
    main_buttons,
    puzzle_embed,
    start_again_button,
)
from bot.game.puzzle.generator import Puzzle
from bot.game.puzzle.rounds import digits, from_digits, replay
from bot.i18n.language import Language, phrase
from bot.models.puzzles import Level

_LEVELS = {Level.EASY: phrase("Easy"), Level.HARD: phrase("Hard")}


def practice_message(tapped: ids.Practice, puzzle: Puzzle, lang: Language) -> Message:
    say, public = lang.say, tapped.public
    title = " · ".join((say("Practice"), say(_LEVELS[tapped.level])))
    is_shown = tapped.then == "show"
    played = replay(puzzle.throws, puzzle.answer if is_shown else from_digits(tapped.mains))
    style = Style.primary if played.is_won else Style.secondary
    others = [
        *(button(say(label), ids.NewPractice(public, to), style) for to, label in _LEVELS.items()),
        todays_puzzle(lang, public),
    ]
    if played.is_won:
        heading = say("The answer:") if is_shown else say("**Solved!**")
        embed = puzzle_embed(title, heading, finished(played, lang), "", say("Another one?"))
        return Message(embeds=[embed], view=panel(others))
    try_ = replay(puzzle.throws, ()) if played.is_lost else played
    this = partial(ids.Practice, public, tapped.level, tapped.number)
    mains = main_buttons(try_, lambda main: this(digits((*try_.mains, main))))
    moves = [start_again_button(try_, this(""), lang), button(say("Show me"), this("", "show"))]
    embed = puzzle_embed(title, in_play(try_, played, lang), footer=say("Practice is not scored."))
    return Message(embeds=[embed], view=panel(mains, moves, others))
