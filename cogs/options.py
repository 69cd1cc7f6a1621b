"""Option types that more than one cog uses. Discord enforces the bounds before we see a value."""

from collections.abc import Iterable
from typing import Any

from discord import app_commands

from bot.answering.presenter import LONGEST_REASON
from bot.game.table.state import LEAST_STACK
from bot.i18n.catalogues import CODES
from bot.i18n.descriptions import verbatim
from bot.i18n.locales import own_name

Reason = app_commands.Range[str, 1, LONGEST_REASON]
RoundNumber = app_commands.Range[int, 1]
Stack = app_commands.Range[int, LEAST_STACK, 1_000_000]


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names]


def option_names(*names: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=verbatim(name), value=name) for name in names]


def languages() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=verbatim(own_name(code)), value=code) for code in CODES]


def given(**options: Any) -> dict[str, Any]:
    """The options that were filled in."""
    return {name: value for name, value in options.items() if value is not None}
