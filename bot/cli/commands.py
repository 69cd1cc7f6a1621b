"""The `hazard` command."""

import asyncio
import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import backups, logs, starting
from bot.cli import setup as setting_up
from bot.cli.doctor import Report, examine
from bot.cli.output import fail, plain_errors, tell
from bot.cli.progress import progress
from bot.i18n.catalogues import CODES
from bot.manager.export import verify as verification
from bot.manager.export.json_export import write_json
from bot.manager.export.spreadsheet import write_csv
from bot.manager.export.streaming import read_rounds
from bot.settings import load_settings
from bot.store import audit, file, servers
from bot.store.erasing import purging
from bot.store.file import copying, folder

# No locals in tracebacks: they could hold the token, or a round's secret.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"


@app.callback()
def hazard() -> None:
    """Hazard, the medieval dice game, as a Discord bot."""
    # Windows gives a file or a pipe its own code page, which lacks most of the world's names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@app.command()
def setup() -> None:
    """Ask for the bot's token, save it, and show the invite link."""
    if not setting_up.at_a_terminal():
        fail("`hazard setup` asks questions, so run it at a terminal, or put the token in .env.")
    with plain_errors():
        load_settings()  # so that a `.env` that cannot be read is never rewritten
        logs.set_up("ERROR")
        setting_up.guide(offer_to_keep=True)
    tell("Then start the bot with `hazard run`.")


@app.command()
def run() -> None:
    """Connect to Discord. At a terminal, it asks for a token if it has none that works."""
    with plain_errors():
        starting.start()


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID", min=1, max=2**63 - 1, help="Also try each kind of message there."
        ),
    ] = None,
) -> None:
    """Check this machine and the bot's setup on Discord, and say what to put right."""
    logs.set_up("ERROR")
    report = Report(tell)
    asyncio.run(examine(report, channel))
    raise typer.Exit(1 if report.failures else 0)


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: any free one.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    night: Annotated[
        bool, typer.Option("--night", help="A tournament, whose entrants play by themselves.")
    ] = False,
    language: Annotated[str, typer.Option(metavar="CODE", help=", ".join(CODES))] = "en",
) -> None:
    """Play the real bot in a local browser, with no token and a throwaway database."""
    if language not in CODES:
        fail(f"Give a --language from these: {', '.join(CODES)}.")
    try:
        from bot.cli.demo import demo as play_demo
    except ModuleNotFoundError as missing:
        if missing.name != "simcord":
            raise
        fail('The demo needs the `demo` extra; in the checkout, run: pip install ".[demo]"')
    with plain_errors():
        logs.set_up("WARNING")
        asyncio.run(play_demo(port, open_browser=not no_browser, night=night, code=language))


@app.command()
def export(
    server: Annotated[int | None, typer.Option(metavar="ID", help="Only this server.")] = None,
    format_: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.JSON,
) -> None:
    """Write the record to standard output."""
    with plain_errors(), file.reading(load_settings().database) as db:
        known = servers.every(db)
        if server is not None and server not in known:
            fail(f"The database has no server {server}; leave out --server to export them all.")
        write = write_json if format_ is Format.JSON else write_csv
        with progress("Exporting", hidden=sys.stdout.isatty()), _while_it_is_read():
            write(db, known if server is None else [server], sys.stdout.buffer)


@app.command()
def verify(export: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check every seal, throw and outcome in a JSON export."""
    with plain_errors():
        size = export.stat().st_size if os.access(export, os.R_OK) else 0
        with progress("Checking", size or None) as advance:
            found = verification.verify(read_rounds(export, advance))
    waiting = f" Still in play, and so not checked: {found.in_play:,}." if found.in_play else ""
    typer.echo(f"All sound. Rounds: {found.rounds:,}. Throws: {found.throws:,}.{waiting}")


@app.command()
def check() -> None:
    """Check the database: its integrity, and every balance and total against the record."""
    with plain_errors():
        path = load_settings().database
        with progress("Checking"), file.reading(path) as db:
            problems = list(audit.problems(db))
    if problems:
        fail("\n".join((f"The database {path} is not sound.", *problems)))
    typer.echo(f"The database {path} is sound.")


@app.command()
def backup(copy: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Make a checked copy of the database, even while the bot runs."""
    backups.back_up(copy)


@app.command()
def restore(
    copy: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Leave it out to list the backups.")
    ] = None,
) -> None:
    """Put a backup in the database's place, and keep a copy of what was there."""
    backups.restore(copy)


@app.command()
def prune() -> None:
    """After splitting a database, drop the servers of other shards. Asks first."""
    with plain_errors():
        settings = load_settings()
        if settings.shard_ids is None:
            fail("Set HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS to the shards that this half keeps.")
        with file.reading(settings.database) as db:
            known = servers.every(db)
        others = [server for server in known if not settings.serves(server)]
        if not others:
            typer.echo("Every server here is on this process's shards; there is nothing to drop.")
            return
        if others == known:
            fail(
                "No server here is on this process's shards, so that would drop them all; check "
                "HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS, or give it a new HAZARD_DATABASE."
            )
        with file.writing(settings.database) as db:
            question = f"Drop {len(others)} of {len(known)} servers from {settings.database}?"
            typer.confirm(question, abort=True)
            copy = folder.unused_path_for(settings.database, "before-prune")
            with progress("Backing up"):
                copying.back_up(settings.database, copy)
            typer.echo(f"Backed up to {copy}.")
            with progress("Dropping", len(others)) as advance, file.transaction(db):
                for server in others:
                    purging.at_once(db, server)
                    advance(1)
    typer.echo(f"Dropped {len(others)}; {len(known) - len(others)} remain.")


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
