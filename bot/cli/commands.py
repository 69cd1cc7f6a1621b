"""The `hazard` command."""

import asyncio
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import discord
import typer

from bot.cli import run as running
from bot.cli.doctor import Report, examine
from bot.i18n.catalogues import CODES
from bot.manager.export import verify as verification
from bot.manager.export.json_export import write_json
from bot.manager.export.spreadsheet import write_csv
from bot.manager.export.streaming import NotVerified, read_rounds
from bot.settings import BadSetting, load_settings
from bot.store import audit, file, servers
from bot.store.erasing import purging
from bot.store.file import DatabaseTrouble

# No locals in tracebacks: they could hold the token, or a round's secret.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"


@app.callback()
def hazard() -> None:
    """Hazard, the medieval dice game, as a Discord bot."""


@app.command()
def run() -> None:
    """Connect to Discord, and log the invite link."""
    with _plain_errors():
        settings = load_settings()
        _set_up_logging(settings.log_level)
        asyncio.run(running.run(settings))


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
    _set_up_logging("ERROR")
    report = Report(typer.echo)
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
        _fail(f"Give a --language from these: {', '.join(CODES)}.")
    try:
        from bot.cli.demo import demo as play_demo
    except ModuleNotFoundError:
        _fail('The demo needs the `demo` extra; in the checkout, run: pip install ".[demo]"')
    with _plain_errors():
        _set_up_logging("WARNING")
        asyncio.run(play_demo(port, open_browser=not no_browser, night=night, code=language))


@app.command()
def export(
    server: Annotated[int | None, typer.Option(metavar="ID", help="Only this server.")] = None,
    format_: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.JSON,
) -> None:
    """Write the record to standard output."""
    with _plain_errors(), file.reading(load_settings().database) as db:
        known = servers.every(db)
        if server is not None and server not in known:
            _fail(f"The database has no server {server}; leave out --server to export them all.")
        write = write_json if format_ is Format.JSON else write_csv
        write(db, known if server is None else [server], sys.stdout.buffer)


@app.command()
def verify(export: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check every seal, throw and outcome in a JSON export."""
    with _plain_errors():
        size = export.stat().st_size if os.access(export, os.R_OK) else 0
        hidden = not (size and sys.stderr.isatty())
        with typer.progressbar(
            length=size, label="Checking", file=sys.stderr, hidden=hidden
        ) as bar:
            found = verification.verify(read_rounds(export, bar.update))
    waiting = f" Still in play, and so not checked: {found.in_play:,}." if found.in_play else ""
    typer.echo(f"All sound. Rounds: {found.rounds:,}. Throws: {found.throws:,}.{waiting}")


@app.command()
def check() -> None:
    """Check the database: its integrity, and every balance and total against the record."""
    with _plain_errors():
        path = load_settings().database
        with file.reading(path) as db:
            problems = list(audit.problems(db))
    if problems:
        _fail("\n".join((f"The database {path} is not sound.", *problems)))
    typer.echo(f"The database {path} is sound.")


@app.command()
def backup(copy: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    with _plain_errors():
        if copy.exists():
            _fail(f"{copy} already exists; give a new name, so that no backup is lost.")
        if not copy.parent.is_dir():
            _fail(f"The folder {copy.parent} does not exist; make it first.")
        file.back_up(load_settings().database, copy)
    typer.echo(f"Backed up to {copy}.")


@app.command()
def prune() -> None:
    """After splitting a database, drop the servers of other shards. Asks first."""
    with _plain_errors():
        settings = load_settings()
        if settings.shard_ids is None:
            _fail("Set HAZARD_SHARD_COUNT and HAZARD_SHARD_IDS to the shards that this half keeps.")
        with file.reading(settings.database) as db:
            known = servers.every(db)
        others = [server for server in known if not settings.serves(server)]
        if not others:
            typer.echo("Every server here is on this process's shards; there is nothing to drop.")
            return
        with file.writing(settings.database) as db:
            question = (
                f"Drop {len(others)} of {len(known)} servers from {settings.database} for good?"
            )
            typer.confirm(question, abort=True)
            with file.transaction(db):
                for server in others:
                    purging.at_once(db, server)
    typer.echo(f"Dropped {len(others)}; {len(known) - len(others)} remain.")


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadSetting, DatabaseTrouble, running.CannotConnect, NotVerified) as error:
        _fail(str(error))
    except BrokenPipeError:
        raise  # `hazard export | head` is no error, and typer knows it
    except OSError as error:
        _fail(f"{error.filename or 'The output'} could not be written ({error.strerror}).")


def _fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


def _set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these print whole payloads and statements, with tokens and live secrets in them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    # Neither voice nor typed prefix commands are used, so warnings about them would mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
