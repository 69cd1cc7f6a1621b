"""What the owner is asked, and told, as their old folder is brought into this one."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import typer

from bot.cli import autostart, backups, claims
from bot.cli.output import foreseen, tell
from bot.cli.progress import progress
from bot.cli.upgrading import finding, moving
from bot.cli.upgrading.finding import OldFolder
from bot.settings import Settings, load_settings

_ELSEWHERE = """This bot has run before, but its counters are not in this folder.

  1. Bring them from the old folder
  2. Restore a backup
  3. Start afresh, with no counters
"""


def finish_move(*, may_ask: bool) -> None:
    """Go on with a move that was cut short, if there is one."""
    if old := moving.unfinished():
        if may_ask:
            _stop_old_bot(old)
        _move(old)


def has_room() -> bool:
    return not moving.has_counters(load_settings().database)


def offer_nearby() -> bool:
    """Offer each Hazard folder near this one, and return whether one was brought."""
    for old, last_move in finding.nearby():
        _tell_of(old, last_move)
        if typer.confirm("Move its token and counters here?", default=True):
            _bring(old)
            return True
    return False


def bring_typed(words: str) -> bool:
    """Bring the folder that was typed or dragged in, or say why not. Return whether it was."""
    with _told():
        old = finding.typed(words)
        _tell_of(old, finding.last_move(old))
        _bring(old)
        return True
    return False


def ask_where_counters_are() -> Settings:
    """Return the settings to start with, once the counters are here or the owner wants none."""
    while True:
        typer.echo(f"\n{_ELSEWHERE}")
        match typer.prompt("Type 1, 2 or 3").strip(" ."):
            case "1" if _bring_any():
                return load_settings()
            case "2" if _restore_typed():
                return load_settings()
            case "3":
                return load_settings().model_copy(update={"start_afresh": True})


def _tell_of(old: OldFolder, last_move: float | None) -> None:
    when = "unknown"
    if last_move:
        when = f"{datetime.fromtimestamp(last_move).astimezone():%d %B %Y, %H:%M}"
    typer.echo(f"There is another Hazard in {old.path} (last move: {when}).")


def _bring_any() -> bool:
    with _told():
        if offer_nearby():
            return True
    words = _ask_for("the old folder")
    return bool(words) and bring_typed(words)


def _restore_typed() -> bool:
    if not (words := _ask_for("the backup")):
        return False
    try:
        backups.restore(finding.path_in(words) or Path(words))
    except typer.Exit:  # it has said why
        return False
    return True


def _ask_for(what: str) -> str:
    question = f"Drag {what} here, or type its path, and press Enter"
    return str(typer.prompt(question, default="", show_default=False)).strip()


def _bring(old: OldFolder) -> None:
    moving.require_possible(old)
    try:
        _stop_old_bot(old)
        _move(old)
    except BaseException:
        if autostart.names(old.path):  # the old folder is whole, and we may have stopped its bot
            autostart.starter().start()
        raise


def _stop_old_bot(old: OldFolder) -> None:
    if not claims.is_claimed(old.database):
        return
    starter = autostart.starter()
    can_stop = starter.runs_in_background and autostart.names(old.path)
    if can_stop and typer.confirm("That bot is running. Stop it?", default=True):
        starter.stop()
    if claims.is_claimed(old.database):
        tell(f"Waiting for that bot to stop. {autostart.how_to_stop(old.path)}")
        claims.wait_until_free(old.database)


def _move(old: OldFolder) -> None:
    with progress("Moving"):
        left = moving.move(old)
    typer.echo(f"Moved here from {old.path}.")
    if left:
        typer.echo(
            "\n  ".join(
                (
                    "These are left there, as they differ from those here or are in use:",
                    *map(str, left),
                )
            )
        )
    if autostart.names(Path.cwd()):
        autostart.starter().start()  # it waits, to take over when this window is closed
        typer.echo("Autostart now starts this folder.")


@contextmanager
def _told() -> Iterator[None]:
    """Say what went wrong, and go on to ask again; but not with a move half done."""
    try:
        yield
    except foreseen() as trouble:
        if moving.unfinished():
            raise
        tell(str(trouble))
