"""Work that nobody sees until it stops: refunds, pruning, and noticing what has gone."""

from bot.answering.throttle import BURST
from tests.rig.tavern import controls_of, private, private_message

DAY = 24 * 3600


async def test_moves_that_a_table_waits_for_cost_nothing_at_the_throttle(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 4, *[5] * BURST, 4)
    assert tavern.holdings(tavern.ann) == [(4500, 510)]


async def test_opening_a_table_prunes_only_requests_and_previews_over_a_day_old(tavern):
    def kept(db):
        tables = "interactions", "previews"
        return [{id_ for (id_,) in db.execute(f"SELECT id FROM {table}")} for table in tables]

    async def preview():
        asked = await tavern.slash(tavern.mod, "hazard-mod void", reason="cocked", round=1)
        return private_message(asked)

    await tavern.start(tavern.ann, tavern.ben, rounds=1)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 7)
    await preview()
    old = await tavern.bot.database.read(kept)
    await tavern.env.advance_time(DAY - 60)
    recent = await preview()
    await tavern.slash(tavern.cat, "daily")
    both = await tavern.bot.database.read(kept)
    await tavern.env.advance_time(120)

    await tavern.slash(tavern.dan, "hazard start")

    for then, since, now in zip(old, both, await tavern.bot.database.read(kept), strict=True):
        assert set() < then < since
        assert now & since == since - then
    await tavern.tap(tavern.mod, "Confirm", recent)
    assert tavern.holdings(tavern.ann) == [(5000, 0)]


async def test_a_deleted_thread_throws_the_round_out_and_returns_stacks(tavern):
    parent = tavern.channel
    thread = tavern.env.backend.create_thread(parent.id, "snug", tavern.ann.id)
    await tavern.env.settle()
    [tavern.channel] = parent.threads
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 4)
    tavern.dice.load(7)
    where = {"id": thread.id, "guild_id": tavern.server.id, "parent_id": parent.id}
    tavern.env.backend.emit("THREAD_DELETE", {k: str(v) for k, v in where.items()} | {"type": 11})
    await tavern.env.settle()
    assert tavern.holdings(tavern.ann, tavern.ben) == [(4990, 0), (5010, 0)]


async def test_a_tap_on_a_button_that_has_left_its_message_is_answered(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    message, seven = tavern.newest, controls_of(tavern.newest)["7"]
    await tavern.tap(tavern.ann, "7")
    [since] = [posted for posted in tavern.public if posted.id == message.id]
    assert seven not in controls_of(since).values()
    before = (await tavern.scene()).table
    assert "earlier turn" in private(await tavern.press_old(tavern.ann, seven, message))
    assert (await tavern.scene()).table == before
