"""What others see of someone's puzzles, and the buttons that lead them to their own."""

from bot.drawing.controls import Control, button, panel
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.throws import LOST, WON
from bot.drawing.text import Names, lines
from bot.game.judge import MAINS
from bot.i18n.language import Language
from bot.models.puzzles import SharedResult
from bot.store.puzzles import Record


def puzzle_button(lang: Language, *, public: bool = True) -> Control:
    """Return a button for any message. Without `public`, what it opens has no Play or Share."""
    return button(lang.say("Today's puzzle"), ids.OpenPuzzle(public))


def learn_button(lang: Language, *, public: bool = True) -> Control:
    """Return a button for any message. Without `public`, what it opens has no Play or Share."""
    return button(lang.say("Learn"), ids.OpenLessons(public))


def shared_result(result: SharedResult, names: Names) -> Message:
    lang = names.lang
    heading = lang.plural(
        "{player} solved Loaded dice, {day}, in {n} try",
        "{player} solved Loaded dice, {day}, in {n} tries",
        result.tries,
        player=names.bold(result.player),
        day=lang.day(result.day),
    )
    tries = (WON * wins + LOST * (wins < len(MAINS)) for wins in result.wins)
    text = lines(heading + streak_mark(result.streak, lang), *tries)
    return Message(text, view=panel([puzzle_button(lang)]))


def streak_mark(streak: int, lang: Language) -> str:
    return " · 🔥 " + lang.plural("{n}-day streak", "{n}-day streak", streak) if streak else ""


def days(count: int, lang: Language) -> str:
    return lang.plural("**{n}** day", "**{n}** days", count)


def record_text(record: Record, lang: Language) -> str:
    return lang.say(
        "Puzzles solved: **{solved}**. On the first try: **{first_tries}**\n"
        "Streak: {streak}. Best streak: {best_streak}",
        solved=record.solved,
        first_tries=record.first_tries,
        streak=days(record.streak, lang),
        best_streak=days(record.best_streak, lang),
    )
