"""The start of `hazard run`: what it asks an owner who is at the terminal, and tells them."""

import asyncio
import logging

import discord
import typer

from bot.app import HazardBot
from bot.cli import logs
from bot.cli import run as running
from bot.cli import setup as setting_up
from bot.cli.tokens import token_of
from bot.connection.errors import TokenRejected
from bot.settings import ENV_FILE, load_settings

log = logging.getLogger(__name__)

_FIRST_COMMAND = "Type /hazard start in a channel there."


def start() -> None:
    settings = load_settings()
    logs.set_up(settings.log_level)
    may_ask = setting_up.at_a_terminal() and setting_up.token_in_environment() is None
    while True:
        if token_of(settings) or not may_ask:
            try:
                asyncio.run(running.run(settings, _tell_of_servers))
                return
            except TokenRejected:
                if not may_ask:
                    raise
                typer.echo(f"Discord rejected the token in {ENV_FILE}.\n")
        setting_up.guide(offer_to_keep=False)
        typer.echo("The bot runs for as long as this window is open. Ctrl-C stops it.\n")
        settings = load_settings()


def _tell_of_servers(bot: HazardBot) -> None:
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

    @bot.listen()
    async def on_guild_join(server: discord.Guild) -> None:
        log.info("Joined the server %r. %s", server.name, _FIRST_COMMAND)
