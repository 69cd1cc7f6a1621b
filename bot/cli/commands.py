"""The `hazard` command."""

import asyncio
import errno
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, NoReturn

import discord
import typer

from bot.cli import run as running
from bot.cli import setup as setting_up
from bot.cli.connecting import CannotConnect, TokenRejected
from bot.cli.doctor import Report, examine
from bot.cli.progress import progress
from bot.cli.tokens import token_of
from bot.i18n.catalogues import CODES
from bot.manager.export import verify as verification
from bot.manager.export.json_export import write_json
from bot.manager.export.spreadsheet import write_csv
from bot.manager.export.streaming import NotVerified, read_rounds
from bot.settings import ENV_FILE, BadSetting, load_settings
from bot.store import audit, file, servers
from bot.store.backups import folder, restoring
from bot.store.erasing import purging
from bot.store.file import DatabaseTrouble, copying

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
        _fail("`hazard setup` asks questions, so run it at a terminal, or put the token in .env.")
    with _plain_errors():
        load_settings()  # so that a `.env` that cannot be read is never rewritten
        _set_up_logging("ERROR")
        setting_up.guide(offer_to_keep=True)
    _tell("Then start the bot with `hazard run`.")


@app.command()
def run() -> None:
    """Connect to Discord. At a terminal, it asks for a token if it has none that works."""
    with _plain_errors():
        settings = load_settings()
        _set_up_logging(settings.log_level)
        may_ask = setting_up.at_a_terminal() and setting_up.token_in_environment() is None
        while True:
            if token_of(settings) or not may_ask:
                try:
                    asyncio.run(running.run(settings))
                    return
                except TokenRejected:
                    if not may_ask:
                        raise
                    typer.echo(f"Discord rejected the token in {ENV_FILE}.\n")
            setting_up.guide(offer_to_keep=False)
            typer.echo("The bot runs for as long as this window is open. Ctrl-C stops it.\n")
            settings = load_settings()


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
    report = Report(_tell)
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
    except ModuleNotFoundError as missing:
        if missing.name != "simcord":
            raise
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
        with progress("Exporting", hidden=sys.stdout.isatty()), _while_it_is_read():
            write(db, known if server is None else [server], sys.stdout.buffer)


@app.command()
def verify(export: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check every seal, throw and outcome in a JSON export."""
    with _plain_errors():
        size = export.stat().st_size if os.access(export, os.R_OK) else 0
        with progress("Checking", size or None) as advance:
            found = verification.verify(read_rounds(export, advance))
    waiting = f" Still in play, and so not checked: {found.in_play:,}." if found.in_play else ""
    typer.echo(f"All sound. Rounds: {found.rounds:,}. Throws: {found.throws:,}.{waiting}")


@app.command()
def check() -> None:
    """Check the database: its integrity, and every balance and total against the record."""
    with _plain_errors():
        path = load_settings().database
        with progress("Checking"), file.reading(path) as db:
            problems = list(audit.problems(db))
    if problems:
        _fail("\n".join((f"The database {path} is not sound.", *problems)))
    typer.echo(f"The database {path} is sound.")


@app.command()
def backup(copy: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Make a checked copy of the database, even while the bot runs."""
    with _plain_errors():
        if copy.exists():
            _fail(f"{copy} already exists; give a new name, so that no backup is lost.")
        if not copy.parent.is_dir():
            _fail(f"The folder {copy.parent} does not exist; make it first.")
        with progress("Backing up"):
            copying.back_up(load_settings().database, copy)
    typer.echo(f"Backed up to {copy}.")


@app.command()
def restore(
    copy: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Leave it out to list the backups.")
    ] = None,
) -> None:
    """Put a backup in the database's place, and keep a copy of what was there."""
    with _plain_errors():
        database = load_settings().database
        if copy is None or not copy.is_file():
            problem = f"There is no file {copy}." if copy else "Say which backup to restore."
            _fail(f"{problem} {_list_of_backups(database)}")
        if copy.resolve() == database.resolve():
            _fail(f"{copy} is the database itself; give a backup of it.")
        with progress("Restoring"):
            kept = restoring.restore(database, copy)
    typer.echo(f"Restored {database.absolute()} from {copy}.")
    if kept:
        typer.echo(f"The database that it replaced is now {kept}.")
    typer.echo(
        "Warning: anyone forgotten since that backup was made is back; ask them to use "
        "/hazard forget-me again."
    )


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
        if others == known:
            _fail(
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


def _list_of_backups(database: Path) -> str:
    if not (copies := folder.copies(database)):
        return f"There are no backups in {folder.folder_of(database).absolute()}."
    return "\n  ".join(("The backups, newest first:", *(str(copy.path) for copy in copies[::-1])))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadSetting, DatabaseTrouble, CannotConnect, NotVerified) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename or 'The output'} could not be written ({error.strerror}).")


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


def _fail(sentence: str) -> NoReturn:
    _tell(sentence, err=True)
    raise typer.Exit(1)


def _tell(words: str, *, err: bool = False) -> None:
    """Print advice in a form that can be typed: under `launch.py` there is no `hazard` command."""
    typer.echo(words.replace("`hazard ", f"`{os.environ.get('LAUNCHED_AS', 'hazard')} "), err=err)


def _set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these print whole payloads and statements, with tokens and live secrets in them.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    # Neither voice nor typed prefix commands are used, so warnings about them would mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
