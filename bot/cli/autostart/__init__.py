"""Having the system start the bot. A user has one such entry, which names one folder."""

import sys
from pathlib import Path

from bot.cli.autostart.starter import Starter


def starter() -> Starter:
    if sys.platform == "win32":
        from bot.cli.autostart.run_key import RunKey as Ours
    elif sys.platform == "darwin":
        from bot.cli.autostart.launchd import LaunchAgent as Ours
    else:
        from bot.cli.autostart.systemd import UserUnit as Ours
    return Ours()


def names(folder: Path) -> bool:
    """Return whether autostart is on, and for this folder."""
    named = starter().folder()
    return named is not None and named.resolve() == folder.resolve()


def how_to_stop(folder: Path) -> str:
    """Return how to stop the bot that runs in a folder, as a sentence."""
    if starter().runs_in_background and names(folder):
        return "`hazard autostart off` stops it, unless it has a window that you can close."
    return "Close its window, or stop the service or container that runs it."
