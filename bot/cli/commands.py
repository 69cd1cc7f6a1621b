"""The `hazard` command. Each part imports what it needs as it runs, so that the rest are quick."""

import asyncio
import os
import sys
from enum import StrEnum
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from bot import __version__
from bot.cli.output import fail, plain_errors, tell

# No locals in tracebacks: they could hold the token, or a round's secret.
app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Hazard {__version__}")
        raise typer.Exit


@app.callback()
def hazard(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Say which release this is.")
    ] = False,
) -> None:
    """Hazard, the medieval dice game, as a Discord bot."""
    # Windows gives a file or a pipe its own code page, which lacks most of the world's names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@app.command()
def setup() -> None:
    """Ask for the bot's token, save it, and show the invite link."""
    from bot.cli import logs
    from bot.cli import setup as setting_up
    from bot.cli.upgrading.questions import finish_move
    from bot.settings import load_settings

    if not setting_up.at_a_terminal():
        fail("`hazard setup` asks questions, so run it at a terminal, or put the token in .env.")
    with plain_errors():
        load_settings()  # so that a `.env` that cannot be read is never rewritten
        logs.set_up("ERROR")
        finish_move(may_ask=True)
        setting_up.guide(offer_to_keep=True)
    tell("Then start the bot with `hazard run`, or have it start by itself: `hazard autostart on`.")


@app.command()
def run(
    folder: Annotated[Path | None, typer.Option("--autostart", hidden=True)] = None,
) -> None:
    """Connect to Discord. At a terminal, it asks for a token if it has none that works."""
    from bot.cli import starting
    from bot.cli.setup import at_a_terminal

    try:
        with plain_errors():
            if folder:  # Windows's `Run` key has no other way to give one
                os.chdir(folder)
            starting.start(by_autostart=folder is not None)
    except typer.Exit:
        if folder and at_a_terminal():  # or the window would close on the error
            typer.prompt("\nPress Enter to close", "", show_default=False, prompt_suffix=".")
        raise


@app.command()
def autostart(
    state: Annotated[
        Switch | None, typer.Argument(case_sensitive=False, help="Leave it out to see which.")
    ] = None,
) -> None:
    """Have this folder's bot start by itself, so that it comes back after a reboot."""
    from bot.cli.autostart import switch

    act = {None: switch.status, Switch.ON: switch.turn_on, Switch.OFF: switch.turn_off}[state]
    with plain_errors():
        tell(act())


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
    from bot.cli import logs
    from bot.cli.doctor import Report, examine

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
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as es or pt-BR.")] = "en",
) -> None:
    """Play the real bot in a local browser, with no token and a throwaway database."""
    from bot.cli import logs
    from bot.i18n.catalogues import CODES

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
    from bot.cli import records

    records.export(server, as_csv=format_ is Format.CSV)


@app.command()
def verify(export: Annotated[Path, typer.Argument(metavar="FILE", readable=False)]) -> None:
    """Check every seal, throw and outcome in a JSON export."""
    from bot.cli import records

    records.verify(export)


@app.command()
def check() -> None:
    """Check the database: its integrity, and every balance and total against the record."""
    from bot.cli import records

    records.check()


@app.command()
def backup(copy: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Make a checked copy of the database, even while the bot runs."""
    from bot.cli import backups

    backups.back_up(copy)


@app.command()
def restore(
    copy: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", readable=False, help="Leave it out to list the backups."),
    ] = None,
) -> None:
    """Put a backup in the database's place, and keep a copy of what was there."""
    from bot.cli import backups

    try:
        if copy:
            copy.open("rb").close()
    except PermissionError:
        fail(
            f"This user cannot read {copy}; give it a copy that it can. For systemd and Docker, "
            "see Recipes in docs/hosting.md."
        )
    except OSError:
        pass  # the list of backups is a better answer
    backups.restore(copy)


@app.command()
def prune() -> None:
    """After splitting a database, drop the servers of other shards. Asks first."""
    from bot.cli import pruning

    pruning.prune()
