"""A void shows where people look: on the round, in its preview, and in the standings."""

import pytest

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message, text_of


@pytest.fixture
async def settled(sim):
    """Ann has lost round 1 to Ben and Cat, and Ben has won 10 and 20 from them in round 2."""
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 5, sim.cat: 5}, 2)
    await sim.round(sim.ben, {sim.ann: 10, sim.cat: 20}, 7)
    return sim


@pytest.fixture
async def finished(sim):
    """Ann has won a game of two rounds, and another game is running below its result."""
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.round(sim.ann, {sim.ben: 50}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 2)
    await sim.start(sim.cat, sim.dan)
    return sim


def message_of(sim, number):
    [message] = (m for m in sim.public if any(f"`#{number}`" in str(e.title) for e in m.embeds))
    return message


async def test_a_void_rounds_own_message_says_so_and_offers_no_dispute(settled):
    was, other = message_of(settled, 2), text_of(message_of(settled, 1))
    title = was.embeds[0].title
    await settled.restart()
    await settled.void(round=2)
    now = message_of(settled, 2)
    assert (now.id, now.embeds[0].title) == (was.id, title)
    assert ("**Void.**" in text_of(now), "wins" in text_of(now)) == (True, False)
    assert list(controls_of(now)) == ["Check the dice"]
    assert text_of(message_of(settled, 1)) == other


async def test_a_void_of_one_bet_leaves_the_rest_on_the_message(settled):
    await settled.void(round=2, player=settled.cat)
    message = message_of(settled, 2)
    assert ("Ben **+10**" in text_of(message), "**Void:** Cat" in text_of(message)) == (True, True)
    assert "Dispute" in controls_of(message)
    await settled.void(round=2, player=settled.ann)
    assert "**Void.**" in text_of(message_of(settled, 2))


async def test_a_round_voided_before_its_result_is_shown_is_shown_as_void(settled):
    sim = settled
    await sim.round(sim.ben, {sim.ann: 10, sim.cat: 20}, 4)
    path = f"/channels/{sim.channel.id}/messages/{sim.newest.id}"
    sim.env.inject_error("PATCH", path, status=503, times=2)
    sim.dice.load(4)
    await sim.env.advance_time(61)
    assert "Check the dice" not in controls_of(message_of(sim, 3))
    await sim.void(round=3)
    await sim.env.advance_time(15)
    assert "**Void.**" in text_of(message_of(sim, 3))


async def test_a_rounds_message_that_was_deleted_is_not_posted_again(settled):
    await settled.mod.delete(message_of(settled, 2))
    await settled.void(round=2)
    assert ("`#2`" in settled.told, "voided round 2" in settled.told) == (False, True)
    assert len(settled.live) == 1


async def test_a_preview_says_which_round_it_is_and_if_it_is_another_games(finished):
    sim = finished
    old = private(await sim.slash(sim.mod, "hazard-mod void", reason="x", round=1))
    assert f"`#1` · Played in {sim.channel.mention}, <t:" in old
    assert "**Ann** won at once with 7 (a nick).\n🎲 " in old
    assert "from another game" in old
    new = private(await sim.slash(sim.mod, "hazard-mod void", reason="x", round=3))
    assert ("**Cat** has the dice" in new, "another game" in new) == (True, False)
    disputed = await sim.slash(sim.ben, "hazard dispute", reason="x", round=1)
    assert "from another game" in private(disputed)


async def test_a_finished_games_standings_are_corrected_only_when_they_change(finished):
    sim = finished
    await sim.slash(sim.ben, "hazard dispute", reason="x", round=2)
    await sim.press_old(sim.mod, "hazard:dismiss:1")
    assert ("round 2 stands" in sim.told, "Corrected" in sim.told) == (True, False)
    await sim.void(round=1)
    [corrected] = (m for m in sim.public if "Corrected standings" in text_of(m))
    assert "**Ben** wins!" in text_of(corrected)
    assert "already has a table" in private(await sim.tap(sim.ben, "Play again", corrected))
    assert sim.live == [sim.newest]


async def test_a_corrected_result_says_so_and_links_to_the_one_that_has_the_buttons(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.round(sim.ann, {sim.ben: 50}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 2)
    results = [sim.newest.id]
    for number in (1, 2):
        await sim.restart()
        await sim.void(round=number)
        results.append(sim.newest.id)

    first, second, third = (message for message in sim.public if message.id in results)

    for old, new in ((first, second), (second, third)):
        assert old.content.startswith("⚖️ A void has corrected this result.")
        assert old.content.endswith(f"/{sim.channel.id}/{new.id})")
        assert ("wins!" in text_of(old), controls_of(old), old.attachments) == (False, {}, [])
    assert "voided round 1" in text_of(second)
    await sim.tap(sim.ann, "Play again", third)
    assert "another game?" in sim.newest.content


async def test_a_result_is_marked_for_a_void_on_the_rail_even_if_the_new_one_is_refused(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await sim.slash(sim.cat, "side-bet", on="main", amount="2")
    await sim.slash(sim.ann, "hazard end")
    result = sim.newest.id
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=200000)
    await sim.void(round=1, player=sim.cat)
    assert (sim.public[-1].id, text_of(sim.public[-1])) == (
        result,
        "⚖️ A void has corrected this result.",
    )


async def test_the_evenings_score_follows_a_void_through_every_rematch(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    for _ in range(2):
        await sim.round(sim.ann, {sim.ben: 50}, 7)
        await sim.round(sim.ann, {sim.ben: 10}, 2)
        await sim.tap(sim.ann, "Play again")
        lobby = text_of(sim.newest)
        sim.dice.favour_first_seat(2)
        await sim.tap(sim.ben, "Join")
    assert "Wins tonight: Ann 2" in lobby
    await sim.void(round=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "Wins tonight: Ann 2, Ben 1" in text_of(sim.newest)


async def preview_and_notice(sim, **options):
    preview = await sim.slash(sim.mod, "hazard-mod void", reason="late", **options)
    foreseen = private(preview)
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    return foreseen, sim.screen


async def test_a_void_says_who_now_wins_or_that_nobody_does(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.round(sim.ann, {sim.ben: 50}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 2)
    for number, said in ((1, "is now won by **Ben**."), (2, "now has no winner.")):
        for text in await preview_and_notice(sim, round=number):
            assert f"That game {said}" in text


async def test_a_void_in_a_heat_says_who_now_goes_through(sim):
    night = SimulatedNight(sim, 9)
    await night.open(variant="classic", rounds=1)
    [heat] = (heat for heat in night.record["stages"][0] if len(heat["players"]) == 4)
    sim.dice.favour_first_seat(4)
    await night.gather(heat["channel"])
    sim.channel = night.room(heat["channel"])
    caster, *others = (sim.people[int(user)] for user in heat["players"])
    await sim.round(caster, dict(zip(others, (30, 20, 10), strict=True)), 2)
    second, third = (f"Guest {night.guests.index(guest)}" for guest in others[1:])
    for text in await preview_and_notice(sim, round=sim.rounds[-1]["number"], player=others[0]):
        assert f"Now through: **{second}** and **{third}**." in text
    assert (sim.told.count("go through!"), sim.told.count("corrected this result")) == (1, 1)
