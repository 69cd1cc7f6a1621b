"""Buttons, menus and forms. All that they know is in their ids, so they outlive a restart.

An id is `hazard:action:argument:…`. Old messages keep theirs for ever: add actions, and never
change or remove one. `cogs/taps.py` says what each does.
"""

import re
from collections.abc import Iterable
from typing import Any, Self

import discord
from discord import ui

PREFIX = "hazard"

Interaction = discord.Interaction[Any]
Style = discord.ButtonStyle
Part = dict[str, Any]  # a button, menu or row, as Discord takes it

_ROW, _BUTTON, _MENU = (
    discord.ComponentType[kind].value for kind in ("action_row", "button", "select")
)


class Control(ui.DynamicItem[ui.Item[Any]], template=rf"{PREFIX}:.+"):
    @classmethod
    async def from_custom_id(
        cls, interaction: Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: Interaction) -> None:
        interaction.client.dispatch("control", interaction)


class _Panel(ui.View):
    """Rows that are ready to send. Clicks reach `Control` by id, so no item objects are needed."""

    def __init__(self, rows: list[Part]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A view that discord.py keeps can later time out, and unregister `Control` for everyone.
        self.stop()

    def to_components(self) -> list[Part]:
        return self._rows


def button(label: str, *action: object, style: Style = Style.secondary) -> Part:
    return {"type": _BUTTON, "style": style.value, "label": label, "custom_id": _id(action)}


def paging(labels: tuple[str, str], page: int, pages: int, *action: object) -> list[Part]:
    """Buttons back and on, where there is a page to go to. Its number ends the id."""
    turns = zip(labels, (page - 1, page + 1), strict=True)
    return [button(label, *action, to) for label, to in turns if 0 <= to < pages]


def menu(placeholder: str, options: Iterable[discord.SelectOption], *action: object) -> Part:
    choices = [option.to_dict() for option in options]
    return {"type": _MENU, "placeholder": placeholder, "options": choices, "custom_id": _id(action)}


def panel(*rows: list[Part]) -> ui.View:
    return _Panel([{"type": _ROW, "components": row} for row in rows if row])


def form(title: str, label: str, field: ui.TextInput[Any], *action: object) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=_id(action))
    modal.add_item(ui.Label(text=label, component=field))
    modal.stop()  # its answer is routed by id like any button's, so nothing need wait for it
    return modal


def read(interaction: Interaction) -> list[str]:
    """The action and arguments of a control's id, then what was chosen or typed."""
    data: Any = interaction.data
    typed = [
        field["value"]
        for holder in data.get("components", [])
        for field in holder.get("components") or [holder["component"]]
    ]
    return [*data["custom_id"].split(":")[1:], *data.get("values", []), *typed]


def _id(action: Iterable[object]) -> str:
    return ":".join(map(str, (PREFIX, *action)))
