import discord
import pytest

from tests.rig.simulator import controls_of, private, private_message, text_of


@pytest.fixture
async def settled(sim):
    """Round 1: Ann has nicked, and won 10 from Ben and 20 from Cat."""
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 20}, 7)
    return sim


async def test_from_the_dispute_button_to_the_public_notice(settled):
    sim, ben, mod = settled, settled.ben, settled.mod
    mod_log = sim.server.create_text_channel("mod-log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=mod_log)
    form = await sim.press_old(ben, "hazard:dispute-form:1")
    assert "with the moderators" in private(await ben.submit_modal(form, {"reason": "cocked"}))
    assert "already with" in private(await sim.slash(ben, "hazard dispute", reason="again"))
    card = mod_log.last_message
    assert "“cocked”" in private(await settled.tap(settled.mod, "Read it", card))
    assert "Ben pays Ann **10**" in text_of(card)
    assert "moderator_role" in private(await sim.tap(ben, "Void", card))
    await sim.restart()
    preview = private_message(await sim.tap(mod, "Void", mod_log.last_message))
    changes = "Ann: stack **−30**\nBen: stack **+10**\nCat: stack **+20**"
    assert changes in text_of(preview)
    assert "This upholds 1 dispute" in text_of(preview)
    assert sim.holdings(ben) == [(4500, 490)]
    await sim.tap(mod, "Confirm", preview)
    assert f"**Mod** voided round 1.\n{changes}" in sim.told
    assert "7" in controls_of(sim.newest)
    assert sim.holdings(ben) == [(4500, 500)]
    closed_card = mod_log.history()[0]
    assert ("upheld" in text_of(closed_card), [*controls_of(closed_card)]) == (True, ["Read it"])
    assert "upheld" in ben.user.dm_channel.last_message.content
    record = private(await sim.slash(sim.dan, "hazard round", number=1))
    assert "**Void.**" in record
    assert "voided round 1" in record


async def test_with_no_log_channel_a_dispute_is_posted_here_and_play_goes_on_below(settled):
    sim = settled
    await sim.slash(sim.cat, "hazard dispute", reason="hmm")
    card = sim.public[-2]
    assert list(controls_of(card)) == ["Read it", "Void", "Dismiss", "Dismiss with a reason"]
    assert "7" in controls_of(sim.newest)
    dismiss = controls_of(card)["Dismiss"]
    assert "moderators" in private(await sim.tap(sim.cat, "Dismiss", card))
    await sim.tap(sim.mod, "Dismiss", card)
    assert "dismissed a dispute: round 1 stands" in sim.told
    assert "already been answered" in private(await sim.press_old(sim.mod, dismiss))
    assert sim.holdings(sim.cat) == [(4500, 480)]


async def test_a_disputes_card_outlasts_a_failure_and_a_restart(settled):
    sim = settled
    sim.env.inject_error("POST", "/channels/*/messages", times=2)
    await sim.slash(sim.cat, "hazard dispute", reason="hmm")
    await sim.restart()
    await sim.env.advance_time(3)
    assert sum("Read it" in controls_of(message) for message in sim.public) == 1


async def test_a_dispute_whose_card_cannot_be_posted_can_be_answered_from_the_log(settled):
    sim, quiet = settled, settled.channel_denying("send_messages")
    await sim.env.settle()
    reply = private(await sim.cat.slash(quiet, "hazard dispute", reason="hmm", round=1))
    assert "/hazard-mod log" in reply
    log = private_message(await sim.slash(sim.mod, "hazard-mod log"))
    await sim.tap(sim.mod, "Dismiss #1", log)
    assert "dismissed" in sim.told


async def test_only_a_rounds_players_dispute_it_and_with_a_reason(settled):
    sim = settled
    tapped = await sim.press_old(sim.dan, "hazard:dispute-form:1")
    assert "Only those who played" in private(tapped)
    assert "1 to 500" in private(await sim.slash(sim.ben, "hazard dispute", reason="  "))


async def test_a_player_cannot_moderate_by_command_or_by_a_moderators_button(settled):
    sim, ben = settled, settled.ben
    for command, options in [
        ("void", {"reason": "mine"}),
        ("end", {"reason": "mine"}),
        ("kick", {"reason": "mine", "player": sim.ann}),
        ("log", {}),
    ]:
        assert "moderator_role" in private(await sim.slash(ben, f"hazard-mod {command}", **options))
    preview = private_message(await sim.slash(sim.mod, "hazard-mod void", reason="why"))
    assert "moderator_role" in private(await sim.press_old(ben, controls_of(preview)["Confirm"]))
    assert "Manage Server" in private(await sim.press_old(ben, "hazard:season:1"))
    assert sim.holdings(ben) == [(4500, 490)]


async def test_permission_is_for_the_channel_where_the_round_was_played(settled):
    sim, dan = settled, settled.dan
    allowed = {dan: discord.PermissionOverwrite(manage_messages=True)}
    dans = sim.server.create_text_channel("dans", overwrites=allowed)
    assert sim.channel.mention in private(
        await dan.slash(dans, "hazard-mod void", reason="x", round=1)
    )
    preview = await sim.mod.slash(dans, "hazard-mod void", reason="x", round=1, player=sim.ben)
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    assert "voided **Ben**'s bet in round 1" in sim.told
    assert sim.holdings(sim.ben, sim.cat) == [(4500, 500), (4500, 480)]


async def test_the_moderator_role_moderates_and_the_log_says_when_they_played(sim):
    role = sim.server.create_role("Groom-porter")
    porter = sim.server.add_member(sim.env.create_user("Porter"), roles=[role])
    await sim.slash(sim.owner, "hazard-setup set", moderator_role=role)
    await sim.start(sim.ann, porter)
    await sim.round(sim.ann, {porter: 10}, 7)
    sim.mod = porter
    await sim.void()
    assert "**Porter** played in that round" in private(await sim.slash(porter, "hazard-mod log"))
    await sim.slash(sim.owner, "hazard-setup set", clear="moderator_role")
    assert "for moderators" in private(await sim.slash(porter, "hazard-mod log"))


async def test_another_servers_round_is_not_found(settled):
    sim = settled
    preview = private_message(await sim.slash(sim.mod, "hazard-mod void", reason="why"))
    elsewhere = sim.env.create_guild("The Bell")
    sim.channel = elsewhere.create_text_channel("dice")
    stranger = sim.person("Stranger", elsewhere, manage_messages=True)
    assert "not found" in private(await sim.slash(stranger, "hazard round", number=1))
    assert "not found" in private(await sim.slash(stranger, "hazard-mod void", reason="x", round=1))
    assert "expired" in private(await sim.press_old(stranger, controls_of(preview)["Confirm"]))


async def test_a_void_after_the_game_corrects_the_standings(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.round(sim.ann, {sim.ben: 50}, 7)
    await sim.round(sim.ann, {sim.ben: 10}, 2)
    await sim.void(round=1)
    assert "now won by **Ben**" in sim.told
    assert "**Ben** wins!" in sim.told


async def test_kick_and_end_are_public_and_logged_newest_first(settled):
    sim, mod = settled, settled.mod
    await sim.slash(mod, "hazard-mod kick", player=sim.cat, reason="rowdy")
    assert "**Mod** removed **Cat** from the game.\n“rowdy”" in sim.told
    assert "moderator removed you" in private(await sim.slash(sim.cat, "hazard join"))
    await sim.round(sim.ann, {sim.ben: 100}, 4)
    await sim.slash(mod, "hazard-mod end", reason="closing time")
    assert sim.holdings(sim.ann, sim.ben, sim.cat) == [(5030, 0), (4990, 0), (4980, 0)]
    log = private(await sim.slash(mod, "hazard-mod log"))
    assert log.index("closing time") < log.index("rowdy")
    assert "closing time" not in private(await sim.slash(mod, "hazard-mod log", player=sim.cat))


async def test_the_log_pages_and_fits_the_longest_reasons(sim):
    for amount in range(1, 8):
        options = {"player": sim.ann, "amount": amount, "reason": "_" * 500}
        await sim.slash(sim.owner, "hazard-setup adjust", **options)
    log = private_message(await sim.slash(sim.mod, "hazard-mod log"))
    assert "by +3." in text_of(log)
    older = private(await sim.tap(sim.mod, "Older ▶", log))
    assert ("by +3." in older, "by +1." in older) == (False, True)


async def test_names_and_reasons_stay_text_and_ping_no_one(sim):
    loud = sim.person("@everyone <@&1234567890123456789>"[:32])
    await sim.start(loud, sim.ben)
    await sim.round(loud, {sim.ben: 10}, 7)
    await sim.void(reason="@here <@&1234567890123456789>\n# '); DROP TABLE log; --")
    assert "“@\u200bhere \\<@\u200b&1234567890123456789> # '); DROP TABLE log; --" in sim.told
    assert not any("@everyone" in text_of(message) for message in sim.channel.history())
    for call in sim.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if body.get("content") or body.get("embeds"):
            assert body["allowed_mentions"].keys() <= {"parse", "users"}
            assert body["allowed_mentions"]["parse"] == []


async def test_the_largest_table_and_a_round_of_200_throws_fit(sim):
    await sim.slash(sim.owner, "hazard-setup set", starting_purse=1_000_000)
    people = [sim.person("_" * 32) for _ in range(8)]
    sim.mod = sim.person("*" * 32, manage_messages=True)
    await sim.start(
        *people, stack=1_000_000, max_bet=1_000_000, rounds=1, variant="last-man-standing"
    )
    await sim.round(people[0], dict.fromkeys(people[1:], "max"))
    sim.dice.load(4, *[12] * 198, 7)
    await sim.tap(people[0], "Roll on")
    assert f"4 → … → {'12 → ' * 11}[3][4] **7**" in sim.told
    for person in people:
        await sim.slash(person, "hazard dispute", reason="~" * 500)
    await sim.void(reason="|" * 500)
    assert "voided round 1" in sim.told
    page = private_message(await sim.slash(sim.ann, "hazard round", number=1))
    for _ in range(9):
        await sim.tap(sim.ann, "Later throws ▶", page)
    assert "`200` 3 + 4 = **7**" in text_of(page)


async def test_a_moderators_reason_is_public_however_it_begins(settled):
    sim, reason = settled, "The complaint: upheld on review"
    preview = private_message(await sim.slash(sim.mod, "hazard-mod void", round=1, reason=reason))
    await sim.tap(sim.mod, "Confirm", preview)
    assert reason in sim.told
    assert reason in private(await sim.slash(sim.dan, "hazard round", number=1))
