"""A night's `when`: saying why it was refused, and showing how it was read."""

from datetime import timedelta

from discord.app_commands import Choice

from bot.drawing.text import escape, lines
from bot.i18n.language import Language
from bot.i18n.when import LONGEST, MOST_DAYS, READ_AS, BadTime, When, read_when
from bot.models.denials import Declined
from bot.models.people import cut
from bot.models.periods import local_time

EXAMPLES = ("20:00", "8pm", "fri 20:00", "in 30 minutes")


def checked_when(typed: str, timezone: str, now: float, lang: Language) -> When:
    try:
        return read_when(typed, timezone, now)
    except BadTime as bad:
        dated = f"{local_time(now, timezone) + timedelta(weeks=2):%Y-%m-%d} 20:00"
        advice = lang.say(
            "Give a time in {zone}, such as {examples}.",
            zone=escape(timezone),
            examples=lang.any_of(f"`{example}`" for example in (*EXAMPLES, dated)),
        )
        flaw = lang.say(bad.flaw.value, typed=escape(typed), days=MOST_DAYS)
        raise Declined(lines(flaw, advice)) from None


def suggested_times(typed: str, timezone: str, now: float, lang: Language) -> list[Choice[str]]:
    """How it was read. Enter takes the first, so what cannot be read is never offered another."""
    choices = []
    for text in [typed.strip()[:LONGEST]] if typed.strip() else EXAMPLES:
        try:
            read = lang.moment(read_when(text, timezone, now).local)
            name = f"{text} {READ_AS} {read} ({timezone})"
        except BadTime as bad:
            name = lang.say(bad.flaw.value, typed=text, days=MOST_DAYS)
        choices.append(Choice(name=cut(name, 100), value=text))
    return choices
