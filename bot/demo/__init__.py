"""`hazard demo`: the real bot on a simulated Discord, in a local browser."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.connect import CannotConnect, until_stopped
from bot.demo.page import made_for_play
from bot.settings import Settings

# The simulator's clock stands still between timers, and a newcomer is reading.
_CLOCK_SECONDS = 1800
# Below the computers' pause, so that their moves appear one by one.
_SETTLE_SECONDS = 1.0
_WATCH_SECONDS = 0.15
_BEAT_SECONDS = 30


async def demo(port: int | None, open_browser: bool) -> None:
    with TemporaryDirectory(prefix="hazard-demo-") as folder:
        # The owner's own settings are for their real bot, and none of them applies here.
        bot = create_bot(Settings.model_construct(database=Path(folder) / "hazard.db"))
        bot.add_listener(_keep_time, "on_ready")
        try:
            async with simcord.run(bot, check_errors=False) as env:
                await until_stopped(_play(env, port, open_browser))
        finally:
            await bot.close()


async def _keep_time() -> None:
    """Any timer moves the simulator's clock on, without which the throttle would never ease."""
    while True:  # noqa: ASYNC110
        await asyncio.sleep(_BEAT_SECONDS)


async def _play(env: simcord.Env, port: int | None, open_browser: bool) -> None:
    if env.bot.user:
        await env.bot.user.edit(username="Hazard")
    server = env.create_guild("The Tabard")
    topic = "Press Begin. “Viewing as” switches to a friend or a moderator."
    channel = server.create_text_channel("dice", topic=topic)
    powers = discord.Permissions(manage_messages=True, manage_guild=True)
    keeper = server.create_role("Innkeeper", permissions=powers)
    visitor, friend = (server.add_member(env.create_user(name)) for name in ("Visitor", "Friend"))
    moderator = server.add_member(env.create_user("Moderator"), roles=[keeper])
    clocks = {"turn_seconds": _CLOCK_SECONDS, "bet_seconds": _CLOCK_SECONDS}
    await moderator.slash(channel, "hazard-setup set", **clocks)
    await visitor.slash(channel, "hazard start", computers=2)
    env.settle_timeout = _SETTLE_SECONDS
    viewers = [visitor, friend, moderator]
    preview = made_for_play(env.preview(channel, viewers=viewers, layout="channel"), port)
    try:
        await preview.__aenter__()
    except (OSError, simcord.SetupError) as error:
        raise CannotConnect(f"The demo could not start ({error}); try another --port.") from None
    try:
        print(f"Hazard is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await _keep_fresh(env, preview)
    finally:
        await preview.close()


async def _keep_fresh(env: simcord.Env, preview: simcord.Preview) -> None:
    """Show what clocks and computers post. A refresh on a beat would reject people's clicks."""
    closed = asyncio.create_task(preview.wait_closed())
    shown = len(env.http_requests)
    while not (await asyncio.wait([closed], timeout=_WATCH_SECONDS))[0]:
        calls = env.http_requests
        # The page refreshes itself after a click, so only calls to the channel are news to it.
        if any(call.path.startswith("/channels/") for call in calls[shown:]):
            with suppress(simcord.SetupError, TimeoutError):  # a click is under way; try again
                await preview.refresh()
                shown = len(calls)
