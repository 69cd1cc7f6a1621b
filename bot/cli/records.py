"""`hazard export`, `verify` and `check`, which only read."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from bot.cli.output import fail, plain_errors
from bot.cli.progress import progress
from bot.export import verify as verification
from bot.export.json_export import write_json
from bot.export.spreadsheet import write_csv
from bot.export.streaming import read_rounds
from bot.settings import load_settings
from bot.store import audit, file, servers


def export(server: int | None, *, as_csv: bool) -> None:
    with plain_errors(), file.reading(load_settings().database) as db:
        known = servers.every(db)
        if server is not None and server not in known:
            fail(f"The database has no server {server}; leave out --server to export them all.")
        write = write_csv if as_csv else write_json
        with progress("Exporting", hidden=sys.stdout.isatty()), _while_it_is_read():
            write(db, known if server is None else [server], sys.stdout.buffer)


def verify(export: Path) -> None:
    with plain_errors():
        size = export.stat().st_size if os.access(export, os.R_OK) else 0
        with progress("Checking", size or None) as advance:
            found = verification.verify(read_rounds(export, advance))
    waiting = f" Still in play, and so not checked: {found.in_play:,}." if found.in_play else ""
    typer.echo(f"All sound. Rounds: {found.rounds:,}. Throws: {found.throws:,}.{waiting}")


def check() -> None:
    with plain_errors():
        path = load_settings().database
        with progress("Checking"), file.reading(path) as db:
            problems = list(audit.problems(db))
    if problems:
        fail("\n".join((f"The database {path} is not sound.", *problems)))
    typer.echo(f"The database {path} is sound.")


@contextmanager
def _while_it_is_read() -> Iterator[None]:
    """End quietly when the reader of the output has had enough, as in `hazard export | head`."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would fail once more at the exit, and say so
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
            raise typer.Exit(1) from None
        raise
