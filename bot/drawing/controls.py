"""Buttons, menus and forms, as discord.py's own items.

Each is stopped before it is sent. One that discord.py kept would die with the process, and its
`DynamicItem` drops a tap whose button has left the message; so `cogs/taps.py` answers by id.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import ui

from bot.drawing.ids import Id

Interaction = discord.Interaction[Any]
Style = discord.ButtonStyle
Control = ui.Button[ui.View] | ui.Select[ui.View]

ROW, ROWS = 5, 5  # the most buttons to a row, and rows to a message


def button(label: str, id_: Id, style: Style = Style.secondary, enabled: bool = True) -> Control:
    return ui.Button(label=label, custom_id=str(id_), style=style, disabled=not enabled)


def paging(
    labels: tuple[str, str], page: int, pages: int, id_for: Callable[[int], Id]
) -> list[Control]:
    """Return the buttons to the previous and the next page, where there is one."""
    turns = zip(labels, (page - 1, page + 1), strict=True)
    return [button(label, id_for(to)) for label, to in turns if 0 <= to < pages]


def menu(placeholder: str, options: Iterable[discord.SelectOption], id_: Id) -> Control:
    return ui.Select(placeholder=placeholder, options=list(options), custom_id=str(id_))


def in_rows(buttons: Sequence[Control]) -> list[list[Control]]:
    """Split buttons into rows, keeping as many as a message can hold."""
    return [*discord.utils.as_chunks(buttons, ROW)][:ROWS]


def panel(*rows: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()
    return view


def form(
    title: str, label: str, field: ui.TextInput[Any], id_: Id, note: str | None = None
) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=str(id_))
    modal.add_item(ui.Label(text=label, description=note, component=field))
    modal.stop()
    return modal
