"""What every puzzle shows: its throws, the rounds that have taken some, and the mains."""

from collections.abc import Callable

from discord import Embed

from bot.drawing.controls import Control, Style, button
from bot.drawing.ids import Id
from bot.drawing.text import GOLD, lines
from bot.game.judge import MAINS, Outcome
from bot.game.puzzle.rounds import PuzzleRound, Throws, Try
from bot.i18n.language import Language, phrase

WON, LOST = "🟩", "🟥"

_MOST_TO_A_LINE = 7  # that a phone shows at this size
_VERDICTS = {
    Outcome.NICK: phrase("Main **{main}** wins: {first} is a nick."),
    Outcome.CHANCE: phrase("Main **{main}** wins: {first} came again."),
    Outcome.OUT: phrase("Main **{main}** loses: {first} is out."),
    Outcome.MAIN: phrase("Main **{main}** loses: it came before another {first}."),
    None: phrase("Main **{main}** loses: {first} never came again."),
}
_RULES = phrase(
    "A round's first throw:\n"
    "- **wins** (a *nick*) if it is your main, or 11 for main 7, or 12 for 6 or 8\n"
    "- otherwise **loses** (*out*) if 2, 3, 11 or 12\n"
    "- otherwise is your *chance*: win if it comes again before your main"
)


def puzzle_embed(title: str, *text: str | None, footer: str | None = None) -> Embed:
    return Embed(title=f"🎲 {title}", description=lines(*text), colour=GOLD).set_footer(text=footer)


def in_play(try_: Try, failed: Try | None, lang: Language) -> str:
    """Show a try, over the rules. Before its first main, the one that `failed` is shown too."""
    say = lang.say
    if try_.is_stuck:
        stuck = say("No throws are left for the other mains. Press **Start again**.")
        return lines(rounds_played(try_, lang, "~~"), "", f"{LOST} {stuck}")
    if try_.rounds:
        shown = under_way(try_, lang)
    elif failed and failed.is_lost:
        again = say("Try again, from the start:")
        shown = lines(verdict(failed.rounds[-1], lang), again, throws_to_come(try_.left))
        if failed.wins:
            last = say("Your last try (a main that wins may still be the wrong pick):")
            shown = lines(shown, last, *(_in_brief(round_, lang) for round_ in failed.rounds), "")
    else:
        goal = say(
            "Win five rounds, picking a different number for each: your *main*. Rounds use up "
            "these throws, in order:"
        )
        shown = lines(goal, throws_to_come(try_.left))
    return lines(shown, say(_RULES))


def under_way(try_: Try, lang: Language) -> str:
    return lines(
        rounds_played(try_, lang, "~~"),
        "",
        lang.say("Pick your next main. These throws are left:"),
        throws_to_come(try_.left),
    )


def start_again_button(try_: Try, id_: Id, lang: Language) -> Control:
    return button(lang.say("Start again"), id_, Style.primary if try_.is_stuck else Style.secondary)


def finished(try_: Try, lang: Language) -> str:
    spare = lang.say("Not needed: {throws}", throws=_spans(try_.left)) if try_.left else None
    return lines(rounds_played(try_, lang), spare)


def throws_to_come(throws: Throws) -> str:
    """Draw throws large. The arrow says that two lines are one row, and not pairs of dice."""
    if len(throws) <= _MOST_TO_A_LINE:
        return f"## {_spans(throws)}"
    half = (len(throws) + 1) // 2
    return f"## {_spans(throws[:half])} →\n## {_spans(throws[half:])}"


def rounds_played(try_: Try, lang: Language, markup: str = "") -> str:
    """Give a round of several throws a line for them, which a phone would otherwise break."""
    shown = []
    for round_ in try_.rounds:
        gap = "\n" if len(round_.throws) > 1 else " "
        shown.append(f"{verdict(round_, lang)}{gap}{_spans(round_.throws, markup)}")
    return lines(*shown)


def verdict(round_: PuzzleRound, lang: Language) -> str:
    why = lang.say(_VERDICTS[round_.outcome], main=round_.main, first=round_.throws[0])
    return f"{_square(round_)} {why}"


def main_buttons(try_: Try, id_for: Callable[[int], Id]) -> list[Control]:
    """Return a button for each main, which is off if the try cannot pick it."""
    buttons = []
    for main in MAINS:
        is_open = bool(try_.left and main not in try_.mains)
        style = Style.primary if is_open else Style.secondary
        buttons.append(button(str(main), id_for(main), style, is_open))
    return buttons


def _in_brief(round_: PuzzleRound, lang: Language) -> str:
    took = _spans(round_.throws)
    return f"{_square(round_)} " + lang.say(
        "Main **{main}**: {throws}", main=round_.main, throws=took
    )


def _square(round_: PuzzleRound) -> str:
    return WON if round_.won else LOST


def _spans(throws: Throws, markup: str = "") -> str:
    return " ".join(f"{markup}`{total}`{markup}" for total in throws)
