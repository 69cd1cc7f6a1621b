"""The start of `hazard run`: what it asks an owner who is at the terminal, and tells them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import discord
import typer

from bot.app import HazardBot
from bot.cli import autostart, claims, logs
from bot.cli import run as running
from bot.cli import setup as setting_up
from bot.cli.autostart import switch
from bot.cli.tokens import token_of
from bot.cli.upgrading import questions as upgrading
from bot.connection.causes import TokenRejected
from bot.settings import ENV_FILE, Settings, load_settings

log = logging.getLogger(__name__)

_Offer = Callable[[], Awaitable[None]]
_FIRST_COMMAND = "Type /hazard start in a channel there."


def start(*, by_autostart: bool) -> None:
    at_a_terminal = setting_up.at_a_terminal()
    upgrading.finish_move(may_ask=at_a_terminal)
    if by_autostart and claims.is_claimed(database := load_settings().database):
        typer.echo("Another bot is running here. This one takes over when that stops.", err=True)
        claims.wait_until_free(database)
    settings = load_settings()
    may_ask_token = at_a_terminal and setting_up.token_in_environment() is None
    # Only a folder's first start offers autostart, and only once, however often it logs in.
    offers: list[_Offer] = [switch.offer] if may_ask_token and not token_of(settings) else []
    while True:
        if may_ask_token and not token_of(settings):
            settings = _guide()
            continue
        logs.set_up(settings.log_level)
        try:
            asyncio.run(running.run(settings, partial(_add_listeners, offers)))
            return
        except TokenRejected:
            if not may_ask_token:
                raise
            typer.echo(f"Discord rejected the token in {ENV_FILE}.\n")
            settings = _guide()
        except running.CountersElsewhere:
            if not at_a_terminal:
                raise
            settings = upgrading.ask_where_counters_are()


def _guide() -> Settings:
    setting_up.guide(offer_to_keep=False)
    if not autostart.names(Path.cwd()):
        typer.echo("The bot runs for as long as this window is open. Ctrl-C stops it.\n")
    return load_settings()


def _add_listeners(offers: list[_Offer], bot: HazardBot) -> None:
    """Log what a new owner is waiting to hear. They may invite the bot before it has connected."""

    @bot.listen()
    async def on_ready() -> None:
        match bot.guilds:
            case []:
                log.info("Ready, but in no server yet; open the invite link.")
            case [server]:
                log.info("Ready, in the server %r. %s", server.name, _FIRST_COMMAND)
            case several:
                log.info("Ready, in %d servers.", len(several))
        if bot.guilds and offers:
            await offers.pop()()

    @bot.listen()
    async def on_guild_join(server: discord.Guild) -> None:
        log.info("Joined the server %r. %s", server.name, _FIRST_COMMAND)
        if offers:
            await offers.pop()()
