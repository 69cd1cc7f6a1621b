"""A night through an outage, lost permissions, refused calls and people who go."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.cogs.test_hazard_night import CHAMPION, QUICK, holders, laurel_and_admin
from tests.rig.nights import Gala
from tests.rig.tavern import controls_of, private, private_message, text_of


async def test_a_result_that_cannot_be_shown_does_not_call_off_the_night(tavern, errors):
    gala = Gala(tavern, 4)
    await gala.open(when="fri 20:00", weekly=True, begin=False)
    await tavern.start(tavern.ann, tavern.ben)
    tavern.env.inject_error("*", "/channels/*", status=503, times=None)
    await tavern.slash(tavern.ann, "hazard end")
    for _ in range(12):
        await tavern.env.advance_time(30)
    assert "gave up showing the result" in errors.pop()
    assert (gala.record["state"], len(gala.record["entrants"])) == ("open", 4)


async def test_a_block_by_discords_proxy_ends_nothing(tavern):
    gala = Gala(tavern, 9)
    await gala.open(begin=False)
    tavern.env.inject_error("POST", "/channels/*/threads", status=403, code=40333)
    tavern.env.inject_error("POST", "/channels/*/messages", status=403, code=40333)
    await tavern.slash(tavern.mod, "hazard-night begin")
    for _ in range(3):
        await tavern.env.advance_time(2)
    assert (gala.record["state"], len(tavern.channel.threads)) == ("running", 2)


async def test_the_moderators_role_is_no_prize(tavern):
    gala, (laurel, admin) = Gala(tavern, 4), laurel_and_admin(tavern)
    await tavern.env.settle()
    await gala.open(admin, role=laurel, **QUICK)
    await tavern.slash(tavern.owner, "hazard-setup set", moderator_role=laurel)
    await gala.play_stage()
    assert (gala.record["state"], holders(tavern, laurel)) == ("over", [])
    assert "can now moderate" in text_of(tavern.public[-1])
    assert "can moderate" in private(await tavern.slash(admin, "hazard-night open", role=laurel))


async def test_a_permission_lost_since_the_card_is_named(tavern):
    gala = Gala(tavern, 9)
    await gala.open(when="20:00", weekly=True, begin=False)
    denied = discord.Permissions(send_messages_in_threads=True).value
    overwrite = Overwrite(tavern.bot.user.id, type=1, allow=0, deny=denied)
    tavern.env.backend.set_overwrite(tavern.channel.id, overwrite)
    await tavern.env.settle()
    await tavern.slash(tavern.mod, "hazard-night begin")
    assert [night["state"] for night in gala.records] == ["off", "open"]
    assert "**Send Messages in Threads**" in tavern.transcript


async def test_a_card_that_can_no_longer_be_edited_is_not_left_behind(tavern):
    gala = Gala(tavern, 3)
    await gala.open(when="fri 20:00", begin=False)
    tavern.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=30046)
    await tavern.slash(tavern.ann, "hazard-night join")
    [card] = gala.titled("🌙 Hazard night 1")
    assert "Entered, 4 of 200" in text_of(card)


async def test_a_heats_line_that_keeps_vanishing_is_posted_three_times(tavern):
    gala = Gala(tavern, 9)
    tavern.env.inject_error("POST", "/channels/*/threads", status=404, code=10008, times=20)
    await gala.open()
    assert (gala.record["state"], tavern.transcript.count("**Night 1, heat 1")) == ("off", 3)


async def test_a_final_whose_channel_is_deleted_has_its_champion_announced_elsewhere(tavern):
    gala, log = Gala(tavern, 4), tavern.server.create_text_channel("log")
    await tavern.slash(tavern.owner, "hazard-setup set", log_channel=log)
    await gala.open()
    await gala.gather(tavern.channel.id)
    tavern.env.backend.delete_channel(tavern.channel.id)
    await tavern.env.settle()
    assert [message.embeds[0].title for message in log.history()] == [CHAMPION]


@pytest.mark.parametrize("kicked", [False, True])
async def test_whoever_goes_from_their_table_is_out_of_the_night(tavern, kicked):
    gala = Gala(tavern, 9)
    await gala.open()
    heat = gala.record["stages"][0][0]
    guest, room = tavern.people[int(heat["players"][0])], gala.room(heat["channel"])
    if kicked:
        await tavern.mod.slash(room, "hazard-mod kick", player=guest, reason="rude")
    else:
        await guest.slash(room, "hazard leave")
    assert "You are out" in private(await tavern.tap(guest, "My table", gala.bracket))
    assert "Confirm" in controls_of(private_message(await tavern.slash(guest, "hazard forget-me")))


async def test_the_bracket_does_not_promise_a_stage_that_nobody_is_left_for(tavern):
    gala = Gala(tavern, 9)
    await gala.open()
    for guest in gala.guests:
        await tavern.slash(guest, "hazard-night leave")
    await tavern.env.advance_time(1)
    assert "Too few are left for another table" in text_of(gala.bracket)
