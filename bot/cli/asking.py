"""A question at the terminal that leaves the event loop running.

It looks at the keyboard now and then. A thread in `input` could not be cancelled, and would take
the answer to the next question.
"""

import asyncio
import os
import sys
from contextlib import suppress

import typer

from bot.threads import on_own_thread

_LOOK_SECONDS = 0.1
_ANSWERS = {"": True, "y": True, "yes": True, "n": False, "no": False}

if sys.platform == "win32":
    import msvcrt

    def _forget_keys() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

    async def _line() -> str:
        line = ""
        while not line.endswith("\r"):
            if not msvcrt.kbhit():
                await asyncio.sleep(_LOOK_SECONDS)
            elif (key := msvcrt.getwch()) != "\b":
                line += key
                await _show(key.replace("\r", "\n"), nl=False)
            elif line:
                line = line[:-1]
                await _show("\b \b", nl=False)
        return line

else:
    import termios
    from select import select

    def _forget_keys() -> None:
        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    async def _line() -> str:
        while not select([sys.stdin], [], [], 0)[0]:  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)
        if not (line := os.read(sys.stdin.fileno(), 1024)):
            raise EOFError
        return line.decode(errors="replace")


_show = on_own_thread(typer.echo)  # a click in a Windows console blocks its output


async def confirm_meanwhile(question: str) -> bool:
    """Ask until the answer is yes or no. Enter alone is yes, and a terminal that has gone is no."""
    _forget_keys()  # an Enter that was pressed earlier is no answer
    with suppress(EOFError, OSError):
        while True:
            await _show(f"\n{question} [Y/n]: ", nl=False)
            if (answer := (await _line()).strip(" .\t\r\n").lower()) in _ANSWERS:
                return _ANSWERS[answer]
    return False
