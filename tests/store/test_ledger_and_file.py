import sqlite3
from contextlib import closing

import pytest

from bot.store import file
from bot.store.database import Database
from bot.store.file import DatabaseTrouble
from bot.store.formats import FORMAT
from tests.rig.manager import open_manager, problems
from tests.rig.rules import ANN, BEN


@pytest.fixture
async def played(tmp_path):
    """A closed database with a settled round, a voided one, and one in play."""
    async with open_manager(tmp_path / "hazard.db") as rig:
        await rig.start(ANN, BEN)
        for totals in ((7,), (7,), (4,)):
            await rig.round(ANN, {BEN: 10}, *totals)
        await rig.void(2)
    return rig.path


def tamper(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE ledger SET amount = 1",
        "DELETE FROM ledger",
        "REPLACE INTO ledger VALUES (1, 1, 0, 0, 0, 1, 0, 9, 'welcome', NULL, NULL)",
        "REPLACE INTO ledger SELECT NULL, 1, 0, 0, 0, 1, 0, 9, 'x', 2, max(reverses) FROM ledger",
        "INSERT INTO ledger VALUES (NULL, 1, 0, 0, 0, 1, 0, 0, 'daily', NULL, NULL)",
        "INSERT INTO ledger VALUES (NULL, 1, 0, 1, 1, 2, 1, 511, 'bet', NULL, NULL)",
    ],
)
def test_the_ledger_defends_itself_even_from_another_program(played, sql):
    with pytest.raises(sqlite3.IntegrityError):
        tamper(played, sql)
    assert problems(played) == []


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        ("UPDATE balances SET counters = counters + 1 WHERE player = 1", "differs from the ledger"),
        ("DELETE FROM balances WHERE player = 2 AND game = 0", "differs from the ledger"),
        ("UPDATE bets SET amount = 11", "does not pay the bet"),
        ("UPDATE rounds SET outcome = 'out'", "does not pay the bet"),
        ("UPDATE bets SET void = NOT void", "reversal disagree"),
        ("DELETE FROM bets", "the rounds account for 0"),
        ("UPDATE totals SET winnings = 99", "totals of player 1 differ"),
        ("DELETE FROM thrown", "thrown of player 1 differ"),
        ("UPDATE games SET snapshot = replace(snapshot, '510', '610')", "stacks at the table"),
        ("UPDATE games SET snapshot = json_set(snapshot, '$.unknown', 1)", "cannot be read"),
        ("UPDATE games SET day = '2026-01-01'", "still holds counters"),
        ("UPDATE rounds SET throws = '[[1'", "round on record cannot be read"),
        ("DELETE FROM games", "missing row"),
    ],
)
def test_the_check_notices(played, sql, words):
    tamper(played, sql)
    assert words in "\n".join(problems(played))


async def test_moves_are_written_with_full_durability(rig):
    await rig.start(ANN, BEN)
    names = "journal_mode", "synchronous", "foreign_keys", "secure_delete"
    found = await rig.database.write(
        lambda db: [db.execute(f"PRAGMA {n}").fetchone()[0] for n in names]
    )
    assert found == ["wal", 2, 1, 1]


async def test_a_second_bot_is_refused_until_the_first_has_gone(played):
    first, second = Database(played), Database(played)
    await first.open()
    with pytest.raises(DatabaseTrouble, match="another Hazard bot"):
        await second.open()
    await first.close()
    await second.open()
    await second.close()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: tamper(path, f"PRAGMA user_version = {FORMAT + 1}"), "newer format"),
        (lambda path: tamper(path, "PRAGMA user_version = 0"), "some other program"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
async def test_a_file_that_cannot_be_used_is_refused_untouched(played, spoil, words):
    spoil(played)
    before = played.read_bytes()
    with pytest.raises(DatabaseTrouble, match=words):
        await Database(played).open()
    assert played.read_bytes() == before
    file.claim(played).release()
