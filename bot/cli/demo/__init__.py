"""`hazard demo`: the real bot on a simulated Discord, in a local browser."""

import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import HazardBot, create_bot
from bot.cli.demo.clock import DemoClock
from bot.cli.demo.locales import set_locales
from bot.cli.demo.page import Page
from bot.cli.demo.pilgrims import Pilgrims
from bot.cli.stopping import until_stopped
from bot.connection.causes import CannotConnect
from bot.game.night import heats
from bot.game.night.scoring import ROUNDS_TO_COUNT
from bot.game.table.state import Clocks
from bot.i18n.catalogues import code_for, language
from bot.i18n.language import phrase
from bot.settings import Settings
from bot.threads import on_own_thread

_CLOCK_SECONDS = 1800  # a newcomer is reading
_BET_SECONDS = 60  # after a bet from the rail, the throw that follows a chance waits half of this

_TOPIC = phrase("Press Play, or Learn. “Viewing as” switches to a friend or a moderator.")
_NIGHT_TOPIC = phrase("Press Join, and then Begin. This page follows you to your table.")


async def demo(port: int | None, open_browser: bool, night: bool, code: str) -> None:
    with TemporaryDirectory(prefix="hazard-demo-") as folder:
        # The owner's own settings are for their real bot, and none of them applies here.
        bot = create_bot(Settings.model_construct(database=Path(folder) / "hazard.db"))
        try:
            async with simcord.run(bot, check_errors=False) as env:
                await until_stopped(_play(env, bot, port, open_browser, night, code))
        finally:
            await bot.close()


async def _play(
    env: simcord.Env, bot: HazardBot, port: int | None, open_browser: bool, night: bool, code: str
) -> None:
    clock = DemoClock(env)
    await clock.catch_up()
    locale = max((each for each in discord.Locale if code_for(each) == code), key=str)
    set_locales(env, lambda user: locale)
    if env.bot.user:
        await env.bot.user.edit(username="Hazard")
    server = env.create_guild("The Tabard")
    topic = language(code).say(_NIGHT_TOPIC if night else _TOPIC)
    channel = server.create_text_channel("dice", topic=topic)
    powers = discord.Permissions(manage_messages=True, manage_guild=True)
    keeper = server.create_role("Innkeeper", permissions=powers)
    visitor = server.add_member(env.create_user("Visitor"), roles=[keeper] if night else [])
    friend = server.add_member(env.create_user("Friend"))
    moderator = server.add_member(env.create_user("Moderator"), roles=[keeper])
    clocks = {"turn_seconds": _CLOCK_SECONDS, "bet_seconds": _BET_SECONDS}
    await moderator.slash(channel, "hazard-setup set", **clocks)
    page = Page(env, clock, channel, (visitor, friend, moderator), port or 0, locale.value)
    if night:
        heats.CLOCKS = Clocks(**clocks)  # which no setting reaches
        await moderator.slash(channel, "hazard-night open", rounds=ROUNDS_TO_COUNT)
        Pilgrims(env, bot.manager, server, channel.id, page.follow).set_out()
    else:
        await moderator.slash(channel, "hazard home")
    try:
        await page.__aenter__()
    except (OSError, simcord.SetupError) as error:
        raise CannotConnect(f"The demo could not start ({error}); try another --port.") from None
    try:
        print(f"Hazard is at {page.url}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            await on_own_thread(webbrowser.open)(page.url)
        await page.wait_closed()
    finally:
        await page.close()
