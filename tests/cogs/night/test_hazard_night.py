"""Nights, through the real cogs."""

from collections import Counter

import discord
import pytest

from tests.rig.nights import SimulatedNight, assert_sound
from tests.rig.simulator import controls_of, private, private_message, text_of

CHAMPION = "🏆 Champion of Hazard night 1"
QUICK = {"variant": "classic", "rounds": 1}


def holders(sim, role):
    members = sim.env.backend.get_guild(sim.server.id).members
    return [str(user) for user, member in members.items() if role.id in member.role_ids]


def laurel_and_admin(sim):
    laurel = sim.server.create_role("Laurel")
    admin = sim.person("Admin", manage_messages=True, manage_roles=True)
    move(sim, sim.server.roles["Admin"], 5)
    move(sim, sim.server.me.top_role, 10)
    move(sim, laurel, 2)
    return laurel, admin


def move(sim, role, position):
    backend = sim.env.backend
    backend.get_role(sim.server.id, role.id).position = position
    backend.edit_role(sim.server.id, role.id, {})


async def test_a_night_for_25_with_a_restart_at_every_step(sim):
    sim_night, env, (laurel, admin) = SimulatedNight(sim, 26), sim.env, laurel_and_admin(sim)
    *guests, sleeper = sim_night.guests
    await env.settle()
    await sim.slash(admin, "hazard-night open", when="in 30 minutes", rounds=1, role=laurel)
    await sim.restart()
    for guest in [*guests[1:], sleeper]:
        await sim.tap(guest, "Join", sim_night.card)
    await sim.restart(after=1700)
    await env.advance_time(1)
    assert sim.pinged() == [*guests[1:], sleeper]  # by the reminder

    await env.advance_time(99)
    assert sim.pinged() == [*guests[1:], sleeper] * 2
    await env.advance_time(100)
    await sim.restart(after=600)
    await env.advance_time(100)  # which the restart gave back
    await sim.slash(guests[0], "hazard-night join")
    for guest in guests[1:]:
        await sim.tap(guest, "Ready", *sim.pings)

    env.inject_error("POST", "/channels/*/threads", status=503, times=5)
    await env.advance_time(20)
    await sim.restart()  # with a line posted for each heat, and threads still owed
    [heats] = sim_night.record["stages"]
    assert [len(heat["players"]) for heat in heats] == [5] * 5
    assert str(sleeper.id) not in sim_night.record["entrants"]
    mine = next(heat["channel"] for heat in heats if str(guests[0].id) in heat["players"])
    assert f"<#{mine}>" in private(await sim.tap(guests[0], "My table", sim_night.bracket))

    await sim.restart()
    for heat in heats:
        await sim_night.gather(heat["channel"])
    for heat in heats:
        await sim.restart()
        await sim_night.play(heat["channel"])
        assert "goes through!" in sim_night.screen(heat["channel"])
    await env.advance_time(30)
    await sim.restart(after=600)
    await env.advance_time(55)
    assert len(sim_night.record["stages"]) == 1
    await env.advance_time(5)

    await sim.restart()
    [final] = sim_night.record["stages"][1]
    assert (len(final["players"]), final["channel"]) == (5, str(sim.channel.id))
    await sim_night.gather(sim.channel.id)
    await sim.restart()
    env.inject_error("PUT", "/guilds/*/roles/*", status=503, times=None)
    await sim_night.play(sim.channel.id)
    env.backend.faults.clear()
    calls = len(env.http_requests)
    await sim.restart()  # with the role still owed
    await sim.restart()

    assert_sound(sim_night.record)
    champion = sim.people[int(sim_night.record["champion"])]
    assert holders(sim, laurel) == [str(champion.id)]
    assert "is the champion, from a field of 25" in text_of(*sim_night.titled(CHAMPION))
    assert len(sim.channel.threads) == sim.transcript.count("**Night 1, heat") == 5
    assert len(sim_night.titled(sim_night.card.embeds[0].title)) == 1
    assert len(sim_night.titled(sim_night.bracket.embeds[0].title)) == 1
    assert [controls_of(message) for message in (sim_night.card, sim_night.bracket)] == [{}, {}]
    assert not any("Play again" in controls_of(message) for message in sim.public)
    assert sim.holdings(*guests) == [None] * 25
    assert sum("/roles/" in call.path for call in env.http_requests[calls:]) == 1


async def test_a_table_opens_with_one_ping_and_the_rail_bets_in_the_final(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(rounds=1)
    assert Counter(sim.pinged()) == Counter(sim_night.guests)
    await sim_night.gather(sim.channel.id)
    context = await sim.context()
    caster = sim.people[context.people[context.table.round.caster].user]
    await sim.round(caster, {guest: 10 for guest in sim_night.guests if guest is not caster}, 4)

    await sim.slash(sim.ann, "side-bet", on="chance", amount="50")
    assert "takes no newcomers" in private(await sim.slash(sim.ann, "hazard join"))
    assert "End game" not in controls_of(private_message(await sim.tap(sim.ann, "More…")))
    await sim.env.advance_time(8)
    sim.dice.load(4)
    await sim.slash(caster, "roll")

    assert sim_night.record["champion"] == str(caster.id)
    assert sim.holdings(sim.ann, caster) == [(5100, 0), None]
    assert sim.newest.embeds[0].title == CHAMPION


async def test_the_final_takes_a_thread_if_a_table_is_running_in_the_channel(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim.start(sim.ann, sim.ben)
    await sim_night.open(**QUICK)
    [thread] = sim.channel.threads
    assert thread.name == "Night 1, the final"
    await sim_night.play(thread.id)
    assert sim_night.titled(CHAMPION)
    assert (await sim.context()).table.heat_info is None


async def test_a_card_closes_an_hour_after_the_last_join(sim):
    sim_night = SimulatedNight(sim, 1)
    await sim.slash(sim.mod, "hazard-night open")
    await sim.env.advance_time(3000)
    await sim_night.join()
    assert "takes 4, and the card has 1" in private(await sim.tap(sim.mod, "Begin"))
    await sim.env.advance_time(3599)
    assert sim_night.record["state"] == "open"
    await sim.env.advance_time(2)
    assert "nobody had joined for an hour" in text_of(sim.public[-1])


async def test_too_few_ready_calls_it_off_and_next_weeks_card_follows(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="20:00", weekly=True, begin=False)
    await sim.env.advance_time(20 * 3600)
    await sim.slash(sim_night.guests[0], "hazard-night join")
    await sim.env.advance_time(120)
    off, card = sim.public[-2:]
    assert "fewer than 4 were ready" in text_of(off)
    assert card.embeds[0].title == "🌙 Hazard night 2"
    assert f"<t:{1767225600 + (7 * 24 + 20) * 3600}:F>" in text_of(card)


async def test_cancelling_stops_every_table_and_is_logged(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open()
    for command, options in (("begin", {}), ("cancel", {"reason": "no"}), ("open", {})):
        refusal = await sim.slash(sim.ann, f"hazard-night {command}", **options)
        assert "for moderators" in private(refusal)
    assert "already has a night" in private(await sim.slash(sim.mod, "hazard-night open"))
    assert "card is closed" in private(await sim.slash(sim.ann, "hazard-night join"))

    await sim.slash(sim.mod, "hazard-night cancel", reason="@everyone *fire*")

    assert "@\u200beveryone \\*fire\\*" in text_of(sim.public[-1])
    for thread in sim.channel.threads:
        assert "The night was called off." in sim_night.screen(thread.id)
    log = private(await sim.slash(sim.mod, "hazard-mod log"))
    assert "began night 1" in log
    assert "cancelled night 1" in log


async def test_a_time_that_cannot_be_read_is_refused_with_examples(sim):
    said = private(await sim.slash(sim.mod, "hazard-night open", when="soonish"))
    assert "I cannot read “soonish”" in said
    assert "`Friday 20:00`, `in 30 minutes` or `2026-01-15 20:00`" in said
    assert "needs a `when`" in private(await sim.slash(sim.mod, "hazard-night open", weekly=True))
    [choice] = await sim.mod.autocomplete(sim.channel, "hazard-night open", "when", "fri 8pm")
    assert choice["name"] == "fri 8pm → Friday, 2 January 2026, 20:00 (UTC)"
    assert SimulatedNight(sim, 0).records == []


async def test_what_a_night_would_lack_is_named_before_it_opens(sim):
    quiet = sim.channel_denying("create_public_threads", "send_messages_in_threads")
    said = private(await sim.mod.slash(quiet, "hazard-night open"))
    assert "**Create Public Threads** and **Send Messages in Threads**" in said
    voice = sim.server.create_voice_channel("snug")
    assert "in a text channel" in private(await sim.mod.slash(voice, "hazard-night open"))


async def test_a_role_must_be_harmless_and_within_reach_of_both(sim):
    laurel, admin = laurel_and_admin(sim)

    async def refusal(asker, role):
        await sim.env.settle()
        return private(await sim.slash(asker, "hazard-night open", role=role))

    assert "takes **Manage Roles**" in await refusal(sim.mod, laurel)
    assert "Nobody can be given" in await refusal(admin, sim.server.default_role)
    bouncer = sim.server.create_role("Bouncer", permissions=discord.Permissions(kick_members=True))
    assert "can moderate or manage" in await refusal(admin, bouncer)
    local = sim.server.create_role("Local")
    overwrites = {local: discord.PermissionOverwrite(manage_messages=True)}
    sim.server.create_text_channel("snug", overwrites=overwrites)
    assert "can moderate or manage" in await refusal(admin, local)
    move(sim, laurel, 20)
    assert "below your own highest" in await refusal(admin, laurel)
    move(sim, sim.server.roles["Admin"], 30)
    assert "not below my own highest" in await refusal(admin, laurel)
    sim.env.backend.edit_role(sim.server.id, sim.server.me.top_role.id, {"permissions": 0})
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
async def test_a_role_that_cannot_be_given_leaves_the_title(sim, mishap, said):
    sim_night, (laurel, admin), backend = (
        SimulatedNight(sim, 4),
        laurel_and_admin(sim),
        sim.env.backend,
    )
    await sim.env.settle()
    await sim_night.open(admin, role=laurel, **QUICK)
    {
        "deleted": lambda: backend.delete_role(sim.server.id, laurel.id),
        "raised": lambda: move(sim, laurel, 20),
        "empowered": lambda: backend.edit_role(sim.server.id, laurel.id, {"permissions": 8}),
        "refused": lambda: sim.env.inject_error("PUT", "*/roles/*", status=403, code=50013),
    }[mishap]()
    await sim_night.play_stage()
    assert (sim_night.record["state"], holders(sim, laurel)) == ("over", [])
    assert said in text_of(sim.public[-1])


async def test_the_role_moves_on_and_is_taken_from_whoever_is_forgotten(sim):
    laurel, admin = laurel_and_admin(sim)
    for sim_night in (SimulatedNight(sim, 4, "First {}"), SimulatedNight(sim, 4, "Second {}")):
        await sim.env.settle()
        await sim_night.open(admin, role=laurel, begin=False, **QUICK)
        said = private(await sim.slash(sim_night.guests[0], "hazard forget-me"))
        assert "`/hazard-night leave`" in said
        await sim.slash(sim.mod, "hazard-night begin")
        await sim_night.play_stage()
        assert holders(sim, laurel) == [sim_night.record["champion"]]

    champion = sim.people[int(sim_night.record["champion"])]
    asked = private_message(await sim.slash(champion, "hazard forget-me"))
    await sim.tap(champion, next(iter(controls_of(asked))), asked)
    assert (holders(sim, laurel), sim_night.record["champion"]) == ([], "forgotten-1")
    assert str(champion.id) not in str(sim_night.records)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006)])
async def test_a_refused_thread_calls_the_night_off(sim, status, code):
    sim_night = SimulatedNight(sim, 9)
    sim.env.inject_error("POST", "/channels/*/threads", status=status, code=code, times=None)
    await sim_night.open()
    assert (sim_night.record["state"], sim.channel.threads) == ("off", [])
    assert "Discord refused me one of its tables" in text_of(sim.public[-1])


async def test_a_heat_whose_first_line_is_blocked_does_not_leave_the_night_hanging(sim, caplog):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(begin=False)
    sim.env.inject_error("POST", "/channels/*/messages", status=400, code=200000, times=None)
    await sim.slash(sim.mod, "hazard-night begin")
    await sim.env.advance_time(75)
    assert "failed (refused)" in caplog.text
    assert (sim_night.record["state"], sim.channel.threads) == ("off", [])


async def test_a_deleted_thread_stops_its_heat_and_the_night_goes_on(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(**QUICK)
    lost, other = sim_night.record["stages"][0]
    early = lost["players"][0]
    await sim.people[int(early)].slash(sim_night.room(lost["channel"]), "hazard join")

    sim.env.backend.delete_channel(int(lost["channel"]))
    await sim.env.settle()

    assert "stopped, as I could not post" in text_of(sim_night.bracket)
    await sim_night.play(other["channel"])
    await sim.env.advance_time(60)
    [lost, other], [final] = sim_night.record["stages"]
    assert sorted(final["players"]) == sorted([early, *other["through"]])


async def test_a_deleted_card_or_bracket_is_posted_again(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim.slash(sim.mod, "hazard-night open")
    await sim.mod.delete(sim_night.card)
    await sim_night.join()
    assert "Entered, 9 of 200" in text_of(sim_night.card)
    await sim.tap(sim.mod, "Begin", sim_night.card)
    await sim.mod.delete(sim_night.bracket)
    shown = await sim.ann.slash(sim.channel.threads[0], "hazard-night show")
    assert private(shown) == text_of(sim_night.bracket)


@pytest.mark.parametrize("logged", [True, False])
async def test_a_deleted_channel_ends_the_night_and_its_series(sim, logged):
    sim_night, log = SimulatedNight(sim, 9), sim.server.create_text_channel("log")
    if logged:
        await sim.slash(sim.owner, "hazard-setup set", log_channel=log)
    await sim_night.open(when="20:00", weekly=True)

    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()

    assert [night["state"] for night in sim_night.records] == ["off"]
    told = (log if logged else sim.mod.user.dm_channel).last_message
    assert "that channel is gone" in told.content
    assert "weekly series has ended" in told.content


async def test_no_wait_runs_while_it_cannot_be_shown(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(when="in 1 minute", begin=False)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await sim.env.advance_time(600)
    sim.env.backend.faults.clear()
    await sim.env.advance_time(60)
    assert (sim_night.record["state"], len(sim.pings)) == ("open", 1)

    await sim.gateway_says("shard_disconnect", 0)
    await sim.env.advance_time(600)
    await sim.gateway_says("shard_resumed", 0)
    await sim.env.advance_time(119)
    assert sim_night.record["state"] == "open"
    await sim.env.advance_time(2)
    assert sim_night.record["state"] == "off"


async def test_a_void_after_the_final_shows_the_new_champion(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(**QUICK)
    await sim_night.gather(sim.channel.id)
    context = await sim.context()
    seats = [sim.people[context.people[seat.player].user] for seat in context.table.seats]
    caster = sim.people[context.people[context.table.round.caster].user]
    heir = next(guest for guest in seats if guest is not caster)
    await sim.round(caster, {guest: 10 for guest in seats if guest is not caster}, 7)

    sim.dice.load_roll_off(*(6 if guest is heir else 1 for guest in seats))
    await sim.void()

    assert sim_night.record["champion"] == str(heir.id)
    assert "A void has changed the final" in text_of(sim.public[-1])
    assert "A die each settled the tie" in text_of(sim.public[-2])
    assert sim.holdings(*seats) == [None] * 4
