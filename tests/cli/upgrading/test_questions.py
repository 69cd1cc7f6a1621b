"""An upgrade from a zip, at a real terminal, against the stand-in."""

import os
import shutil
from functools import partial
from pathlib import Path

from bot.cli.upgrading import moving
from bot.store.file import claim
from tests.cli.test_command_line import hazard
from tests.cli.test_setup import paste, started
from tests.cli.upgrading.conftest import BACKUP, SETTINGS, owners_files, unzip
from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.services import needs_systemd
from tests.rig.stand_in import TOKEN, until
from tests.rig.terminal import CTRL_C
from tests.store.file.mishaps import killed_at_step

MOVE, WHERE = "Move its token and counters here? [Y/n]", "Type 1, 2 or 3"


def rounds(record):
    return len(record["rounds"])


@needs_systemd
async def test_unzip_and_start_takes_over_a_game_from_a_bot_in_the_background(
    computer, discord, database, new
):
    os.chdir(old := unzip(computer.home / "Games/hazard"))
    Path(".env").write_text(SETTINGS)
    hazard("autostart", "on")
    await discord.gateway.identified()
    party = Party(discord, database)
    await party.open_betting(rounds=1)
    database.close()

    os.chdir(new)
    async with started(discord, "run", **computer.variables) as terminal:
        await terminal.shows(f"another Hazard in {old} (last move: ")
        await terminal.answer(MOVE)
        await terminal.answer("That bot is running. Stop it?")
        await terminal.shows("Autostart now starts this folder")
        await terminal.shows("Ready, in the server")
        await party.play_out(typed=True)
        assert ("Paste" in terminal.screen, "reboot" in terminal.screen) == (False, False)
        terminal.type(CTRL_C)
        assert (await terminal.ended(), owners_files(old)) == (0, [])
    await until(lambda: f"Using the database {new}" in computer.journal)


async def test_a_folder_can_be_dragged_in_for_a_token_and_its_bot_is_waited_for(
    computer, discord, old, record
):
    window = claim(old.database)
    async with started(discord, "setup", **computer.variables) as terminal:
        await terminal.answer(MOVE, "n")
        await terminal.shows("drag your old Hazard folder here")
        await paste(terminal, "no/such")
        await terminal.shows("There is no such folder")
        await paste(terminal, f'"{old.path}" ')
        await terminal.shows("Waiting for that bot to stop. Close its window")
        assert not Path(".env").exists()
        window.release()
        assert (await terminal.ended(), export(DATABASE), discord.calls) == (0, record, [])


async def test_a_start_with_no_terminal_finishes_a_move_that_was_cut_short(discord, old, record):
    step = 0
    while not Path(".env").exists():
        assert killed_at_step(step := step + 15, partial(moving.move, old))
    assert not DATABASE.exists()
    async with discord.logged_in():
        assert (rounds(export(DATABASE)), owners_files(old.path)) == (rounds(record), [])


async def test_a_bot_that_has_run_before_is_offered_its_old_folder(computer, discord, old, record):
    discord.commands = [{"name": "hazard"}]
    far = shutil.move(old.path, computer.home / "Far/away")
    async with started(discord, "run", **computer.variables, DISCORD_TOKEN=TOKEN) as terminal:
        await terminal.answer(WHERE, "4")
        await terminal.answer(WHERE, "1")
        await terminal.answer("Drag the old folder here", "..")
        await terminal.answer(WHERE, " 1. ")
        await terminal.answer("Drag the old folder here", far)
        await terminal.shows("Using the database")
    assert (rounds(export(DATABASE)), Path(".env").read_text()) == (rounds(record), SETTINGS)


async def test_or_to_restore_a_backup(computer, discord, old):
    discord.commands = [{"name": "hazard"}]
    async with started(discord, "run", **computer.variables, DISCORD_TOKEN=TOKEN) as terminal:
        for file, words in [(".env", "choose another backup"), (BACKUP, "Using the database")]:
            await terminal.answer(WHERE, "2")
            await terminal.answer("Drag the backup here", f'"{old.path / file}"')
            await terminal.shows(words)
    assert rounds(export(DATABASE)) == rounds(export(old.path / BACKUP))


async def test_or_to_start_afresh(discord):
    discord.commands = [{"name": "hazard"}]
    async with started(discord, "run", DISCORD_TOKEN=TOKEN) as terminal:
        await terminal.shows(WHERE)
        assert not DATABASE.exists()
        await terminal.answer("", "3")
        await terminal.shows("Using a new database")
