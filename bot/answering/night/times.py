"""A night's `when`: saying how it was read, or why it was refused."""

from collections.abc import Iterable
from datetime import timedelta

from babel.dates import get_day_names
from discord.app_commands import Choice

from bot.drawing.text import escape, lines, timestamp
from bot.game.night.state import Night
from bot.i18n.language import Language
from bot.i18n.when import LONGEST, MOST_DAYS, READ_AS, BadTime, When, read_when
from bot.i18n.when.vocabulary import IN, MINUTES
from bot.models.denials import Declined
from bot.models.people import cut
from bot.models.periods import local_time

_FRIDAY = 4
_MOST_NAMED = 10


def checked_when(
    typed: str, timezone: str, now: float, lang: Language, moving: float | None = None
) -> When:
    try:
        return read_when(typed, timezone, now, lang, moving)
    except BadTime as bad:
        flaw = lang.say(bad.flaw.value, typed=escape(typed), days=MOST_DAYS)
        if bad.readings:
            readings = lang.any_of(f"`{_spelled_out(when)}`" for when in bad.readings)
            advice = lang.say("Did you mean {readings}?", readings=readings)
        else:
            dated = f"{local_time(now, timezone) + timedelta(weeks=2):%Y-%m-%d} 20:00"
            examples = _examples(lang, with_a_day=moving is not None)
            advice = lang.say(
                "Give a time in {zone}, such as {examples}.",
                zone=escape(timezone),
                examples=lang.any_of(f"`{example}`" for example in (*examples, dated)),
            )
        raise Declined(lines(flaw, advice)) from None


def confirmation(when: When, lang: Language) -> str:
    """Say when a night starts, in words that show a mistaken half of the day or a missing zone."""
    starts = lang.say(
        "It starts on {own} by your clock, which is **{time}** ({zone}).",
        own=timestamp(when.moment, "F"),
        time=_in_words(when, lang),
        zone=escape(when.timezone),
    )
    if when.timezone != "UTC":
        return starts
    no_zone = lang.say(
        "That is by UTC, as this server has set no other time zone. An admin can, with "
        "`/hazard-setup set timezone`."
    )
    return lines(starts, no_zone)


def zones_kept(nights: Iterable[Night], timezone: str, lang: Language) -> str | None:
    """Name the weekly nights that do not follow a server's new time zone."""
    kept = [
        f"<#{night.channel}> ({escape(night.plan.timezone)})"
        for night in nights
        if night.plan.weekly and night.plan.timezone != timezone
    ]
    if not kept:
        return None
    if rest := len(kept[_MOST_NAMED:]):
        kept[_MOST_NAMED:] = [lang.plural("{n} more", "{n} more", rest)]
    return lang.say(
        "A weekly night keeps the time zone that it was opened in: {nights}. To change that, "
        "use `/hazard-night move` there, with `series:True`.",
        nights=lang.all_of(kept),
    )


def suggested_times(
    typed: str, timezone: str, now: float, lang: Language, moving: float | None = None
) -> list[Choice[str]]:
    """Show how the text was read. Enter takes the first, so a refusal comes before its readings."""

    def choice(text: str, when: When) -> Choice[str]:
        name = f"{text} {READ_AS} {_in_words(when, lang)} ({timezone})"
        return Choice(name=cut(name, 100), value=text)

    choices, examples = [], _examples(lang, with_a_day=moving is not None)
    for text in [typed.strip()[:LONGEST]] if typed.strip() else examples:
        try:
            choices.append(choice(text, read_when(text, timezone, now, lang, moving)))
        except BadTime as bad:
            flaw = lang.say(bad.flaw.value, typed=text, days=MOST_DAYS)
            choices.append(Choice(name=cut(flaw, 100), value=text))
            choices += [choice(_spelled_out(when), when) for when in bad.readings]
    return choices


def _examples(lang: Language, *, with_a_day: bool) -> list[str]:
    friday = get_day_names(locale=lang.locale)[_FRIDAY]
    dated = [f"{friday} 20:00", f"{lang.words(IN)[0]} 30 {lang.words(MINUTES)[0]}"]
    return dated if with_a_day else ["20:00", "8pm", *dated]


def _in_words(when: When, lang: Language) -> str:
    time = lang.moment(when.local)
    if when.comes_twice:
        time += f" {local_time(when.moment, when.timezone):%Z}"
    return lang.say("{time} in the morning", time=time) if when.local.hour < 12 else time


def _spelled_out(when: When) -> str:
    """Return text that can be read in only one way, even in the hour that comes twice."""
    return f"<t:{when.moment:.0f}>" if when.comes_twice else f"{when.local:%Y-%m-%d %H:%M}"
