"""`hazard run`: logging in, staying up, and going down cleanly."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Coroutine
from typing import Any

import discord

from bot.answering.permissions import invite_link
from bot.app import HazardBot, create_bot
from bot.cli import safeguards
from bot.cli.connecting import (
    DISALLOWED_INTENTS,
    CannotConnect,
    TokenRejected,
    what_went_wrong,
    why_closed,
)
from bot.cli.tokens import checked_token
from bot.sending.failures import DISCORD_FAILURES
from bot.settings import Settings
from bot.store import servers
from bot.store.file import DatabaseTrouble, folder
from bot.store.file.connecting import is_blank

log = logging.getLogger(__name__)

_LOCKED_SECONDS = 1


def tune_gc() -> None:
    """Call once the imports are done. At its defaults the collector takes a tenth of every move."""
    gc.freeze()  # modules and classes live for ever, and need not be looked over again
    gc.set_threshold(20_000)  # a move's own objects are freed by their counts, almost all of them


async def run(settings: Settings, add_listeners: Callable[[HazardBot], None]) -> None:
    token = checked_token(settings)
    bot = create_bot(settings)
    add_listeners(bot)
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
        _on_signal(number, stopped.set)
    await _until_one_ends(work, stopped.wait())
    return not stopped.is_set()


def _on_signal(number: int, handle: Callable[[], None]) -> None:
    """The handler outlasts the work, so that a second Ctrl-C does not cut the tidying short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    try:
        loop.add_signal_handler(number, handle)
    except NotImplementedError:  # on Windows
        assert task is not None
        before = signal.signal(number, lambda *_: loop.call_soon_threadsafe(handle))
        task.add_done_callback(lambda _: signal.signal(number, before))


async def _until_one_ends(*works: Coroutine[Any, Any, object]) -> None:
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


async def _serve(bot: HazardBot, token: str) -> None:
    settings = bot.settings
    await _open_database(bot)  # before the network, so that its troubles are told first
    safeguards.require_own_shards(settings, await bot.database.read(servers.every))
    await _until_one_ends(
        _connect(bot, token),
        safeguards.watch_files(bot),
        safeguards.back_up_daily(settings.database, settings.backups),
    )


async def _open_database(bot: HazardBot) -> None:
    """Open the database. A lock passes, so it is waited out; any other trouble needs the owner."""
    path = bot.database.path
    for copy in folder.gather_old_copies(path):
        log.info("Moved an earlier upgrade's copy to %s, to be deleted like any backup", copy)
    while True:
        try:
            safeguards.require_not_lost(path)
            which = "a new database," if is_blank(path) else "the database"
            await bot.database.open()
            log.info("Using %s %s", which, path.absolute())
            return
        except DatabaseTrouble as trouble:
            if not trouble.locked:
                raise
            log.warning("%s Waiting for it.", trouble)
            await asyncio.sleep(_LOCKED_SECONDS)


async def _connect(bot: HazardBot, token: str) -> None:
    try:
        await bot.login(token)
        log.info("Invite the bot: %s", invite_link(bot))
        await bot.connect()
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as closed:
        raise why_closed(closed.code) from None
    except discord.PrivilegedIntentsRequired:
        raise why_closed(DISALLOWED_INTENTS) from None
    except (*DISCORD_FAILURES, discord.GatewayNotFound) as failure:
        if isinstance(failure, discord.Forbidden) and bot.settings.sync_server and bot.user:
            raise CannotConnect(
                f"The bot is not in HAZARD_SYNC_SERVER; invite it there: {invite_link(bot)}"
            ) from None
        raise CannotConnect(what_went_wrong(failure)) from None
