"""A table as text. Those of earlier releases are upgraded as they are read."""

import json
from typing import Any

from pydantic import TypeAdapter

from bot.game.table import Table

_TABLE = TypeAdapter(Table)


def _from_first(table: dict[str, Any]) -> None:
    table["turn"] = table.pop("wait")
    if round_ := table["phase"].get("round"):
        round_["ordinal"] = table["played"] + 1
    table["turn_began"] = table.pop("last_moved")


# By the version that each starts from. A new field that has a default needs none.
_UPGRADES = {1: _from_first}
VERSION = 2


def encode(table: Table) -> str:
    return _TABLE.dump_json(table).decode()


def decode(version: int, text: str) -> Table | None:
    """None if it is damaged, or from the future. An error's text would quote the live secret."""
    try:
        if version == VERSION:
            return _TABLE.validate_json(text)
        if version in _UPGRADES:
            fields = json.loads(text)
            for step in range(version, VERSION):
                _UPGRADES[step](fields)
            return _TABLE.validate_python(fields)
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    return None
