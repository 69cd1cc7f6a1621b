"""The home message, Standings and the welcome."""

import discord

from tests.rig.puzzles import LESSONS, Solver
from tests.rig.simulator import controls_of, private, private_message, text_of

BUTTONS = ["Play", "Today's puzzle", "Learn", "Call me", "Standings", "Daily allowance"]
DAY = 86_400


async def post_home(sim):
    await sim.slash(sim.mod, "hazard home")
    return sim.public[-1]


async def standings(sim, person, home):
    return private_message(await sim.tap(person, "Standings", home))


async def arrive(sim, channel, after=0):
    """As a server looks that added the bot while it was down."""
    sim.env.backend.guilds[sim.server.id].system_channel_id = channel.id
    await sim.restart(after)  # for which simcord leaves out the event
    await sim.gateway_says("guild_available", sim.bot.get_guild(sim.server.id))


async def test_only_a_moderators_home_is_public(sim):
    own = private_message(await sim.slash(sim.ann, "hazard home"))
    assert (list(controls_of(own)), sim.public) == (BUTTONS, [])
    await post_home(sim)
    await sim.restart()
    assert [list(controls_of(message)) for message in sim.public] == [BUTTONS]


async def test_home_offers_what_the_server_has_and_a_change_says_to_post_it_again(sim):
    async def says_to_post(**settings):
        reply = await sim.slash(sim.owner, "hazard-setup set", **settings)
        return "`/hazard home`" in private(reply)

    assert "**Call me** pings you when a game needs players" in (await post_home(sim)).content
    changes = {"language": "de"}, {"clear": "language"}, {"calls": False}, {"daily": 0}
    assert [await says_to_post(**change) for change in changes] == [True] * 4
    assert not await says_to_post(calls=False, stack=100)
    for home in (await post_home(sim), private_message(await sim.slash(sim.ann, "hazard home"))):
        assert list(controls_of(home)) == ["Play", "Today's puzzle", "Learn", "Standings"]
        assert "Call me" not in home.content


async def test_the_allowance_is_one_tap_from_home_and_leads_to_play(sim):
    home = await post_home(sim)
    own = private_message(await sim.slash(sim.ben, "hazard home"))
    paid = [
        await sim.tap(sim.ann, "Daily allowance", home),
        await sim.tap(sim.ben, "Daily allowance", own),
        await sim.slash(sim.cat, "daily"),
    ]
    assert [list(controls_of(message)) for message in (*sim.public, own)] == [BUTTONS] * 2
    for person, receipt in zip((sim.ann, sim.ben, sim.cat), paid, strict=True):
        await sim.tap(person, "Play", private_message(receipt))
    assert sim.holdings(sim.ann, sim.ben, sim.cat) == [(5000, 500)] * 3


async def test_home_is_refused_where_the_bot_could_run_no_table(sim):
    sim.channel = sim.channel_denying("send_messages")
    assert "I lack **Send Messages**" in private(await sim.slash(sim.mod, "hazard home"))
    assert sim.public == []


async def test_a_member_never_needs_to_type_a_command(sim):
    ann, home = sim.ann, await post_home(sim)
    await sim.mod.slash(sim.server.create_text_channel("cup"), "hazard-night open", when="20:00")
    learner = Solver(sim, ann, await sim.tap(ann, "Learn", home))
    await learner.tap(*LESSONS)
    assert "Play" in learner.buttons
    await Solver(sim, ann, await sim.tap(ann, "Today's puzzle", home)).solve()
    for person in (ann, sim.ben):
        await sim.tap(person, "Play", home)
    lobby = f"/{sim.channel.id}/{sim.newest.id}), 2 of 8"
    view = await standings(sim, ann, home)
    for fact in ("purse: **4,500**", "place: none yet", "streak: **1**", "0 entrants", lobby):
        assert fact in text_of(view)
    await sim.tap(ann, "Daily allowance", view)
    assert "purse: **5,000** (+500)" in text_of(view)
    assert "You are on the card" in private(await sim.tap(ann, "Join the night", view))
    await sim.tap(ann, "Begin")
    assert (await sim.context()).table.round
    view = await standings(sim, ann, home)
    assert (controls_of(view), "1 entrant · you are on the card" in text_of(view)) == ({}, True)


async def test_a_short_purse_is_no_dead_end_for_someone_who_only_taps(sim):
    home = await post_home(sim)
    await sim.slash(sim.owner, "hazard-setup set", daily=200)
    await sim.slash(sim.owner, "hazard-setup adjust", player=sim.ann, amount=-4900, reason="x")
    refusal = private_message(await sim.tap(sim.ann, "Play", home))
    assert "your purse has 100" in text_of(refusal)
    await sim.tap(sim.ann, "Daily allowance", refusal)
    await sim.tap(sim.ann, "Play", home)
    assert (await sim.context()).table.options.stack == 300
    await sim.env.advance_time(601)
    await sim.tap(sim.ann, "Play the computers")
    assert (await sim.context()).table.options.stack == 300


async def test_standings_has_the_top_three_on_points_and_your_own_place(sim):
    home, people = await post_home(sim), (sim.ann, sim.ben, sim.cat, sim.dan)
    await sim.start(*people, rounds=10)
    for _ in range(10):
        await sim.round(sim.ann, {sim.ben: 1, sim.cat: 2, sim.dan: 3}, 7)
    text = text_of(await standings(sim, sim.ben, home))
    assert "Your place: **#2**, on 2 points" in text
    top = [line.split(" · ")[0] for line in text.splitlines()[-4:-1]]
    assert top == ["**1.** Ann", "**2.** Ben", "**3.** Cat"]


async def test_an_old_standings_pays_no_second_allowance(sim):
    home = await post_home(sim)
    first, second = [await standings(sim, sim.ann, home) for _ in range(2)]
    await sim.tap(sim.ann, "Daily allowance", first)
    assert "had today's allowance" in private(await sim.tap(sim.ann, "Daily allowance", second))
    assert sim.holdings(sim.ann) == [(5500, 0)]


async def test_standings_tells_nothing_of_a_channel_that_you_cannot_see(sim):
    home, hidden = await post_home(sim), discord.PermissionOverwrite(view_channel=False)
    staff = sim.server.create_text_channel("staff", overwrites={sim.ann: hidden})
    await sim.mod.slash(staff, "hazard-night open")
    await sim.mod.slash(staff, "hazard start")
    views = [await standings(sim, person, home) for person in (sim.ann, sim.ben)]
    assert [text_of(view).count(f"<#{staff.id}>") for view in views] == [0, 2]
    assert ["Join the night" in controls_of(view) for view in views] == [False, True]


async def test_a_new_server_is_welcomed_once_and_nothing_there_leads_to_a_table(sim):
    await arrive(sim, sim.channel)
    assert len(sim.public) == 1
    await sim.gateway_says("guild_join", sim.bot.get_guild(sim.server.id))
    await arrive(sim, sim.channel)
    [welcome] = sim.public
    assert "`/hazard home`" in welcome.content
    assert list(controls_of(welcome)) == ["Today's puzzle", "Learn", "Standings"]
    learner = Solver(sim, sim.ann, await sim.tap(sim.ann, "Learn", welcome))
    await learner.tap(*LESSONS)
    solver = await Solver(sim, sim.ann, await sim.tap(sim.ann, "Today's puzzle", welcome)).solve()
    view = await standings(sim, sim.ann, welcome)
    await sim.tap(sim.ann, "Daily allowance", view)
    assert not {"Play", "Share"} & {*learner.buttons, *solver.buttons, *controls_of(view)}


async def test_a_server_joined_over_a_day_ago_is_not_welcomed(sim):
    await arrive(sim, sim.channel, after=DAY + 1)
    assert sim.public == []


async def test_a_server_that_has_played_is_not_welcomed(sim):
    await sim.slash(sim.ann, "daily")
    await arrive(sim, sim.channel)
    assert sim.public == []


async def test_no_welcome_is_tried_where_the_bot_may_not_post(sim):
    await arrive(sim, sim.channel_denying("send_messages"))
    assert [call for call in sim.env.http_requests if call.path.endswith("/messages")] == []
