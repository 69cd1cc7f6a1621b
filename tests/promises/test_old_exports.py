"""An export is its owner's data: `verify` reads that of any release."""

from pathlib import Path

from typer.testing import CliRunner

from bot.cli.commands import app

SAMPLE = Path(__file__).with_name("export-1.0.0.json")  # as that release wrote it


def test_an_export_of_the_first_release_is_verified():
    result = CliRunner().invoke(app, ["verify", str(SAMPLE)])
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Rounds: 3. Throws: 24." in result.stdout
