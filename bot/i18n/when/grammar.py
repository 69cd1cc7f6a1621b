"""The ways to write a time.

A text is a row of parts in any order, such as a weekday, a date and a clock time. Each fills in
some fields, none of them twice, and nothing may be left over. `parses` finds every way to cut the
text up, so what could mean two things is found out, and not settled by the order of the rules.

A rule is a regular expression over `spaced` text, in which `$kind` is any word of that kind.
"""

import re
from collections.abc import Iterator
from functools import cache
from string import Template

from bot.i18n.language import Language
from bot.i18n.when.vocabulary import spaced, vocabulary

Fields = dict[str, str]

_HOUR = r"(?P<hour>[01]?\d|2[0-4])"
_MINUTE = r"(?P<minute>[0-5]\d)"
_PART_OF_DAY = "(?P<part_of_day>$part_of_day)"
_WEEKDAY = "(?P<weekday>$weekday)"
_CLOCK_TIMES = (
    rf"{_HOUR}:{_MINUTE}(?::[0-5]\d)?(?: $oclock)?",  # 20:30
    rf"{_HOUR}(?:[.,]{_MINUTE})? $oclock",  # 20h, 21,15h
    rf"{_HOUR}(?:[:.,]{_MINUTE}(?::[0-5]\d)?)? (?P<half>$half)",  # 8pm, 8.30pm
    rf"(?P<hour>0?[1-9]|1[0-2]){_MINUTE} (?:(?P<half>$half)|(?P<tonight>$tonight))",  # 830pm
    rf"(?P<hour>[01]\d|2[0-3]){_MINUTE} $oclock",  # 2030h
    rf"{_HOUR} $oclock (?P<minute>[0-5]?\d)(?: $minutes| $oclock)?",  # 20h30min
    rf"{_HOUR}(?:\.{_MINUTE})? $of {_PART_OF_DAY}",  # 8 in the evening
    rf"{_HOUR} (?P<this>$this) {_PART_OF_DAY}",  # 8 this evening
    f"{_HOUR} (?:(?P<days_ahead>$days_ahead)|{_WEEKDAY}) {_PART_OF_DAY}",  # 8 tomorrow night
    f"{_HOUR} (?P<tonight>$tonight)",
    f"(?P<tonight>$tonight) {_HOUR}",
    rf"$at {_HOUR}\.{_MINUTE}\.?",  # at 8.05
    rf"(?!24){_HOUR}\.{_MINUTE}",  # 20.10, which is a date if the text has another time
    rf"$at (?P<bare>){_HOUR}",  # at 8
    "(?:12 (?:$of )?)?(?P<hour>$named_hour)",  # noon
)

_DAY = r"(?P<day>[0-3]?\d)"
_MONTH = r"(?P<month>0?[1-9]|1[0-2])"
_YEAR = r"(?P<year>\d{4})"
_ANY_YEAR = r"(?P<year>\d{4}|\d\d)"
_OF = "(?: $of| -| /)?"
# Not the 8 of `8 - 10pm` or the 7 of `7 10 pm`, which are hours.
_LONE_DAY = rf"(?!\d+ -|(?:[01]?\d|2[0-3])\.? [0-5]\d [a-z]+\b(?! \d)){_DAY}\.?"
_DAYS = (
    "(?P<days_ahead>$days_ahead)",  # tomorrow
    r"$in (?P<count>\d\d?|$one) (?!$minutes |$hours )(?P<unit>$unit)",  # in 2 days
    f"(?:$this )?{_WEEKDAY}",
    f"(?P<repeats>$every) {_WEEKDAY}",
    "(?P<repeats>$every |$at |)(?P<weekday>$weekdays)",  # Fridays, às sextas
    # Friday nights, vendredis soirs; but not Freitag abends, which may be one evening.
    f"(?:$every )?(?P<weekday>$weekday|$weekdays) (?!$part_of_day ){_PART_OF_DAY}(?P<repeats>s)",
    # Freitagabend, freitagabends. The name is whole, or Sonnabend would be a Sunday.
    f"(?:$this |(?P<repeats>$every) )?(?P<weekday>$whole_weekday){_PART_OF_DAY}(?P<weekly>(?<=s))?",
    f"(?P<next>$next) {_WEEKDAY}",
    f"{_WEEKDAY} (?P<next>$next)",
    rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}(?: t|\.)?",  # 2027-02-14
    rf"{_DAY}[-/]{_MONTH}(?:[-/]{_ANY_YEAR})?",  # 14/02
    rf"{_MONTH}[-/]{_DAY}(?:[-/]{_ANY_YEAR})?",  # 02/14
    rf"{_DAY}\. ?{_MONTH}(?:\.(?: (?=\d{{4}}))?{_ANY_YEAR}|\.)?",  # 14.02.
    rf"(?!\d+\.(?:1[3-9]|[23]\d) ){_MONTH}\.{_DAY}(?:\.{_ANY_YEAR}|\.)?",  # 02.03, but not 8.30
    rf"{_DAY}(?:\.| $th)?{_OF} (?P<month>$month)",  # 14th of February
    rf"{_DAY}(?:\.| $th)?{_OF} (?P<month>$month){_OF} {_ANY_YEAR}",  # 14-Feb-27
    rf"(?!$weekday )(?P<month>$month){_OF} (?:$the )?{_DAY}(?: $th)?(?:{_OF} {_YEAR})?",  # Feb 14
    f"{_YEAR}{_OF} (?P<month>$month){_OF} {_DAY}",  # 2027 Feb 14
    f"{_DAY} $th",  # 14th
    f"$the {_LONE_DAY}",  # the 14
    f"{_WEEKDAY} {_LONE_DAY}",  # Friday 14
    f"{_DAY} {_WEEKDAY}",
    rf"{_LONE_DAY}(?= \d)",  # 14 20:00
)

_ZONE_NAMES = "utc|gmt|z|[ecmp][sd]?t|[cew]es?t|mes?z|a[ce][sd]t|[bijk]st|brt|msk"
_PARTS = (
    *(f"(?:$at )?{rule}" for rule in _CLOCK_TIMES),
    *(f"(?:$of )?(?:$the )?{rule}" for rule in _DAYS),
    f"(?:$of |$at |$the )?{_PART_OF_DAY}",  # in the evening
    f"(?P<this>$this) {_PART_OF_DAY}",
    "(?P<tonight>$tonight)",
    "(?P<weekly>$weekly)",
    rf"(?P<zone>(?:{_ZONE_NAMES})(?: [-+] [\d:]+)?|\+ [\d:]+)(?= \Z)",
)

_IN_SO_MANY = r"(?P<delay>$in) (?P<count>\d{1,6}|$one)"
# These are a whole text, and no part of one.
_MOMENTS = (
    r"< t : (?P<timestamp>\d{1,12})(?: : [a-z])? >",  # as Discord writes one
    rf"{_IN_SO_MANY} (?P<unit>$unit)",  # in 30 minutes
    r"(?P<delay>$in) (?P<count>\d\d?[.,](?:\d|[27]5)) (?P<unit>$unit)",  # in 1.5 hours, not 1.30
    rf"{_IN_SO_MANY} (?P<unit>$hours) (?P<and_minutes>[0-5]?\d)(?: $minutes)?",  # in 1h30
    "(?P<delay>$in) (?P<half_an_hour>$half_an_hour)",
)


class Grammar:
    def __init__(self, reader: Language) -> None:
        kinds = vocabulary(reader).by_kind()
        words = {kind: _any_of([_joined(word) for word in kinds[kind]]) for kind in kinds}
        phrases = _any_of([word for each in kinds.values() for word in each if " " in word])
        self._phrase = re.compile(rf"(?<!\S){phrases}(?!\S)")
        self._parts, self._moments = (
            [re.compile(f"(?:- )?{Template(rule).substitute(words)} ") for rule in rules]
            for rules in (_PARTS, _MOMENTS)
        )

    def parses(self, typed: str) -> list[Fields]:
        # A phrase is one word from here on, so that `pasado mañana` holds no `mañana`.
        text = self._phrase.sub(lambda phrase: _joined(phrase[0]), spaced(typed)) + " "
        moments = [_fields(match) for rule in self._moments if (match := rule.fullmatch(text))]
        return moments or list(self._cuts(text, {}))

    def _cuts(self, rest: str, found: Fields) -> Iterator[Fields]:
        if not rest:
            yield found
        for rule in self._parts:
            if (match := rule.match(rest)) and found.keys().isdisjoint(part := _fields(match)):
                yield from self._cuts(rest[match.end() :], found | part)


@cache
def grammar(reader: Language) -> Grammar:
    return Grammar(reader)


def _any_of(words: list[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(set(words), key=len, reverse=True)))})"


def _joined(phrase: str) -> str:
    return phrase.replace(" ", "~")


def _fields(match: re.Match[str]) -> Fields:
    found = match.groupdict().items()
    return {name: text.replace("~", " ") for name, text in found if text is not None}
