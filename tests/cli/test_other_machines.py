"""The real commands, where Pillow cannot load or Python is newer than any that we have run."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest

from bot import pythons
from bot.drawing.dice import EMOJI_NAMES
from tests.rig.players.party import Party
from tests.rig.stand_in import ROOT, until

LACK = """
import sys
class Lacking:
    def find_spec(self, name, *_):
        if name == {!r}:
            raise {}
sys.meta_path.insert(0, Lacking())
"""
NO_LIBRARY = "libopenjp2.so.7: cannot open shared object file"
NEXT_YEAR = "from bot import pythons; pythons.OLDEST, pythons.NEWEST = (3, 8), (3, 10)\n"
THIS_YEAR = "import sys; from bot import pythons; pythons.NEWEST = sys.version_info[:2]\n"
NO_SUCH_FUNCTION = "import asyncio; vars(asyncio).pop('iscoroutinefunction', None)\n"  # as in 3.16
TOO_NEW = "may be too new for Hazard, which is known to work on 3.8 to 3.10; get 3.10 from"


def machine(*quirks):
    """Return the variables that make a new Python run some code first."""
    Path("site").mkdir()
    Path("site/sitecustomize.py").write_text("".join(quirks))
    return {"PYTHONPATH": os.pathsep.join((str(Path("site").absolute()), str(ROOT)))}


@pytest.fixture
def no_pillow(request):
    part = getattr(request, "param", "PIL._imaging")
    return machine(LACK.format(part, f"ImportError({NO_LIBRARY!r})"))


either_part = pytest.mark.parametrize(
    "no_pillow", ["PIL._imaging", "PIL._imagingft"], ids=["all of it", "FreeType"], indirect=True
)


@either_part
async def test_without_pillow_a_game_is_played_with_no_chart_and_numbers_for_dice(
    discord, database, no_pillow
):
    async with discord.logged_in(**no_pillow) as bot:
        party = Party(discord, database)
        await party.open(rounds=2)
        await party.play_out(typed=False)
        await until(lambda: discord.channel.public[-1].controls("again"))
        stats = await discord.slash(party.host, discord.channel, "stats")
        await until(lambda: stats.original and "In place of the chart" in stats.original.text)
    shown = "".join(message.text for message in discord.channel.public)
    assert ("\xa0=\xa0**" in shown, "Attach Files" in shown, discord.emojis) == (True, False, {})
    assert not any(each.attachments or each.broken_pictures for each in discord.channel.public)
    assert (bot.log.count(f"Pillow cannot load ({NO_LIBRARY})"), "ERROR" in bot.log) == (1, False)

    async with discord.hazard("backup", "copy.db", **no_pillow) as backup:
        assert (await backup.ended(), backup.log) == (0, "")


async def test_without_pillow_dice_that_discord_already_has_are_used(discord, database, no_pillow):
    discord.emojis = {name: {"id": str(n), "name": name} for n, name in EMOJI_NAMES.items()}
    async with discord.logged_in(**no_pillow):
        party = Party(discord, database)
        await party.open(rounds=1)
        await party.play_out(typed=False)
        await until(lambda: discord.channel.public[-1].controls("again"))
    assert any("<:hazard_die_" in message.text for message in discord.channel.public)


async def test_without_pillow_the_doctor_says_why_and_tries_every_message(discord, no_pillow):
    discord.limits = None
    async with discord.hazard("doctor", "--channel", str(discord.channel.id), **no_pillow) as it:
        assert (await it.ended(), it.log) == (1, "")
    assert f"FAIL pictures: Pillow cannot load ({NO_LIBRARY}), so there are no charts" in it.printed
    assert ("ok   result: posted" in it.printed, "ok   statistics" in it.printed) == (True, True)


@either_part
def test_without_pillow_the_demo_starts(no_pillow):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    env = os.environ | no_pillow | {"TMPDIR": str(Path.cwd())}
    with subprocess.Popen(command, env=env, stdout=PIPE, stderr=STDOUT, text=True) as demo:
        try:
            why, address = demo.stdout.readline(), demo.stdout.readline()
        finally:
            demo.kill()
    assert ("Pillow cannot load" in why, address.startswith("Hazard is at http")) == (True, True)


@pytest.mark.parametrize(
    ("year", "blamed"), [(NEXT_YEAR, True), (THIS_YEAR, False)], ids=["new", "known"]
)
async def test_a_failure_to_start_is_laid_to_python_only_if_that_is_new(discord, year, blamed):
    async with discord.hazard("run", **machine(year, NO_SUCH_FUNCTION)) as bot:
        assert await bot.ended() == 1
    assert "has no attribute 'iscoroutinefunction'" in bot.log
    assert (TOO_NEW in bot.log.splitlines()[-1], "too new" in bot.log) == (blamed, blamed)


async def test_a_new_python_is_not_blamed_for_a_bad_token(discord):
    async with discord.hazard("run", DISCORD_TOKEN="wrong", **machine(NEXT_YEAR)) as bot:
        assert await bot.ended() == 1
    assert ("Discord rejected" in bot.log, "too new" in bot.log) == (True, False)


@pytest.mark.parametrize(
    ("command", "missing", "words"),
    [
        ("check", "sqlite3", TOO_NEW),
        ("demo", "simcord.backend", TOO_NEW),
        ("demo", "simcord", "extra"),
    ],
    ids=["ours", "the demo's", "the demo itself"],
)
def test_the_installed_command_says_why_a_module_is_missing(command, missing, words):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    script = "from {} import {} as start; start()".format(*project["scripts"]["hazard"].split(":"))
    gone = LACK.format(missing, "ModuleNotFoundError(name, name=name)")
    done = subprocess.run(
        [sys.executable, "-c", script, command],
        env=os.environ | machine(NEXT_YEAR, gone),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, words in done.stderr.splitlines()[-1]) == (1, True)


def test_only_a_python_past_the_newest_that_we_have_run_is_doubted():
    assert [pythons.too_new((3, minor)) for minor in range(11, 16)] == [None] * 5
    command = "py -3.15" if os.name == "nt" else "python3.15"
    assert pythons.too_new((3, 16)) == (
        "Python 3.16 may be too new for Hazard, which is known to work on 3.11 to 3.15; "
        f"get 3.15 from python.org, and start Hazard with `{command} launch.py`."
    )
