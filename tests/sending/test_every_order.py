"""Whatever befalls a message, in whatever order, it ends up on Discord once and up to date."""

import inspect
from types import ModuleType

import pytest

from bot.sending import message_life
from tests.sending.every_order import CALL, CARD, RECORD, TABLE, Search, Wrong

DEPTH = 7  # events, after which Discord is well again


@pytest.mark.parametrize("spec", [TABLE, CARD, CALL, RECORD], ids=repr)
def test_every_order_of_events_ends_well(spec, pytestconfig):
    depth = DEPTH + pytestconfig.getoption("--deeper")
    states = Search(message_life).explore(spec, depth)
    print(f"{spec}: {states:,} states to a depth of {depth}")
    assert states > 2000  # so the search has not been cut short


def life_with(old, new):
    source = inspect.getsource(message_life)
    assert source.count(old) == 1
    exec(source.replace(old, new), vars(changed := ModuleType("changed_life")))
    return changed


@pytest.mark.parametrize(
    ("old", "new", "spec", "found"),
    [
        pytest.param(
            "[Store(row, overtaken)] if is_response else []",
            "[]",
            TABLE,
            [
                "someone is pinged twice, after:",
                "a table is wanted",
                "post #1 of version 1 by an interaction begins",
                "post #1 of version 1 by an interaction takes effect, unanswered",
                "the bot is killed",
            ],
            id="a response is not noted first",
        ),
        pytest.param(
            "if call.interaction or not (",
            "if not (",
            TABLE,
            [
                "the message is missing, after:",
                "a table is to be redrawn",
                "version 2 is heading",
                "edit #1 of version 2 by an interaction begins",
                "edit #1 of version 2 by an interaction hangs",
                "edit #1 of version 2 by an interaction is stuck",
            ],
            id="a tap's failure is taken for the channel's",
        ),
        pytest.param(
            "unsure=unsure",
            "unsure=False",
            CALL,
            [
                "the message is stale, after:",
                "a call is to be redrawn",
                "edit #1 of version 1 begins",
                "version 2 is call",
                "edit #1 of version 1 hangs",
                "edit #2 of version 2 begins",
                "edit #2 of version 2 lands",
                "edit #1 of version 1 lands",
                "the bot is killed",
            ],
            id="a row is settled with no mark of a late edit",
        ),
    ],
)
def test_a_fault_that_is_put_back_is_found_by_its_shortest_trace(old, new, spec, found):
    with pytest.raises(Wrong) as wrong:
        Search(life_with(old, new)).explore(spec, DEPTH)
    assert str(wrong.value).splitlines() == found
