"""Buttons, menus and forms. They have no callbacks: `cogs/taps.py` answers each by its id.

A view that discord.py kept would die with the process, and its `DynamicItem` drops a tap whose
button has left the message. So each view is stopped before it is sent, and a control is plain data.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import ui

from bot.drawing.ids import Id

Interaction = discord.Interaction[Any]
Style = discord.ButtonStyle
Control = dict[str, Any]  # as Discord takes it

ROW, ROWS = 5, 5  # the most buttons to a row, and rows to a message
_ACTION_ROW, _BUTTON, _MENU = 1, 2, 3  # Discord's types of component


class Panel(ui.View):
    """Rows of controls, in the only wrapping that discord.py will send."""

    def __init__(self, rows: list[Sequence[Control]]) -> None:
        super().__init__(timeout=None)
        self.rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ACTION_ROW, "components": list(row)} for row in self.rows]


def button(label: str, id_: Id, style: Style = Style.secondary, enabled: bool = True) -> Control:
    return {
        "type": _BUTTON,
        "label": label,
        "custom_id": str(id_),
        "style": style.value,
        "disabled": not enabled,
    }


def paging(
    labels: tuple[str, str], page: int, pages: int, id_for: Callable[[int], Id]
) -> list[Control]:
    """Return the buttons to the previous and the next page, where there is one."""
    turns = zip(labels, (page - 1, page + 1), strict=True)
    return [button(label, id_for(to)) for label, to in turns if 0 <= to < pages]


def menu(placeholder: str, options: Iterable[discord.SelectOption], id_: Id) -> Control:
    choices = [option.to_dict() for option in options]
    return {"type": _MENU, "placeholder": placeholder, "options": choices, "custom_id": str(id_)}


def in_rows(buttons: Sequence[Control]) -> list[list[Control]]:
    """Split buttons into rows, keeping as many as a message can hold."""
    return [*discord.utils.as_chunks(buttons, ROW)][:ROWS]


def panel(*rows: Sequence[Control]) -> Panel:
    return Panel([row for row in rows if row])


def form(
    title: str, label: str, field: ui.TextInput[Any], id_: Id, note: str | None = None
) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=str(id_))
    modal.add_item(ui.Label(text=label, description=note, component=field))
    modal.stop()
    return modal
