import json
import os
import subprocess
import sys
import tracemalloc

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.export.streaming import (
    DEEPEST,
    LARGEST_FILE,
    LARGEST_ROUND,
    LONGEST_STRING,
    read_rounds,
)
from bot.export.verify import MOST_THROWS
from bot.export.verify import verify as verify_rounds
from tests.rig.manager import export
from tests.rig.stand_in import ROOT


@pytest.fixture
async def record(rig):
    """An export with settled rounds whose mains were thrown, and one in play."""
    await rig.start(1, 2, computers=1, main="thrown", rounds=0)
    while (await rig.context()).table.played < 5:
        await rig.play_on()
    return export(rig.path)


def verify(tmp_path, content):
    path = tmp_path / "record.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return CliRunner().invoke(app, ["verify", str(path)])


def test_the_export_has_the_promised_shape(record):
    first, last = record["rounds"][0], record["rounds"][-1]
    assert record["players"][0].keys() == {"server", "user", "purse", "stacks"}
    assert " ".join(first) == (
        "server channel game number nicks caster main outcome seal secret throws bets main_rule "
        "side_bets night"
    )
    assert (first["server"], first["channel"], first["caster"]) == ("1", "100", "1")
    assert first["throws"][0].keys() == {"n", "salt", "dice", "for_main"}
    assert {bet["user"] for bet in first["bets"]} == {"2", "computer-1"}
    assert (last["outcome"], last["secret"]) == (None, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_true_export_passes_however_a_shell_saved_it(record, tmp_path, encoding):
    result = verify(tmp_path, json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Rounds: 5." in result.stdout
    assert "not checked: 1." in result.stdout


@pytest.mark.parametrize(
    ("alter", "words"),
    [
        (
            lambda r: r["throws"][-1]["dice"].insert(0, r["throws"][-1]["dice"].pop() % 6 + 7),
            "shows",
        ),
        (lambda r: r.update(outcome="out" if r["outcome"] != "out" else "nick"), "the dice say"),
        (lambda r: r.update(outcome="off"), "the dice say"),
        (lambda r: r.update(outcome=None, secret=None), "the dice say"),
        (lambda r: r.update(secret="ab" * 32), "does not match its seal"),
        (lambda r: r.update(secret="zz"), "not 32 bytes"),
        (lambda r: r.update(secret=None), "not 32 bytes"),
        (lambda r: r.update(seal="ab" * 32), "does not match its seal"),
        (lambda r: r.update(main=(r["main"] - 4) % 5 + 5), "not the one that was thrown"),
        (lambda r: r.update(nicks="twelve"), "not of this game"),
        (lambda r: r["throws"].pop(), "undecided"),
        (lambda r: r["throws"].pop(0), "not numbered"),
        (lambda r: r.pop("seal"), "malformed at seal"),
    ],
)
def test_any_alteration_fails_and_names_the_round(record, tmp_path, alter, words):
    alter(record["rounds"][2])
    result = verify(tmp_path, record)
    assert result.exit_code == 1
    assert result.stderr.startswith("Round 3 ")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"format": 1, "rounds": [{"ser', "cut short"),
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "not a Hazard export"),
        (b'{"format": 1, "rounds": []} x', "not JSON"),
        (b'{"format": 1, "rounds": [], "rounds": []}', "not a Hazard export"),
        (b'{"format": 1, "rounds": {}}', "not a Hazard export"),
        (b'{"rounds": []}', "not a Hazard export"),
        (b'{"rounds": [], "format": 2}', "newer format"),
        (b'{"format": ' + b"9" * 5000 + b"}", "not JSON"),
        (b'{"format": 2, "rounds": []}', "newer format"),
        (b"[1, 2]", "not a Hazard export"),
        (b'{"format": 1, "rounds": [7]}', "Entry 1"),
    ],
    ids=range(13),
)
def test_a_file_that_is_no_export_gets_one_sentence(tmp_path, content, words):
    result = verify(tmp_path, content)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert words in result.stderr


def test_keys_may_come_in_any_order_and_unknown_ones_are_passed_over(record, tmp_path):
    rounds = [{"later": [{"rounds": 1}], **dict(reversed(r.items()))} for r in record["rounds"]]
    later = {"rounds": [7], "many": ["x" * 1000] * (LARGEST_ROUND // 500)}
    result = verify(tmp_path, {"later": later, "rounds": rounds, "format": 1})
    assert "Rounds: 5." in result.stdout


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.mark.parametrize(
    ("in_round", "at_top", "words"),
    [
        ({"x": "x" * LONGEST_STRING}, {"x": "x" * LONGEST_STRING}, "All sound"),
        ({"x": "x" * (LONGEST_STRING + 1)}, {}, "65,536 characters"),
        ({}, {"x": "x" * (LONGEST_STRING + 1)}, "65,536 characters"),
        ({}, {"x": "x" * 2 * LARGEST_ROUND}, "1 MiB"),
        ({"x": nested(DEEPEST - 3)}, {"x": nested(DEEPEST - 1)}, "All sound"),
        ({"x": nested(DEEPEST - 2)}, {}, "32 levels"),
        ({}, {"x": nested(DEEPEST)}, "32 levels"),
        ({"throws": [{}] * 1_000_000}, {}, "1 MiB"),
        (
            {"throws": [{"n": 1, "salt": "0", "dice": [1, 1], "for_main": 0}] * (MOST_THROWS + 1)},
            {},
            "at most 1000",
        ),
        ({"server": "\x1b[2J\n" * 9000, "number": "9" * 4000, "seal": ""}, {}, "its seal"),
    ],
    ids=range(10),
)
def test_each_limit_is_named_in_one_short_line(record, tmp_path, in_round, at_top, words):
    record["rounds"][0].update(in_round)
    result = verify(tmp_path, record | at_top)
    assert words in result.output
    assert result.exit_code == (words != "All sound")
    assert result.output[:-1].isprintable()
    assert len(result.output) < 400


def test_memory_does_not_grow_with_the_rounds(record, tmp_path):
    def peak(times):
        path = tmp_path / "long.json"
        path.write_text(json.dumps(record | {"rounds": record["rounds"] * times}))
        tracemalloc.start()
        assert verify_rounds(read_rounds(path, int)).rounds == 5 * times
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(200) < 2 * peak(20)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as sparse:
        sparse.truncate(LARGEST_FILE + 1)
    assert "8 GiB" in CliRunner().invoke(app, ["verify", "huge.json"]).stderr
    assert "cannot be read" in CliRunner().invoke(app, ["verify", "absent.json"]).stderr


def test_a_terminal_gets_a_progress_bar(record, tmp_path):
    pty = pytest.importorskip("pty", reason="Windows has no POSIX terminal.")
    (tmp_path / "record.json").write_text(json.dumps(record))
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "bot", "verify", str(tmp_path / "record.json")]
    subprocess.run(command, cwd=ROOT, stderr=theirs, check=True)
    assert b"100%" in os.read(ours, 65_536)
    os.close(ours)
    os.close(theirs)
