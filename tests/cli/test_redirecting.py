"""Output to a file or a pipe. Windows gives those a code page, which lacks most names."""

import csv
import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest

from tests.rig.manager import export
from tests.rig.stand_in import ROOT, until

NAME = "José 李 🎲"


@pytest.fixture(autouse=True)
def _code_page_1252(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.fixture
async def played(rig, monkeypatch):
    monkeypatch.setenv("HAZARD_DATABASE", str(rig.path))
    rig.names[1] = NAME
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 7)
    return rig.path


def redirected(*arguments):
    """Return what `hazard … > saved 2>&1` leaves in that file."""
    with Path("saved").open("wb") as saved:
        command = [sys.executable, "-m", "bot", *arguments]
        subprocess.run(command, stdout=saved, stderr=saved, timeout=60)
    return Path("saved").read_bytes().decode()


def test_a_json_export_is_whole(played):
    assert json.loads(redirected("export")) == export(played)


def test_a_csv_export_keeps_its_names_and_has_no_blank_rows(played):
    saved = redirected("export", "--format", "csv")
    headings, row = csv.reader(StringIO(saved, newline=""))
    assert (headings[0], row[headings.index("caster_name")]) == ("\ufeffserver", NAME)


@pytest.mark.parametrize("format_", ["json", "csv"])
def test_an_export_whose_reader_has_gone_ends_quietly(played, format_):
    reader, pipe = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "bot", "export", "--format", format_]
    done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=60)
    os.close(pipe)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_result_and_a_refusal_keep_the_name_of_a_file(played):
    assert redirected("backup", NAME).startswith(f"Backed up to {NAME}.")
    assert redirected("backup", NAME).startswith(f"{NAME} already exists")


async def test_the_log_keeps_the_name_of_a_server(discord):
    discord.channel.server.name = NAME
    async with discord.logged_in() as bot:
        await until(lambda: "Ready, in the server" in bot.log)
    assert f"Ready, in the server '{NAME}'" in bot.log


async def test_the_doctor_keeps_the_name_of_a_channel(discord):
    discord.channel.name, discord.limits = NAME, None
    async with discord.hazard("doctor", "--channel", str(discord.channel.id)) as doctor:
        await doctor.ended()
    assert (f"#{NAME} allows the bot" in doctor.printed, doctor.log) == (True, "")
