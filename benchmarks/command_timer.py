"""Run a `hazard` command once for each line of input, so that Python's start-up is not timed.

Standard output is the command's own, so its seconds and peak kilobytes go to standard error.
"""

import sys
from pathlib import Path
from time import perf_counter

from bot.cli import backups, records  # noqa: F401  (or the first run would time their import)
from bot.cli.commands import app


def peak_kilobytes() -> int:
    status = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


if __name__ == "__main__":
    for _ in sys.stdin:
        sys.stdout.seek(0)
        began = perf_counter()
        if app(sys.argv[1:], standalone_mode=False):
            sys.exit(1)
        print(perf_counter() - began, peak_kilobytes(), file=sys.stderr)
