"""The one way to wait for Discord: at the login, at the gateway, and after losing either."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import discord

from bot.connection.causes import CannotConnect, TokenRejected, what_went_wrong
from bot.connection.errors import DISCORD_FAILURES, may_pass

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_PAUSE = 15  # seconds. A try may take twice that, and the bot is to be back in a minute.


async def wait_for_discord(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try until it works, and log each cause once. Raise only what the owner must mend."""
    began, pause, causes = time.monotonic(), 1, set[type]()
    while True:
        try:
            result = await attempt()
        except (discord.LoginFailure, *DISCORD_FAILURES) as failure:
            _require_passing(failure)
            if type(failure) not in causes:
                log.warning("%s Waiting for it.", what_went_wrong(failure))
                causes.add(type(failure))
            seconds = failure.retry_after if isinstance(failure, discord.RateLimited) else pause
        else:
            if causes:
                away = timedelta(seconds=round(time.monotonic() - began))
                log.info("Discord is back, after %s.", away)
            return result
        await asyncio.sleep(seconds)
        pause = min(2 * pause, LONGEST_PAUSE)


def _require_passing(failure: BaseException) -> None:
    if isinstance(failure, discord.LoginFailure) or getattr(failure, "status", None) == 401:
        raise TokenRejected from None
    if not may_pass(failure):
        raise CannotConnect(what_went_wrong(failure)) from failure
