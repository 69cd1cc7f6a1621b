"""`hazard autostart`, and the offer of it in guided setup."""

import asyncio
import os
from pathlib import Path

from bot.cli import autostart, claims
from bot.cli.asking import confirm_meanwhile
from bot.cli.output import Trouble, tell
from bot.settings import ENV_FILE, load_settings, saved_in
from bot.threads import on_own_thread

_QUESTION = "Start the bot by itself from now on, so that it comes back after a reboot?"
_LATER = "`hazard autostart on` does it later."


def status() -> str:
    if (folder := autostart.starter().folder()) is None:
        return "Autostart is off. `hazard autostart on` turns it on."
    if not autostart.names(Path.cwd()):
        return f"Autostart is on, but for {folder}. `hazard autostart on` moves it to this folder."
    database = load_settings().database
    if claims.is_claimed(database):
        return f"Autostart is on for {folder}, and the bot is running."
    log = database.absolute().with_name("hazard.log")
    return f"Autostart is on for {folder}, but the bot is not running; its log is {log}."


def turn_on() -> str:
    starter, database = autostart.starter(), load_settings().database
    if obstacle := _obstacle():
        raise Trouble(obstacle)
    words = ["Autostart is on."]
    if replaced := starter.folder():
        if not autostart.names(Path.cwd()):
            words.append(f"It no longer starts {replaced}.")
        starter.stop()
    has_window = claims.is_claimed(database)
    when = starter.register()
    starter.start()  # if there is a bot in a window, this one waits to take over from it
    if starter.runs_in_background:
        words.append(
            "You can close the bot's window: it will go on in the background."
            if has_window
            else "It is starting now, in the background."
        )
    return " ".join((*words, when))


def turn_off() -> str:
    starter = autostart.starter()
    if starter.folder() is None:
        return "Autostart is off already."
    starter.stop()
    starter.remove()
    if starter.runs_in_background:
        return "Autostart is off, and no bot runs in the background."
    return "Autostart is off. A bot that is running goes on until you close its window."


async def offer() -> None:
    """Ask while the bot plays on. So whatever could block, even printing, is on another thread."""
    say = on_own_thread(tell)
    if await on_own_thread(autostart.names)(Path.cwd()):
        return
    if obstacle := await on_own_thread(_obstacle)():
        await say(f"\nThe bot will not come back after a reboot. {obstacle}")
        return
    await asyncio.sleep(1)  # so that the question comes below what is being logged
    if not await confirm_meanwhile(_QUESTION):
        await say(_LATER)
        return
    try:
        await say(await on_own_thread(turn_on)())
    except (Trouble, OSError) as trouble:
        await say(f"{trouble} The bot goes on in this window.")


def _obstacle() -> str | None:
    """The system passes on none of this terminal's variables, so `.env` must be enough."""
    saved = saved_in(ENV_FILE)
    if not saved.get("DISCORD_TOKEN"):
        return f"Autostart needs a token in {ENV_FILE.absolute()}; run `hazard setup` first."
    for name in ("DISCORD_TOKEN", "HAZARD_DATABASE", "HAZARD_SHARD_COUNT", "HAZARD_SHARD_IDS"):
        if os.environ.get(name, "").strip() not in ("", saved.get(name)):
            return f"Autostart would not see this terminal's {name}; put it in {ENV_FILE} first."
    return autostart.starter().obstacle()
