import asyncio
import logging
import os
import shutil
from collections.abc import AsyncIterator, Callable, Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Annotated

import typer

from benchmarks import (
    backups,
    commands,
    end_to_end,
    finishes,
    footprint,
    history,
    maintenance,
    moves,
    puzzles,
    red,
    standings,
)
from benchmarks.figures import FULL, QUICK, Figure, Sizes
from bot.cli.run import tune_gc


class Group(StrEnum):
    COMMANDS = "commands"
    STANDINGS = "standings"
    MOVE = "move"
    TABLES = "tables"
    MEMORY = "memory"
    FOOTPRINT = "footprint"
    TAP = "tap"
    PACE = "pace"
    COMPUTERS = "computers"
    MAINTENANCE = "maintenance"
    BACKUP = "backup"
    FINISHES = "finishes"
    PUZZLE = "puzzle"
    RED = "red"


class _Fatal(logging.Handler):
    """The bot logs its errors and plays on, which here would time less than the whole work."""

    def emit(self, record: logging.LogRecord) -> None:
        raise SystemExit(self.format(record))


async def measure(folder: Path, kept: Path, sizes: Sizes, wanted: Iterable[Group]) -> list[Figure]:
    @cache
    def history_of(times: int) -> Path:
        """Only when a group asks for it, as the longer one takes 20 minutes to book."""
        path = Path(shutil.copy(history.build(kept, sizes, times), folder))
        os.sync()  # so that writing the copy out does not fall on a timing
        return path

    load = end_to_end.QUICK_LOAD if sizes is QUICK else end_to_end.FULL_LOAD
    groups: dict[Group, Callable[[], AsyncIterator[Figure]]] = {
        Group.COMMANDS: lambda: commands.figures(history_of(1), history_of(10), sizes),
        Group.STANDINGS: lambda: standings.figures(history_of(1), history_of(10), sizes),
        Group.MOVE: lambda: moves.one_move(history_of(1), history_of(10), sizes),
        Group.TABLES: lambda: moves.many_tables(history_of(1), sizes),
        Group.MEMORY: lambda: moves.memory(history_of(1), sizes),
        Group.FOOTPRINT: lambda: footprint.figures(folder, sizes),
        Group.TAP: lambda: end_to_end.cpu_for_a_tap(folder, load),
        Group.PACE: lambda: end_to_end.tapping_tables(folder, load),
        Group.COMPUTERS: lambda: end_to_end.tables_of_computers(folder, load),
        Group.MAINTENANCE: lambda: maintenance.figures(folder, kept, sizes),
        Group.BACKUP: lambda: backups.figures(folder, sizes),
        Group.FINISHES: lambda: finishes.figures(sizes),
        Group.PUZZLE: lambda: puzzles.figures(folder, sizes),
        Group.RED: lambda: red.bank(folder),
    }
    figures = []
    for group in wanted:
        async for figure in groups[group]():
            print(figure, flush=True)
            figures.append(figure)
    return figures


def main(
    quick: Annotated[
        bool, typer.Option("--quick", help="Small sizes, in about two minutes.")
    ] = False,
    keep: Annotated[
        Path | None, typer.Option(help="Keep the histories here, to use again.")
    ] = None,
    only: Annotated[
        list[Group] | None, typer.Option(help="Just this group; may be repeated.")
    ] = None,
) -> None:
    """Measure each speed figure against its target, and exit 1 on a miss."""
    began = perf_counter()
    logging.root.addHandler(_Fatal(logging.ERROR))
    tune_gc()  # as `hazard run` does
    # Beside the real database, since a temporary folder may be memory, where a sync is free.
    Path("data").mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="benchmark-", dir="data") as folder:
        kept = keep or Path(folder) / "histories"
        figures = asyncio.run(measure(Path(folder), kept, QUICK if quick else FULL, only or Group))
    judged = [figure for figure in figures if figure.has_target]
    missed = [figure.name for figure in judged if figure.missed]
    met, seconds = len(judged) - len(missed), perf_counter() - began
    summary = f"{met} of {len(judged)} targets met in {seconds:.0f} s"
    print(f"{summary}; missed: {'; '.join(missed)}." if missed else f"{summary}.")
    raise typer.Exit(bool(missed))


typer.run(main)
