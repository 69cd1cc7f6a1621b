"""What the fields of a parsed time mean on a calendar and a clock."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from bot.i18n.when.grammar import Fields
from bot.i18n.when.vocabulary import EVENING_HOURS, Vocabulary

_LONGEST_GAP = 62  # days from one 31st to the next


def delay(fields: Fields, words: Vocabulary) -> timedelta:
    """Return how long `in 2 days`, `in an hour` or `in 1h30` is."""
    if "half_an_hour" in fields:
        return timedelta(minutes=30)
    count = float(fields["count"].replace(",", ".")) if fields["count"][0].isdigit() else 1
    seconds = count * words.unit[fields["unit"]]
    return timedelta(seconds=seconds, minutes=int(fields.get("and_minutes", 0)))


def local_times(
    fields: Fields, words: Vocabulary, now: datetime, moving: datetime | None
) -> list[datetime]:
    """Return each time that the fields may mean; none if they disagree, or there is no such day."""
    found = []
    for hour in _hours(fields, words):
        time = timedelta(hours=hour, minutes=int(fields.get("minute", 0)))
        with suppress(OverflowError):  # midnight at the end of the year 9999
            found += [day + time for day in _days(fields, words, now, time, moving)]
    return found


def _hours(fields: Fields, words: Vocabulary) -> set[int]:
    limits = [
        *([words.half[fields["half"]]] if "half" in fields else []),
        *([words.part_of_day[fields["part_of_day"]]] if "part_of_day" in fields else []),
        *([EVENING_HOURS] if "tonight" in fields else []),
    ]
    if fields["hour"] in words.named_hour:
        return {words.named_hour[fields["hour"]]}.intersection(*limits)
    hour = int(fields["hour"])
    if limits and 1 <= hour <= 12:
        # Twelve is 0 before `am`, 12 before `pm`, and 24 at night.
        return {hour % 12, hour, hour + 12}.intersection(*limits)
    # `8:00` and `at 10` may be the evening. `08:00` and `10:30` are by the 24-hour clock.
    if 1 <= hour <= (11 if "bare" in fields else 9) and not fields["hour"].startswith("0"):
        return {hour, hour + 12}
    return {hour}.intersection(*limits)


def _days(
    fields: Fields, words: Vocabulary, now: datetime, time: timedelta, moving: datetime | None
) -> list[datetime]:
    """Return the midnight that begins each day that the fields may mean."""
    today, own = _midnight(now), moving and _midnight(moving)
    weekday = (words.weekdays | words.weekday).get(fields.get("weekday", ""))
    number = int(fields["day"]) if "day" in fields else None
    coming = [day for n in range(_LONGEST_GAP + 1) if (day := today + timedelta(n)) + time > now]
    if named := set(_named_days(fields, words, today)):
        days = [day for day in named if day and len(named) == 1]
    elif number is not None:
        days = [day for day in coming if day.day == number][:1]
        days += [own + timedelta(number - own.day)] if own else []
    elif "next" in fields:  # people differ over whether "next Friday" is the first or the second
        days = [day for day in coming if day.weekday() == weekday][:2]
    else:
        days = [day for day in coming if weekday in (None, day.weekday())][:1]
        days += [own + timedelta(0 if weekday is None else weekday - own.weekday())] if own else []
    return [day for day in days if weekday in (None, day.weekday()) and number in (None, day.day)]


def _midnight(time: datetime) -> datetime:
    return time.replace(hour=0, minute=0, second=0)


def _named_days(fields: Fields, words: Vocabulary, today: datetime) -> Iterator[datetime | None]:
    """Yield the day of each part that fixes one, or None for a date that does not exist."""
    if fields.keys() & {"tonight", "this"}:
        yield today
    if "days_ahead" in fields:
        yield today + timedelta(words.days_ahead[fields["days_ahead"]])
    if "unit" in fields:
        yield today + delay(fields, words)
    if "month" in fields:
        yield min(_dates(fields, words, today), key=lambda day: abs(day - today), default=None)


def _dates(fields: Fields, words: Vocabulary, today: datetime) -> Iterator[datetime]:
    """Yield the day and month in the year that was given, or else in the years round today."""
    month = words.month.get(fields["month"]) or int(fields["month"])
    years = [today.year - 1, today.year, today.year + 1]
    if year := fields.get("year"):
        years = [int(year) + (2000 if len(year) == 2 else 0)]
    for each in years:
        with suppress(ValueError):
            yield today.replace(each, month, int(fields["day"]))
