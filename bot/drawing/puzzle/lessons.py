"""Learning the game in four taps. Each step is at most 30 words, and nothing of it is stored."""

from functools import partial
from typing import NamedTuple

from bot.drawing.controls import Style, button, panel
from bot.drawing.ids import Play
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import todays_puzzle
from bot.drawing.puzzle.throws import LOST, main_buttons, puzzle_embed, throws_to_come, verdict
from bot.game.puzzle.rounds import Throws, play_round
from bot.i18n.language import Language, phrase


class Lesson(NamedTuple):
    throws: Throws
    text: str
    hint: str | None = None  # after a main that loses


LESSONS = (
    Lesson(
        (8,),
        phrase(
            "Tap a number to call your *main*. If your first throw matches it, you win: a *nick*. "
            "These dice are loaded, and you will throw:"
        ),
        phrase("To nick, call the number that you will throw:"),
    ),
    Lesson(
        (11,),
        phrase(
            "First throws of 2, 3, 11 or 12 lose: *out*. But 11 wins for main 7, and 12 for 6 or 8:"
        ),
        phrase("11 is out for every main but 7. Try again:"),
    ),
    Lesson(
        (4, 2, 4),
        phrase(
            "Any other first throw is a target, your *chance*. Throw it again to win. Later throws "
            "are never out. Call any main:"
        ),
    ),
    Lesson(
        (10, 5, 8, 6, 7, 10),
        phrase("But if your main comes before your chance returns, you lose. Only one main wins:"),
        phrase("Which main does not come between the two 10s?"),
    ),
)
_AT_A_TABLE = phrase(
    "At a table the dice are hidden, so you call your main and hope. The others bet against you."
)


def lesson_message(tapped: ids.Lesson, lang: Language) -> Message:
    """Draw a lesson or, after a main that wins it, the next. Without `public`, it has no Play."""
    number, public, said, is_lost = tapped.number, tapped.public, None, False
    if tapped.main and number < len(LESSONS):
        round_ = play_round(LESSONS[number].throws, tapped.main)
        # The first lesson is lost to a chance that never comes, which it has not yet taught.
        missed = f"{LOST} {round_.main} ≠ {round_.throws[0]}\n"
        said = f"{verdict(round_, lang)}\n" if round_.outcome else missed
        is_lost = not round_.won
        number += round_.won
    title = " · ".join((lang.say("Learn"), f"{min(number, len(LESSONS)) + 1}/{len(LESSONS) + 1}"))
    if number >= len(LESSONS):
        play = [button(lang.say("Play"), Play(), Style.success)] if public else []
        embed = puzzle_embed(title, said, lang.say(_AT_A_TABLE))
        return Message(
            embeds=[embed], view=panel([*play, todays_puzzle(lang, public, Style.success)])
        )
    lesson = LESSONS[number]
    text = lang.say(lesson.hint if is_lost and lesson.hint else lesson.text)
    embed = puzzle_embed(title, said, text, throws_to_come(lesson.throws))
    return Message(
        embeds=[embed], view=panel(main_buttons(None, partial(ids.Lesson, public, number)))
    )
