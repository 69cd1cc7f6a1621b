"""An export is its owner's data: `verify` reads that of any release, and no field changes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from bot.cli.commands import app
from tests.promises.test_old_databases import sample
from tests.rig.manager import export

HERE = Path(__file__).parent  # each export here is as its release wrote it


def test_an_export_of_the_first_release_is_verified():
    result = CliRunner().invoke(app, ["verify", str(HERE / "export-1.0.0.json")])
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Rounds: 3. Throws: 24." in result.stdout


def test_an_old_database_exports_what_its_own_release_did(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(sample("2-points"))
    then = json.loads((HERE / "export-1.1.0.json").read_text(encoding="utf-8"))
    nights = [night | {"every_week": []} for night in then["nights"]]
    assert export(tmp_path / "old.db") == then | {"puzzles": [], "nights": nights}
