"""The calendar of the leaderboards."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

_EVENING_SECONDS = 12 * 3600  # so that one which crosses midnight is still one

A_DAY = timedelta(days=1)


class Period(StrEnum):
    SEASON = "season"
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


# SQL for a row of each period. Its parameters are what `keys` returns.
EACH_PERIOD = " UNION ALL ".join(f"SELECT :{period} AS period" for period in Period)


class Stamp(NamedTuple):
    """When something counts. Once written it never changes, whatever the time zone does."""

    day: str
    season: int


def season_key(season: int) -> str:
    return f"season:{season}"


@lru_cache(maxsize=64)
def keys(stamp: Stamp) -> dict[str, str]:
    """The name, in the `totals` table, of each period that contains this moment."""
    day = date.fromisoformat(stamp.day)
    return {
        Period.SEASON: season_key(stamp.season),
        Period.TODAY: f"day:{day}",
        Period.WEEK: f"week:{day - timedelta(days=day.weekday())}",
        Period.MONTH: f"month:{day:%Y-%m}",
        Period.ALL: "all",
    }


def days_of(period: Period, day: date) -> tuple[date, date] | None:
    """The first and last of the day, week or month that has this day. None for other periods."""
    monday = day - timedelta(days=day.weekday())
    return {
        Period.TODAY: (day, day),
        Period.WEEK: (monday, monday + timedelta(days=6)),
        Period.MONTH: (day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])),
    }.get(period)


@lru_cache(maxsize=1024)
def zone_named(name: str) -> tzinfo | None:
    """An IANA name, or an offset such as `UTC+05:30`, for which IANA has none."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo
    return ZoneInfo(name)


def local_time(moment: float, timezone: str) -> datetime:
    return datetime.fromtimestamp(moment, zone_named(timezone))


def day_of(moment: float, timezone: str) -> date:
    return local_time(moment, timezone).date()


def start_of(day: date, timezone: str) -> float:
    return datetime.combine(day, time(), zone_named(timezone)).timestamp()


def next_midnight(moment: float, timezone: str) -> float:
    return start_of(day_of(moment, timezone) + timedelta(days=1), timezone)


def month_end_from(moment: float, timezone: str) -> float:
    """Return the first midnight that ends a month, at this moment or after it."""
    day = day_of(moment - 1, timezone)
    return start_of(day.replace(day=monthrange(day.year, day.month)[1]) + A_DAY, timezone)


def as_shown(moment: float, timezone: str) -> str:
    """Return a moment as a zone's clocks show it, in the form that `a_week_on` takes."""
    return local_time(moment, timezone).replace(tzinfo=None, microsecond=0).isoformat()


def a_week_on(local: str, timezone: str, last: float, now: float = 0) -> tuple[str, float]:
    """When the clocks next show the same weekday and time: as they show it, and as a moment.

    It is never on the day or the evening of the `last` night, which may have been moved there.
    """
    shown = datetime.fromisoformat(local)
    while True:
        shown += timedelta(weeks=1)
        moment = shown.replace(tzinfo=zone_named(timezone)).timestamp()
        if shown.date() > day_of(last, timezone) and moment > max(now, last + _EVENING_SECONDS):
            return shown.isoformat(), moment
