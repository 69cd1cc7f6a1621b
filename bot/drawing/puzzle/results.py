"""What others see of someone's puzzles, and the buttons that lead them to their own."""

from bot.drawing.controls import Control, button, panel
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.throws import LOST, WON, puzzle_embed
from bot.drawing.text import Names, lines
from bot.game.judge import MAINS
from bot.i18n.language import Language
from bot.manager.puzzle_sharing import SharesContext
from bot.store.puzzles import Record


def puzzle_button(lang: Language, *, public: bool = True) -> Control:
    """Return a button for any message. Without `public`, what it opens has no Play or Share."""
    return button(lang.say("Today's puzzle"), ids.OpenPuzzle(public))


def learn_button(lang: Language, *, public: bool = True) -> Control:
    """Return a button for any message. Without `public`, what it opens has no Play or Share."""
    return button(lang.say("Learn"), ids.OpenLessons(public))


def day_shares(context: SharesContext, lang: Language) -> Message:
    names, unlisted = Names(context.people, lang), context.unlisted
    embed = puzzle_embed(
        " · ".join((lang.say("Loaded dice"), lang.day(context.day))),
        *(
            f"{names.bold(solve.player)} · {tries(solve.tries, lang)}"
            + streak_mark(solve.streak, lang)
            for solve in context.listed
        ),
        lang.plural("…and {n} more person", "…and {n} more people", unlisted) if unlisted else None,
    )
    if context.latest:
        player, wins = context.latest
        heading = lang.say("Latest: {player}", player=names(player))
        embed.add_field(name=heading, value=_squares(wins))
    return Message(embeds=[embed], view=panel([puzzle_button(lang)]))


def _squares(wins: tuple[int, ...]) -> str:
    return lines(*(WON * won + LOST * (won < len(MAINS)) for won in wins))


def streak_mark(streak: int, lang: Language) -> str:
    return " · 🔥 " + lang.plural("{n}-day streak", "{n}-day streak", streak) if streak else ""


def days(count: int, lang: Language) -> str:
    return lang.plural("**{n}** day", "**{n}** days", count)


def tries(count: int, lang: Language) -> str:
    return lang.plural("**{n}** try", "**{n}** tries", count)


def record_text(record: Record, lang: Language) -> str:
    return lang.say(
        "Puzzles solved: **{solved}**. On the first try: **{first_tries}**\n"
        "Streak: {streak}. Best streak: {best_streak}",
        solved=record.solved,
        first_tries=record.first_tries,
        streak=days(record.streak, lang),
        best_streak=days(record.best_streak, lang),
    )
