from tests.rig.simulator import controls_of, private, text_of


async def play_one(sim, *people, **options):
    """The first of them wins. Returns the result's message."""
    await sim.start(*people, rounds=1, fixed_bet=10, **options)
    await sim.round(people[0], {}, 7)
    return sim.newest


async def test_one_tap_each_begins_the_next_game_and_the_evening_keeps_its_score(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    result = await play_one(sim, ann, ben, cat)
    await sim.tap(ben, "Play again", result)
    assert (sim.pinged(), "Tonight: Ann 1" in sim.screen) == ([ann, cat], True)
    await sim.slash(sim.dan, "hazard table")
    assert "seated" in private(await sim.tap(ann, "Play again", result))
    assert sim.newest.content.startswith(f"{cat.mention}:")
    sim.dice.favour_first_seat(3)
    await sim.tap(cat, "Join")
    assert "**Ben** to call a main" in sim.screen
    await sim.round(ben, {}, 7)
    assert ("Tonight: Ann 1, Ben 1" in text_of(sim.newest), sim.pinged()) == (
        True,
        [ann, cat],
    )


async def test_alone_with_computers_it_is_one_tap(sim):
    await play_one(sim, sim.ann, computers=2)
    sim.dice.favour_first_seat(3)
    await sim.tap(sim.ann, "Play again")
    assert ("7" in controls_of(sim.newest), sim.pinged()) == (True, [])


async def test_a_leaver_is_not_waited_for_and_a_newcomer_does_not_begin_it(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat, rounds=1, fixed_bet=10)
    await sim.slash(cat, "hazard leave")
    await sim.round(ann, {}, 7)
    await sim.tap(ann, "Play again")
    await sim.tap(sim.dan, "Join")
    assert (await sim.context()).table.round is None
    await sim.tap(ben, "Join")
    assert (len((await sim.context()).table.seats), sim.live) == (3, [sim.newest])


async def test_teams_come_back_as_they_were(sim):
    people = sim.ann, sim.ben, sim.cat, sim.dan
    result = await play_one(sim, *people, variant="teams")
    for person in reversed(people):
        await sim.tap(person, "Play again", result)
    teams = {seat.player: seat.team for seat in (await sim.context()).table.seats}
    assert teams == {1: "red", 2: "blue", 3: "red", 4: "blue"}


async def test_only_what_the_host_never_chose_follows_the_settings(sim):
    for options, stack in (({}, 200), ({"stack": 500}, 500), ({"target": 4000}, None)):
        await sim.slash(sim.owner, "hazard-setup set", stack=500)
        await sim.start(sim.ann, sim.ben, begin=False, **options)
        await sim.slash(sim.ann, "hazard end")
        result = sim.newest
        await sim.slash(sim.owner, "hazard-setup set", stack=200)
        await sim.tap(sim.ann, "Play again", result)
        # Eight stacks of 200 could not reach that target, so there the old stack stays.
        assert (await sim.context()).table.options.stack == (stack or 500)
        await sim.slash(sim.ann, "hazard end")


async def test_another_evening_starts_its_own_score(sim):
    await play_one(sim, sim.ann, sim.ben)
    await sim.env.advance_time(24 * 3600)
    await sim.tap(sim.ann, "Play again")
    assert "Tonight" not in sim.screen


async def test_someone_alone_can_stop_at_the_lobby_to_change_the_rules(sim):
    await play_one(sim, sim.ann, computers=1)
    await sim.tap(sim.ann, "Change the rules")
    await sim.choose(sim.ann, "How the main is set", "seven")
    assert "Tonight: Ann 1" in text_of(sim.newest)
