"""The real outbox keeps what the model in `every_order.py` takes it to."""

from dataclasses import replace

import pytest

from bot.models.gathering_messages import Home
from bot.models.night_messages import Card
from bot.models.outbox import Wanted
from bot.store import outbox, servers
from tests.rig.manager import SERVER


@pytest.fixture
async def pending_after(rig):
    """It saves a row, does something to it, and returns what a restart would take up."""

    def work(db, row, *steps):
        servers.ensure(db, SERVER)
        outbox.save(db, row)
        for write, *arguments in steps:
            write(db, *arguments)
        return outbox.pending(db, SERVER)

    return lambda *what: rig.database.write(work, *what)


@pytest.mark.parametrize("spec", [Card(1, is_open=True), Home("en")], ids=["card", "final"])
async def test_a_row_that_is_settled_unsure_is_taken_up_until_it_is_sure(pending_after, spec):
    row = Wanted(SERVER, 1, "key", spec, "nonce", message=5)
    assert await pending_after(row, (outbox.settle, replace(row, unsure=True))) == [row]
    assert await pending_after(row, (outbox.settle, row)) == []


async def test_a_deletion_settles_no_row_that_has_been_wanted_again(pending_after):
    row = Wanted(SERVER, 1, "key", Home("en"), "nonce", version=2)
    assert await pending_after(row, (outbox.settle, replace(row, spec=None, version=1))) == [row]
    assert await pending_after(row, (outbox.settle, replace(row, spec=None))) == []


async def test_a_response_and_the_one_that_it_replaces_can_both_be_looked_for(pending_after):
    row = Wanted(SERVER, 1, "key", Home("en"), "first")
    new = replace(row, nonce="second", reposts=1, interaction=8)
    old = replace(row, key="old", spec=None, interaction=7)
    assert await pending_after(row, (outbox.note_message, new, old)) == [new, old]
