"""The bot with its safeguards hurried, on a disk that misbehaves while these files are there."""

import errno
import os
import shutil
from pathlib import Path
from threading import current_thread, main_thread

from bot.__main__ import main
from bot.cli.safeguards import backing_up, watching

FULL = Path("full")
STAT_FAILS = Path("stat-fails")  # once for each error number in it
disk_usage, stat = shutil.disk_usage, Path.stat


def usage(path):
    return disk_usage(path)._replace(free=10**6) if os.access(FULL, os.F_OK) else disk_usage(path)


def failing_stat(path, **options):
    is_watched = path.name == "hazard.db" and current_thread() is main_thread()
    if is_watched and os.access(STAT_FAILS, os.F_OK):
        first, *rest = STAT_FAILS.read_text().split()
        STAT_FAILS.write_text(" ".join(rest)) if rest else STAT_FAILS.unlink()
        raise OSError(getattr(errno, first), first)
    return stat(path, **options)


if __name__ == "__main__":
    backing_up.LOOK_SECONDS = watching.WATCH_SECONDS = watching.SECOND_LOOK_SECONDS = 0.05
    shutil.disk_usage, Path.stat = usage, failing_stat
    main()
