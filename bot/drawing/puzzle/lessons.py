"""Learning the game by winning it. Each step is at most 30 words, and nothing of it is stored."""

from functools import partial
from typing import NamedTuple

from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.ids import Play
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import todays_puzzle
from bot.drawing.puzzle.throws import (
    main_buttons,
    puzzle_embed,
    rounds_played,
    throws_to_come,
    under_way,
    verdict,
)
from bot.drawing.text import lines
from bot.game.puzzle.rounds import Throws, replay
from bot.i18n.language import Language, phrase


class Lesson(NamedTuple):
    throws: Throws
    text: str
    hint: str | None = None  # after a main that does not win
    moral: str | None = None  # once it is won
    rounds: int = 1


LESSONS = (
    Lesson(
        (8,),
        phrase(
            "Pick a number, your *main*, and throw two dice. If the first throw is your main, you "
            "win. These dice are loaded, and will total:"
        ),
        phrase("With main **{main}**, the round would go on. To win at once, match the throw:"),
        phrase("A *nick* is a win on the first throw."),
    ),
    Lesson(
        (11,),
        phrase(
            "A first throw of 2, 3, 11 or 12 loses: *out*. But 11 wins for main 7, and 12 for 6 "
            "or 8. Pick a main:"
        ),
        phrase("11 is out for every main but 7. Try again:"),
    ),
    Lesson(
        (4, 2, 4),
        phrase(
            "Any other first throw becomes your *chance*. You throw on, and win if it comes "
            "again. Pick any main for these three throws:"
        ),
        moral=phrase("4 was your chance. The 2 did no harm: only a first throw can be out."),
    ),
    Lesson(
        (10, 5, 8, 6, 7, 10),
        phrase(
            "Once you have a chance, your main turns against you: throw it before the chance "
            "comes again, and you lose. Pick the one safe main:"
        ),
        phrase("Which main does not come between the two 10s?"),
    ),
    Lesson(
        (4, 6, 4, 9),
        phrase(
            "In the daily puzzle, a round uses up its throws, and the next begins with those "
            "left. Win two rounds, with different mains:"
        ),
        phrase("Try again. Avoid 6, and save 9 for the second round:"),
        rounds=2,
    ),
)
_AT_A_TABLE = phrase(
    "That is the game. At a table nobody knows the throws, so you pick your main and hope. The "
    "others bet against you."
)


def lesson_message(tapped: ids.Lesson, lang: Language) -> Message:
    """Draw a lesson, as far as it has been played. Without `public`, the last page has no Play."""
    number = min(tapped.number, len(LESSONS))
    if number < len(LESSONS):
        text, buttons = _step(LESSONS[number], tapped, lang)
    else:
        text, buttons = lang.say(_AT_A_TABLE), [todays_puzzle(lang, tapped.public, Style.success)]
        if tapped.public:
            buttons.insert(0, button(lang.say("Play"), Play(), Style.success))
    title = " · ".join((lang.say("Learn"), f"{number + 1}/{len(LESSONS) + 1}"))
    return Message(embeds=[puzzle_embed(title, text)], view=panel(buttons))


def _step(lesson: Lesson, tapped: ids.Lesson, lang: Language) -> tuple[str, list[Control]]:
    played = replay(lesson.throws, filter(None, (tapped.main, tapped.second_main)))
    if played.wins == lesson.rounds:
        onward = button(
            lang.say("Next ▶"), ids.Lesson(tapped.public, tapped.number + 1), Style.success
        )
        moral = lesson.moral and f"\n{lang.say(lesson.moral)}"
        return lines(rounds_played(played, lang), moral), [onward]
    if played.is_lost:
        # The first lesson only lacks the throws to go on, which is no loss at a table.
        lost = verdict(played.rounds[-1], lang) if tapped.number else None
        hint = lang.say(lesson.hint or lesson.text, main=tapped.main)
        text, played = lines(lost, hint, throws_to_come(lesson.throws)), replay(lesson.throws, ())
    elif played.rounds:
        text = under_way(played, lang)
    else:
        text = lines(lang.say(lesson.text), throws_to_come(lesson.throws))
    return text, main_buttons(
        played, partial(ids.Lesson, tapped.public, tapped.number, *played.mains)
    )
