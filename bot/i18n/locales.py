"""Babel's data for a locale, less the megabyte of it that a game of dice has no use for."""

from collections.abc import Iterable
from functools import cache

from babel import Locale, core, localedata

_UNUSED = (
    *("unit_patterns", "unit_display_names", "compound_unit_patterns"),
    *("currency_names", "currency_names_plural", "currency_symbols"),
    *("compact_currency_formats", "compact_decimal_formats"),
    *("meta_zones", "time_zones", "date_fields", "interval_formats"),
    *("languages", "territories", "scripts", "variants"),
)


def locale_of(code: str) -> Locale:
    """Return Babel's locale for a code such as `pt-BR`."""
    return _load(code)[0]


def own_name(code: str) -> str:
    """Return what a language calls itself."""
    name = _load(code)[1]
    return name[0].upper() + name[1:]


def load_locales(codes: Iterable[str]) -> None:
    """Load all that will be wanted, and let go of the 2 MB of tables by which Babel finds them."""
    for code in codes:
        _load(code)
    core._global_data = None  # it would read them again, should it need to


@cache
def _load(code: str) -> tuple[Locale, str]:
    locale = Locale.parse(code, sep="-")
    name = locale.display_name or code  # this loads its data, and needs a part that is to go
    data = localedata.load(str(locale))
    localedata.clear_caches()  # now this locale alone holds its data, and nothing its parents'
    for part in _UNUSED:
        data.pop(part, None)
    return locale, name
