"""What each person is told in private suits where they stand."""

import pytest

from tests.rig.simulator import controls_of, private, private_message


async def suggested(sim, person, on, typed):
    choices = await person.autocomplete(sim.channel, "side-bet", "amount", typed, on=on)
    return [choice["name"] for choice in choices]


async def to_last_orders(sim):
    """Ann 530 covers Ben's 100 of 490 and Cat's 70 of 480, and needs 5 before 7."""
    await sim.start(sim.ann, sim.ben, sim.cat, variant="gaming-house", rounds=6)
    for stakes in ((4, 10), (3, 5), (3, 5)):
        await sim.round(sim.ann, dict(zip((sim.ben, sim.cat), stakes, strict=True)), 7)
    await sim.round(sim.ann, {sim.ben: 100, sim.cat: 70}, 5)


async def test_at_last_orders_a_side_bet_says_where_each_number_would_leave_you(sim):
    await to_last_orders(sim)
    first, *_, skip = await suggested(sim, sim.ben, "chance", "200")
    assert first == "200: bet 200 → If 5 comes: 2nd, with 690. If 7 comes: 2nd, with 390."
    assert skip.endswith(
        "no side bet this round → If 5 comes: 3rd, with 390. If 7 comes: 1st, with 590."
    )

    told = private(await sim.slash(sim.ben, "side-bet", on="chance", amount="160"))
    assert told.endswith("If 5 comes: 2nd, with **630**.\nIf 7 comes: 2nd, with **430**.")
    # Ben's side bet counts in Cat's places.
    told = private(await sim.slash(sim.cat, "side-bet", on="chance", amount="120"))
    assert told.endswith("If 5 comes: 3rd, with **590**.\nIf 7 comes: tied 1st, with **430**.")

    await sim.env.advance_time(10)
    sim.dice.load(5)
    await sim.slash(sim.ann, "roll")
    assert [stack for _, stack in sim.holdings(sim.ann, sim.ben, sim.cat)] == [700, 630, 590]


async def test_the_rail_has_no_place_to_play_for(sim):
    await to_last_orders(sim)
    assert (await suggested(sim, sim.dan, "chance", "10"))[0] == "10: back 5 with 10, to win 15"
    assert "If 5 comes" not in private(
        await sim.slash(sim.dan, "side-bet", on="chance", amount="10")
    )


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_bet_from_the_rail_that_is_withdrawn_has_a_receipt(sim, by_button):
    await sim.start(sim.ann, sim.ben, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10}, 5)
    await sim.slash(sim.cat, "side-bet", on="chance", amount="50")
    if by_button:
        result = await sim.tap(sim.cat, "No side bet")
    else:
        result = await sim.slash(sim.cat, "side-bet", on="chance", amount="skip")
    assert private(result) == "Your side bet is off, and **50** is back in your purse."
    assert sim.holdings(sim.cat) == [(5000, 0)]


async def test_a_leaver_is_told_of_their_bet_only_if_they_have_one(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 0, sim.dan: 10}, 5)
    assert "Your bet stands" in private(await sim.slash(sim.ben, "hazard leave"))
    told = private(await sim.slash(sim.cat, "hazard leave"))
    assert told == "You will leave when this round is settled."


async def test_a_caster_and_their_teammate_are_each_told_why_they_cannot_bet(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, variant="teams")
    await sim.slash(sim.ann, "main", number=7)
    assert private(await sim.tap(sim.ann, "Max")).startswith("You are throwing this round")
    assert private(await sim.tap(sim.cat, "Max")).startswith("Your teammate is throwing")


@pytest.mark.parametrize(
    ("variant", "advice"),
    [("classic", "play in the next one"), ("gaming-house", "side bets from your purse")],
)
async def test_a_player_who_is_out_is_told_of_the_rail_where_there_is_one(sim, variant, advice):
    await sim.start(sim.ann, sim.ben, sim.cat, variant=variant, stack=40, max_bet=20)
    for _ in range(2):
        await sim.round(sim.ann, {sim.ben: 20, sim.cat: 1}, 7)
    await sim.slash(sim.ann, "main", number=7)
    assert advice in private(await sim.slash(sim.ben, "bet", amount="5"))
    assert private(await sim.slash(sim.ben, "hazard leave")) == "You have left the game."


async def test_a_late_joiner_is_told_when_they_play(sim):
    await sim.start(sim.ann, sim.ben, rounds=2)
    await sim.slash(sim.ann, "main", number=7)
    assert "You play from the next round" in private(await sim.slash(sim.cat, "hazard join"))
    assert "play from the next round" in private(await sim.tap(sim.cat, "Max"))
    await sim.slash(sim.ben, "bet", amount="5")
    sim.dice.load(7)
    await sim.slash(sim.ann, "roll")

    assert "You are seated" in private(await sim.slash(sim.mod, "hazard join"))  # in time to play
    await sim.slash(sim.ann, "hazard bench", player=sim.cat)
    await sim.slash(sim.ann, "main", number=7)
    assert "it is the last" in private(await sim.tap(sim.cat, "Max"))
    assert "The game ends with this round" in private(await sim.slash(sim.dan, "hazard join"))
    assert "Join" not in controls_of(private_message(await sim.tap(sim.dan, "More…")))
    assert sim.holdings(sim.dan) == [None]


async def test_a_target_is_not_called_unreachable_where_the_house_could_pay_it(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house", target=1500, begin=False)
    told = private(await sim.slash(sim.ann, "hazard begin"))
    assert told.startswith("The target of 1,500 is more than the 1,000 counters that 2 seats bring")
