"""A whole command in the message box, such as `/bet 25`, which simcord would send as chat."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

Entry = Mapping[str, Any]  # a command or one of its options, as simcord lists them

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_NAMED_TYPES = {"user", "role", "channel"}


def command_in(text: str, commands: Sequence[Entry]) -> Entry | None:
    words = text.removeprefix("/").lower().split()
    return next((each for each in commands if words[: len(each["path"])] == each["path"]), None)


def options_in(text: str, command: Entry, ids: Mapping[str, int]) -> dict[str, Any]:
    """Values go by `name:`, or else in order. `ids` are of people, roles and channels, by name."""
    options = {option["name"]: option for option in command["options"]}
    rest = " ".join(text.split()[len(command["path"]) :])
    unnamed, *named = re.split(rf"(?:^| )({'|'.join(options)}): ?", rest)
    given = dict(zip(named[::2], named[1::2], strict=True))
    free = [name for name in options if name not in given]
    # The last takes all that is left, as a reason has many words. With none, the rest is refused.
    wanted = [name for name in free if options[name]["required"]] or free[:1] or [unnamed]
    given.update(zip(wanted, unnamed.split(maxsplit=len(wanted) - 1), strict=False))
    return {
        name: _value(word, options[name], ids) if name in options else word
        for name, word in given.items()
    }


def _value(word: str, option: Entry, ids: Mapping[str, int]) -> str | bool:
    if option["type"] == "boolean":
        return _TRUTHS.get(word.lower(), word)
    if option["type"] in _NAMED_TYPES:
        return str(ids.get(word.lstrip("@#").lower(), word))
    for choice in option["choices"]:
        if word.lower().replace(" ", "-") in (choice["name"].lower(), choice["value"]):
            return str(choice["value"])
    return word


def advice(command: Entry | None, at_fault: str | None) -> str:
    if command is None:
        return "You have no such command. Type / to see them all."
    for option in command["options"]:
        if option["name"] == at_fault:
            return f"Check “{at_fault}”, which takes {_allowed(option)}."
    names = (f"{option['name']}:…" for option in command["options"])
    return " ".join([f"Write it as /{command['invocation']}", *names])


def _allowed(option: Entry) -> str:
    if option["choices"]:
        return "one of " + ", ".join(str(choice["value"]) for choice in option["choices"])
    if option["minValue"] is not None and option["maxValue"] is not None:
        return f"{option['minValue']} to {option['maxValue']}"
    kinds = {"boolean": "true or false", "integer": "a whole number", "string": "some text"}
    return kinds.get(option["type"], f"the name of a {option['type']}")
