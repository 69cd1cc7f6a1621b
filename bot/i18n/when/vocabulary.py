"""The words of a time, in the reader's language and in English.

Babel knows the names of days and months. The rest are lists in the catalogues, so a new language
needs no code.
"""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from babel.dates import get_day_names, get_month_names

from bot.i18n.folding import folded
from bot.i18n.language import ENGLISH, Language, phrase

Meaning = TypeVar("Meaning")

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
EVENING_HOURS = range(16, 25)

_DAYS_AHEAD = {
    # Translators: words to type in a time, as many as you like.
    phrase("today, tdy"): 0,
    # Translators: words to type in a time, as many as you like.
    phrase("tomorrow, tmrw, tmr"): 1,
    # Translators: words to type in a time, as many as you like.
    phrase("day after tomorrow, the day after tomorrow"): 2,
}
_NAMED_HOURS = {
    # Translators: words to type for 12:00.
    phrase("noon, midday"): 12,
    # Translators: words to type for the end of a day.
    phrase("midnight, 12 midnight"): 24,
}
_HALVES = {"am": range(12), "a m": range(12), "pm": range(12, 24), "p m": range(12, 24)}
_PARTS_OF_DAY = {
    # Translators: words to type for 01:00 to 11:59.
    phrase("morning, mornings"): range(1, 12),
    # Translators: words to type for 12:00 to 21:59.
    phrase("afternoon, afternoons"): range(12, 22),
    # Translators: words to type for 16:00 to midnight.
    phrase("evening, night"): EVENING_HOURS,
}
# Translators: words to type after a number, as in "in 30 minutes". The first is suggested.
MINUTES = phrase("minutes, minute, mins, min, m")
# Translators: words to type after a number, as in "in 2 hours".
_HOURS = phrase("hours, hour, hrs, hr, h")
_UNITS = {
    MINUTES: MINUTE,
    _HOURS: HOUR,
    # Translators: words to type after a number, as in "in 2 days".
    phrase("days, day, d"): DAY,
    # Translators: words to type after a number, as in "in 2 weeks".
    phrase("weeks, week"): 7 * DAY,
}
# Translators: words to type before a delay, as in "in 30 minutes". The first is suggested.
IN = phrase("in, in about")
_SMALL_WORDS = {
    "in": IN,
    "minutes": MINUTES,
    "hours": _HOURS,
    # Translators: words to type for 1, as in "in an hour".
    "one": phrase("a, an, one"),
    # Translators: words to type for 30 minutes, as in "in half an hour".
    "half_an_hour": phrase("half an hour, a half hour"),
    # Translators: words to type before an hour, as in "at 20:00".
    "at": phrase("at, @"),
    # Translators: words to type after an hour, as in "20h30".
    "oclock": phrase("o'clock, h, hrs"),
    # Translators: words to type before a day, as in "on Friday" and "the 14th".
    "the": phrase("the, on, on the"),
    # Translators: words to type in "14 of February" and "8 in the evening". Leave out any that
    # would make a day of the 8, as in "the 8th, in the evening".
    "of": phrase("of, in the"),
    # Translators: endings to type after a day of the month, as in "1st".
    "th": phrase("st, nd, rd, th"),
    # Translators: words to type in "this Friday" and "this evening".
    "this": phrase("this, this coming"),
    # Translators: words to type before or after a weekday, as in "next Friday".
    "next": phrase("next, nxt"),
    # Translators: words to type before a weekday, as in "every Friday".
    "every": phrase("every, each"),
    # Translators: words to type beside a time that repeats, as in "Friday 20:00, every week".
    "weekly": phrase("weekly, every week"),
    # Translators: words to type for this evening.
    "tonight": phrase("tonight, tonite"),
}


class Vocabulary(NamedTuple):
    """Each kind of word that has a value, with those values; and the small words, by kind."""

    weekday: dict[str, int]
    weekdays: dict[str, int]  # in the plural
    month: dict[str, int]
    days_ahead: dict[str, int]
    named_hour: dict[str, int]
    half: dict[str, range]
    part_of_day: dict[str, range]
    unit: dict[str, int]
    small: dict[str, list[str]]

    def by_kind(self) -> dict[str, list[str]]:
        valued = {kind: list(words) for kind, words in self._asdict().items() if kind != "small"}
        return valued | self.small


@cache
def vocabulary(reader: Language) -> Vocabulary:
    """A word of both languages has the reader's meaning."""

    def listed(words: str) -> list[str]:
        return [spaced(word) for lang in (ENGLISH, reader) for word in lang.words(words)]

    def meanings(table: Mapping[str, Meaning]) -> dict[str, Meaning]:
        return {
            spaced(word): meaning
            for lang in (ENGLISH, reader)
            for words, meaning in table.items()
            for word in lang.words(words)
        }

    return Vocabulary(
        weekday={"weds": 2} | _weekdays(ENGLISH) | _weekdays(reader),
        weekdays=_plurals(ENGLISH) | _plurals(reader),
        month=_months(ENGLISH) | _months(reader),
        days_ahead=meanings(_DAYS_AHEAD),
        named_hour=meanings(_NAMED_HOURS),
        half=_HALVES,
        part_of_day=meanings(_PARTS_OF_DAY),
        unit=meanings(_UNITS),
        small={kind: listed(words) for kind, words in _SMALL_WORDS.items()}
        | {"whole_weekday": [*map(spaced, get_day_names(locale=reader.locale).values())]},
    )


def spaced(text: str) -> str:
    """Return words and figures with a space between each: `Fri, 8.30P.M.` as `fri 8.30 pm`."""
    text = re.sub(r"[‐-―−]", "-", folded(text))
    text = re.sub(r"['’`]|(?<=[^\W\d])\.|!$", "", text)
    text = re.sub(r"(?<!\d\.(?:0[1-9]|1[0-2]))\.$", "", text)  # a last dot makes a date of `20.10.`
    text = re.sub(r",(?!\d)|(?<!\d),|(?<=[^\W\d])-(?=[^\W\d])", " ", text)
    return " ".join(re.findall(r"\d(?:[-.,:/]?\d)*\.?|[^\W\d]+|\S", text))


def _weekdays(lang: Language) -> dict[str, int]:
    return _names(*(get_day_names(width, locale=lang.locale) for width in ("wide", "abbreviated")))


def _plurals(lang: Language) -> dict[str, int]:
    """Return `fridays`, `freitags`, `sextas` and `sextas feiras`, which Babel does not know."""
    return {
        " ".join(f"{word}s" for word in spaced(name).split()[:words]): number
        for number, name in get_day_names(locale=lang.locale).items()
        for words in (1, 2)
    }


def _months(lang: Language) -> dict[str, int]:
    return _names(*(get_month_names(w, locale=lang.locale) for w in ("wide", "abbreviated")))


def _names(whole: Mapping[int, str], short: Mapping[int, str]) -> dict[str, int]:
    """Return the names, and each beginning that only one has: `thurs`, `sept`, `sexta`."""
    beginnings = {
        (name[:length].strip(), number)
        for number, name in ((number, spaced(name)) for number, name in whole.items())
        for length in range(3, len(name))
    }
    uses = Counter(beginning for beginning, _ in beginnings)
    return {beginning: number for beginning, number in beginnings if uses[beginning] == 1} | {
        spaced(name): number for names in (short, whole) for number, name in names.items()
    }
