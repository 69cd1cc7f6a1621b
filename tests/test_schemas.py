"""Our own schemas read and write exactly as pydantic's would."""

import gc
import json
from dataclasses import dataclass
from typing import get_type_hints

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

import bot.app  # noqa: F401  (which makes every adapter)
from bot.drawing import ids
from bot.models.puzzles import Level
from bot.schemas import Adapter

ADAPTERS = {each._kind: each for each in gc.get_objects() if type(each) is Adapter}
# Pydantic knows nothing of `Limits`, which have a test of their own.
KINDS = sorted(
    (kind for kind in ADAPTERS if "Limits" not in str(get_type_hints(kind, include_extras=True))),
    key=str,
)
LEVEL = next(iter(Level))
ODD = (None, True, 7, 1.5, "7", " 7", "x", "2026-01-02", [], [7], [7, 7], {}, {"7": 7})


def outcome(read, data, extra):
    try:
        return repr(read(data, extra=extra))  # which tells 1 from True, and a tuple from a list
    except ValidationError:
        return "refused"


def outcomes(adapter, data):
    ways = (adapter.validate_python, data), (adapter.validate_json, json.dumps(data))
    return [outcome(*way, extra) for way in ways for extra in ("ignore", "forbid")]


def damaged(data):
    """The data with each of its keys left out or changed, and with one more."""
    yield data | {"unknown": 1}
    for key in data:
        yield {other: value for other, value in data.items() if other != key}
        yield from (data | {key: odd} for odd in ODD)


def test_every_kind_is_read_and_written_as_pydantic_would():
    assert len(KINDS) > 100
    for kind in KINDS:
        compare(ADAPTERS[kind], TypeAdapter(kind), st.from_type(kind))


def compare(ours, theirs, values):
    @settings(max_examples=3, phases=[Phase.generate])
    @given(values)
    def check(value):
        for brief in (True, False):
            text = ours.dump_json(value, exclude_defaults=brief)
            assert text == theirs.dump_json(value, exclude_defaults=brief)
        for data in (json.loads(text), *damaged(json.loads(text))):
            assert outcomes(ours, data) == outcomes(theirs, data), data

    check()


@pytest.mark.parametrize(
    ("words", "is_read"),
    [
        *((f"lesson:True:1:{main}", 5 <= main <= 9) for main in (4, 5, 9, 10)),
        *((f"practice:True:{LEVEL}:1:{mains}", True) for mains in ("", "56789")),
        *((f"practice:True:{LEVEL}:1:{mains}", False) for mains in ("4", "555555", "5\n", "x5")),
    ],
)
def test_limits_are_kept(words, is_read):
    assert (ids.read(f"hazard:{words}") is not None) == is_read


def test_a_type_with_no_schema_is_named_as_the_bot_is_imported():
    @dataclass
    class Hand:
        dice: set[int]

    with pytest.raises(TypeError, match=r"set\[int\] has no schema"):
        Adapter(Hand)
