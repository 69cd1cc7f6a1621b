"""Every way in which an owner stops a command, as one clean stop."""

import asyncio
import ctypes
import signal
import sys
import time
from collections.abc import Callable, Coroutine
from typing import Any

_CLOSE_EVENT = 2
_handlers: list[object] = []  # Windows calls them, so they must outlive us


async def until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """Run until Ctrl-C, SIGTERM or a closed window, and say whether the work ended before that.

    discord.py's own `run` cleans up only after the first.
    """
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        _on_signal(number, stopped.set)
    _on_closed_window(stopped.set)
    await until_one_ends(work, stopped.wait())
    return not stopped.is_set()


async def until_one_ends(*works: Coroutine[Any, Any, object]) -> None:
    """Cancel the others when one returns or raises, and raise what it raised."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


def _on_signal(number: int, handle: Callable[[], None]) -> None:
    """The handler outlasts the work, so that a second Ctrl-C does not cut the tidying short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    try:
        loop.add_signal_handler(number, handle)
    except NotImplementedError:  # on Windows
        assert task is not None
        before = signal.signal(number, lambda *_: loop.call_soon_threadsafe(handle))
        task.add_done_callback(lambda _: signal.signal(number, before))


def _on_closed_window(handle: Callable[[], None]) -> None:
    if sys.platform == "win32":
        loop = asyncio.get_running_loop()

        def on_event(event: int) -> bool:
            if event == _CLOSE_EVENT and not loop.is_closed():
                loop.call_soon_threadsafe(handle)
                time.sleep(5)  # Windows ends the process when this returns, or in 5 s
            return False

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under `nohup`
        _on_signal(signal.SIGHUP, handle)
