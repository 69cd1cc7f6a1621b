"""A kick removes someone from wherever they play, and keeps them out."""

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import private, private_message


async def kick(sim, person):
    return await sim.slash(sim.mod, "hazard-mod kick", player=person, reason="rowdy")


async def side_bet(sim, person):
    return private(await sim.slash(person, "side-bet", on="main", amount="2"))


async def test_someone_on_the_rail_is_kept_from_it_and_from_a_seat_and_their_stake_stands(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await side_bet(sim, sim.cat)
    assert "not seated" in private(await kick(sim, sim.dan))
    await kick(sim, sim.cat)
    assert "**Mod** removed **Cat** from the game.\n“rowdy”" in sim.told
    assert "removed you" in await side_bet(sim, sim.cat)
    assert "removed you" in private(await sim.slash(sim.cat, "hazard join"))
    await sim.env.advance_time(15)
    sim.dice.load(7)
    await sim.slash(sim.ann, "roll")
    assert sim.holdings(sim.cat) == [(5001, 0)]
    await sim.slash(sim.mod, "hazard-mod end", reason="late")
    assert ("Game over" in sim.screen, "Cat ·" in sim.screen) == (True, False)


async def test_someone_who_has_left_the_table_can_be_kept_from_its_rail(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, variant="gaming-house")
    await sim.slash(sim.cat, "hazard leave")
    await kick(sim, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    assert "removed you" in await side_bet(sim, sim.cat)


async def test_someone_on_a_nights_card_is_taken_off_it_and_kept_off(sim):
    await sim.slash(sim.mod, "hazard-night open")
    await sim.slash(sim.ben, "hazard-night join")
    assert "Ben" in sim.told
    await kick(sim, sim.ben)
    assert "**Mod** removed **Ben** from night 1.\n“rowdy”" in sim.told
    assert "removed you from this night" in private(await sim.slash(sim.ben, "hazard-night join"))
    assert sim.told.count("Ben") == 1
    assert "not playing in this night" in private(await kick(sim, sim.ben))


async def test_being_forgotten_is_no_way_back_onto_a_nights_card(sim):
    await sim.slash(sim.mod, "hazard-night open")
    await sim.slash(sim.ben, "hazard-night join")
    await kick(sim, sim.ben)
    await sim.tap(sim.ben, "Confirm", private_message(await sim.slash(sim.ben, "hazard forget-me")))
    assert "removed you from this night" in private(await sim.slash(sim.ben, "hazard-night join"))
    await sim.slash(sim.mod, "hazard-night cancel", reason="rain")
    await sim.slash(sim.mod, "hazard-night open")
    assert "on the card" in private(await sim.slash(sim.ben, "hazard-night join"))


async def test_a_nights_player_is_removed_from_the_hall_during_a_heat_and_between_stages(sim):
    night = SimulatedNight(sim, 9)
    await night.open(variant="classic", rounds=3)
    heat = night.record["stages"][0][0]
    seated = sim.people[int(heat["players"][0])]
    await kick(sim, seated)
    assert "from the game" in night.screen(heat["channel"])
    await night.play_stage()
    through = [user for heat in night.record["stages"][0] for user in heat["through"]]
    await kick(sim, sim.people[int(through[0])])
    assert "from night 1" in sim.told
    await sim.env.advance_time(61)
    [final] = night.record["stages"][1]
    assert sorted(final["players"]) == sorted(through[1:])


async def test_whoever_is_kicked_from_a_night_is_kept_from_its_finals_rail(sim):
    night = SimulatedNight(sim, 10)
    await night.open(begin=False, rounds=1)
    await kick(sim, from_card := night.guests[0])
    await sim.slash(sim.mod, "hazard-night begin")
    await kick(sim, from_heat := night.guests[1])
    await night.play_stage()
    through = {int(user) for heat in night.record["stages"][0] for user in heat["through"]}
    once_out, onlooker, *_ = (guest for guest in night.guests[2:] if guest.id not in through)
    await kick(sim, once_out)
    await sim.tap(
        from_heat, "Confirm", private_message(await sim.slash(from_heat, "hazard forget-me"))
    )
    await sim.restart()
    await sim.env.advance_time(61)
    await night.gather(sim.channel.id)
    context = await sim.context()
    seats = {s.player: sim.people[context.people[s.player].user] for s in context.table.seats}
    await sim.round(seats.pop(context.table.round.caster), dict.fromkeys(seats.values(), 10), 4)

    for kicked in (from_card, from_heat, once_out):
        assert "removed you from this night" in await side_bet(sim, kicked)
    await side_bet(sim, onlooker)
    assert len((await sim.context()).table.round.side_bets) == 1


async def test_someone_invited_to_a_rematch_is_kept_out_and_not_waited_for(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 7)
    await sim.tap(sim.ann, "Play again")
    await kick(sim, sim.ben)
    assert "removed you" in private(await sim.slash(sim.ben, "hazard join"))
    await sim.slash(sim.cat, "hazard join")
    assert (await sim.context()).table.round
    assert sim.holdings(sim.ben) == [(4990, 0)]


async def test_a_void_reverses_a_rail_bet_in_the_purse_of_someone_since_kicked(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await side_bet(sim, sim.cat)
    await sim.env.advance_time(15)
    sim.dice.load(7)
    await sim.slash(sim.ann, "roll")
    await kick(sim, sim.cat)
    await sim.void(round=1)
    assert sim.holdings(sim.ann, sim.cat) == [(4500, 500), (5000, 0)]
