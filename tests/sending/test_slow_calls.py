"""A call that is slow, hangs or loses its answer holds up no player, and leaves one true table."""

import asyncio
import re

import pytest

from tests.rig.players.party import TURNS, Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer
from tests.rig.stand_in.interactions import POST

pytestmark = pytest.mark.usefixtures("dice_uploaded", "hazard")


def draws_the_table(call):
    return call.offers(*TURNS)


def on_screen(party):
    """What each live table says, but for its countdown."""
    return [re.sub(r"<t:\d+:R>", "", table.text) for table in party.live_tables]


async def test_seven_bets_at_once_are_each_answered_directly_and_drawn_together(discord, database):
    party = Party(discord, database, 8)
    stakes = dict(zip(await party.open_betting(stack=500, max_bet=50), range(31, 38), strict=True))
    discord.delay, before = 0.5, len(discord.calls)

    bets = await asyncio.gather(*(party.type(p, "bet", amount=str(n)) for p, n in stakes.items()))
    await party.until(lambda: len(party.position.bets) == 7)
    await party.shown("roll")
    await discord.quiet()

    assert [(bet.calls[0].status, bet.response["type"]) for bet in bets] == [(200, POST)] * 7
    assert sum(map(draws_the_table, discord.calls[before:])) <= 2
    (table,) = on_screen(party)
    assert set(stakes.values()) <= set(map(int, re.findall(r"\d+", table)))


async def test_play_goes_on_past_an_edit_that_hangs(discord, database):
    party = Party(discord, database, 4)
    first, *others = await party.open_betting()
    hang = discord.inject(Hang(draws_the_table))
    await discord.slash(first, party.channel, "bet", amount="5")
    await until(lambda: hang.caught)

    for person in others:
        await party.tap(person, "bet")
    await party.until(lambda: len(party.position.bets) == 3)
    await party.move()  # the caster's Roll, which has to be on screen
    await party.shown()
    assert hang.caught[0].status is None

    hang.end()
    await discord.quiet()
    await party.until(lambda: len(party.live_tables) == 1 and party.control(*TURNS))


@pytest.mark.parametrize(
    ("way", "status"),
    [("respond", 502), ("post", 503)],  # discord.py tries again only after a 502
)
async def test_a_post_whose_answer_is_lost_leaves_one_live_table(discord, database, way, status):
    party = Party(discord, database)
    if way == "post":
        discord.inject(Fail(lambda call: call.name == "respond", status=404, code=10062))
    lost = discord.inject(LoseAnswer(lambda c: c.name == way and c.offers("join"), status=status))

    await discord.slash(party.host, party.channel, "hazard start")
    await until(lambda: lost.caught)
    await discord.quiet(3)  # longer than the wait before a second try

    assert (lost.caught[0].status, len(party.live_tables)) == (status, 1)
    party.game = database.latest_game(party.channel)
    await party.type(party.people[1], "hazard join")
    await party.type(party.host, "hazard begin")
    await party.shown("main")
    await discord.quiet()
    assert [bool(table.controls("main")) for table in party.live_tables] == [True]


async def test_moves_under_way_are_shown_before_the_bot_stops(discord, hazard, database):
    party = Party(discord, database, 3)
    bettors = await party.open_betting()
    discord.delay = 1

    bets = [await discord.slash(person, party.channel, "bet", amount="5") for person in bettors]
    await until(lambda: len(party.position.bets) == 2)
    assert await hazard.stop() == 0

    assert all(bet.response for bet in bets)
    assert [bool(table.controls("roll")) for table in party.live_tables] == [True]
