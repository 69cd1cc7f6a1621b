"""Where the log goes: to standard error and, while the bot runs, to `hazard.log`."""

import logging
import os
import platform
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path
from queue import Full, Queue
from threading import Thread

import discord

from bot import __version__
from bot.cli.output import foreseen
from bot.store.file.copying import mode_of

FILE_BYTES = 2_400_000  # of each of two files
_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
_FIRST_LINE = f"Hazard {__version__}, on Python {platform.python_version()} ({sys.platform})"
_MOST_WAITING = 10_000  # lines, past which a blocked console misses some


def set_up(level: str) -> None:
    logging.basicConfig(level=level, format=_FORMAT)
    # Below this they print whole payloads and statements, with tokens and live secrets in them,
    # and a line for every try at a login.
    for library in ("discord", "aiosqlite"):
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))
    # Neither voice nor typed prefix commands are used, so warnings about them would mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@contextmanager
def kept_beside(database: Path) -> Iterator[None]:
    """Log to the file too, with whatever ends the bot, as it may have no window to say it in."""
    # Unbuffered, as a buffer's lock would hold up the exit while the console is blocked.
    stderr = TextIOWrapper(
        os.fdopen(2, "wb", 0, closefd=False), "utf-8", "backslashreplace", write_through=True
    )
    log_file = _LogFile(database)
    console = _InBackground(lambda line: stderr.write(f"{line}\n"))
    file = _InBackground(lambda line: log_file.emit(logging.makeLogRecord({"msg": line})))
    console.put(_FIRST_LINE)
    before, logging.root.handlers = logging.root.handlers, [console, file]
    try:
        yield
    except Exception as error:
        traceback = None if isinstance(error, foreseen()) else sys.exc_info()
        file.emit(logging.LogRecord("bot", logging.ERROR, "", 0, error, None, traceback))
        raise
    finally:
        logging.root.handlers = before
        for handler in (file, console):
            handler.finish()
        log_file.close()


class _InBackground(logging.Handler):
    """Writes on a thread of its own. A click in a Windows console blocks it until the next key."""

    def __init__(self, write: Callable[[str], object]) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter(_FORMAT))
        self._lines: Queue[str | None] = Queue(_MOST_WAITING)
        self._thread = Thread(target=self._write_all, args=(write,), daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        self.put(self.format(record))

    def put(self, line: str | None) -> None:
        with suppress(Full):
            self._lines.put_nowait(line)

    def finish(self) -> None:
        self.put(None)
        self._thread.join(timeout=1)

    def _write_all(self, write: Callable[[str], object]) -> None:
        for line in iter(self._lines.get, None):
            with suppress(OSError):  # the terminal has gone, or the disk is full
                write(line)


class _LogFile(RotatingFileHandler):
    def __init__(self, database: Path) -> None:
        super().__init__(database.with_name("hazard.log"), "a", FILE_BYTES, 1, delay=True)
        self._database = database

    def _open(self) -> TextIOWrapper:
        path, mode = Path(self.baseFilename), mode_of(self._database)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode)
        opened = path.open("a", encoding="utf-8", errors="backslashreplace")
        opened.write(f"{_FIRST_LINE}\n")
        return opened

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """The console has the line, and would only be filled with complaints of a full disk."""

    def close(self) -> None:
        with suppress(OSError):
            super().close()
