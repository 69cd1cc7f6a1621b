"""The spreadsheet as Discord will take it."""

import csv
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.export import spreadsheet
from bot.store import file
from bot.store.table import rounds
from tests.rig.manager import SERVER
from tests.rig.simulator import private_message, text_of

ROUNDS = 40


@pytest.fixture
async def db(rig):
    await rig.start(1, 2, rounds=ROUNDS)
    for _ in range(ROUNDS):
        await rig.round(1, {2: 1}, 7)
    with file.reading(rig.path) as db:
        yield db


def unzipped(data):
    return ZipFile(BytesIO(data)).read("hazard.csv")


def test_all_of_it_is_the_command_lines_file_zipped_if_need_be(db):
    written = BytesIO()
    spreadsheet.write_csv(db, [SERVER], written)
    plain = written.getvalue()
    for limit in (len(plain), 100_000, 10**7):
        assert spreadsheet.attachment(db, SERVER, limit) == ("hazard.csv", plain, None)
    name, data, from_round = spreadsheet.attachment(db, SERVER, len(plain) - 1)
    assert (name, unzipped(data), from_round) == ("hazard.zip", plain, None)
    assert spreadsheet.attachment(db, SERVER, 100) is None


def test_past_that_the_newest_rounds_are_given_and_no_older_are_read(db):
    read = []
    db.row_factory = lambda cursor, row: read.append(row) or row
    found = spreadsheet.attachment(db, SERVER, 2_000)
    rows = csv.DictReader(unzipped(found.data).decode("utf-8-sig").splitlines())
    assert [int(row["round"]) for row in rows] == list(range(found.from_round, ROUNDS + 1))
    assert len(found.data) <= 2_000
    assert len(read) < ROUNDS / 2


def test_no_view_is_held_that_would_make_the_wal_grow(db, rig):
    records = rounds.newest_first(db, SERVER, at_a_time=7)
    numbers = [next(records).round.number]
    with closing(sqlite3.connect(rig.path)) as other:
        assert file.empty_wal(other)
    assert numbers + [record.round.number for record in records] == list(range(ROUNDS, 0, -1))


async def test_the_owner_is_told_that_it_is_only_the_newest(sim, monkeypatch):
    whole = spreadsheet.attachment
    monkeypatch.setattr(spreadsheet, "attachment", lambda db, server, _: whole(db, server, 700))
    await sim.start(sim.ann, sim.ben)
    for _ in range(3):
        await sim.round(sim.ann, {sim.ben: 1}, 7)
    message = private_message(await sim.slash(sim.owner, "hazard-setup export"))
    assert "the newest rounds, from round 3." in text_of(message)
    assert len(message.attachments) == 1
