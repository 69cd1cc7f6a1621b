"""Work that nobody sees until it stops: refunds, pruning, and noticing what has gone."""

from bot.answering.throttle import BURST
from tests.rig.simulator import controls_of, private, private_message

DAY = 24 * 3600


async def test_moves_that_a_table_waits_for_cost_nothing_at_the_throttle(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 4, *[5] * BURST, 4)
    assert sim.holdings(sim.ann) == [(4500, 510)]


async def test_opening_a_table_prunes_only_requests_and_previews_over_a_day_old(sim):
    def kept(db):
        tables = "interactions", "previews"
        return [{id_ for (id_,) in db.execute(f"SELECT id FROM {table}")} for table in tables]

    async def preview():
        asked = await sim.slash(sim.mod, "hazard-mod void", reason="cocked", round=1)
        return private_message(asked)

    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await preview()
    old = await sim.bot.database.read(kept)
    await sim.env.advance_time(DAY - 60)
    recent = await preview()
    await sim.slash(sim.cat, "daily")
    both = await sim.bot.database.read(kept)
    await sim.env.advance_time(120)

    await sim.slash(sim.dan, "hazard start")

    for then, since, now in zip(old, both, await sim.bot.database.read(kept), strict=True):
        assert set() < then < since
        assert now & since == since - then
    await sim.tap(sim.mod, "Confirm", recent)
    assert sim.holdings(sim.ann) == [(5000, 0)]


async def test_a_deleted_thread_throws_the_round_out_and_returns_stacks(sim):
    parent = sim.channel
    thread = sim.env.backend.create_thread(parent.id, "snug", sim.ann.id)
    await sim.env.settle()
    [sim.channel] = parent.threads
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    sim.dice.load(7)
    where = {"id": thread.id, "guild_id": sim.server.id, "parent_id": parent.id}
    sim.env.backend.emit("THREAD_DELETE", {k: str(v) for k, v in where.items()} | {"type": 11})
    await sim.env.settle()
    assert sim.holdings(sim.ann, sim.ben) == [(4990, 0), (5010, 0)]


async def test_a_tap_on_a_button_that_has_left_its_message_is_answered(sim):
    await sim.start(sim.ann, sim.ben)
    message, seven = sim.newest, controls_of(sim.newest)["7"]
    await sim.tap(sim.ann, "7")
    [since] = [posted for posted in sim.public if posted.id == message.id]
    assert seven not in controls_of(since).values()
    before = (await sim.context()).table
    assert "earlier turn" in private(await sim.press_old(sim.ann, seven, message))
    assert (await sim.context()).table == before
