"""At a table, a person has one private reply at a time, so that the table stays in sight."""

from bot.answering import last_replies
from tests.rig.simulator import private, private_message, text_of


def privately_shown(sim):
    seen = {m.id: m for each in sim.people.values() for m in sim.channel.history(viewer=each)}
    return [text_of(seen[id_]) for id_ in sorted(seen) if seen[id_].flags.ephemeral]


def deletes(sim):
    return [c for c in sim.env.http_requests if c.method == "DELETE" and "/webhooks/" in c.path]


async def test_a_new_reply_or_a_move_deletes_ones_own_last_refusal_or_receipt(sim):
    ann, ben = sim.ann, sim.ben
    await sim.start(ann, ben)
    await sim.tap(ann, "7")
    table, his = sim.newest, private(await sim.slash(ben, "bet", amount="lots"))
    assert his.endswith(f"\n[Go to the table]({table.jump_url})")
    for _ in range(4):
        hers = private(await sim.tap(ann, "Max"))
    assert hers.endswith(f"\n[Go to the table]({table.jump_url})")
    assert privately_shown(sim) == [his, hers]

    menu, odds = [
        private(await sim.tap(ann, "More…")),
        private(await sim.slash(ann, "hazard odds")),
    ]
    assert privately_shown(sim) == [his, menu, odds]
    receipt = private(await sim.slash(ben, "bet", amount="5"))
    assert privately_shown(sim) == [menu, odds, receipt]
    await sim.tap(ben, "Max")
    sim.dice.load(7)
    await sim.tap(ann, "Roll")
    assert privately_shown(sim) == [menu, odds]

    for _ in range(2):
        refusal = private(await sim.slash(sim.cat, "roll"))
        await sim.cat.slash(sim.server.create_text_channel("next door"), "roll")
    assert privately_shown(sim) == [menu, odds, refusal]


async def test_the_refusals_of_other_commands_pile_up_only_where_there_is_no_table(sim):
    async def ask_twice():
        await sim.slash(sim.cat, "daily")
        await sim.slash(sim.cat, "hazard-night join")
        return private(await sim.slash(sim.cat, "hazard dispute", reason="No!", round=99))

    await ask_twice()
    assert len(kept := privately_shown(sim)) == 3
    await sim.start(sim.ann, begin=False)
    refusal = await ask_twice()
    assert privately_shown(sim) == [*kept, refusal]
    assert "Go to the table" not in refusal


async def test_a_refusal_that_its_button_has_made_into_a_record_stays(sim):
    await sim.start(sim.ann, begin=False)
    await sim.slash(sim.owner, "hazard-setup adjust", player=sim.ben, amount=-5000, reason="x")
    refusal = private_message(await sim.tap(sim.ben, "Join"))
    await sim.ben.click(refusal.message, custom_id="hazard:daily")
    await sim.tap(sim.ben, "Join")
    assert refusal.id in [message.id for message in sim.channel.history(viewer=sim.ben)]


async def test_only_so_many_tokens_are_kept_and_none_for_longer_than_it_works(sim, monkeypatch):
    monkeypatch.setattr(last_replies, "MOST_KEPT", 2)
    kept = sim.bot.get_cog("Turns").play.last_replies.kept
    for person in (sim.ann, sim.ben, sim.cat):
        await sim.slash(person, "roll")
    assert [user for _, user in kept] == [sim.ben.id, sim.cat.id]
    await sim.env.advance_time(15 * 60 - 1)
    assert kept == {}
    assert "No game is running" in private(await sim.slash(sim.cat, "roll"))
    assert deletes(sim) == []
