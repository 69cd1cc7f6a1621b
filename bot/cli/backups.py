"""`hazard backup` and `hazard restore`."""

from pathlib import Path

import typer

from bot.cli.output import fail, plain_errors
from bot.cli.progress import progress
from bot.settings import load_settings
from bot.store.file import copying, folder, restoring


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
        database = load_settings().database
        if copy is None or not copy.is_file():
            problem = f"There is no file {copy}." if copy else "Say which backup to restore."
            fail(f"{problem} {_list_of_backups(database)}")
        if copy.resolve() == database.resolve():
            fail(f"{copy} is the database itself; give a backup of it.")
        with progress("Restoring"):
            kept = restoring.restore(database, copy)
    typer.echo(f"Restored {database.absolute()} from {copy}.")
    if kept:
        typer.echo(f"The database that it replaced is now {kept}.")
    typer.echo(
        "Warning: anyone forgotten since that backup was made is back; ask them to use "
        "/hazard forget-me again."
    )


def _list_of_backups(database: Path) -> str:
    if not (copies := folder.copies(database)):
        return f"There are no backups in {folder.folder_of(database).absolute()}."
    return "\n  ".join(("The backups, newest first:", *(str(copy.path) for copy in copies[::-1])))
