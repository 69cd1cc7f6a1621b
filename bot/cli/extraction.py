"""Bringing the catalogues up to date with the English: `python3 launch.py catalogues [CODE]`."""

import asyncio
import sys
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

import discord
from babel.messages import Catalog, extract, pofile
from discord import app_commands

from bot.app import create_bot
from bot.i18n.catalogues import FILES, FOLDER
from bot.i18n.catalogues.reading import forms
from bot.i18n.descriptions import is_translated
from bot.settings import Settings

_SOURCE = Path(__file__).parents[1]
_KEYWORDS = {"say": (1,), "phrase": (1,), "plural": (1, 2)}


class _Listener(app_commands.Translator):
    """Notes all that discord.py asks to have translated, docstrings and choices included."""

    def __init__(self, catalogue: Catalog) -> None:
        self._catalogue = catalogue

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> None:
        if is_translated(string, context.location):
            note = f"{context.location.name.replace('_', ' ')}: 100 characters at most"
            self._catalogue.add(string.message, locations=[("cogs", 0)], auto_comments=[note])


async def template() -> Catalog:
    """All the English that people read in Discord."""
    catalogue = Catalog(project="Hazard", fuzzy=False)
    found = extract.extract_from_dir(
        _SOURCE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    with redirect_stderr(StringIO()):  # Babel warns of each f-string that fills a placeholder
        sentences = list(found)
    for file, line, english, comments, _ in sentences:
        catalogue.add(english, locations=[(f"bot/{file}", line)], auto_comments=comments)
    bot = create_bot(Settings.model_construct())
    try:
        await bot.load_commands()
        for command in bot.tree.get_commands():
            await command.get_translated_payload(bot.tree, _Listener(catalogue))
    finally:
        await bot.close()
    return catalogue


def update(path: Path, english: Catalog) -> int:
    """Returns how many entries are left to translate. A reworded one is marked as fuzzy."""
    if path.exists():
        with path.open("rb") as file:
            catalogue = pofile.read_po(file)
    else:
        catalogue = Catalog(path.stem, header_comment="", project="Hazard", fuzzy=False)
    catalogue.update(english, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel's guess at any % sign
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return sum(message.fuzzy or not all(forms(message.string)) for message in catalogue)


if __name__ == "__main__":
    found = asyncio.run(template())
    for each in [*FILES.values(), *(FOLDER / f"{c.replace('-', '_')}.po" for c in sys.argv[1:])]:
        print(f"{each.name}: {update(each, found)} to translate")
