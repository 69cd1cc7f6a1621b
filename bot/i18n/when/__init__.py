"""Reading when a night is to start. Nothing is guessed.

The grammar finds each way to read the text, and the calendar turns those into moments. The text is
accepted if exactly one of them is within the next sixty days.
"""

from datetime import datetime
from enum import Enum
from typing import NamedTuple

from bot.i18n.language import Language, phrase
from bot.i18n.when import calendar
from bot.i18n.when.grammar import Fields, grammar
from bot.i18n.when.vocabulary import DAY, Vocabulary, vocabulary
from bot.models.periods import local_time, zone_named

MOST_DAYS = 60
LONGEST = 60
READ_AS = "→"


class Flaw(Enum):
    """Where each reading of a text has a flaw, the first of these is given."""

    ZONE = phrase("“{typed}” names a time zone, and I use only the server's.")
    TWO_WAYS = phrase("“{typed}” could be read two ways.")
    SKIPPED = phrase("The clocks go forward then, so “{typed}” never comes.")
    PAST = phrase("“{typed}” is in the past.")
    TOO_FAR = phrase("“{typed}” is more than {days} days ahead.")
    NEVER = phrase("No day and time fit all of “{typed}”.")
    NO_TIME = phrase("I find no time of day in “{typed}”.")
    UNREADABLE = phrase("I cannot read “{typed}” as a time.")


class When(NamedTuple):
    moment: float
    timezone: str
    repeats: bool = False  # as "every Friday" does

    @property
    def local(self) -> datetime:
        """The moment as the zone's clocks show it."""
        return local_time(self.moment, self.timezone).replace(tzinfo=None, microsecond=0)

    @property
    def comes_twice(self) -> bool:
        """Whether the clocks go back, and show this time a second time."""
        return len(set(_by_the_clocks(self.local, self.timezone))) == 2


class BadTime(Exception):
    def __init__(self, flaw: Flaw, readings: tuple[When, ...] = ()) -> None:
        super().__init__(flaw)
        self.flaw, self.readings = flaw, readings


def read_when(
    typed: str, timezone: str, now: float, reader: Language, moving: float | None = None
) -> When:
    """A time with no date is the next that the zone's clocks show it.

    If a night is `moving` from another time, it may also be in that night's own day, week or
    month, whichever the text leaves unsaid.
    """
    text = typed.partition(READ_AS)[0]  # a client may send a suggestion's label
    parses = grammar(reader).parses(text) if len(text) <= LONGEST else []
    outcomes = {
        outcome if isinstance(outcome, Flaw) else _in_range(outcome, now)
        for fields in parses
        for outcome in _moments(fields, vocabulary(reader), timezone, now, moving)
    }
    moments = sorted(outcome for outcome in outcomes if not isinstance(outcome, Flaw))
    named = {name for fields in parses for name in fields}
    readings = tuple(When(each, timezone, bool(named & {"repeats", "weekly"})) for each in moments)
    if len(moments) > 1:
        raise BadTime(Flaw.TWO_WAYS, readings)
    if moving and Flaw.TOO_FAR in outcomes and "month" not in named:  # it may be the one meant
        raise BadTime(Flaw.TOO_FAR, readings)
    if not moments:
        raise BadTime(next((flaw for flaw in Flaw if flaw in outcomes), Flaw.UNREADABLE))
    return readings[0]


def _moments(
    fields: Fields, words: Vocabulary, timezone: str, now: float, moving: float | None
) -> list[float | Flaw]:
    if "timestamp" in fields:
        return [float(fields["timestamp"])]
    if "delay" in fields:
        return [now + calendar.delay(fields, words).total_seconds()]
    if "hour" not in fields:
        return [Flaw.NO_TIME]
    if "zone" in fields:
        return [Flaw.ZONE]
    before = None if moving is None else When(moving, timezone).local
    shown = calendar.local_times(fields, words, When(now, timezone).local, before)
    if not shown:
        return [Flaw.NEVER]
    return [outcome for local in shown for outcome in _by_the_clocks(local, timezone)]


def _by_the_clocks(local: datetime, timezone: str) -> list[float | Flaw]:
    """Return the moment by the clocks before a change and after it, which seldom differ."""
    old, new = (local.replace(tzinfo=zone_named(timezone), fold=n).timestamp() for n in (0, 1))
    return [Flaw.SKIPPED] if old > new else [old, new]


def _in_range(moment: float, now: float) -> float | Flaw:
    if moment <= now:
        return Flaw.PAST
    return Flaw.TOO_FAR if moment - now > MOST_DAYS * DAY else moment
