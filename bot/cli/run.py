"""`hazard run`: logging in, staying up, and going down cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord

from bot.answering.permissions import invite_link
from bot.app import HazardBot, create_bot
from bot.sending.failures import DISCORD_FAILURES, describe
from bot.settings import BadSetting, Settings
from bot.store.file import DatabaseTrouble

log = logging.getLogger(__name__)

_SHARDING_REQUIRED = 4011
_LOCKED_SECONDS = 1
_QUOTES = "\"'`"

REJECTED = "Discord rejected DISCORD_TOKEN; copy a fresh one from the Developer Portal's Bot page."


class CannotConnect(Exception):
    """Its text is one plain sentence."""


def checked_token(settings: Settings) -> str:
    """Name the slips of pasting, which Discord would only call a wrong token."""
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise BadSetting("DISCORD_TOKEN is not set; put your bot's token in .env.")
    if token.strip(_QUOTES) != token:
        raise BadSetting(
            "DISCORD_TOKEN has quotes round it, which `docker run --env-file` keeps; remove them."
        )
    if not (token.isascii() and token.isprintable()):
        raise BadSetting("DISCORD_TOKEN has characters that no token has; paste it again.")
    if " " in token:
        raise BadSetting(
            "DISCORD_TOKEN has a space in it; give the token alone, with no `Bot` or comment."
        )
    return token


def tune_gc() -> None:
    """Call once the imports are done. At its defaults the collector takes a tenth of every move."""
    gc.freeze()  # modules and classes live for ever, and need not be looked over again
    gc.set_threshold(20_000)  # a move's own objects are freed by their counts, almost all of them


async def run(settings: Settings) -> None:
    token = checked_token(settings)
    bot = create_bot(settings)
    tune_gc()
    try:
        await until_stopped(_serve(bot, token))
    finally:
        await bot.close()
    log.info("Stopped")


async def until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """Run until Ctrl-C or SIGTERM, and say whether the work ended before either came.

    discord.py's own `run` cleans up only after the first.
    """
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, asyncio turns Ctrl-C into cancellation
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    working, stopping = asyncio.create_task(work), asyncio.create_task(stopped.wait())
    try:
        await asyncio.wait((working, stopping), return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopping.cancel()
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working
    return not stopped.is_set()


async def _open_database(bot: HazardBot) -> None:
    """A lock passes, so it is waited out. Any other trouble needs the owner."""
    while True:
        try:
            return await bot.database.open()
        except DatabaseTrouble as trouble:
            if not trouble.locked:
                raise
            log.warning("%s Waiting for it.", trouble)
            await asyncio.sleep(_LOCKED_SECONDS)


async def _serve(bot: HazardBot, token: str) -> None:
    await _open_database(bot)  # before the network, so that its troubles are told first
    try:
        await bot.login(token)
        log.info("Invite the bot: %s", invite_link(bot))
        await bot.connect()
    except discord.LoginFailure:
        raise CannotConnect(REJECTED) from None
    except discord.ConnectionClosed as closed:
        advice = "raise HAZARD_SHARD_COUNT" if closed.code == _SHARDING_REQUIRED else "try again"
        raise CannotConnect(
            f"Discord closed the connection (code {closed.code}); {advice}."
        ) from None
    except (*DISCORD_FAILURES, discord.GatewayNotFound) as failure:
        if isinstance(failure, discord.Forbidden) and bot.settings.sync_server and bot.user:
            raise CannotConnect(
                f"The bot is not in HAZARD_SYNC_SERVER; invite it there: {invite_link(bot)}"
            ) from None
        detail = " ".join(describe(failure).split())
        raise CannotConnect(
            f"Discord could not be reached ({detail}); check the network, and try again."
        ) from None
