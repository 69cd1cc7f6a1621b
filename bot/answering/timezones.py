"""Reading a time zone as people type it."""

from functools import cache
from zoneinfo import available_timezones

from bot.drawing.explanations import Declined
from bot.drawing.text import escape, listing

_MOST_CHOICES = 25


def read_timezone(typed: str) -> str:
    if zone := _zones().get(_key(typed)):
        return zone
    examples = [f"`{zone}`" for zone in matching_timezones(typed)[:3] or ["Europe/London"]]
    raise Declined(
        f"I do not know the time zone “{escape(typed)}”. Give a region and a city, such as "
        f"{listing(examples, 'or')}, or pick from the list as you type."
    )


def matching_timezones(typed: str) -> list[str]:
    wanted = _key(typed)
    return [zone for key, zone in _zones().items() if wanted in key][:_MOST_CHOICES]


@cache
def _zones() -> dict[str, str]:
    # `localtime` is the machine's own zone, which would change if the database moved.
    return {_key(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _key(name: str) -> str:
    return "".join(name.casefold().replace("_", " ").split())
