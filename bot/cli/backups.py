"""`hazard backup` and `hazard restore`."""

from pathlib import Path

import typer

from bot.cli.output import fail, plain_errors
from bot.cli.progress import progress
from bot.settings import Settings, load_settings
from bot.store.erasing import carrying
from bot.store.file import DatabaseTrouble, contents, copying, folder, restoring


def back_up(copy: Path) -> None:
    with plain_errors():
        if copy.exists():
            fail(f"{copy} already exists; give a new name, so that no backup is lost.")
        if not copy.parent.is_dir():
            fail(f"The folder {copy.parent} does not exist; make it first.")
        with progress("Backing up"):
            copying.back_up(load_settings().database, copy)
    typer.echo(f"Backed up to {copy}.")


def restore(copy: Path | None) -> None:
    with plain_errors():
        settings = load_settings()
        database = settings.database
        if copy is None or not copy.is_file():
            problem = f"There is no file {copy}." if copy else "Say which backup to restore."
            fail(f"{problem} {_list_of_backups(settings)}")
        if copy.resolve() == database.resolve():
            fail(f"{copy} is the database itself; give a backup of it.")
        with progress("Restoring"):
            done = restoring.restore(database, copy, carrying.carry_over, settings.backup_folder)
    typer.echo(f"Restored {database.absolute()} from {copy}.")
    if done.replaced:
        typer.echo(f"The database that it replaced is now {done.replaced}.")
    if done.may_bring_back:
        typer.echo(
            "Warning: someone forgotten since that backup may be back; ask them to use "
            "/hazard forget-me again."
        )


def _list_of_backups(settings: Settings) -> str:
    if not (copies := folder.all_copies(settings.database, settings.backup_folder)):
        return f"There are no backups in {folder.folder_of(settings.database).absolute()}."
    rows = [("date", "players", "rounds", "file"), *map(_row, reversed(copies))]
    lines = ("{:<10} {:>8} {:>10}  {}".format(*row) for row in rows)
    return "\n  ".join(("The backups, newest first:", *lines))


def _row(copy: folder.Copy) -> tuple[str, str, str, str]:
    try:
        held = contents.summary(copy.path)
        counts = f"{held.players:,}", f"{held.rounds:,}"
    except (DatabaseTrouble, OSError):
        counts = "", "unreadable"
    return str(copy.day or "undated"), *counts, str(copy.path)
