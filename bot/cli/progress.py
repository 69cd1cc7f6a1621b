"""Signs of life from a long command, on standard error and only at a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress(
    doing: str, total: int | None = None, *, hidden: bool = False
) -> Iterator[Callable[[int], None]]:
    """Show a bar and the time taken, and yield what advances the bar. With no total, it pulses."""
    # Here, as `hazard run` imports this for an upgrade, and would hold 2 MB of rich for good.
    from rich import progress as bars
    from rich.console import Console

    columns = bars.TextColumn(doing), bars.BarColumn(), bars.TaskProgressColumn()
    with bars.Progress(
        *columns,
        bars.TimeElapsedColumn(),
        console=Console(stderr=True),
        disable=hidden or not sys.stderr.isatty(),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda steps: bar.advance(task, steps)
