import discord
import pytest

from tests.rig.tavern import controls_of, private, private_message, text_of


@pytest.fixture
async def settled(tavern):
    """Round 1: Ann has nicked, and won 10 from Ben and 20 from Cat."""
    await tavern.start(tavern.ann, tavern.ben, tavern.cat)
    await tavern.round(tavern.ann, {tavern.ben: 10, tavern.cat: 20}, 7)
    return tavern


async def test_from_the_dispute_button_to_the_public_notice(settled):
    tavern, ben, mod = settled, settled.ben, settled.mod
    office = tavern.server.create_text_channel("office")
    await tavern.slash(tavern.owner, "hazard-setup set", log_channel=office)
    form = await tavern.press_old(ben, "hazard:dispute-form:1")
    assert "with the moderators" in private(await ben.submit_modal(form, {"reason": "cocked"}))
    assert "already with" in private(await tavern.slash(ben, "hazard dispute", reason="again"))
    card = office.last_message
    assert "“cocked”" in text_of(card)
    assert "Ben pays Ann **10**" in text_of(card)
    assert "moderator_role" in private(await tavern.tap(ben, "Void", card))
    await tavern.restart()
    preview = private_message(await tavern.tap(mod, "Void", office.last_message))
    changes = "Ann: stack **−30**\nBen: stack **+10**\nCat: stack **+20**"
    assert changes in text_of(preview)
    assert tavern.holdings(ben) == [(4500, 490)]
    await tavern.tap(mod, "Confirm", preview)
    assert f"**Mod** voided round 1.\n{changes}" in tavern.told
    assert "This upholds 1 dispute" in tavern.told
    assert "7" in controls_of(tavern.newest)
    assert tavern.holdings(ben) == [(4500, 500)]
    closed_card = office.history()[0]
    assert ("upheld" in text_of(closed_card), controls_of(closed_card)) == (True, {})
    assert "upheld" in ben.user.dm_channel.last_message.content
    record = private(await tavern.slash(tavern.dan, "hazard round", number=1))
    assert "**Void.**" in record
    assert "voided round 1" in record


async def test_with_no_log_channel_a_dispute_is_posted_here_and_play_goes_on_below(settled):
    tavern = settled
    await tavern.slash(tavern.cat, "hazard dispute", reason="hmm")
    card = tavern.public[-2]
    assert list(controls_of(card)) == ["Read it", "Void", "Dismiss", "Dismiss with a reason"]
    assert "7" in controls_of(tavern.newest)
    dismiss = controls_of(card)["Dismiss"]
    assert "moderators" in private(await tavern.tap(tavern.cat, "Dismiss", card))
    await tavern.tap(tavern.mod, "Dismiss", card)
    assert "dismissed a dispute: round 1 stands" in tavern.told
    assert "already been answered" in private(await tavern.press_old(tavern.mod, dismiss))
    assert tavern.holdings(tavern.cat) == [(4500, 480)]


async def test_a_dispute_whose_card_never_arrives_can_be_answered_from_the_log(settled):
    tavern = settled
    tavern.env.inject_error("POST", "/channels/*/messages")
    reply = private(await tavern.slash(tavern.cat, "hazard dispute", reason="hmm"))
    assert "/hazard-mod log" in reply
    log = private_message(await tavern.slash(tavern.mod, "hazard-mod log"))
    await tavern.tap(tavern.mod, "Dismiss #1", log)
    assert "dismissed" in tavern.told


async def test_only_a_rounds_players_dispute_it_and_with_a_reason(settled):
    tavern = settled
    tapped = await tavern.press_old(tavern.dan, "hazard:dispute-form:1")
    assert "Only those who played" in private(tapped)
    assert "1 to 500" in private(await tavern.slash(tavern.ben, "hazard dispute", reason="  "))


async def test_a_player_cannot_moderate_by_command_or_by_a_moderators_button(settled):
    tavern, ben = settled, settled.ben
    for command, options in [
        ("void", {"reason": "mine"}),
        ("end", {"reason": "mine"}),
        ("kick", {"reason": "mine", "player": tavern.ann}),
        ("log", {}),
    ]:
        assert "moderator_role" in private(
            await tavern.slash(ben, f"hazard-mod {command}", **options)
        )
    preview = private_message(await tavern.slash(tavern.mod, "hazard-mod void", reason="why"))
    assert "moderator_role" in private(await tavern.press_old(ben, controls_of(preview)["Confirm"]))
    assert "Manage Server" in private(await tavern.press_old(ben, "hazard:season:1"))
    assert tavern.holdings(ben) == [(4500, 490)]


async def test_permission_is_for_the_channel_where_the_round_was_played(settled):
    tavern, dan = settled, settled.dan
    allowed = {dan: discord.PermissionOverwrite(manage_messages=True)}
    dans = tavern.server.create_text_channel("dans", overwrites=allowed)
    assert tavern.channel.mention in private(
        await dan.slash(dans, "hazard-mod void", reason="x", round=1)
    )
    preview = await tavern.mod.slash(
        dans, "hazard-mod void", reason="x", round=1, player=tavern.ben
    )
    await tavern.tap(tavern.mod, "Confirm", private_message(preview))
    assert "voided **Ben**'s bet in round 1" in tavern.told
    assert tavern.holdings(tavern.ben, tavern.cat) == [(4500, 500), (4500, 480)]


async def test_the_moderator_role_moderates_and_the_log_says_when_they_played(tavern):
    role = tavern.server.create_role("Groom-porter")
    porter = tavern.server.add_member(tavern.env.create_user("Porter"), roles=[role])
    await tavern.slash(tavern.owner, "hazard-setup set", moderator_role=role)
    await tavern.start(tavern.ann, porter)
    await tavern.round(tavern.ann, {porter: 10}, 7)
    tavern.mod = porter
    await tavern.void()
    assert "**Porter** played in that round" in private(
        await tavern.slash(porter, "hazard-mod log")
    )
    await tavern.slash(tavern.owner, "hazard-setup set", clear="moderator_role")
    assert "for moderators" in private(await tavern.slash(porter, "hazard-mod log"))


async def test_another_servers_round_is_not_found(settled):
    tavern = settled
    preview = private_message(await tavern.slash(tavern.mod, "hazard-mod void", reason="why"))
    elsewhere = tavern.env.create_guild("The Bell")
    tavern.channel = elsewhere.create_text_channel("dice")
    stranger = tavern.person("Stranger", elsewhere, manage_messages=True)
    assert "not found" in private(await tavern.slash(stranger, "hazard round", number=1))
    assert "not found" in private(
        await tavern.slash(stranger, "hazard-mod void", reason="x", round=1)
    )
    assert "expired" in private(await tavern.press_old(stranger, controls_of(preview)["Confirm"]))


async def test_a_void_after_the_game_corrects_the_standings(tavern):
    await tavern.start(tavern.ann, tavern.ben, rounds=2)
    await tavern.round(tavern.ann, {tavern.ben: 50}, 7)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 2)
    await tavern.void(round=1)
    assert "now won by **Ben**" in tavern.told
    assert "**Ben** wins!" in tavern.told


async def test_kick_and_end_are_public_and_logged_newest_first(settled):
    tavern, mod = settled, settled.mod
    await tavern.slash(mod, "hazard-mod kick", player=tavern.cat, reason="rowdy")
    assert "**Mod** removed **Cat** from the game.\n“rowdy”" in tavern.told
    assert "moderator removed you" in private(await tavern.slash(tavern.cat, "hazard join"))
    await tavern.round(tavern.ann, {tavern.ben: 100}, 4)
    await tavern.slash(mod, "hazard-mod end", reason="closing time")
    assert tavern.holdings(tavern.ann, tavern.ben, tavern.cat) == [(5030, 0), (4990, 0), (4980, 0)]
    log = private(await tavern.slash(mod, "hazard-mod log"))
    assert log.index("closing time") < log.index("rowdy")
    assert "closing time" not in private(
        await tavern.slash(mod, "hazard-mod log", player=tavern.cat)
    )


async def test_the_log_pages_and_fits_the_longest_reasons(tavern):
    for amount in range(1, 8):
        options = {"player": tavern.ann, "amount": amount, "reason": "_" * 500}
        await tavern.slash(tavern.owner, "hazard-setup adjust", **options)
    log = private_message(await tavern.slash(tavern.mod, "hazard-mod log"))
    assert "by +3." in text_of(log)
    older = private(await tavern.tap(tavern.mod, "Older ▶", log))
    assert ("by +3." in older, "by +1." in older) == (False, True)


async def test_names_and_reasons_stay_text_and_ping_no_one(tavern):
    loud = tavern.person("@everyone <@&1234567890123456789>"[:32])
    await tavern.start(loud, tavern.ben)
    await tavern.round(loud, {tavern.ben: 10}, 7)
    await tavern.void(reason="@here <@&1234567890123456789>\n# '); DROP TABLE log; --")
    assert "“@\u200bhere \\<@\u200b&1234567890123456789> # '); DROP TABLE log; --" in tavern.told
    assert not any("@everyone" in text_of(message) for message in tavern.channel.history())
    for call in tavern.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if body.get("content") or body.get("embeds"):
            assert body["allowed_mentions"].keys() <= {"parse", "users"}
            assert body["allowed_mentions"]["parse"] == []


async def test_the_largest_table_and_a_round_of_200_throws_fit(tavern):
    await tavern.slash(tavern.owner, "hazard-setup set", starting_purse=1_000_000)
    people = [tavern.person("_" * 32) for _ in range(8)]
    tavern.mod = tavern.person("*" * 32, manage_messages=True)
    await tavern.start(
        *people, stack=1_000_000, max_bet=1_000_000, rounds=1, variant="last-man-standing"
    )
    await tavern.round(people[0], dict.fromkeys(people[1:], "max"))
    tavern.dice.load(4, *[12] * 198, 7)
    await tavern.tap(people[0], "Roll on")
    assert "199 earlier throws" in tavern.told
    for person in people:
        await tavern.slash(person, "hazard dispute", reason="~" * 500)
    await tavern.void(reason="|" * 500)
    assert "voided round 1" in tavern.told
    page = private_message(await tavern.slash(tavern.ann, "hazard round", number=1))
    for _ in range(9):
        await tavern.tap(tavern.ann, "Later throws ▶", page)
    assert "`200` 3 + 4 = **7**" in text_of(page)
