"""Buttons, menus and forms. All that they know is in their ids, so they outlive a restart.

An id is `hazard:action:argument:…`. Old messages keep theirs for ever: add actions, and never
change or remove one. `cogs/controls.py` says what each does.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Self

import discord
from discord import ui

PREFIX = "hazard"

Interaction = discord.Interaction[Any]
Style = discord.ButtonStyle


class Control(ui.DynamicItem[ui.Item[Any]], template=rf"{PREFIX}:.+"):
    @classmethod
    async def from_custom_id(
        cls, interaction: Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: Interaction) -> None:
        interaction.client.dispatch("control", interaction)


def button(label: str, *action: object, style: Style = Style.secondary) -> Control:
    return Control(ui.Button(label=label, style=style, custom_id=_id(action)))


def menu(placeholder: str, options: Iterable[discord.SelectOption], *action: object) -> Control:
    return Control(ui.Select(placeholder=placeholder, options=list(options), custom_id=_id(action)))


def panel(*rows: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        for control in row:
            control.row = number
            view.add_item(control)
    # A view that discord.py keeps can later time out, and unregister `Control` for the whole bot.
    view.stop()
    return view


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
