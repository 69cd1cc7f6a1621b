"""`hazard setup`: from no token to an invite link, by questions at a terminal."""

import asyncio
import logging
import os
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import discord
import dotenv
import typer

from bot.answering.permissions import NEEDED, install_scopes, invite_link
from bot.cli import tokens
from bot.cli.upgrading import questions as upgrading
from bot.connection.causes import CannotConnect, what_went_wrong
from bot.connection.client import Client
from bot.connection.errors import DISCORD_FAILURES, describe
from bot.settings import ENV_FILE, BadSetting

TOKEN = "DISCORD_TOKEN"

_HOW = """Hazard needs a bot of your own, which is free and takes a minute:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Give it a name, and open its Bot page.
  3. Press Reset Token, and then Copy.
"""

_OR_UPGRADE = "Upgrading? Skip those steps, and drag your old Hazard folder here instead.\n"

# The API cannot do it, and the portal refuses the second step until the first is done.
_KEEP_PRIVATE = """Only you can turn that off, in the Developer Portal:

  1. On its Installation page, set Install Link to None, and save.
  2. On its Bot page, turn off Public Bot, and save.

You can still add it yourself, and servers that have it keep it."""


class Bot(NamedTuple):
    token: str
    name: str
    invite_link: str
    is_public: bool
    install_link_lacks_bot: bool


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def token_in_environment() -> str | None:
    """Return the environment's token, which wins over that of `.env`."""
    return next((v.strip() for name, v in os.environ.items() if name.upper() == TOKEN and v), None)


def guide(*, offer_to_keep: bool) -> None:
    bot = (_keep_token() if offer_to_keep else None) or _ask_for_token()
    if bot is None:
        return
    save_token(bot.token)
    typer.echo(f"That is the bot {bot.name}. Its token is saved in {ENV_FILE.absolute()}.")
    if token_in_environment() not in (None, bot.token):
        typer.echo(f"But the environment has another {TOKEN}, which would win; unset that.")
    if bot.is_public:
        _ask_who_may_add(bot)
    typer.echo(f"\nAdd it to your server with this link:\n\n  {bot.invite_link}\n")
    if _has_desktop():
        webbrowser.open(bot.invite_link)


def _keep_token() -> Bot | None:
    token = next(filter(None, reversed(_saved_tokens().values())), None)
    if token and typer.confirm(f"{ENV_FILE} has a token already. Keep it?", default=True):
        return _try(token)
    return None


def _ask_for_token() -> Bot | None:
    """Return None if the owner brings their old folder instead, with the token that is in it."""
    may_upgrade = upgrading.has_room()
    if may_upgrade and upgrading.offer_nearby():
        return None
    typer.echo(f"{_HOW}\n{_OR_UPGRADE}" if may_upgrade else _HOW)
    while True:
        question = "Paste the token and press Enter (it is hidden, so nothing will show)"
        answer = typer.prompt(question, hide_input=True).strip()
        if may_upgrade and {"/", "\\"} & {*answer}:  # which no token has
            if upgrading.bring_typed(answer):
                return None
        elif bot := _try(answer):
            return bot


def _try(token: str) -> Bot | None:
    """Return whose token this is, or else say what is wrong with it."""
    if slip := tokens.stray_characters(token) or tokens.wrong_shape(token):
        typer.echo(f"That {slip}.")
        return None
    try:
        return asyncio.run(_log_in(token))
    except discord.LoginFailure:
        typer.echo("Discord rejected that token; press Reset Token again, and copy the new one.")
        return None
    except DISCORD_FAILURES as failure:
        raise CannotConnect(what_went_wrong(failure)) from None


async def _log_in(token: str) -> Bot:
    async with _logged_in(token) as client:
        assert client.application is not None
        scopes = install_scopes(client.application)
        lacks_bot = scopes is not None and "bot" not in scopes
        return Bot(
            token, str(client.user), invite_link(client), client.application.bot_public, lacks_bot
        )


def _saved_tokens() -> dict[str, str]:
    """Return the token in `.env`, under each spelling of its name that is there."""
    saved = dotenv.dotenv_values(ENV_FILE).items()
    return {name: (value or "").strip() for name, value in saved if name.upper() == TOKEN}


def save_token(token: str) -> None:
    path = ENV_FILE.resolve()
    try:
        path.touch()
        path.chmod(0o600)  # before the token is in it
        for name in _saved_tokens() or [TOKEN]:
            dotenv.set_key(path, name, token, quote_mode="never")  # Docker keeps quotes
    except OSError as error:
        raise BadSetting(f"The token could not be saved in {path} ({error.strerror}).") from None


def _ask_who_may_add(bot: Bot) -> None:
    typer.echo(
        "\nAnyone can add it to their own server, and it would run there from this computer."
    )
    if not typer.confirm("Should others be able to?", default=False):
        typer.echo(_KEEP_PRIVATE)
    elif bot.install_link_lacks_bot:
        _offer_to_mend_install_link(bot.token)


def _offer_to_mend_install_link(token: str) -> None:
    typer.echo("Discord's own Add App button would add the commands, but not the bot.")
    if not typer.confirm("Mend that?", default=True):
        return
    try:
        if asyncio.run(_mend_install_link(token)):
            typer.echo("Mended.")
            return
        why = "The application has a custom link."
    except DISCORD_FAILURES as failure:
        why = f"Discord refused ({describe(failure)})."
    typer.echo(
        f"Warning: it is not mended. {why} The link below works all the same. To mend the "
        "button, add `bot` to the scopes on the Developer Portal's Installation page."
    )


async def _mend_install_link(token: str) -> bool:
    async with _logged_in(token) as client:
        assert client.application is not None
        mended = await client.application.edit(
            guild_install_scopes=["applications.commands", "bot"], guild_install_permissions=NEEDED
        )
        return "bot" in (install_scopes(mended) or ())


@asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[discord.Client]:
    logging.disable(logging.WARNING)  # discord.py's remarks would come between the questions
    try:
        async with Client(intents=discord.Intents.none()) as client:
            await client.login(token)
            yield client
    finally:
        logging.disable(logging.NOTSET)


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this very terminal."""
    signs = "BROWSER", "DISPLAY", "WAYLAND_DISPLAY"
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
