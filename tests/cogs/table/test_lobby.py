"""The lobby's controls."""

import pytest
from discord import ButtonStyle

from tests.rig.simulator import controls_of, private, private_message


def first_row(sim):
    return [control.label for control in sim.newest.components[0].children]


def chosen(message):
    menus = [row.children[0] for row in message.message.components]
    return [option.label for menu in menus for option in menu.options if option.default]


async def test_no_button_takes_anothers_place_as_the_seats_fill(sim):
    await sim.start(sim.ann, begin=False)
    assert first_row(sim) == ["Join", "Leave"]
    for _ in range(7):
        await sim.tap(sim.ann, "Add computer")
        assert first_row(sim) == ["Join", "Leave", "Begin"]
    first_of_each = [row.children[0] for row in sim.newest.components[:2]]
    assert [each.label for each in first_of_each if each.disabled] == ["Join", "Add computer"]


@pytest.mark.parametrize(
    ("options", "way_on"),
    [
        ({}, "Add computer"),
        ({"computers": 1}, "Begin"),
        ({"computers": 7}, "Begin"),
        ({"variant": "teams"}, "Fill with computers"),
        ({"computers": 1, "target": 1500}, "Drop target"),
    ],
)
async def test_the_way_on_is_the_one_coloured_button_and_no_absent_one_is_named(
    sim, options, way_on
):
    await sim.start(sim.ann, begin=False, **options)
    controls = [control for row in sim.newest.components for control in row.children]
    coloured = (ButtonStyle.primary, ButtonStyle.success)
    assert [c.label for c in controls if getattr(c, "style", None) in coloured] == [way_on]
    assert f"**{way_on}**" in sim.screen
    told = sim.screen + private(await sim.slash(sim.ann, "hazard join"))
    assert ("**Begin**" in told) == (way_on == "Begin")


async def test_all_but_the_variant_is_behind_more_rules_which_stays_open_as_people_join(sim):
    await sim.start(sim.ann, begin=False)
    assert list(controls_of(sim.newest))[-4:] == ["Variant", "How to play", "More rules", "Call me"]
    assert "Only the host" in private(await sim.tap(sim.ben, "More rules"))
    menus = private_message(await sim.tap(sim.ann, "More rules"))
    await sim.tap(sim.ben, "Join")
    for menu, value in {
        "How the main is set": "thrown",
        "Nicks": "eleven",
        "Stakes": "25/0",
    }.items():
        answer = private_message(await sim.choose(sim.ann, menu, value, menus))
    assert answer.id == menus.id
    assert chosen(answer) == ["Thrown main", "Eleven nicks", "Fixed bets of 25", "🌐 English"]
    assert "**Classic · Thrown main · Eleven nicks**\n500 counters each. Every bet is 25." in (
        sim.screen
    )
