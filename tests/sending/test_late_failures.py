"""A call that fails late, or fails having worked, spoils nothing that came after it."""

import pytest

from tests.rig.players.party import TURNS, Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang, HangThenFail, LoseAnswer

pytestmark = pytest.mark.usefixtures("hazard")


def edits_the_table(call):
    return call.name == "edit" and call.offers(*TURNS)


async def test_a_late_failure_does_not_stop_the_next_rounds_clock(discord, database):
    party = Party(discord, database)
    await party.set_up(turn_seconds=10)
    [bettor] = await party.open_betting()
    hang = discord.inject(HangThenFail(edits_the_table))
    await party.type(bettor, "bet", amount="max")
    await until(lambda: hang.caught and party.position.bets)
    await party.type(party.awaited[0], "roll", until_settled=True)
    await party.shown("main")
    hang.end()
    await party.until(lambda: any(party.position.misses.values()))


async def test_the_result_does_not_wait_for_an_edit_that_hangs(discord, database):
    party = Party(discord, database, 3)
    bettor, _ = await party.open_betting()
    await party.type(bettor, "bet", amount="5")
    await discord.quiet()  # so that discord.py knows the route's limit, and allows a second call
    hang = discord.inject(Hang(edits_the_table))
    await party.type(bettor, "bet", amount="6")
    await until(lambda: hang.caught)
    await party.type(party.host, "hazard end")
    await party.until(lambda: not party.live_tables)
    assert hang.caught[0].status is None


@pytest.mark.parametrize("next_move", ["tap", "hazard table"])
async def test_a_post_that_arrived_unheard_is_not_doubled_by_the_next_move(
    discord, database, next_move
):
    party = Party(discord, database)
    await party.open()
    lost = discord.inject(LoseAnswer(lambda c: c.name == "post" and c.offers("main"), status=503))
    await party.tap(party.host, "begin")
    await until(lambda: lost.caught and lost.caught[0].status)
    if next_move == "tap":
        await party.tap(party.awaited[0], "main")
    else:
        await party.type(party.host, next_move)
    await discord.quiet(3)
    assert len(party.live_tables) == 1
    assert party.control(*TURNS)


async def test_a_table_that_cannot_be_edited_is_replaced_once(discord, database):
    party = Party(discord, database, 3)
    await party.open()
    await party.tap(party.host, "begin")  # so that the round is a channel's post, with a nonce
    await party.move()
    old = await party.shown("bet")
    refused = discord.inject(Fail(edits_the_table, times=99, status=400, code=50083))
    await party.type(party.awaited[0], "bet", amount="5")
    await party.until(lambda: party.live_tables and old not in party.live_tables)
    await discord.quiet()
    assert (len(party.live_tables), len(refused.caught)) == (1, 1)


async def test_old_tables_are_all_deleted_however_far_behind_the_deleting_falls(discord, database):
    discord.limits = None  # or the limit holds back refusals until after the fault has ended
    party = Party(discord, database)
    await party.begin()
    await party.shown()
    await discord.quiet()
    refusing = discord.inject(Fail(lambda call: call.name == "delete", times=1000))

    async def move_the_table_down():
        asked = await party.type(party.host, "hazard table")
        await party.until(lambda: asked.calls[0].status)

    for _ in range(15):
        await move_the_table_down()
    await discord.quiet()
    assert len(party.live_tables) == 16

    refusing.end()
    await move_the_table_down()

    await party.until(lambda: len(party.live_tables) == 1)
