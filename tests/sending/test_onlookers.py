"""A crowd at the rail of one table."""

import asyncio

from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.messages import EPHEMERAL
from tests.rig.stand_in.world import Person

CROWD = 30


async def test_thirty_taps_in_a_second_are_all_answered_within_the_limits(
    discord, hazard, database
):
    party = Party(discord, database)
    await party.set_up(bet_seconds=120)
    await party.begin(variant="gaming-house", rounds=0, max_bet=100)
    while party.position.phase != "throwing":
        await party.move()
    table = await party.until(
        lambda: next((m for m in party.channel.public if m.controls("side-bet")), None)
    )
    await discord.quiet()
    discord.delay, backs, taps = 0.1, table.controls("side-bet"), []
    discord.calls.clear()

    for n in range(CROWD):
        taps.append(await discord.click(Person(f"onlooker {n}"), table, backs[n % len(backs)]))
        await asyncio.sleep(0.9 / CROWD)

    def has_receipt(tap):
        return any(c.drawing.get("flags") == EPHEMERAL and c.status == 200 for c in tap.calls)

    await until(lambda: all(map(has_receipt, taps)))
    await discord.quiet()
    assert [call for call in discord.calls if call.status >= 400] == []
    assert len(export(DATABASE)["rounds"][-1]["side_bets"]) == CROWD
    assert "The rail: 16 back" in table.text
    assert "14 back" in table.text
