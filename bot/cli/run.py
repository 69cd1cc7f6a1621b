"""`hazard run`: opening the database, logging in, staying up, and going down cleanly."""

import asyncio
import gc
import logging
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import discord

from bot.answering.permissions import invite_link
from bot.app import HazardBot, create_bot
from bot.cli import logs, safeguards
from bot.cli.stopping import until_one_ends, until_stopped
from bot.cli.tokens import checked_token
from bot.connection.causes import CannotConnect
from bot.connection.client import Client
from bot.connection.gaps import next_gap
from bot.connection.waiting import wait_for_discord
from bot.settings import Settings
from bot.store import applications, file, servers
from bot.store.file import DatabaseTrouble, folder
from bot.store.file.connecting import from_any_folder, is_blank
from cogs.sync import has_our_commands

log = logging.getLogger(__name__)

_LOCKED_SECONDS = 1


class CountersElsewhere(DatabaseTrouble):
    """The database is new, but Discord shows that this bot has run before."""


def tune_gc() -> None:
    """Call once the imports are done. At its defaults the collector takes a tenth of every move."""
    gc.freeze()  # modules and classes live for ever, and need not be looked over again
    gc.set_threshold(20_000)  # a move's own objects are freed by their counts, almost all of them


async def run(settings: Settings, add_listeners: Callable[[HazardBot], None]) -> None:
    token = checked_token(settings)
    with logs.kept_beside(settings.database):
        bot = create_bot(settings)
        add_listeners(bot)
        tune_gc()
        try:
            await until_stopped(_serve(bot, token))
        finally:
            await bot.close()
        log.info("Stopped")


async def _serve(bot: HazardBot, token: str) -> None:
    await _open_database(bot, token)
    safeguards.require_own_shards(bot.settings, await bot.database.read(servers.every))
    await until_one_ends(
        _connect(bot, token),
        _mind_gaps(bot),
        safeguards.watch_files(bot),
        safeguards.back_up_daily(bot),
        safeguards.watch_disk(bot),
        bot.database.fold_when_idle(),
    )


async def _open_database(bot: HazardBot, token: str) -> None:
    """A lock passes, so it is waited out; any other trouble needs the owner."""
    path = bot.database.path
    for copy in folder.gather_old_copies(path):
        log.info("Moved an earlier upgrade's copy to %s, to be deleted like any backup", copy)
    while True:
        try:
            safeguards.require_not_lost(bot.settings)
            await _require_not_left_behind(bot.settings, token)
            which = "a new database," if is_blank(path) else "the database"
            await bot.database.open()
            log.info("Using %s %s", which, path.absolute())
            return
        except DatabaseTrouble as trouble:
            if not trouble.locked:
                raise
            log.warning("%s Waiting for it.", trouble)
            await asyncio.sleep(_LOCKED_SECONDS)


async def _require_not_left_behind(settings: Settings, token: str) -> None:
    """Refuse a new database to a bot that has run before. Until we know, nothing is written."""
    path = settings.database
    if settings.start_afresh or settings.shard_ids:  # another process may have sent the commands
        return
    if not is_blank(path):
        with from_any_folder(path) as db:
            if applications.has_been_used(db):
                return
    file.claim(path).release()  # so that a trouble of the folder's is told before any waiting

    async def has_run_before() -> bool:
        async with Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            return await has_our_commands(client, settings.sync_server)

    if await wait_for_discord(has_run_before):
        raise CountersElsewhere(
            path.absolute(),
            "is new, but this bot has run before, so its counters are somewhere else: in another "
            "folder, or on a host's disk that did not last. Start it from that folder, or run "
            "`hazard restore` with a backup; to begin again with none, set HAZARD_START_AFRESH=1",
        )


async def _connect(bot: HazardBot, token: str) -> None:
    try:
        await wait_for_discord(partial(bot.login, token))
    except CannotConnect as refusal:
        if isinstance(refusal.__cause__, discord.Forbidden) and bot.settings.sync_server:
            advice = f"The bot is not in HAZARD_SYNC_SERVER; invite it there: {invite_link(bot)}"
            raise CannotConnect(advice) from None
        raise
    log.info("Invite the bot: %s", invite_link(bot))
    await bot.gateway.run()


async def _mind_gaps(bot: HazardBot) -> NoReturn:
    """After a gap, go on as after an outage: ask the date, and start every turn afresh."""

    def stop_clocks() -> None:
        bot.clock.doubt()
        for server in bot.guilds:
            bot.manager.pauses.pause(server.id)

    while True:
        seconds = await next_gap(stop_clocks)
        log.info("The computer's clock jumped by %+d s: it slept, froze or was set.", seconds)
        await bot.gateway.reconnect()
