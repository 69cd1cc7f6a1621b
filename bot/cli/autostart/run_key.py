"""Windows: a value under the user's `Run` key. The bot gets its usual window."""

import sys
import winreg
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline

from bot.cli.autostart.starter import FLAG, Starter, command_for_here

assert sys.platform == "win32"  # for mypy

NAME = "Hazard"
WINDOWS_KEY = r"Software\Microsoft\Windows\CurrentVersion"
_RUN = "Run"
_SWITCHES = r"Explorer\StartupApproved\Run"  # where Task Manager notes that an entry is disabled
_LONGEST_COMMAND = 260


class RunKey(Starter):
    runs_in_background = False

    def obstacle(self) -> str | None:
        if len(list2cmdline(command_for_here())) <= _LONGEST_COMMAND:
            return None
        return f"This folder's path is too long for autostart, so first move it into {Path.home()}."

    def folder(self) -> Path | None:
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _path(_RUN)) as key:
            if last := str(winreg.QueryValueEx(key, NAME)[0]).partition(f" {FLAG} ")[2]:
                return Path(last.strip('"'))
        return None

    def register(self) -> str:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _path(_RUN)) as key:
            winreg.SetValueEx(key, NAME, 0, winreg.REG_SZ, list2cmdline(command_for_here()))
        _delete(_SWITCHES)
        return "The bot's window opens whenever you log in."

    def remove(self) -> None:
        _delete(_RUN)

    def start(self) -> None:
        """Windows starts it only at a login."""

    def stop(self) -> None:
        """Only closing its window stops it."""


def _path(name: str) -> str:
    return rf"{WINDOWS_KEY}\{name}"


def _delete(name: str) -> None:
    with (
        suppress(FileNotFoundError),
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, _path(name), 0, winreg.KEY_SET_VALUE) as key,
    ):
        winreg.DeleteValue(key, NAME)
