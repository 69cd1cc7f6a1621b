from tests.rig.tavern import controls_of, private, text_of


async def play_one(tavern, *people, **options):
    """The first of them wins. Returns the result's message."""
    await tavern.start(*people, rounds=1, fixed_bet=10, **options)
    await tavern.round(people[0], {}, 7)
    return tavern.newest


async def test_one_tap_each_begins_the_next_game_and_the_evening_keeps_its_score(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    result = await play_one(tavern, ann, ben, cat)
    await tavern.tap(ben, "Play again", result)
    assert (tavern.pinged(), "Tonight: Ann 1" in tavern.screen) == ([ann, cat], True)
    await tavern.slash(tavern.dan, "hazard table")
    assert "seated" in private(await tavern.tap(ann, "Play again", result))
    assert tavern.newest.content.startswith(f"{cat.mention}:")
    tavern.dice.favour_first_seat(3)
    await tavern.tap(cat, "Join")
    assert "**Ben** to call a main" in tavern.screen
    await tavern.round(ben, {}, 7)
    assert ("Tonight: Ann 1, Ben 1" in text_of(tavern.newest), tavern.pinged()) == (
        True,
        [ann, cat],
    )


async def test_alone_with_computers_it_is_one_tap(tavern):
    await play_one(tavern, tavern.ann, computers=2)
    tavern.dice.favour_first_seat(3)
    await tavern.tap(tavern.ann, "Play again")
    assert ("7" in controls_of(tavern.newest), tavern.pinged()) == (True, [])


async def test_a_leaver_is_not_waited_for_and_a_newcomer_does_not_begin_it(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat, rounds=1, fixed_bet=10)
    await tavern.slash(cat, "hazard leave")
    await tavern.round(ann, {}, 7)
    await tavern.tap(ann, "Play again")
    await tavern.tap(tavern.dan, "Join")
    assert (await tavern.scene()).table.round is None
    await tavern.tap(ben, "Join")
    assert (len((await tavern.scene()).table.seats), tavern.live) == (3, [tavern.newest])


async def test_teams_come_back_as_they_were(tavern):
    people = tavern.ann, tavern.ben, tavern.cat, tavern.dan
    result = await play_one(tavern, *people, variant="teams")
    for person in reversed(people):
        await tavern.tap(person, "Play again", result)
    teams = {seat.player: seat.team for seat in (await tavern.scene()).table.seats}
    assert teams == {1: "red", 2: "blue", 3: "red", 4: "blue"}


async def test_only_what_the_host_never_chose_follows_the_settings(tavern):
    for options, stack in (({}, 200), ({"stack": 500}, 500), ({"target": 4000}, None)):
        await tavern.slash(tavern.owner, "hazard-setup set", stack=500)
        await tavern.start(tavern.ann, tavern.ben, begin=False, **options)
        await tavern.slash(tavern.ann, "hazard end")
        result = tavern.newest
        await tavern.slash(tavern.owner, "hazard-setup set", stack=200)
        await tavern.tap(tavern.ann, "Play again", result)
        # Eight stacks of 200 could not reach that target, so there the old stack stays.
        assert (await tavern.scene()).table.options.stack == (stack or 500)
        await tavern.slash(tavern.ann, "hazard end")


async def test_another_evening_starts_its_own_score(tavern):
    await play_one(tavern, tavern.ann, tavern.ben)
    await tavern.env.advance_time(24 * 3600)
    await tavern.tap(tavern.ann, "Play again")
    assert "Tonight" not in tavern.screen


async def test_someone_alone_can_stop_at_the_lobby_to_change_the_rules(tavern):
    await play_one(tavern, tavern.ann, computers=1)
    await tavern.tap(tavern.ann, "Change the rules")
    await tavern.choose(tavern.ann, "How the main is set", "seven")
    assert "Tonight: Ann 1" in text_of(tavern.newest)
