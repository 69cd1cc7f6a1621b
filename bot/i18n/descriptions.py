"""What Discord shows of our commands, in each of its languages. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import locale_str

from bot.i18n.catalogues import FILES, code_for, language

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def verbatim(name: str) -> locale_str:
    """For a choice that reads the same in every language."""
    return locale_str(name, verbatim=True)


def is_translated(string: locale_str, location: Location) -> bool:
    return location not in _NAMES and "verbatim" not in string.extras


class Descriptions(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        code = code_for(locale)
        if code in FILES and is_translated(string, context.location):
            return language(code).say(string.message)
        return None
