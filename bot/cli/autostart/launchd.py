"""macOS: a LaunchAgent."""

import os
import plistlib
import time
from contextlib import suppress
from pathlib import Path
from xml.parsers.expat import ExpatError

import bot
from bot.cli.autostart.starter import (
    RESTART_SECONDS,
    STOP_SECONDS,
    Starter,
    call,
    command_for_here,
    succeeds,
    write_whole,
)
from bot.cli.output import Trouble

LABEL = "hazard.bot"
_PROTECTED = "Desktop", "Documents", "Downloads"


class LaunchAgent(Starter):
    def __init__(self) -> None:
        self.path = Path.home() / f"Library/LaunchAgents/{LABEL}.plist"
        self._domain = f"gui/{os.getuid()}"
        self._service = f"{self._domain}/{LABEL}"

    def obstacle(self) -> str | None:
        for name in _PROTECTED:
            protected = (Path.home() / name).resolve()
            for folder in (Path.cwd(), Path(bot.__file__).resolve().parents[1]):
                if folder.is_relative_to(protected):
                    return (
                        f"macOS lets nothing in {name} start by itself, so first move the folder "
                        f"{folder} into {Path.home()}."
                    )
        return None

    def folder(self) -> Path | None:
        with suppress(OSError, ValueError, LookupError, ExpatError):
            return Path(plistlib.loads(self.path.read_bytes())["ProgramArguments"][-1])
        return None

    def register(self) -> str:
        agent = {
            "Label": LABEL,
            "ProgramArguments": command_for_here(),
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "ThrottleInterval": RESTART_SECONDS,
            "ExitTimeOut": STOP_SECONDS,
            "ProcessType": "Interactive",  # or its disk and timers would be slowed
        }
        write_whole(self.path, plistlib.dumps(agent))
        return "The bot starts whenever you log in."

    def remove(self) -> None:
        self.path.unlink()

    def start(self) -> None:
        if not self._is_loaded():
            call("launchctl", "enable", self._service)
            call("launchctl", "bootstrap", self._domain, str(self.path))

    def stop(self) -> None:
        succeeds("launchctl", "bootout", self._service)  # it may return before the bot has gone
        for _ in range(2 * STOP_SECONDS):
            if not self._is_loaded():
                return
            time.sleep(1)
        raise Trouble("macOS did not stop the bot; log out and in, and try again.")

    def _is_loaded(self) -> bool:
        return succeeds("launchctl", "print", self._service)
