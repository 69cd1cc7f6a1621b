"""Slow work, off the event loop and off its default executor, where aiohttp looks Discord up."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def on_own_thread(work: Callable[P, T]) -> Callable[P, Awaitable[T]]:
    """Give a kind of work one thread, so that a rush of it holds up nothing but itself."""
    thread = ThreadPoolExecutor(max_workers=1)

    async def run(*args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            thread, partial(work, *args, **kwargs)
        )

    return run
