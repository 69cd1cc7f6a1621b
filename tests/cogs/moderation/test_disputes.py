"""Disputes get true answers, and stay between their authors and the moderators."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.rig.simulator import controls_of, private, private_message, text_of


@pytest.fixture
async def settled(sim):
    """Round 1: Ann has won 10 from Ben and 20 from Cat."""
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 20}, 7)
    return sim


async def dispute(sim, person, number=1):
    return private(await sim.slash(person, "hazard dispute", reason="loaded", round=number))


def card(sim):
    return [message for message in sim.public if "Read it" in controls_of(message)][-1]


def direct_messages(person):
    return [message.content for message in person.user.dm_channel.history()]


async def log(sim, **options):
    return private(await sim.slash(sim.mod, "hazard-mod log", **options))


async def test_a_round_that_is_void_or_called_off_cannot_be_disputed(settled):
    await settled.void()
    assert "nothing to dispute" in await dispute(settled, settled.ben)
    await settled.round(settled.ann, {settled.ben: 0, settled.cat: 0})
    assert "nothing to dispute" in await dispute(settled, settled.ann, 2)


async def test_ending_the_table_closes_a_dispute_of_the_round_in_play(settled):
    await settled.round(settled.ann, {settled.ben: 15, settled.cat: 5}, 4)
    await dispute(settled, settled.ben, 2)
    await settled.slash(settled.mod, "hazard-mod end", reason="late")
    assert "that round is void" in direct_messages(settled.ben)[0]
    assert list(controls_of(card(settled))) == ["Read it"]
    assert "Ben: a bet of **15** goes back" in await log(settled, player=settled.ben)


@pytest.mark.parametrize("label", ["Void", "Dismiss"])
async def test_a_dispute_of_a_round_since_called_off_is_closed_as_void(settled, label):
    await dispute(settled, settled.ann, 2)
    await settled.round(settled.ann, {settled.ben: 0, settled.cat: 0})
    assert "already void" in private(await settled.tap(settled.mod, label, card(settled)))
    assert "that round is void" in direct_messages(settled.ann)[0]


async def test_the_casters_dispute_of_one_bet_is_closed_as_upheld(settled):
    await dispute(settled, settled.ann)
    assert "cannot be" in private(await settled.press_old(settled.mod, "hazard:upheld:1"))
    await settled.void(player=settled.ben)
    await settled.tap(settled.mod, "Close #1 as upheld", card(settled))
    assert "was upheld" in direct_messages(settled.ann)[-1]
    assert settled.holdings(settled.ben, settled.cat) == [(4500, 500), (4500, 480)]


async def test_voiding_the_last_bet_upholds_every_dispute(settled):
    await dispute(settled, settled.ann)
    for person in (settled.ben, settled.cat):
        await settled.void(player=person)
    assert "was upheld" in direct_messages(settled.ann)[-1]


async def test_a_void_after_a_dismissal_is_told_to_the_author(settled):
    await dispute(settled, settled.ben)
    preview = private_message(await settled.tap(settled.mod, "Void", card(settled)))
    await settled.tap(settled.mod, "Dismiss", card(settled))
    await settled.tap(settled.mod, "Confirm", preview)
    first, second = direct_messages(settled.ben)
    assert ("round 1 stands" in first, "voided round 1" in second) == (True, True)


async def test_a_dismissal_can_give_a_private_reason_and_the_third_is_final(settled):
    for _ in range(3):
        assert "with the moderators" in await dispute(settled, settled.ben)
        form = await settled.tap(settled.mod, "Dismiss with a reason", card(settled))
        await settled.mod.submit_modal(form, {"reason": "they verify"})
    assert "“they verify”" in direct_messages(settled.ben)[-1]
    assert "they verify" not in settled.told
    assert "three times" in await dispute(settled, settled.ben)


async def test_a_complaint_is_for_moderators_and_its_author_only(settled):
    sim, ann, ben, mod = settled, settled.ann, settled.ben, settled.mod
    await dispute(sim, ben)
    assert "for moderators" in private(await sim.tap(ann, "Read it", card(sim)))
    for reader in (ben, mod):
        assert "Raised by **Ben**.\n“loaded”" in private(
            await sim.tap(reader, "Read it", card(sim))
        )
    preview = private_message(await sim.tap(mod, "Void", card(sim)))
    await sim.tap(mod, "Confirm", preview)
    for reader in (ann, ben, mod):
        record = private(await sim.slash(reader, "hazard round", number=1))
        assert ("loaded" in record, "**Ben**" in record) == (reader is not ann,) * 2
    assert ("loaded" in sim.told, "Raised by" in sim.told) == (False, False)


async def test_a_card_that_cannot_reach_the_log_channel_is_posted_sealed(settled):
    mod_log = settled.server.create_text_channel("mod-log")
    await settled.slash(settled.owner, "hazard-setup set", log_channel=mod_log)
    settled.env.inject_error("POST", f"/channels/{mod_log.id}/messages", status=403, code=50013)
    await dispute(settled, settled.ben)
    assert "loaded" not in text_of(card(settled))


@pytest.mark.parametrize("mishap", [None, "closed", "deleted"])
async def test_the_author_is_warned_if_a_card_can_be_posted_nowhere(settled, mishap):
    sim, mod_log = settled, settled.server.create_text_channel("mod-log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=mod_log)
    quiet = sim.channel_denying("send_messages")
    if mishap == "closed":
        denied = discord.Permissions(send_messages=True).value
        sim.env.backend.set_overwrite(mod_log.id, Overwrite(sim.bot.user.id, 1, 0, denied))
    elif mishap == "deleted":
        sim.env.backend.delete_channel(mod_log.id)
    await sim.env.settle()
    said = private(await sim.ben.slash(quiet, "hazard dispute", reason="loaded", round=1))
    assert ("I could not post it" in said) == bool(mishap)
    assert mishap or "Read it" in controls_of(mod_log.last_message)


async def test_checking_the_dice_is_private_and_leaves_the_tapped_message_alone(settled):
    before = settled.told
    record = private(await settled.press_old(settled.dan, "hazard:check-dice:1"))
    assert "**Ann** won at once with 7 (a nick)." in record
    assert settled.told == before


async def test_voiding_a_player_during_betting_takes_the_live_bet(settled):
    await settled.round(settled.ann, {settled.ben: 33})
    preview = private(
        await settled.slash(settled.mod, "hazard-mod void", reason="x", player=settled.ben)
    )
    assert "Void one bet in round 2?" in preview
    assert "Ben: a bet of **33** goes back" in preview


async def test_a_kick_after_the_throw_is_logged_once_as_leaving_later(settled):
    await settled.round(settled.ann, {settled.ben: 5, settled.cat: 5}, 4)
    for _ in range(2):
        await settled.slash(settled.mod, "hazard-mod kick", player=settled.cat, reason="rowdy")
    words = "removed **Cat**, who leaves after this round"
    assert (settled.told.count(words), (await log(settled)).count(words)) == (1, 1)


async def test_the_log_has_settings_amounts_and_channels(settled):
    await settled.slash(settled.owner, "hazard-setup set", daily=1234, stack=500)
    await settled.void()
    entries = await log(settled)
    assert ("`daily` 500 → 1,234" in entries, "`stack`" in entries) == (True, False)
    assert "Cat: stack **+20**" in entries
    assert entries.count(settled.channel.mention) == 2
    assert "Nothing here" in await log(settled, player=settled.dan)


async def test_making_everyone_a_moderator_is_warned_of(sim):
    everyone = sim.server.default_role
    reply = await sim.slash(sim.owner, "hazard-setup set", moderator_role=everyone)
    assert "Everyone is a moderator" in private(reply)


async def test_a_void_of_an_earlier_game_corrects_that_games_standings(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.round(sim.ann, {sim.ben: 50}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 2)
    await sim.start(sim.cat, sim.dan, rounds=1)
    await sim.round(sim.cat, {sim.dan: 33}, 7)
    await sim.void(round=1)
    [notice] = (text for text in map(text_of, sim.public) if "voided round 1" in text)
    assert ("510" in notice, "490" in notice, "Cat ·" in notice) == (True, True, False)


async def test_a_void_offers_to_close_more_disputes_than_a_row_holds(sim):
    rail = [sim.person(f"Onlooker {n}") for n in range(11)]
    await sim.start(sim.ann, sim.ben, sim.cat, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 4)
    for onlooker in rail:
        await sim.slash(onlooker, "side-bet", on="main", amount="2")
    await sim.env.advance_time(15)
    sim.dice.load(4)
    await sim.slash(sim.ann, "roll")
    for onlooker in rail:
        await sim.slash(onlooker, "hazard dispute", reason="too slow")
    offered = private_message(await sim.void(player=sim.ben))
    assert len(controls_of(offered)) == 11


async def test_read_it_and_the_direct_message_give_the_answer_and_the_server(settled):
    sim = settled
    for reason in ("they verify", "still no"):
        await dispute(sim, sim.ben)
        form = await sim.tap(sim.mod, "Dismiss with a reason", card(sim))
        await sim.mod.submit_modal(form, {"reason": reason})
    read = private(await sim.tap(sim.ben, "Read it", card(sim)))
    assert "**Mod** dismissed a dispute: round 1 stands.\n“still no”" in read
    assert "they verify" not in read
    assert all(words.startswith("**The Tabard**\n") for words in direct_messages(sim.ben))
