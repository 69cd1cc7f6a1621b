"""The languages that we speak: English, and one for each `.po` file in this folder.

A language is stored by its code, such as `pt-BR`. The files are read as they are, so there is
nothing to compile.
"""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import discord
from babel import Locale, negotiate_locale
from babel.messages import mofile, pofile

from bot.i18n.language import ENGLISH, Language

FOLDER = Path(__file__).parent
FILES = {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}
CODES = ("en", *FILES)


@cache
def language(code: str | None) -> Language:
    """Return the language of a code, or English if it has no catalogue."""
    if code is None or code not in FILES:
        return ENGLISH
    compiled = BytesIO()
    with FILES[code].open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return Language(FILES[code].stem, GNUTranslations(compiled))


def load_all() -> None:
    """Parse every catalogue now, so that nobody's move waits while the event loop does."""
    for code in CODES:
        language(code)


@cache
def code_for(locale: discord.Locale) -> str | None:
    """Return our code for a Discord locale, if we have one: `es` for `es-419`."""
    return negotiate_locale([locale.value], CODES, sep="-")


def own_name(code: str) -> str:
    """Return what a language calls itself."""
    name = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]
