"""Deleting a private reply touches nothing else, and nothing waits for it."""

from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang
from tests.rig.stand_in.world import Person


def is_delete(call):
    return call.name == "delete_original"


async def test_the_table_is_never_what_is_deleted_and_a_slow_delete_holds_up_no_move(
    discord, hazard, database
):
    party, onlooker = Party(discord, database), Person("onlooker")
    await party.set_up(bet_seconds=120)
    await party.begin(variant="gaming-house", rounds=0, max_bet=100)
    while party.position.phase != "throwing":
        await party.move()
    table = await party.until(
        lambda: next((m for m in party.channel.public if m.controls("side-bet")), None)
    )

    def shown_to_onlooker():
        messages = party.channel.messages.values()
        return [m for m in messages if m.private and m.answers.person is onlooker]

    async def back():
        """Its response edits the table, which is then its `@original`. Its receipt follows."""
        tap = await discord.click(onlooker, table, table.controls("side-bet")[0])
        await until(lambda: any(message.answers is tap for message in shown_to_onlooker()))
        assert tap.original is table

    await back()
    slow = discord.inject(Hang(is_delete))
    await back()
    await until(lambda: slow.caught)
    failed = discord.inject(Fail(is_delete, status=401, code=50027))
    await back()
    await until(lambda: failed.caught)
    await back()
    await until(lambda: len(shown_to_onlooker()) == 3)
    slow.end()
    await until(lambda: len(shown_to_onlooker()) == 2)  # the newest, and the one that failed
    assert table in party.channel.public
    assert all(call.path["message"].isdigit() for call in discord.calls if is_delete(call))
