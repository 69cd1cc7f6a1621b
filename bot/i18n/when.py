"""Reading when a night is to start, in the server's time zone. Nothing is guessed."""

import re
from datetime import date, datetime, timedelta
from enum import Enum
from typing import NamedTuple

from bot.i18n.language import phrase
from bot.models.periods import local_time, zone_named

MOST_DAYS = 60
LONGEST = 60
READ_AS = "→"
_DELAY = re.compile(r"in ([0-9]{1,6}|an?) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?)")
_SECONDS = {"m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_HAS_A_TIME = re.compile(r"\d:\d\d|\d ?[ap]m\b|\dh")
_MORNING_OR_EVENING = re.compile(r"(?<![\d:])[1-9](:\d\d|h)(?![\d:]* ?[ap]m)")
# dateutil fills in from a default what the text leaves out, so two defaults show what that is.
_DEFAULTS = datetime.fromisoformat("2000-01-03"), datetime.fromisoformat("2004-03-17")


class Flaw(Enum):
    UNREADABLE = phrase("I cannot read “{typed}” as a time.")
    TWO_WAYS = phrase("“{typed}” could be read two ways.")
    ZONE = phrase("“{typed}” names a time zone, and I use only the server's.")
    SKIPPED = phrase("The clocks go forward then, so “{typed}” never comes.")
    PAST = phrase("“{typed}” is in the past.")
    TOO_FAR = phrase("“{typed}” is more than {days} days ahead.")


class BadTime(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


class When(NamedTuple):
    moment: float
    local: datetime  # as the server's clocks show it, with no zone


def read_when(typed: str, timezone: str, now: float) -> When:
    """A time with no date is the next that the clocks show it."""
    text = _tidied(typed)
    if delay := _DELAY.fullmatch(text):
        moment = now + (int(delay[1]) if delay[1].isdigit() else 1) * _SECONDS[delay[2][0]]
        _require_in_range(moment - now)
        return When(moment, local_time(moment, timezone).replace(tzinfo=None, microsecond=0))
    shown_now = local_time(now, timezone).replace(tzinfo=None)
    local = _on_the_clocks(text, shown_now)
    _require_in_range((local - shown_now).total_seconds())
    # By the clocks before a change and after it, which differ only in the hour that it concerns.
    old, new = (local.replace(tzinfo=zone_named(timezone), fold=n).timestamp() for n in (0, 1))
    if old != new:
        raise BadTime(Flaw.SKIPPED if old > new else Flaw.TWO_WAYS)
    return When(old, local)


def _tidied(typed: str) -> str:
    """Without what dateutil would misread: it takes `8.30pm` for 8, and `on` for a time zone."""
    text = typed.partition(READ_AS)[0].casefold()  # a client may send a suggestion's label
    text = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", text)
    text = re.sub(r"(?<=\d)\.(?=\d\d\s*[ap]m)", ":", text)
    return " ".join(word for word in text.split() if word != "on")


def _require_in_range(seconds_ahead: float) -> None:
    if seconds_ahead <= 0:
        raise BadTime(Flaw.PAST)
    if seconds_ahead > timedelta(days=MOST_DAYS).total_seconds():
        raise BadTime(Flaw.TOO_FAR)


def _on_the_clocks(text: str, now: datetime) -> datetime:
    from dateutil.parser import parserinfo  # only once someone types a time, and not at start-up

    first, _, rest = text.partition(" ")
    named_day = now.date() + timedelta(_DAYS_AHEAD[first]) if first in _DAYS_AHEAD else None
    text = rest if named_day else text
    if text.startswith("next ") or _MORNING_OR_EVENING.search(text):
        raise BadTime(Flaw.TWO_WAYS)
    one, other = (_parse(text, default) for default in _DEFAULTS)
    if not _HAS_A_TIME.search(text):
        raise BadTime(Flaw.UNREADABLE)
    if not re.search(r"\d{4}[-/.]", text) and _parse(text, _DEFAULTS[0], day_first=True) != one:
        raise BadTime(Flaw.TWO_WAYS)
    given = [
        part for part in ("year", "month", "day") if getattr(one, part) == getattr(other, part)
    ]
    if given and "day" not in given:
        raise BadTime(Flaw.UNREADABLE)
    minutes_for_a_day = given == ["day"] and re.search(r"\d \d\d ?[ap]m", text)  # 7 10 pm
    if minutes_for_a_day or (first == "tonight" and one.hour < 12):
        raise BadTime(Flaw.TWO_WAYS)
    weekdays = {parserinfo().weekday(word) for word in re.findall("[a-z]+", text)}

    def fits(day: date) -> bool:
        return all(getattr(day, part) == getattr(one, part) for part in given)

    if "year" in given or named_day:
        days = [named_day or one.date()]
    else:
        days = [now.date() + timedelta(ahead) for ahead in range(367)]
    times = [datetime.combine(day, one.time()) for day in days if fits(day)]
    times = [time for time in times if time > now] or times
    for time in times[:1] if given else times:
        if weekdays <= {time.weekday(), None}:
            return time
    raise BadTime(Flaw.TWO_WAYS)  # its parts name different days


def _parse(text: str, default: datetime, day_first: bool = False) -> datetime:
    from dateutil.parser import parse

    def refuse_zone(name: str | None, offset: int | None) -> None:
        if name or offset is not None:
            raise BadTime(Flaw.ZONE)

    try:  # it knows a zone's name only in capitals
        return parse(text.upper(), default=default, dayfirst=day_first, tzinfos=refuse_zone)
    except (ValueError, ArithmeticError):
        raise BadTime(Flaw.UNREADABLE) from None
