import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import __version__
from bot.cli.commands import app
from bot.game import moves
from bot.manager.table import opening
from bot.settings import load_settings
from bot.store.file import folder
from tests.rig.manager import export, open_manager
from tests.rig.simulator import open_simulator
from tests.rig.stand_in import ROOT


def hazard(*arguments, answer=None, **settings):
    env = {f"HAZARD_{name.upper()}": str(value) for name, value in settings.items()}
    return CliRunner().invoke(app, list(map(str, arguments)), env=env, input=answer)


def failure(result):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc\nHAZARD_LOG_LEVEL=DEBUG\nHAZARD_SHARD_COUNT=4\nHAZARD_SHARD_IDS=0,2\n",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc\r\nHAZARD_LOG_LEVEL=debug\r\nHAZARD_SHARD_COUNT=4\r\n"
        b"HAZARD_SHARD_IDS=0, 2,\r\nHAZARD_SYNC_SERVER=\r\n",
        b'discord_token = " abc " # mine\nhazard_log_level=Debug \nexport HAZARD_SHARD_COUNT=4\n'
        b"HAZARD_SHARD_IDS='0 2'\nOTHER=1",
    ],
)
def test_a_dot_env_reads_the_same_however_it_was_saved(saved):
    Path(".env").write_bytes(saved)
    read = load_settings()
    assert read.discord_token.get_secret_value() == "abc"
    assert (read.log_level, read.shard_ids, read.database) == (
        "DEBUG",
        (0, 2),
        Path("data/hazard.db"),
    )


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (b"HAZARD_LOG_LEVEL=loud", "HAZARD_LOG_LEVEL is not valid"),
        (b"HAZARD_SHARD_COUNT=two", "HAZARD_SHARD_COUNT is not valid"),
        (b"HAZARD_SHARD_IDS=0,1", "HAZARD_SHARD_COUNT, which is 1"),
        ("DISCORD_TOKEN=abc".encode("utf-16"), "UTF-8"),
        (b"HAZARD_BACKUPS=-1", "HAZARD_BACKUPS is not valid"),
        (rb'HAZARD_BACKUP_FOLDER="E:\backups"', "in double quotes, so remove those"),
        (b"DISCORD_TOKEN=", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=“abc”".encode(), "paste it again"),
        (b"DISCORD_TOKEN=abc\nHAZARD_DATABASE=.env/hazard.db", "cannot be written"),
    ],
)
def test_a_bad_setting_gets_one_sentence_before_any_network(saved, words, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:1")  # should it get that far
    Path(".env").write_bytes(saved)
    assert words in failure(hazard("run"))


@pytest.mark.parametrize("command", [["export"], ["check"], ["backup", "copy.db"]])
def test_reading_commands_make_no_database(command):
    assert "does not exist" in failure(hazard(*command))
    assert list(Path().iterdir()) == []


def test_the_version_is_given_without_loading_the_bot():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--version"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=60)
    imported = {line.rpartition(" ")[2] for line in done.stderr.splitlines()}
    assert done.stdout == f"Hazard {__version__}\n"
    assert imported & {"bot", "discord", "pydantic", "bot.app", "bot.store"} == {"bot"}
    assert hazard("--version", "run").stdout == done.stdout


def test_the_demo_says_when_its_extra_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    monkeypatch.delitem(sys.modules, "bot.cli.demo", raising=False)
    assert "`demo` extra" in failure(hazard("demo"))


async def test_export_and_check_work_while_the_bot_runs(rig):
    await rig.start(1, 2)
    await rig.round(1, {2: 10}, 7)
    assert json.loads(hazard("export", database=rig.path).stdout) == export(rig.path)
    rows = hazard("export", "--format", "CSV", "--server", 1, database=rig.path).stdout.splitlines()
    assert len(rows) == 2
    assert "no server 5" in failure(hazard("export", "--server", 5, database=rig.path))
    assert "is sound" in hazard("check", database=rig.path).stdout


async def test_a_backup_made_mid_game_is_restored_and_played_on(tmp_path):
    async with open_manager(tmp_path / "hazard.db") as rig:
        await rig.start(1, 2)
        await rig.round(1, {2: 10}, 4)
        assert hazard("backup", "copy.db", database=rig.path).exit_code == 0
        assert "already exists" in failure(hazard("backup", "copy.db", database=rig.path))
        await rig.move(1, moves.End())
    assert hazard("restore", "copy.db", database=rig.path).exit_code == 0
    async with open_manager(rig.path, first_interaction=1000) as rig:
        rig.dice.load(4)
        await rig.move(1, moves.Roll())
        assert await rig.holdings(1, 2) == [(4500, 510), (4500, 490)]
    with closing(sqlite3.connect("copy.db")) as db, db:
        db.execute("UPDATE balances SET counters = 1")
    unsound = hazard("check", database="copy.db")
    assert (unsound.exit_code, "is not sound" in unsound.stderr) == (1, True)


async def test_one_database_splits_in_two_and_each_half_minds_only_its_own(tmp_path):
    servers = [(1000 + shard) << 22 for shard in (0, 1)]
    whole = tmp_path / "whole.db"
    async with open_manager(whole) as rig:
        for shard, server in enumerate(servers):
            await rig.act(opening.start, rig.request(1, 100 + shard, server), {}, 1, server=server)
        assert "another Hazard bot" in failure(
            hazard("prune", database=whole, shard_count=2, shard_ids=0)
        )
    assert "HAZARD_SHARD_IDS" in failure(hazard("prune", database=whole))
    for shard, server in enumerate(servers):
        half = Path(shutil.copy(whole, tmp_path / f"half-{shard}.db"))
        async with open_simulator(half, server_id=server, shard_count=2, shard_ids=[shard]) as sim:
            await sim.slash(sim.ann, "daily")
            await sim.env.advance_time(40 * 24 * 3600)
        held = {int(p["server"]): p["stacks"] for p in export(half)["players"] if p["user"] == "1"}
        assert held == {server: 0, servers[1 - shard]: 500}  # only its own lobby has closed
        settings = {"database": half, "shard_count": 2, "shard_ids": shard}
        assert hazard("prune", answer="n\n", **settings).exit_code == 1
        before = export(half)
        assert "Dropped 1; 1 remain" in hazard("prune", answer="y\n", **settings).stdout
        assert {player["server"] for player in export(half)["players"]} == {str(server)}
        assert hazard("check", database=half).exit_code == 0
        assert [export(copy.path) for copy in folder.copies(half)] == [before]
        wrong = hazard("prune", answer="y\n", **settings | {"shard_ids": 1 - shard})
        assert ("would drop them all" in failure(wrong), bool(export(half)["players"])) == (
            True,
            True,
        )
