"""A lobby fetches a host who has wandered off, or finds another."""

import pytest

from tests.rig.simulator import controls_of, private, private_message


@pytest.fixture
async def fetching(sim):
    await sim.slash(sim.ann, "hazard start")
    await sim.env.advance_time(61)
    await sim.tap(sim.ben, "Join")
    return sim


async def host(sim):
    context = await sim.context()
    return context.people[context.table.host].name


async def test_a_host_is_not_pinged_unless_the_lobby_has_been_still_for_a_minute(sim):
    await sim.slash(sim.ann, "hazard start")
    for person in (sim.ben, sim.cat):
        await sim.env.advance_time(55)
        await sim.tap(person, "Join")
    await sim.env.advance_time(300)
    assert (sim.pinged(), await host(sim)) == ([], "Ann")


async def test_a_host_who_taps_nothing_for_two_minutes_leaves_with_their_stack(fetching):
    sim = fetching
    assert [list(controls_of(ping)) for ping in sim.pings] == [["Still here"]]
    await sim.env.advance_time(70)
    await sim.tap(sim.cat, "Join")
    assert "host" in private(await sim.tap(sim.cat, "Still here", sim.pings[0]))
    await sim.env.advance_time(45)
    assert await host(sim) == "Ann"
    await sim.env.advance_time(10)
    assert (await host(sim), sim.holdings(sim.ann)) == ("Ben", [(5000, 0)])
    [ping] = sim.pings
    assert ping.content == f"<@{sim.ann.id}> left the lobby, so **Ben** became host."
    assert (sim.pinged(), controls_of(ping)) == ([sim.ann], {})
    await sim.tap(sim.ben, "Begin")
    assert (await sim.context()).table.round


@pytest.mark.parametrize("label", ["Still here", "Add computer", "How to play", "Join"])
async def test_any_tap_keeps_the_table_and_the_host_is_pinged_only_once(fetching, label):
    sim = fetching
    await sim.tap(sim.ann, label, sim.pings[0] if label == "Still here" else None)
    assert sim.pings == []
    await sim.restart()
    await sim.env.advance_time(200)
    await sim.tap(sim.cat, "Join")
    await sim.env.advance_time(200)
    assert (await host(sim), sim.pinged()) == ("Ann", [sim.ann])


async def test_a_restart_gives_the_whole_two_minutes_again_and_no_second_ping(fetching):
    sim = fetching
    await sim.env.advance_time(100)
    await sim.tap(sim.cat, "Join")
    await sim.restart(after=900)
    await sim.env.advance_time(115)
    assert (await host(sim), len(sim.pings)) == ("Ann", 1)
    await sim.env.advance_time(10)
    assert (await host(sim), sim.pinged()) == ("Ben", [sim.ann])


async def test_a_host_whose_only_guest_has_gone_keeps_the_table(fetching):
    sim = fetching
    await sim.tap(sim.ben, "Leave")
    await sim.env.advance_time(200)
    assert (await host(sim), sim.pings) == ("Ann", [])


async def test_still_here_and_play_both_lead_to_the_lobby(fetching):
    sim = fetching
    answers = [
        await sim.tap(sim.ann, "Still here", sim.pings[0]),
        await sim.tap(sim.cat, "Play", private_message(await sim.slash(sim.cat, "hazard home"))),
    ]
    assert [f"/{sim.newest.id})" in private(answer) for answer in answers] == [True, True]


@pytest.mark.parametrize(("status", "times", "in_the_end"), [(403, 1, "Ann"), (503, 4, "Ben")])
async def test_the_two_minutes_do_not_run_until_the_ping_is_posted(sim, status, times, in_the_end):
    await sim.slash(sim.ann, "hazard start")
    await sim.env.advance_time(61)
    posts, code = f"/channels/{sim.channel.id}/messages", 50013 if status == 403 else 0
    sim.env.inject_error("POST", posts, status=status, code=code, times=times)
    await sim.tap(sim.ben, "Join")
    await sim.env.advance_time(180)  # four failures take 72 s
    assert await host(sim) == "Ann"
    await sim.env.advance_time(20)
    assert await host(sim) == in_the_end
