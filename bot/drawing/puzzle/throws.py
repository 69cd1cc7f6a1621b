"""What every puzzle shows: its throws, the rounds that have taken some, and the mains."""

from collections.abc import Callable

from discord import Embed
from discord.utils import as_chunks

from bot.drawing.controls import Control, Style, button
from bot.drawing.ids import Id
from bot.drawing.text import GOLD, lines
from bot.game.judge import MAINS, Outcome
from bot.game.puzzle.rounds import Mains, Round, Throws, Try
from bot.i18n.language import Language, phrase

WON, LOST = "🟩", "🟥"

_TO_A_LINE = 6  # as many as a phone shows at this size
_VERDICTS = {
    Outcome.NICK: phrase("Main **{main}** wins: {first} nicks."),
    Outcome.CHANCE: phrase("Main **{main}** wins: {first} came again."),
    Outcome.OUT: phrase("Main **{main}** loses: {first} is out."),
    Outcome.MAIN: phrase("Main **{main}** loses: it came before another {first}."),
    None: phrase("Main **{main}** loses: the throws ran out."),
}
_RULES = phrase(
    "A round's first throw wins if it is your main (a nick). 11 also nicks 7, and 12 nicks 6 or 8. "
    "Otherwise 2, 3, 11 and 12 lose.\n"
    "Any other first throw is your chance: it must come again before your main does."
)


def puzzle_embed(title: str, *text: str | None, rules_in: Language | None = None) -> Embed:
    embed = Embed(title=f"🎲 {title}", description=lines(*text), colour=GOLD)
    return embed.set_footer(text=rules_in.say(_RULES)) if rules_in else embed


def in_play(try_: Try, failed: Try | None, lang: Language) -> str:
    """Show a try. Before its first call, the one that `failed` is there to learn from."""
    if try_.rounds:
        prompt = lang.say("Call your next main. These throws are left:")
        if not try_.left:
            prompt = lang.say("No throws are left. Press **Start again**.")
        return lines(rounds_played(try_, lang), "", prompt, throws_to_come(try_.left) or None)
    if failed and failed.is_lost:
        return lines(
            lang.say("That try lost. Here are all the throws again:"),
            throws_to_come(try_.left),
            lang.say("Your last try:"),
            rounds_played(failed, lang),
        )
    return lines(
        lang.say(
            "These are your next throws, in order. Win five rounds in a row, calling each main "
            "once. Each round starts where the last one stopped."
        ),
        throws_to_come(try_.left),
    )


def finished(try_: Try, lang: Language) -> str:
    spare = lang.say("Not needed: {throws}", throws=_spans(try_.left)) if try_.left else None
    return lines(rounds_played(try_, lang), spare)


def throws_to_come(throws: Throws) -> str:
    rows = (_spans(tuple(row)) for row in as_chunks(throws, _TO_A_LINE))
    return lines(*(f"## {row}" for row in rows))


def rounds_played(try_: Try, lang: Language) -> str:
    return lines(*(_round(round_, lang) for round_ in try_.rounds))


def verdict(round_: Round, lang: Language) -> str:
    first = round_.throws[0] if round_.throws else None
    why = lang.say(_VERDICTS[round_.outcome], main=round_.main, first=first)
    return f"{WON if round_.won else LOST} {why}"


def main_buttons(used: Mains, id_for: Callable[[int], Id]) -> list[Control]:
    buttons = []
    for main in MAINS:
        style = Style.secondary if main in used else Style.primary
        buttons.append(control := button(str(main), id_for(main), style))
        control.disabled = main in used
    return buttons


def _round(round_: Round, lang: Language) -> str:
    said = verdict(round_, lang)
    return f"{said} ~~{_spans(round_.throws)}~~" if round_.throws else said


def _spans(throws: Throws) -> str:
    return " ".join(f"`{total}`" for total in throws)
