"""From a pasted token to a game, at a real terminal, against the stand-in."""

from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.cli import setup
from bot.settings import BadSetting, load_settings
from bot.store import file
from tests.cli.test_command_line import failure, hazard
from tests.cli.test_doctor import installs
from tests.rig.players.party import Party
from tests.rig.stand_in import APPLICATION, TOKEN, until
from tests.rig.stand_in.faults import Fail, Hang
from tests.rig.systems import WINDOWS
from tests.rig.terminal import CTRL_C, HAZARD, at_a_terminal, browser_that_runs
from tests.store.file.mishaps import with_room_for

ENV = Path(".env")
LINK = f"https://discord.com/oauth2/authorize?client_id={APPLICATION}&scope=bot"
STALE = "an.expired.token"


@asynccontextmanager
async def started(discord, *command, **variables):
    code = HAZARD.format(port=discord.port)
    async with at_a_terminal(
        "-c", code, *command, HAZARD_LOG_LEVEL="DEBUG", **variables
    ) as terminal:
        yield terminal
        assert not any(token in terminal.screen for token in (TOKEN, STALE))


async def paste(terminal, token):
    await terminal.shows("it is hidden")
    await terminal.hides_typing()
    terminal.type(f"{token}\r")


async def test_one_command_a_pasted_token_and_one_click_reach_a_game(discord, database):
    discord.application |= installs("applications.commands")
    server = discord.servers.pop()
    browser = browser_that_runs("import sys\nopen('opened', 'w').write(sys.argv[1])")
    async with started(discord, "run", BROWSER=browser) as terminal:
        for wrong, words in [
            ("x7_" * 10 + "Qq", "the Client Secret"),
            ("0f" * 32, "the Public Key"),
            ("1234567890123456789", "the Application ID"),
            (f'"{TOKEN}"', "quotes"),
            ("\x16\x16", "Ctrl-V"),  # a terminal takes the first to mean the second literally
            (f"Bot {TOKEN}", "a space"),
            (TOKEN * 2, "pasted twice"),
            ("hunter2", "not shaped like a token"),
            (STALE, "Discord rejected that token"),
        ]:
            await paste(terminal, wrong)
            await terminal.shows(words)
            assert wrong not in terminal.screen
        assert (len(discord.calls), list(Path().glob(".env*"))) == (1, [])
        await paste(terminal, f" {TOKEN} ")
        await terminal.answer("Should others be able to? [y/N]")
        await terminal.shows("set Install Link to None")
        await terminal.shows("turn off Public Bot")
        await terminal.shows(LINK)
        assert " discord." not in terminal.screen.partition(LINK)[0]  # no line of its log
        await terminal.shows("in no server yet")
        assert next(Path().glob("opened")).read_text().startswith(LINK)

        discord.servers.append(server)
        await discord.gateway.emit("GUILD_CREATE", server.as_json() | {"unavailable": None})
        await terminal.shows("Joined the server 'The Tabard'. Type /hazard start")
        party = Party(discord, database)
        await party.open(rounds=1)
        await party.play_out()
        assert party.position.ending == "rounds"

        terminal.type(CTRL_C)
        assert await terminal.ended() == 0
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert WINDOWS or ENV.stat().st_mode & 0o777 == 0o600
    assert ("Add App" in terminal.screen, discord.named("edit_application")) == (False, [])


async def test_a_bot_that_others_may_add_has_its_add_app_button_mended(discord):
    discord.application |= installs("applications.commands")
    async with started(discord, "setup") as terminal:
        await paste(terminal, TOKEN)
        await terminal.answer("Should others be able to?", " Yes ")
        await terminal.answer("Mend that?")
        await terminal.shows("Mended.")
        assert (await terminal.ended(), "Public Bot" in terminal.screen) == (0, False)
    [mending] = discord.named("edit_application")
    assert "bot" in mending.body["integration_types_config"]["0"]["oauth2_install_params"]["scopes"]


async def test_a_bot_that_is_private_already_is_asked_nothing_more(discord):
    discord.application |= installs("applications.commands") | {"bot_public": False}
    async with started(discord, "setup") as terminal:
        await paste(terminal, TOKEN)
        await terminal.shows(LINK)
        assert (await terminal.ended(), "others" in terminal.screen) == (0, False)


async def test_a_second_run_keeps_the_token_and_warns_of_what_it_cannot_mend(discord):
    ENV.write_text(saved := f"# Mine\nDISCORD_TOKEN={TOKEN}\n")
    discord.application |= installs("applications.commands")
    discord.inject(Fail(lambda call: call.name == "edit_application", status=403, code=20002))
    async with started(discord, "setup", DISCORD_TOKEN=STALE) as terminal:
        await terminal.answer("Keep it?")
        await terminal.shows("the environment has another DISCORD_TOKEN, which would win")
        await terminal.answer("Should others be able to?", "y")
        await terminal.answer("Mend that?", "Y")
        await terminal.shows("Warning: it is not mended")
        await terminal.shows(LINK)
        assert (await terminal.ended(), ENV.read_text()) == (0, saved)


async def test_run_asks_again_when_discord_rejects_the_saved_token(discord):
    ENV.write_bytes(f"\ufeffDISCORD_TOKEN={STALE}\r\nHAZARD_BACKUPS=3".encode())  # from Notepad
    async with started(discord, "run") as terminal:
        await terminal.shows("Discord rejected the token in .env")
        await paste(terminal, TOKEN)
        await terminal.answer("Should others be able to?")
        await terminal.shows("Ready, in the server 'The Tabard'. Type /hazard start")

        await discord.gateway.disconnect(code=4004)  # as when the token is reset
        discord.gateway.reconnect()
        await terminal.shows("Discord rejected the token in .env")
        await paste(terminal, TOKEN)
        await terminal.answer("Should others be able to?")
        await terminal.shows("Ready, in the server")
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\nHAZARD_BACKUPS=3"


@pytest.mark.parametrize("step", ["keep", "paste", "log_in", "others", "mend", "edit_application"])
async def test_ctrl_c_at_any_step_stops_it_and_leaves_a_whole_env(discord, step):
    ENV.write_text(f"DISCORD_TOKEN={STALE}\nOTHER=1\n")
    discord.application |= installs("applications.commands")
    held = discord.inject(Hang(lambda call: call.name == step))
    async with started(discord, "setup") as terminal:
        steps = {
            "keep": lambda: terminal.shows("Keep it?"),
            "no": lambda: terminal.answer("", "n"),
            "paste": terminal.hides_typing,
            "pasted": lambda: paste(terminal, TOKEN),
            "log_in": lambda: until(lambda: discord.named("log_in")),
            "others": lambda: terminal.shows("Should others be able to?"),
            "they may": lambda: terminal.answer("", "y"),
            "mend": lambda: terminal.shows("Mend that?"),
            "yes": lambda: terminal.answer(""),
            "edit_application": lambda: until(lambda: held.caught),
        }
        for name, reach in steps.items():
            await reach()
            if name == step:
                break
        terminal.type(CTRL_C)
        assert (await terminal.ended() in (1, 130), terminal.shows_typing) == (True, True)
    token = TOKEN if step in ("others", "mend", "edit_application") else STALE
    assert ENV.read_text() == f"DISCORD_TOKEN={token}\nOTHER=1\n"


@pytest.mark.parametrize(
    ("saved", "rewritten"),
    [
        (b"", "DISCORD_TOKEN=new\n"),
        (b"\xef\xbb\xbfDISCORD_TOKEN=\r\n# Caf\xc3\xa9\r\n", "DISCORD_TOKEN=new\n# Café\n"),
        (
            b"# DISCORD_TOKEN=old\nA='b c' # d",
            "# DISCORD_TOKEN=old\nA='b c' # d\nDISCORD_TOKEN=new\n",
        ),
        (b'DISCORD_TOKEN=a\ndiscord_token = "b"\n', "DISCORD_TOKEN=new\ndiscord_token=new\n"),
        (b"A=1\n\n# B\nDISCORD_TOKEN=old\n\nB=2\n", "A=1\n\n# B\nDISCORD_TOKEN=new\n\nB=2\n"),
    ],
)
def test_saving_a_token_keeps_every_other_line_however_the_file_was_saved(saved, rewritten):
    ENV.write_bytes(saved)
    setup.save_token("new")
    assert ENV.read_text(encoding="utf-8") == rewritten
    assert WINDOWS or ENV.stat().st_mode & 0o777 == 0o600
    assert load_settings().discord_token.get_secret_value() == "new"


def test_a_full_disk_leaves_the_env_as_it_was_and_names_it():
    def fails():
        with pytest.raises(BadSetting, match=r"could not be saved in .*\.env"):
            setup.save_token(TOKEN)

    ENV.write_text(saved := "OTHER=1\n")
    assert (with_room_for(len(saved), fails), ENV.read_text()) == (0, saved)


def test_with_no_terminal_nothing_prompts():
    assert "at a terminal" in failure(hazard("setup", answer=f"{TOKEN}\n"))
    assert "DISCORD_TOKEN is not set" in failure(hazard("run", answer=f"{TOKEN}\n"))
    assert list(Path().iterdir()) == []


def test_advice_names_the_command_as_it_was_typed(monkeypatch):
    monkeypatch.setenv("LAUNCHED_AS", "py launch.py")
    assert "run `py launch.py setup`" in failure(hazard("run"))
    assert "run `py launch.py setup`" in hazard("doctor").stdout


async def test_a_long_command_shows_progress_at_a_terminal_and_only_there(discord):
    with closing(file.open_for_writing(Path("held.db"))) as holder:
        holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        async with started(discord, "check", HAZARD_DATABASE="held.db") as terminal:
            await terminal.shows("Checking")
            holder.close()
            assert (await terminal.ended(), "is sound" in terminal.screen) == (0, True)
    assert hazard("check", database="held.db").stderr == ""
