"""Nights, through the real cogs."""

from collections import Counter

import discord
import pytest

from tests.rig.nights import Gala, assert_sound
from tests.rig.tavern import controls_of, private, private_message, text_of

CHAMPION = "🏆 Champion of Hazard night 1"
QUICK = {"variant": "classic", "rounds": 1}


def holders(tavern, role):
    members = tavern.env.backend.get_guild(tavern.server.id).members
    return [str(user) for user, member in members.items() if role.id in member.role_ids]


def laurel_and_admin(tavern):
    laurel = tavern.server.create_role("Laurel")
    admin = tavern.person("Admin", manage_messages=True, manage_roles=True)
    move(tavern, tavern.server.roles["Admin"], 5)
    move(tavern, tavern.server.me.top_role, 10)
    move(tavern, laurel, 2)
    return laurel, admin


def move(tavern, role, position):
    backend = tavern.env.backend
    backend.get_role(tavern.server.id, role.id).position = position
    backend.edit_role(tavern.server.id, role.id, {})


async def test_a_night_for_25_with_a_restart_at_every_step(tavern):
    gala, env, (laurel, admin) = Gala(tavern, 26), tavern.env, laurel_and_admin(tavern)
    *guests, sleeper = gala.guests
    await env.settle()
    await tavern.slash(admin, "hazard-night open", when="in 30 minutes", rounds=1, role=laurel)
    await tavern.restart()
    for guest in [*guests[1:], sleeper]:
        await tavern.tap(guest, "Join", gala.card)
    await tavern.restart(after=1700)
    assert tavern.pinged() == []

    await env.advance_time(100)
    assert tavern.pinged() == [*guests[1:], sleeper]
    await env.advance_time(100)
    await tavern.restart(after=600)
    await env.advance_time(100)  # which the restart gave back
    await tavern.slash(guests[0], "hazard-night join")
    for guest in guests[1:]:
        await tavern.tap(guest, "Ready", tavern.pings[0])

    env.inject_error("POST", "/channels/*/threads", status=503, times=5)
    await env.advance_time(20)
    await tavern.restart()  # with a line posted for each heat, and threads still owed
    [heats] = gala.record["stages"]
    assert [len(heat["players"]) for heat in heats] == [5] * 5
    assert str(sleeper.id) not in gala.record["entrants"]
    mine = next(heat["channel"] for heat in heats if str(guests[0].id) in heat["players"])
    assert f"<#{mine}>" in private(await tavern.tap(guests[0], "My table", gala.bracket))

    await tavern.restart()
    for heat in heats:
        await gala.gather(heat["channel"])
    for heat in heats:
        await tavern.restart()
        await gala.play(heat["channel"])
        assert "goes through!" in gala.screen(heat["channel"])
    await env.advance_time(30)
    await tavern.restart(after=600)
    await env.advance_time(55)
    assert len(gala.record["stages"]) == 1
    await env.advance_time(5)

    await tavern.restart()
    [final] = gala.record["stages"][1]
    assert (len(final["players"]), final["channel"]) == (5, str(tavern.channel.id))
    await gala.gather(tavern.channel.id)
    await tavern.restart()
    env.inject_error("PUT", "/guilds/*/roles/*", status=503, times=None)
    await gala.play(tavern.channel.id)
    env.backend.faults.clear()
    calls = len(env.http_requests)
    await tavern.restart()  # with the role still owed
    await tavern.restart()

    assert_sound(gala.record)
    champion = tavern.people[int(gala.record["champion"])]
    assert holders(tavern, laurel) == [str(champion.id)]
    assert "is the champion, from a field of 25" in text_of(*gala.titled(CHAMPION))
    assert len(tavern.channel.threads) == tavern.transcript.count("**Night 1, heat") == 5
    assert len(gala.titled(gala.card.embeds[0].title)) == 1
    assert len(gala.titled(gala.bracket.embeds[0].title)) == 1
    assert [controls_of(message) for message in (gala.card, gala.bracket)] == [{}, {}]
    assert not any("Play again" in controls_of(message) for message in tavern.public)
    assert tavern.holdings(*guests) == [None] * 25
    assert sum("/roles/" in call.path for call in env.http_requests[calls:]) == 1


async def test_a_table_opens_with_one_ping_and_the_rail_bets_in_the_final(tavern):
    gala = Gala(tavern, 4)
    await gala.open(rounds=1)
    assert Counter(tavern.pinged()) == Counter(gala.guests)
    await gala.gather(tavern.channel.id)
    scene = await tavern.scene()
    caster = tavern.people[scene.people[scene.table.round.caster].user]
    await tavern.round(caster, {guest: 10 for guest in gala.guests if guest is not caster}, 4)

    await tavern.slash(tavern.ann, "side-bet", on="chance", amount="50")
    assert "takes no newcomers" in private(await tavern.slash(tavern.ann, "hazard join"))
    assert "End game" not in controls_of(private_message(await tavern.tap(tavern.ann, "More…")))
    await tavern.env.advance_time(8)
    tavern.dice.load(4)
    await tavern.slash(caster, "roll")

    assert gala.record["champion"] == str(caster.id)
    assert tavern.holdings(tavern.ann, caster) == [(5100, 0), None]
    assert tavern.newest.embeds[0].title == CHAMPION


async def test_the_final_takes_a_thread_if_a_table_is_running_in_the_channel(tavern):
    gala = Gala(tavern, 4)
    await tavern.start(tavern.ann, tavern.ben)
    await gala.open(**QUICK)
    [thread] = tavern.channel.threads
    assert thread.name == "Night 1, the final"
    await gala.play(thread.id)
    assert gala.titled(CHAMPION)
    assert (await tavern.scene()).table.fixture is None


async def test_a_card_closes_an_hour_after_the_last_join(tavern):
    gala = Gala(tavern, 1)
    await tavern.slash(tavern.mod, "hazard-night open")
    await tavern.env.advance_time(3000)
    await gala.join()
    assert "takes 4, and the card has 1" in private(await tavern.tap(tavern.mod, "Begin"))
    await tavern.env.advance_time(3599)
    assert gala.record["state"] == "open"
    await tavern.env.advance_time(2)
    assert "nobody had joined for an hour" in text_of(tavern.public[-1])


async def test_too_few_ready_calls_it_off_and_next_weeks_card_follows(tavern):
    gala = Gala(tavern, 4)
    await gala.open(when="20:00", weekly=True, begin=False)
    await tavern.env.advance_time(20 * 3600)
    await tavern.slash(gala.guests[0], "hazard-night join")
    await tavern.env.advance_time(120)
    off, card = tavern.public[-2:]
    assert "fewer than 4 were ready" in text_of(off)
    assert card.embeds[0].title == "🌙 Hazard night 2"
    assert f"<t:{1767225600 + (7 * 24 + 20) * 3600}:F>" in text_of(card)


async def test_cancelling_stops_every_table_and_is_logged(tavern):
    gala = Gala(tavern, 9)
    await gala.open()
    for command, options in (("begin", {}), ("cancel", {"reason": "no"}), ("open", {})):
        refusal = await tavern.slash(tavern.ann, f"hazard-night {command}", **options)
        assert "for moderators" in private(refusal)
    assert "already has a night" in private(await tavern.slash(tavern.mod, "hazard-night open"))
    assert "card is closed" in private(await tavern.slash(tavern.ann, "hazard-night join"))

    await tavern.slash(tavern.mod, "hazard-night cancel", reason="@everyone *fire*")

    assert "@\u200beveryone \\*fire\\*" in text_of(tavern.public[-1])
    for thread in tavern.channel.threads:
        assert "The night was called off." in gala.screen(thread.id)
    log = private(await tavern.slash(tavern.mod, "hazard-mod log"))
    assert "began night 1" in log
    assert "cancelled night 1" in log


async def test_a_time_that_cannot_be_read_is_refused_with_examples(tavern):
    said = private(await tavern.slash(tavern.mod, "hazard-night open", when="soonish"))
    assert "I cannot read “soonish”" in said
    assert "`fri 20:00`, `in 30 minutes` or `2026-01-15 20:00`" in said
    assert "needs a `when`" in private(
        await tavern.slash(tavern.mod, "hazard-night open", weekly=True)
    )
    [choice] = await tavern.mod.autocomplete(tavern.channel, "hazard-night open", "when", "fri 8pm")
    assert choice["name"] == "fri 8pm → Friday, 2 January 2026, 20:00 (UTC)"
    assert Gala(tavern, 0).records == []


async def test_what_a_night_would_lack_is_named_before_it_opens(tavern):
    quiet = tavern.channel_denying("create_public_threads", "send_messages_in_threads")
    said = private(await tavern.mod.slash(quiet, "hazard-night open"))
    assert "**Create Public Threads** and **Send Messages in Threads**" in said
    voice = tavern.server.create_voice_channel("snug")
    assert "in a text channel" in private(await tavern.mod.slash(voice, "hazard-night open"))


async def test_a_role_must_be_harmless_and_within_reach_of_both(tavern):
    laurel, admin = laurel_and_admin(tavern)

    async def refusal(asker, role):
        await tavern.env.settle()
        return private(await tavern.slash(asker, "hazard-night open", role=role))

    assert "takes **Manage Roles**" in await refusal(tavern.mod, laurel)
    assert "Nobody can be given" in await refusal(admin, tavern.server.default_role)
    bouncer = tavern.server.create_role(
        "Bouncer", permissions=discord.Permissions(kick_members=True)
    )
    assert "can moderate or manage" in await refusal(admin, bouncer)
    local = tavern.server.create_role("Local")
    overwrites = {local: discord.PermissionOverwrite(manage_messages=True)}
    tavern.server.create_text_channel("snug", overwrites=overwrites)
    assert "can moderate or manage" in await refusal(admin, local)
    move(tavern, laurel, 20)
    assert "below your own highest" in await refusal(admin, laurel)
    move(tavern, tavern.server.roles["Admin"], 30)
    assert "not below my own highest" in await refusal(admin, laurel)
    tavern.env.backend.edit_role(tavern.server.id, tavern.server.me.top_role.id, {"permissions": 0})
    assert "I lack **Manage Roles**" in await refusal(admin, laurel)


@pytest.mark.parametrize(
    ("mishap", "said"),
    [
        ("deleted", "role has been deleted"),
        ("raised", "move that role below mine"),
        ("empowered", "can now moderate or manage"),
        ("refused", "move that role below mine"),
    ],
)
async def test_a_role_that_cannot_be_given_leaves_the_title(tavern, mishap, said):
    gala, (laurel, admin), backend = Gala(tavern, 4), laurel_and_admin(tavern), tavern.env.backend
    await tavern.env.settle()
    await gala.open(admin, role=laurel, **QUICK)
    {
        "deleted": lambda: backend.delete_role(tavern.server.id, laurel.id),
        "raised": lambda: move(tavern, laurel, 20),
        "empowered": lambda: backend.edit_role(tavern.server.id, laurel.id, {"permissions": 8}),
        "refused": lambda: tavern.env.inject_error("PUT", "*/roles/*", status=403, code=50013),
    }[mishap]()
    await gala.play_stage()
    assert (gala.record["state"], holders(tavern, laurel)) == ("over", [])
    assert said in text_of(tavern.public[-1])


async def test_the_role_moves_on_and_is_taken_from_whoever_is_forgotten(tavern):
    laurel, admin = laurel_and_admin(tavern)
    for gala in (Gala(tavern, 4, "First {}"), Gala(tavern, 4, "Second {}")):
        await tavern.env.settle()
        await gala.open(admin, role=laurel, begin=False, **QUICK)
        said = private(await tavern.slash(gala.guests[0], "hazard forget-me"))
        assert "`/hazard-night leave`" in said
        await tavern.slash(tavern.mod, "hazard-night begin")
        await gala.play_stage()
        assert holders(tavern, laurel) == [gala.record["champion"]]

    champion = tavern.people[int(gala.record["champion"])]
    asked = private_message(await tavern.slash(champion, "hazard forget-me"))
    await tavern.tap(champion, next(iter(controls_of(asked))), asked)
    assert (holders(tavern, laurel), gala.record["champion"]) == ([], "forgotten-1")
    assert str(champion.id) not in str(gala.records)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006)])
async def test_a_refused_thread_calls_the_night_off(tavern, status, code):
    gala = Gala(tavern, 9)
    tavern.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
    await gala.open()
    assert (gala.record["state"], tavern.channel.threads) == ("off", [])
    assert "Discord refused me a thread" in text_of(tavern.public[-1])


async def test_a_heat_whose_first_line_is_blocked_does_not_leave_the_night_hanging(tavern, errors):
    gala = Gala(tavern, 9)
    await gala.open(begin=False)
    tavern.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await tavern.slash(tavern.mod, "hazard-night begin")
    assert "post-heat failed" in errors.pop()
    assert (gala.record["state"], tavern.channel.threads) == ("off", [])


async def test_a_deleted_thread_stops_its_heat_and_the_night_goes_on(tavern):
    gala = Gala(tavern, 9)
    await gala.open(**QUICK)
    lost, other = gala.record["stages"][0]
    early = lost["players"][0]
    await tavern.people[int(early)].slash(gala.room(lost["channel"]), "hazard join")

    tavern.env.backend.delete_channel(int(lost["channel"]))
    await tavern.env.settle()

    assert "stopped, as I lost its thread" in text_of(gala.bracket)
    await gala.play(other["channel"])
    await tavern.env.advance_time(60)
    [lost, other], [final] = gala.record["stages"]
    assert sorted(final["players"]) == sorted([early, *other["through"]])


async def test_a_deleted_card_or_bracket_is_posted_again(tavern):
    gala = Gala(tavern, 9)
    await tavern.slash(tavern.mod, "hazard-night open")
    await tavern.mod.delete(gala.card)
    await gala.join()
    assert "Entered, 9 of 200" in text_of(gala.card)
    await tavern.tap(tavern.mod, "Begin", gala.card)
    await tavern.mod.delete(gala.bracket)
    shown = await tavern.ann.slash(tavern.channel.threads[0], "hazard-night show")
    assert private(shown) == text_of(gala.bracket)


@pytest.mark.parametrize("logged", [True, False])
async def test_a_deleted_channel_ends_the_night_and_its_series(tavern, logged):
    gala, log = Gala(tavern, 9), tavern.server.create_text_channel("log")
    if logged:
        await tavern.slash(tavern.owner, "hazard-setup set", log_channel=log)
    await gala.open(when="20:00", weekly=True)

    tavern.env.backend.delete_channel(tavern.channel.id)
    await tavern.env.settle()

    assert [night["state"] for night in gala.records] == ["off"]
    told = (log if logged else tavern.mod.user.dm_channel).last_message
    assert "that channel is gone" in told.content
    assert "weekly series has ended" in told.content


async def test_no_wait_runs_while_it_cannot_be_shown(tavern):
    gala = Gala(tavern, 4)
    await gala.open(when="in 1 minute", begin=False)
    tavern.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await tavern.env.advance_time(600)
    tavern.env.backend.faults.clear()
    await tavern.env.advance_time(60)
    assert (gala.record["state"], len(tavern.pings)) == ("open", 1)

    await tavern.gateway_says("shard_disconnect", 0)
    await tavern.env.advance_time(600)
    await tavern.gateway_says("shard_resumed", 0)
    await tavern.env.advance_time(119)
    assert gala.record["state"] == "open"
    await tavern.env.advance_time(2)
    assert gala.record["state"] == "off"


async def test_a_void_after_the_final_shows_the_new_champion(tavern):
    gala = Gala(tavern, 4)
    await gala.open(**QUICK)
    await gala.gather(tavern.channel.id)
    scene = await tavern.scene()
    seats = [tavern.people[scene.people[seat.player].user] for seat in scene.table.seats]
    caster = tavern.people[scene.people[scene.table.round.caster].user]
    heir = next(guest for guest in seats if guest is not caster)
    await tavern.round(caster, {guest: 10 for guest in seats if guest is not caster}, 7)

    tavern.dice.load_roll_off(*(6 if guest is heir else 1 for guest in seats))
    await tavern.void()

    assert gala.record["champion"] == str(heir.id)
    assert "A void has changed the final" in text_of(tavern.public[-1])
    assert "A tie was settled by a die each" in text_of(tavern.public[-2])
    assert tavern.holdings(*seats) == [None] * 4
