import pytest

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
    assert (sim.pinged(), "Wins tonight: Ann 1" in sim.screen) == ([ann, cat], True)
    await sim.slash(sim.dan, "hazard table")
    assert "seated" in private(await sim.tap(ann, "Play again", result))
    assert sim.newest.content.startswith(f"{cat.mention}:")
    sim.dice.favour_first_seat(3)
    await sim.tap(cat, "Join")
    assert "**Ben** picks the *main* number" in sim.screen
    await sim.round(ben, {}, 7)
    assert ("Wins tonight: Ann 1, Ben 1" in text_of(sim.newest), sim.pinged()) == (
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
    await sim.choose_rule(sim.ann, "How the main is set", "seven")
    assert "Wins tonight: Ann 1" in text_of(sim.newest)


async def table_of(sim):
    return (await sim.context()).table


async def test_an_older_result_acts_as_the_newest(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    older = await play_one(sim, ann, ben)
    await play_one(sim, cat, ann)
    await sim.tap(ann, "Play again", older)
    assert (sim.pinged(), "Wins tonight: Cat 1" in sim.screen) == ([cat], True)
    await sim.tap(ben, "Play again", older)
    assert len((await table_of(sim)).seats) == 2


@pytest.mark.parametrize("how", ["the button", "the button, late", "a menu"])
async def test_once_the_rules_are_being_changed_it_waits_for_begin(sim, how):
    result = await play_one(sim, sim.ann, sim.ben)
    await sim.tap(sim.ann, "Change the rules" if how == "the button" else "Play again", result)
    if how == "a menu":
        await sim.choose_rule(sim.ann, "How the main is set", "seven")
    elif how == "the button, late":
        await sim.tap(sim.ann, "Change the rules", result)
    assert "by itself" not in text_of(sim.newest)
    await sim.tap(sim.ben, "Join")
    assert (await table_of(sim)).round is None
    await sim.tap(sim.ann, "Begin")
    assert (await table_of(sim)).round


async def test_a_lobby_that_closes_unbegun_keeps_the_score_and_the_invitations(sim):
    await play_one(sim, sim.ann, sim.ben, sim.cat)
    for _ in range(2):
        await sim.tap(sim.ann, "Play again")
        await sim.env.advance_time(601)
    await sim.tap(sim.ben, "Play again")
    assert "Wins tonight: Ann 1" in text_of(sim.newest)
    assert sim.newest.content.startswith(f"{sim.ann.mention} and {sim.cat.mention}:")


@pytest.mark.parametrize("sat_down", [True, False])
async def test_whoever_leaves_the_lobby_is_neither_named_nor_waited_for(sim, sat_down):
    await play_one(sim, sim.ann, sim.ben, sim.cat)
    await sim.tap(sim.ann, "Play again")
    if sat_down:
        await sim.tap(sim.cat, "Join")
    await sim.tap(sim.cat, "Leave")
    assert "Cat" not in text_of(sim.newest)
    assert sim.newest.content.startswith(f"{sim.ben.mention}:")
    await sim.tap(sim.ben, "Join")
    assert (await table_of(sim)).round


async def test_computers_keep_their_teams(sim):
    await sim.start(sim.ann, begin=False, variant="teams", computers=2)
    await sim.slash(sim.ben, "hazard join")
    await sim.slash(sim.ann, "hazard begin")
    before = {seat.player: seat.team for seat in (await table_of(sim)).seats}
    await sim.slash(sim.ann, "hazard end")
    result = sim.newest
    for person in (sim.ben, sim.ann):
        await sim.tap(person, "Play again", result)
    assert {seat.player: seat.team for seat in (await table_of(sim)).seats} == before


async def test_computers_make_room_for_someone_who_changes_sides(sim):
    await sim.start(sim.ann, variant="teams", computers=3)
    await sim.slash(sim.ann, "hazard end")
    await sim.tap(sim.ann, "Change the rules")
    await sim.tap(sim.ann, "Join blue")
    await sim.tap(sim.ann, "Begin")
    assert (await table_of(sim)).seat(1).team == "blue"


async def test_change_the_rules_opens_at_a_stack_that_the_purse_can_pay(sim):
    await sim.start(sim.ann, sim.ben, rounds=1, stack=5000, fixed_bet=4000, target=10_000)
    await sim.round(sim.ann, {}, 7)
    said = private(await sim.tap(sim.ben, "Play again"))
    assert "your purse has 1,000. To play for less, press **Change the rules**." in said
    assert "`/daily`" in said
    await sim.tap(sim.ben, "Change the rules")
    options = (await table_of(sim)).options
    assert (options.stack, options.fixed_bet, options.target) == (1000, 800, 2000)


async def test_a_second_tap_on_the_same_button_adds_or_removes_no_second_computer(sim):
    await sim.start(sim.ann, begin=False, computers=1)
    for label, computers in (("Add computer", 2), ("Remove computer", 1)):
        tapped = controls_of(sim.newest)[label]
        for _ in range(2):
            await sim.press_old(sim.ann, tapped)
        assert len((await table_of(sim)).computers) == computers


async def test_a_classic_result_offers_the_same_game_with_side_bets(sim):
    await sim.start(sim.ann, sim.ben, rounds=1, stack=200)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.tap(sim.ben, "Again with side bets")
    await sim.tap(sim.ann, "Join")
    table = (await sim.context()).table
    assert (table.options.variant, table.options.stack) == ("gaming-house", 200)
    assert table.round
    await sim.slash(sim.ben, "hazard end")
    assert list(controls_of(sim.newest)) == ["Play again", "Change the rules"]


async def test_someone_who_asked_for_side_bets_is_not_dealt_into_classic_unawares(sim):
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    result = sim.newest
    await sim.tap(sim.ann, "Play again")
    said = private(await sim.tap(sim.ben, "Again with side bets", result))
    assert "opened without side bets. For them, its host picks **Gaming house**" in said
    assert ("Seated, 2 of 8" in sim.screen, "Begin" in controls_of(sim.newest)) == (True, True)


async def test_a_rematch_that_begins_by_itself_does_not_ask_for_begin(sim):
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.tap(sim.ann, "Play again")
    assert "👉 It begins by itself with **Ben** back." in text_of(sim.newest)
    assert "**Begin**" not in text_of(sim.newest)
