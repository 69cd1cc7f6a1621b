"""Reading a bet as people type it. What could be read two ways is refused, never guessed."""

import re
import unicodedata
from enum import Enum
from fractions import Fraction

from bot.drawing.text import escape

LONGEST = 32

_WORDS: dict[str, int | Fraction] = {
    "skip": 0,
    "half": Fraction(1, 2),
    "max": Fraction(1),
    "all": Fraction(1),
}
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([, '’_])[0-9]{3}(\1[0-9]{3})*")
_NUMBER = re.compile(r"([0-9]+|[0-9]*\.[0-9]+) ?(k|%)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+ ?k?")
_DECIMAL_COMMA = re.compile(r"[0-9.]*,[0-9.,]+ ?(k|%)?")


class Flaw(Enum):
    TOO_LONG = f"is longer than {LONGEST} characters"
    NEGATIVE = "is below zero"
    TWO_WAYS = "could be read two ways, as its mark may be a decimal point or split thousands"
    NOT_WHOLE = "is not a whole number of counters"
    OVER_ALL = "is more than your whole limit"
    UNKNOWN = "is not an amount"


class BadAmount(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def read_amount(typed: str) -> int | Fraction:
    """Counters, or a share of the limit."""
    if len(typed) > LONGEST:
        raise BadAmount(Flaw.TOO_LONG)
    # Phones type full-width digits, but folding 10² into 102 would change the amount.
    if any(char.isnumeric() and not char.isdecimal() for char in typed):
        raise BadAmount(Flaw.UNKNOWN)
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if text in _WORDS:
        return _WORDS[text]
    if _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if re.match(r"[-−] ?[0-9.]", text):
        raise BadAmount(Flaw.NEGATIVE)
    if _DOTTED_THOUSANDS.fullmatch(text) or _DECIMAL_COMMA.fullmatch(text):
        raise BadAmount(Flaw.TWO_WAYS)
    if not (match := _NUMBER.fullmatch(text)):
        raise BadAmount(Flaw.UNKNOWN)
    number, unit = Fraction(match[1]), match[2]
    if unit == "%":
        if number > 100:
            raise BadAmount(Flaw.OVER_ALL)
        return number / 100
    number *= 1000 if unit else 1
    if number.denominator != 1:
        raise BadAmount(Flaw.NOT_WHOLE)
    return int(number)


def explain_amount(typed: str, flaw: Flaw, limit: int) -> str:
    return (
        f"“{escape(typed[:LONGEST])}” {flaw.value}. You can bet up to **{limit:,}**: "
        f"try `{max(1, limit // 2)}`, `half` or `max`."
    )
