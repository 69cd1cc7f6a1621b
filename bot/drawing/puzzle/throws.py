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
    "A round's first throw wins if it is your main (a nick). So does 11 for main 7, and 12 for 6 "
    "or 8. Otherwise 2, 3, 11 and 12 lose.\n"
    "Any other first throw is your chance: it must come again before your main does."
)


def puzzle_embed(title: str, *text: str | None, rules_in: Language | None = None) -> Embed:
    embed = Embed(title=f"🎲 {title}", description=lines(*text), colour=GOLD)
    return embed.set_footer(text=rules_in.say(_RULES)) if rules_in else embed


def in_play(try_: Try, failed: Try | None, lang: Language) -> str:
    """Show a try. Before its first call, the one that `failed` is there to learn from."""
    if try_.rounds:
        spent = lines(rounds_played(try_, lang, "~~"), "")
        if not try_.left:
            stuck = lang.say("No throws are left for the other mains.")
            return lines(spent, f"{LOST} {stuck}")
        return lines(
            spent, lang.say("Call your next main. You will throw:"), throws_to_come(try_.left)
        )
    if failed and failed.is_lost:
        return lines(
            verdict(failed.rounds[-1], lang),
            lang.say("Try again, from the start:"),
            throws_to_come(try_.left),
            lang.say("Your last try (a round that wins may still be the wrong call):"),
            *(_in_brief(round_, lang) for round_ in failed.rounds),
        )
    return lines(
        lang.say(
            "These are your next throws, in order. Win five rounds, each with a different *main*: "
            "the number that you call. A round uses up its throws; a few may be left over.\n"
            "Only one order wins. A loss, or **Start again**, costs a try."
        ),
        throws_to_come(try_.left),
    )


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


def main_buttons(try_: Try | None, id_for: Callable[[int], Id]) -> list[Control]:
    """Return a button for each main, which is off if the try cannot call it."""
    buttons = []
    for main in MAINS:
        is_open = try_ is None or bool(try_.left and main not in try_.mains)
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
