"""Reading a time zone as people type it: by its name, or as an offset from UTC."""

import re
import unicodedata
from datetime import timedelta, timezone
from functools import cache
from zoneinfo import available_timezones

_MOST_CHOICES = 25
_OFFSET = re.compile(r"\(?(?:utc|gmt)?([-+−–])([0-9]{1,2})(?:[:.,h]?(00|30|45)|[.,](0|5|75))?h?\)?")
_DECIMAL_MINUTES = {"5": 30, "75": 45}
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
# These names have their signs the other way round: Etc/GMT+8 is eight hours west.
_BACKWARDS = re.compile(r"etc/gmt[-+]")
# IANA has these names too, but with no summer time, which few who type them mean.
_PLACES = {
    "est": ("America/New_York", "America/Toronto", "America/Panama"),
    "mst": ("America/Denver", "America/Edmonton", "America/Phoenix"),
}


def places_using(typed: str) -> tuple[str, ...]:
    """Return what to offer in place of a name that would be an hour out all summer."""
    return _PLACES.get(_key(typed), ())


def matching_timezones(typed: str) -> list[str]:
    """What was typed comes first, since Enter takes the first."""
    wanted, exact = _key(typed), read_timezone(typed)
    alike = (
        zone
        for key, zone in _zones().items()
        if wanted in key and (wanted.startswith("etc/") or not _BACKWARDS.match(key))
    )
    return list(dict.fromkeys(filter(None, (exact, *places_using(typed), *alike))))[:_MOST_CHOICES]


def read_timezone(typed: str) -> str | None:
    """Return the name to store, which `zone_named` understands."""
    key = _key(typed)
    return _zones().get(key) or _offset(key)


def _offset(key: str) -> str | None:
    if not (match := _OFFSET.fullmatch(key)):
        return None
    sign, hours, minutes, decimal = match.groups()
    size = timedelta(hours=int(hours), minutes=int(minutes or _DECIMAL_MINUTES.get(decimal, 0)))
    offset = size if sign == "+" else -size
    return str(timezone(offset)) if _WESTMOST <= offset <= _EASTMOST else None


@cache
def _zones() -> dict[str, str]:
    # `localtime` is the machine's own zone, which would change if the database moved.
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    return {_key(zone): zone for zone in zones if not places_using(zone)}


def _key(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
