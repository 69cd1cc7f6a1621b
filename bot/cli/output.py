"""How a command speaks to the owner, and how it fails."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer


class Trouble(Exception):
    """A command cannot do as it was asked. Its text says why, and what to do."""


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except foreseen() as error:
        fail(f"{error}{_advice_on(error)}")
    except OSError as error:
        fail(f"{error.filename or 'The output'} could not be written ({error.strerror}).")


def foreseen() -> tuple[type[Exception], ...]:
    """The errors whose text is one plain sentence. They are imported only once there is one."""
    from bot.connection.causes import CannotConnect
    from bot.export.streaming import NotVerified
    from bot.settings import BadSetting
    from bot.store.file import DatabaseTrouble

    return BadSetting, DatabaseTrouble, CannotConnect, NotVerified, Trouble


def _advice_on(error: Exception) -> str:
    from bot.cli import autostart
    from bot.store.file import InUse

    return f" {autostart.how_to_stop(Path.cwd())}" if isinstance(error, InUse) else ""


def fail(sentence: str) -> NoReturn:
    tell(sentence, err=True)
    raise typer.Exit(1)


def tell(words: str, *, err: bool = False) -> None:
    """Print advice in a form that can be typed: under `launch.py` there is no `hazard` command."""
    typer.echo(words.replace("`hazard ", f"`{os.environ.get('LAUNCHED_AS', 'hazard')} "), err=err)
