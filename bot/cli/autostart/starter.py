"""What autostart needs of each system."""

import os
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path

import bot
from bot.cli.output import Trouble
from bot.store.file.copying import staged

FLAG = "--autostart"  # of `hazard run`. The folder follows it, and ends the command

# A bot that fails is started again for ever, even if only the owner can mend the fault, so that
# mending it is enough. That needs no connection to the gateway, which is what Discord counts.
RESTART_SECONDS = 60
STOP_SECONDS = 30


class Starter(ABC):
    runs_in_background = True

    def obstacle(self) -> str | None:
        """Return why it could not start a bot in the current folder, as a sentence."""
        return None

    @abstractmethod
    def folder(self) -> Path | None:
        """Return the folder that the entry names, if there is one."""

    @abstractmethod
    def register(self) -> str:
        """Make the entry name the current folder, and return a sentence on when it starts."""

    @abstractmethod
    def remove(self) -> None: ...

    @abstractmethod
    def start(self) -> None:
        """Start the entry's bot in the background, unless it is running there."""

    @abstractmethod
    def stop(self) -> None:
        """Stop the bot in the background, if there is one, and wait until it has gone."""


def command_for_here() -> list[str]:
    """Return the command that starts this very Hazard, in the current folder, from anywhere."""
    if python := os.environ.get("LAUNCHED_BY"):
        program = [python, str(Path(bot.__file__).parents[1] / "launch.py")]
    else:
        program = [sys.executable, "-P", "-m", "bot"]
    return [*program, "run", FLAG, str(Path.cwd())]


def home() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises in some containers)


def call(*command: str) -> None:
    try:
        subprocess.run(
            command, input=b"", capture_output=True, check=True, timeout=2 * STOP_SECONDS
        )
        return
    except subprocess.CalledProcessError as failed:
        why = " ".join(failed.stderr.decode(errors="replace").split()).rstrip(".")
    except subprocess.TimeoutExpired:
        why = "it did not answer"
    except OSError as error:
        why = str(error.strerror)
    raise Trouble(f"Autostart needs `{' '.join(command)}`, which failed ({why}).")


def succeeds(*command: str) -> bool:
    try:
        call(*command)
    except Trouble:
        return False
    return True


def write_whole(path: Path, content: bytes) -> None:
    """Write an entry's file, so that a kill leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with staged(path, 0o644) as partial:
        partial.write_bytes(content)
