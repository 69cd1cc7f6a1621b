"""Reading a bet as people type it. What could be read two ways is refused, never guessed."""

import re
from enum import Enum
from fractions import Fraction
from functools import cache

from discord import Locale

from bot.game.moves import NamedStake, Stake
from bot.i18n.catalogues import CODES, language
from bot.i18n.folding import folded
from bot.i18n.language import Language, phrase

LONGEST = 32

# A client may send a suggestion's label, such as "25: bet 25", in place of its value.
_SUGGESTIONS_REST = re.compile(r":\s.*")

# The least comes first, for an Enter with nothing typed.
_SUGGESTED: dict[str, Stake] = {
    # Translators: words to type as a bet, as many as you like. The first is suggested.
    phrase("min, minimum"): NamedStake.LEAST,
    # Translators: words to type as a bet, as many as you like. The first is suggested.
    phrase("half"): Fraction(1, 2),
    # Translators: words to type as a bet, as many as you like. The first is suggested.
    phrase("max, maximum, all, all in, all-in, allin"): Fraction(1),
    # Translators: words to type as a bet, as many as you like. The first is suggested.
    phrase("skip, pass, none, nothing, no bet"): 0,
}
WORDS: dict[str, Stake] = {
    **_SUGGESTED,
    # Translators: words to type as a bet, as many as you like.
    phrase("same, same again"): NamedStake.SAME_AGAIN,
    # Translators: words to type as a bet, as many as you like.
    phrase("stay"): NamedStake.ANTE,
}
# Translators: words that may be typed after a number, as in "25 counters".
_COUNTERS = phrase("counter, counters, coin, coins, chip, chips, token, tokens")
_OTHER_MARKS = str.maketrans("٫٬٪\N{FRACTION SLASH}", ".,%/")
_ONE_SIGN_FRACTION = re.compile(r"[¼-¾⅐-⅞]")
_FRACTION = re.compile(r"([0-9]+) ?/ ?(0*[1-9][0-9]*) ?(.*)")
# A table may be in any language, and counters are whole, so any mark before three digits groups.
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,. '’_])[0-9]{3}(\1[0-9]{3})*")
_NUMBER = re.compile(r"([0-9]+|[0-9]*\.[0-9]+) ?(k|%)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+ ?k")
_DECIMAL_COMMA = re.compile(r"[0-9.]*,[0-9.,]+ ?(k|%)?")

# Discord's other locales have a comma. Babel knows, but would load a locale in mid-bet to say so.
DECIMAL_POINT = frozenset(("en-GB", "en-US", "es-419", "hi", "ja", "ko", "th", "zh-CN", "zh-TW"))
# `1,000k` and `1.500k` are left out: `1,000` and `1.5k` mean to everyone what they do in English.
_CONTINENTAL = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+,[0-9]{1,2}|[0-9]*,[0-9]{1,2} ?(k|%)?")


class Flaw(Enum):
    TOO_LONG = phrase("“{typed}” is longer than {longest} characters.")
    NEGATIVE = phrase("“{typed}” is below zero.")
    TWO_WAYS = phrase(
        "“{typed}” could be read two ways, as its mark may be a decimal point or split thousands."
    )
    NOT_WHOLE = phrase("“{typed}” is not a whole number of counters.")
    OVER_ALL = phrase("“{typed}” is more than your whole limit.")
    UNKNOWN = phrase("“{typed}” is not an amount.")


class BadAmount(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def read_amount(typed: str, locale: Locale = Locale.british_english) -> Stake:
    """Every language's words are read for everyone. A decimal comma is, if `locale` has one."""
    if len(typed) > LONGEST:
        raise BadAmount(Flaw.TOO_LONG)
    text = _plain(_SUGGESTIONS_REST.sub("", typed))
    if (stake := _stakes().get(text)) is not None:
        return stake
    if _CONTINENTAL.fullmatch(text) and locale.value not in DECIMAL_POINT:
        text = text.replace(".", "").replace(",", ".")
    if _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if re.match(r"[-−] ?[0-9.]", text):
        raise BadAmount(Flaw.NEGATIVE)
    if _DOTTED_THOUSANDS.fullmatch(text) or _DECIMAL_COMMA.fullmatch(text):
        raise BadAmount(Flaw.TWO_WAYS)
    if (match := _FRACTION.fullmatch(text)) and (not match[3] or _is_whole_limit(match[3])):
        return _share(Fraction(int(match[1]), int(match[2])))
    if not (match := _NUMBER.fullmatch(text)):
        raise BadAmount(Flaw.UNKNOWN)
    number, unit = Fraction(match[1]), match[2]
    if unit == "%":
        return _share(number / 100)
    number *= 1000 if unit else 1
    if number.denominator != 1:
        raise BadAmount(Flaw.NOT_WHOLE)
    return int(number)


def ready_words(lang: Language) -> list[str]:
    return [lang.words(words)[0] for words in _SUGGESTED]


def _is_whole_limit(words: str) -> bool:
    """As on the button "½ max"."""
    return _stakes().get(words) == 1


def _in_every_language(words: str) -> list[str]:
    return [folded(word) for code in CODES for word in language(code).words(words)]


@cache
def _stakes() -> dict[str, Stake]:
    return {word: stake for words, stake in WORDS.items() for word in _in_every_language(words)}


@cache
def _trimmings() -> re.Pattern[str]:
    """What people put round an amount without changing it: `+25`, `25 counters`, `25.`"""
    counters = "|".join(map(re.escape, _in_every_language(_COUNTERS)))
    return re.compile(rf"(?:\+ ?(?=[0-9.]))?(.*?)(?:(?<=[0-9k]) ?(?:{counters}))?[.!]?$")


def _plain(typed: str) -> str:
    """In lower case and ASCII digits, without trimmings."""
    # Phones type full-width digits, but folding 10² into 102, or 1½ into 11/2, changes the amount.
    numerals = "".join(filter(str.isnumeric, typed))
    if numerals and not (numerals.isdecimal() or _ONE_SIGN_FRACTION.fullmatch(numerals)):
        raise BadAmount(Flaw.UNKNOWN)
    return _trimmings().sub(r"\1", folded(typed).translate(_OTHER_MARKS), count=1)


def _share(share: Fraction) -> Fraction:
    if share > 1:
        raise BadAmount(Flaw.OVER_ALL)
    return share
