"""Saying things in the reader's language, with gettext and Babel.

The English stays beside the code that says it, as whole sentences with named placeholders. Babel
extracts the arguments of `say`, `plural` and `phrase`, so those must be plain literals.
"""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from fractions import Fraction
from functools import lru_cache
from gettext import NullTranslations
from typing import Literal

from babel import dates, lists, numbers

from bot.i18n.locales import locale_of

_WHOLE = "#,##0;−#,##0"

# Spanish changes "and" and "or" before their own sound, as in "Ana e Inés" and "7 u 11". Babel does
# not. Markup and quotation marks, which are not heard, are passed over.
_BEFORE_ITS_OWN_SOUND = {
    ("es", " y "): (re.compile(r"[\W_]*(?:[ií]|h[ií](?![aeoáéó]))", re.IGNORECASE), " e "),
    ("es", " o "): (re.compile(r"[\W_]*(?:h?[oó]|8|11(?!\d))", re.IGNORECASE), " u "),
}


def phrase(english: str) -> str:
    """Mark words that are kept in a table, to be given to `say` when the language is known."""
    return english


class Language:
    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.locale = locale_of(code)
        self._translations = translations

    def say(self, english: str, /, **values: object) -> str:
        """Whole numbers are grouped as the language has it; pass an id or a label as text."""
        text = self._translations.gettext(english)
        return self._fill(text, values) if values else text

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form that suits `n`, which is also the placeholder `{n}`."""
        return self._fill(self._translations.ngettext(one, many, n), {"n": n, **values})

    def words(self, english: str) -> list[str]:
        """Return the words that may be typed for something, which one entry lists."""
        return [word.strip() for word in self.say(english).split(",") if word.strip()]

    def number(self, number: int) -> str:
        return _decimal(self, number, _WHOLE)

    def signed(self, number: int) -> str:
        return _decimal(self, number, "+#,##0;−#,##0") if number else self.number(0)

    def tenths(self, number: float) -> str:
        return _decimal(self, number, "#,##0.0")

    def percent(self, share: Fraction, *, tenths: bool = True) -> str:
        return _percent(self, round(float(share), 3 if tenths else 2), tenths)

    def day(self, day: date) -> str:
        """Return a date in short, with its weekday and no year."""
        return dates.format_skeleton("MMMEd", datetime.combine(day, time()), locale=self.locale)

    def date(self, day: date) -> str:
        return dates.format_date(day, locale=self.locale)

    def moment(self, local: datetime) -> str:
        day = dates.format_date(local, "full", self.locale)
        pattern = dates.get_datetime_format("short", self.locale)
        return str(pattern).format(dates.format_time(local, "short", locale=self.locale), day)

    def all_of(self, items: Iterable[str]) -> str:
        return self._join(list(items), "standard")

    def series(self, items: Iterable[str]) -> str:
        """With no "and", as for scores. Babel's own style for this is incomplete in German."""
        comma: str = self.locale.list_patterns["standard"]["middle"].format("", "")
        return comma.join(items)

    def any_of(self, items: Iterable[str]) -> str:
        return self._join(list(items), "or")

    def _join(self, items: list[str], style: Literal["standard", "or"]) -> str:
        joined = lists.format_list(items, style, self.locale)
        for (language, usual), (sound, changed) in _BEFORE_ITS_OWN_SOUND.items():
            if language == self.locale.language and items and sound.match(items[-1]):
                others = joined.removesuffix(usual + items[-1])
                if others != joined:
                    return others + changed + items[-1]
        return joined

    def _fill(self, text: str, values: dict[str, object]) -> str:
        for name, value in values.items():
            if type(value) is int:
                values[name] = _decimal(self, value, _WHOLE)
        return text.format_map(values)


# Babel takes far longer over a number than all the rest of its sentence.
@lru_cache(maxsize=4096)
def _decimal(language: Language, number: float, pattern: str) -> str:
    return numbers.format_decimal(number, pattern, language.locale)


@lru_cache(maxsize=1024)
def _percent(language: Language, share: float, tenths: bool) -> str:
    pattern = language.locale.percent_formats[None].pattern
    return numbers.format_percent(
        share, pattern.replace("0", "0.0" if tenths else "0"), language.locale
    )


ENGLISH = Language("en-GB", NullTranslations())
