"""The languages that we speak: English, and one for each `.po` file in this folder.

A language is stored by its code, such as `pt-BR`. The files are read as they are, so there is
nothing to compile.
"""

from functools import cache
from pathlib import Path

import discord
from babel import localedata, negotiate_locale

from bot.i18n.catalogues.reading import read_translations
from bot.i18n.language import ENGLISH, Language
from bot.i18n.locales import load_locales


def files_in(folder: Path) -> dict[str, Path]:
    """Return each catalogue by its code. A spare copy, such as `de_old.po`, is passed over."""
    paths = (path for path in sorted(folder.glob("*.po")) if localedata.exists(path.stem))
    return {path.stem.replace("_", "-"): path for path in paths}


FOLDER = Path(__file__).parent
FILES = files_in(FOLDER)
CODES = ("en", *FILES)


@cache
def language(code: str | None) -> Language:
    """Return the language of a code, or English if it has no catalogue."""
    if code is None or code not in FILES:
        return ENGLISH
    return Language(code, read_translations(FILES[code]))


def load_all() -> None:
    """Parse every catalogue now, so that damage is named at the start and no move waits."""
    load_locales(CODES)  # first, so that the catalogues take the room that it frees
    for code in CODES:
        language(code)


@cache
def code_for(locale: discord.Locale) -> str | None:
    """Return our code for a Discord locale, if we have one: `es` for `es-419`."""
    return negotiate_locale([locale.value], CODES, sep="-")
