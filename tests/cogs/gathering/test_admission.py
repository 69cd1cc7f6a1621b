"""A button lets nobody open or join a table where they could not have typed the command."""

import pytest

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private


@pytest.mark.parametrize("permission", ["send_messages", "use_application_commands"])
async def test_every_way_to_a_table_is_shut_but_a_seated_player_plays_on(sim, permission):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    lacking = f"you lack **{permission.replace('_', ' ').title()}**"

    async def assert_refused(person, *ids):
        for id_ in ids:
            assert lacking in private(await sim.press_old(person, f"hazard:{id_}")), id_

    await sim.start(ann, ben, variant="gaming-house", rounds=6)
    await sim.round(ann, {ben: 10}, 4)
    sim.deny(permission, ben, cat)
    await assert_refused(cat, "join:1", "side-bet:1:1:main:2")
    await sim.press_old(ben, "hazard:side-bet:1:1:main:2")
    assert len((await sim.context()).table.round.side_bets) == 1
    await sim.slash(sim.mod, "hazard-mod end", reason="late")
    rematches = "again:1", "again:1:wait", "again:1:side-bets"
    await assert_refused(ben, "play", "play-computers:1", *rematches)
    assert (await sim.context(), sim.pinged()) == (None, [])
    await sim.tap(ann, "Play again")
    await assert_refused(ben, "play", "join:2", *rematches)
    assert sim.holdings(ben, cat) == [(5000, 0), None]


async def test_a_night_and_its_rail_are_open_where_nobody_may_post(sim):
    night = SimulatedNight(sim, 4)
    await sim.slash(sim.mod, "hazard-night open", when="in 10 minutes", variant="gaming-house")
    sim.deny("send_messages", sim.ann, *night.guests)
    for guest in night.guests:
        await sim.tap(guest, "Join", night.card)
    await sim.env.advance_time(601)
    summons = next(message for message in sim.pings if "Ready" in controls_of(message))
    for guest in night.guests:
        await sim.tap(guest, "Ready", summons)
    await sim.env.advance_time(121)
    await night.gather(sim.channel.id)
    context = await sim.context()
    caster = sim.people[context.people[context.table.round.caster].user]
    await sim.round(caster, {guest: 10 for guest in night.guests if guest != caster}, 4)
    table = (await sim.context()).table
    bet = f"hazard:side-bet:{table.game}:{table.round.number}:main:max"
    assert "from your purse" in private(await sim.press_old(sim.ann, bet))
