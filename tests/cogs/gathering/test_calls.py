"""Call players, and every limit on it."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.manager.gathering import lists
from bot.models.people import Person, Request
from tests.rig.simulator import controls_of, private, private_message, text_of

MINUTE, HOUR, DAY = 60, 3600, 86_400


async def ask(sim, *people):
    for person in people:
        await sim.slash(person, "hazard call-me", on=True)


async def open_and_call(sim, host):
    await sim.slash(host, "hazard start")
    return await sim.tap(host, "Call players")


def calls(sim):
    return [message for message in sim.public if "Stop calling me" in controls_of(message)]


async def test_a_call_gives_the_reason_first_and_pings_only_those_who_asked_here(sim):
    await ask(sim, sim.ann, sim.ben)
    await sim.cat.slash(sim.server.create_text_channel("snug"), "hazard call-me", on=True)
    await open_and_call(sim, sim.ann)
    [call] = calls(sim)
    link = f"https://discord.com/channels/{sim.server.id}/{sim.channel.id}/{sim.newest.id}"
    assert call.content == (
        f"Ann wants a game of Hazard in <#{sim.channel.id}>: [see the table]({link}).\n"
        f"<@{sim.ben.id}>"
    )
    assert sim.pinged() == [sim.ben]


async def test_a_lobby_offers_call_players_only_while_there_is_someone_to_call_and_a_seat(sim):
    def offered():
        return {"Call me", "Call players"} & controls_of(sim.newest).keys()

    await sim.slash(sim.ann, "hazard start", computers=6)
    await sim.tap(sim.ann, "Call me")
    assert offered() == {"Call me"}
    await sim.tap(sim.ben, "Call me")
    assert offered() == {"Call players"}
    button = controls_of(sim.newest)["Call players"]
    assert "join" in private(await sim.tap(sim.cat, "Call players")).lower()
    await sim.slash(sim.cat, "hazard join")
    assert offered() == {"Call me"}
    assert "Every seat is taken" in private(await sim.press_old(sim.ann, button))
    await sim.slash(sim.owner, "hazard-setup set", calls=False)
    assert offered() == set()
    await sim.slash(sim.cat, "hazard leave")
    assert "Calls are off" in private(await sim.press_old(sim.ann, button))
    await sim.slash(sim.owner, "hazard-setup set", calls=True)
    assert offered() == {"Call players"}
    assert sim.pinged() == []


async def test_a_public_thread_calls_its_parents_list_and_a_private_one_has_no_button(sim):
    await ask(sim, sim.ben)
    backend, parent = sim.env.backend, sim.channel
    for kind in (discord.ChannelType.public_thread, discord.ChannelType.private_thread):
        thread = backend.create_thread(parent.id, kind.name, sim.ann.id, type=kind.value)
        backend.add_thread_member(thread.id, sim.bot.user.id)
    await sim.env.settle()
    sim.channel, den = parent.threads
    await open_and_call(sim, sim.ann)
    assert sim.pinged() == [sim.ben]
    sim.channel = den
    await sim.slash(sim.ann, "hazard start")
    assert not {"Call me", "Call players"} & controls_of(sim.newest).keys()


@pytest.mark.parametrize(("command", "news"), [("begin", "It has begun"), ("end", "has closed")])
async def test_a_call_says_what_became_of_its_lobby_even_after_a_restart(sim, command, news):
    await ask(sim, sim.ben)
    await open_and_call(sim, sim.ann)
    await sim.slash(sim.cat, "hazard join")
    await sim.restart()
    await sim.slash(sim.ann, f"hazard {command}")
    await sim.restart()
    [call] = calls(sim)
    assert news in call.content
    assert "**off**" in private(await sim.tap(sim.ben, "Stop calling me", call))
    assert sim.pinged().count(sim.ben) == 1


async def test_join_on_a_call_seats_you_in_that_lobby_and_nowhere_else(sim):
    async def late():
        return private(await sim.press_old(sim.cat, join, on=calls(sim)[0]))

    await ask(sim, sim.ben)
    await open_and_call(sim, sim.ann)
    await sim.restart()
    join = controls_of(calls(sim)[0])["Join"]
    seated = private(await sim.tap(sim.ben, "Join", calls(sim)[0]))
    assert ("You are seated" in seated, f"/{sim.newest.id})" in seated) == (True, True)
    assert "Ben" in text_of(sim.newest)
    sim.deny("send_messages", sim.dan)
    assert "you lack" in private(await sim.tap(sim.dan, "Join", calls(sim)[0]))
    await sim.slash(sim.ann, "hazard begin")
    assert list(controls_of(calls(sim)[0])) == ["Stop calling me"]
    assert "no longer open" in await late()
    await sim.slash(sim.ann, "hazard end")
    await sim.slash(sim.ann, "hazard start")
    assert ("no longer open" in await late(), sim.holdings(sim.cat)) == (True, [None])


async def test_a_caller_is_told_if_it_is_nobodys_hour_and_that_costs_no_half_hour(sim):
    reply = private_message(await sim.slash(sim.ben, "hazard call-me", on=True))
    await sim.tap(sim.ben, "Only around this time of day", reply)
    await sim.restart(after=21 * HOUR - 2 * MINUTE)
    assert "Nobody can be called at this hour" in private(await open_and_call(sim, sim.ann))
    await sim.env.advance_time(3 * MINUTE)
    await sim.tap(sim.ann, "Call players")
    assert sim.pinged() == [sim.ben]


async def test_a_call_follows_its_lobbys_people_seats_and_language(sim):
    await ask(sim, sim.ben)
    await sim.slash(sim.ann, "hazard start", computers=6)
    await sim.tap(sim.ann, "Call players")
    await sim.slash(sim.cat, "hazard join")
    assert "Every seat is taken" in calls(sim)[0].content
    assert "Join" not in controls_of(calls(sim)[0])
    await sim.restart()
    await sim.slash(sim.ann, "hazard leave")
    assert calls(sim)[0].content.startswith("Cat wants a game")
    await sim.choose_rule(sim.cat, "🌐 Language", "de")
    assert [call.content.split()[:2] for call in sim.pings] == [["Cat", "möchte"]]
    assert sim.pinged() == [sim.ben]


async def test_a_server_has_one_call_in_thirty_minutes(sim):
    await ask(sim, sim.ben)
    await open_and_call(sim, sim.ann)
    due = sim.env.now().timestamp() + 30 * MINUTE
    await sim.restart(after=29 * MINUTE)
    sim.channel = sim.server.create_text_channel("snug")
    await ask(sim, sim.dan)
    refusal = private(await open_and_call(sim, sim.cat))
    assert int(refusal.split("<t:")[1].split(":")[0]) == pytest.approx(due, abs=2)
    assert sim.pinged() == [sim.ben]
    await sim.env.advance_time(MINUTE + 1)
    await sim.tap(sim.cat, "Call players")
    assert sim.pinged() == [sim.ben, sim.dan]


async def test_nobody_is_called_twice_in_three_hours_even_by_asking_again_elsewhere(sim):
    await ask(sim, sim.ben)
    await open_and_call(sim, sim.ann)
    await sim.slash(sim.ben, "hazard call-me", on=False)
    await sim.restart(after=3 * HOUR - MINUTE)
    sim.channel = sim.server.create_text_channel("snug")
    await ask(sim, sim.ben)
    assert "Nobody can be called at this hour" in private(await open_and_call(sim, sim.cat))
    await sim.env.advance_time(MINUTE + 1)  # and that refusal has cost no half hour
    await sim.tap(sim.cat, "Call players")
    assert sim.pinged() == [sim.ben, sim.ben]


async def test_nobody_seated_anywhere_in_the_server_is_called(sim):
    await ask(sim, sim.ben, sim.cat)
    await sim.ben.slash(sim.server.create_text_channel("snug"), "hazard start")
    await open_and_call(sim, sim.ann)
    assert sim.pinged() == [sim.cat]


async def test_a_call_pings_twenty_five_and_those_called_longest_ago_first(sim):
    crowd, where = [sim.person(f"Guest {n}") for n in range(30)], sim.channel.id
    for n, guest in enumerate(crowd):
        request = Request(n, sim.server.id, where, Person(guest.id, "Guest"), call_list=where)
        await sim.bot.manager.act(sim.server.id, lists.join, request)
    await open_and_call(sim, sim.ann)
    await sim.restart(after=3 * HOUR + 1)
    await sim.tap(sim.ann, "Call players")
    assert sim.pinged() == [*crowd[:25], *crowd[25:], *crowd[:20]]


async def test_ten_ignored_calls_whose_games_began_take_someone_off_the_list(sim):
    async def game(late=None):
        await sim.env.advance_time(3 * HOUR + 1)
        await open_and_call(sim, sim.ann)
        await sim.slash(sim.owner, "hazard join")
        await sim.slash(sim.ann, "hazard begin")
        if late:
            await sim.slash(late, "hazard join")
        await sim.slash(sim.ann, "hazard end")

    async def listed():
        read = sim.bot.database.read
        return [p for p in asked if await read(lists.lists_of, sim.server.id, p.id)]

    await ask(sim, *(asked := [sim.ben, sim.cat, sim.dan, sim.mod]))
    for _ in range(9):
        await game()
    assert await listed() == asked
    await sim.tap(sim.cat, "7", private_message(await sim.slash(sim.cat, "puzzle")))
    await sim.start(sim.dan, sim.owner)
    await sim.slash(sim.dan, "hazard end")
    await sim.restart()
    await game(late=sim.mod)
    assert await listed() == [sim.cat, sim.dan, sim.mod]


async def test_a_call_whose_game_never_began_counts_once_a_week_unless_you_came(sim):
    async def ignored_after(days, *visitors):
        await sim.env.advance_time(days * DAY)
        await open_and_call(sim, sim.ann)
        for visitor in visitors:
            await sim.slash(visitor, "hazard join")
            await sim.slash(visitor, "hazard leave")
        await sim.slash(sim.ann, "hazard end")
        sql = "SELECT calls_ignored FROM call_lists JOIN players ON id = player ORDER BY name"
        return await sim.bot.database.read(lambda db: [n for (n,) in db.execute(sql)])

    await ask(sim, sim.ben, sim.cat)
    await sim.bot.database.write(lambda db: db.execute("UPDATE players SET calls_ignored = 7"))
    assert await ignored_after(0) == [8, 8]
    await sim.restart()
    assert await ignored_after(6.9) == [8, 8]
    assert await ignored_after(0.2, sim.cat) == [9, 0]
    assert await ignored_after(7.1) == [1]


async def test_a_call_restarts_the_lobbys_ten_minutes(sim):
    await ask(sim, sim.ben)
    await sim.slash(sim.ann, "hazard start")
    await sim.env.advance_time(9 * MINUTE)
    await sim.tap(sim.ann, "Call players")
    await sim.env.advance_time(10 * MINUTE - 5)
    assert await sim.context()
    await sim.env.advance_time(10)
    assert await sim.context() is None


@pytest.mark.parametrize(
    ("whom", "denied", "answer"),
    [
        ("bot", "send_messages", "I lack **Send Messages**"),
        ("ann", "send_messages", "you lack **Send Messages**"),
        ("ann", "use_application_commands", "you lack **Use Application Commands**"),
        (None, None, "would not let me post the call"),
    ],
)
async def test_a_call_that_cannot_be_posted_says_why_and_costs_nothing(sim, whom, denied, answer):
    await ask(sim, sim.ben)
    await sim.slash(sim.ann, "hazard start")
    backend, user = sim.env.backend, sim.bot.user if whom == "bot" else sim.ann
    if whom:
        sim.deny(denied, user)
    else:
        sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=50013)
    assert answer in private(await sim.tap(sim.ann, "Call players"))
    assert calls(sim) == []
    backend.set_overwrite(sim.channel.id, Overwrite(user.id, 1, allow=0, deny=0))
    await sim.tap(sim.ann, "Call players")
    assert [f"<@{sim.ben.id}>" in call.content for call in calls(sim)] == [True]


async def test_a_call_held_up_over_a_restart_is_posted_once_and_silently_if_too_late(sim):
    await ask(sim, sim.ben)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503, times=2)
    await open_and_call(sim, sim.ann)
    await sim.slash(sim.ann, "hazard end")
    tried = len(sim.pinged())
    await sim.restart()
    await sim.env.advance_time(MINUTE)
    assert ["has closed" in call.content for call in calls(sim)] == [True]
    assert sim.pinged()[tried:] == []


@pytest.mark.parametrize("meanwhile", ["stops", "calls off", "an hour"])
async def test_a_call_that_is_held_up_pings_only_those_who_would_still_want_it(sim, meanwhile):
    await ask(sim, sim.ben, sim.cat)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503, times=None)
    await open_and_call(sim, sim.ann)
    if meanwhile == "stops":
        await sim.slash(sim.ben, "hazard call-me", on=False)
    elif meanwhile == "calls off":
        await sim.slash(sim.owner, "hazard-setup set", calls=False)
    await sim.bot.close()
    tried = len(sim.pinged())
    sim.env.backend.faults.clear()
    await sim.restart(after=HOUR if meanwhile == "an hour" else 0)
    assert len(calls(sim)) == 1
    assert sim.pinged()[tried:] == ([sim.cat] if meanwhile == "stops" else [])


@pytest.mark.parametrize(("failures", "ignored"), [(0, 1), (5, 0)])
async def test_nobody_has_ignored_a_call_that_was_not_posted_in_time(sim, failures, ignored):
    await ask(sim, sim.ben)
    if failures:
        sim.env.inject_error("POST", "/channels/*/messages", status=503, times=failures)
    await open_and_call(sim, sim.ann)
    await sim.tap(sim.ann, "Add computer")
    await sim.tap(sim.ann, "Begin")
    total = "SELECT sum(calls_ignored) FROM players"
    assert await sim.bot.database.read(lambda db: db.execute(total).fetchone()) == (ignored,)


async def test_a_lobby_stops_offering_to_call_someone_who_is_forgotten(sim):
    await ask(sim, sim.ben)
    await sim.slash(sim.ann, "hazard start")
    await sim.tap(sim.ben, "Confirm", private_message(await sim.slash(sim.ben, "hazard forget-me")))
    assert {"Call me", "Call players"} & controls_of(sim.newest).keys() == {"Call me"}


async def test_a_callers_name_is_only_text(sim):
    await ask(sim, sim.ben)
    await open_and_call(sim, sim.person("@everyone **x**"))
    assert calls(sim)[0].content.startswith("@\u200beveryone \\*\\*x\\*\\* wants")
    assert sim.pinged() == [sim.ben]


async def test_a_deleted_channel_takes_its_list_with_it(sim):
    await ask(sim, sim.ben)
    await sim.gateway_says("guild_channel_delete", sim.bot.get_channel(sim.channel.id))
    assert await sim.bot.database.read(lists.lists_of, sim.server.id, sim.ben.id) == []


async def test_a_lobby_that_closes_with_one_person_offers_the_computers_and_the_puzzle(sim):
    await sim.start(sim.ann, sim.ben, begin=False)
    await sim.slash(sim.ann, "hazard end")
    assert "Play the computers" not in controls_of(sim.newest)
    await sim.slash(sim.ann, "hazard start", variant="teams")
    await sim.env.advance_time(10 * MINUTE + 1)
    closed = sim.newest
    assert "Loaded dice" in text_of(private_message(await sim.tap(sim.ann, "Today's puzzle")))
    await sim.tap(sim.ann, "Play the computers")
    table = (await sim.context()).table
    assert (bool(table.round), len(table.computers), table.options.variant) == (True, 3, "teams")
    assert "already has a table" in private(await sim.tap(sim.ben, "Play the computers", closed))
