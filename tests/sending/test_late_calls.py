"""A call that takes effect long after we stopped waiting for it undoes nothing for good."""

import asyncio

import pytest

from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.players.party import TURNS, Party
from tests.rig.players.persistent import NightPlayers
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Hang, HangThenFail, HangThenLoseAnswer


async def test_a_hung_post_that_a_tap_overtakes_is_found_and_deleted(discord, database, fast_bot):
    party = Party(discord, database)
    async with fast_bot(speed=2):
        await party.open()
        slow = discord.inject(HangThenLoseAnswer(lambda c: c.name == "post" and c.offers("main")))
        await party.tap(party.host, "begin")
        unheard = await party.shown("main")
        await asyncio.sleep(4)
        await party.tap(party.awaited[0], "main")
        assert await party.shown("bet") is not unheard
        slow.end()

        await until(lambda: unheard not in party.channel.public and len(party.live_tables) == 1)


async def test_a_role_that_is_given_late_is_still_taken_back(discord, database, fast_bot):
    prize = discord.channel.server.add_prize()
    late = discord.inject(Hang(lambda call: call.name == "give_role"))
    async with fast_bot():
        for earlier in range(2):
            players = NightPlayers(discord, database, discord.channel, 4)
            players.number = earlier
            await players.open(rounds=1, variant="classic", role=prize)
            await players.play()
        await asyncio.sleep(70)  # by when both nights' calls have been given up, and tried again
        late.end()

        champion = int(export(DATABASE)["nights"][1]["champion"])
        await until(lambda: late.caught[0].status and prize.holders == {champion})


@pytest.mark.parametrize("fault", [HangThenLoseAnswer, HangThenFail], ids=["arrived", "lost"])
async def test_a_kill_while_a_table_answers_a_command_leaves_it_there_once(
    discord, database, fault
):
    party = Party(discord, database)
    async with discord.logged_in() as bot:
        await party.type(party.host, "leaderboard")  # a public response, but to something else
        slow = discord.inject(fault(lambda call: call.name == "respond" and call.offers("join")))
        start = await discord.slash(party.host, party.channel, "hazard start")
        await until(lambda: slow.caught and (fault is HangThenFail or start.original))
        await party.type(party.people[1], "leaderboard")
        await bot.kill()
    slow.end()
    others = [message for message in party.channel.public if message is not start.original]
    async with discord.logged_in():
        await until(lambda: discord.named("edit"))
        await discord.quiet()
    [table] = party.live_tables
    assert (table is start.original, len(others)) == (fault is HangThenLoseAnswer, 2)
    assert set(party.channel.public) == {table, *others}


async def test_a_card_that_a_late_edit_spoils_is_mended_after_a_kill(discord, database, fast_bot):
    players = NightPlayers(discord, database, discord.channel, 1)
    late = discord.inject(Hang(lambda call: call.name == "edit" and call.says("Entered, 1 of")))
    async with fast_bot(speed=2) as bot:
        await players.open()
        await discord.quiet()
        [card] = players.cards
        await players.tap(*players.people, discord.channel, "night-join")
        await until(lambda: late.caught)
        await players.cancel()
        await until(lambda: not card.controls())
        await asyncio.sleep(2)
        await bot.kill()
    late.end()
    await until(card.controls)

    async with fast_bot(speed=2):
        await until(lambda: not card.controls())


async def test_a_late_failure_does_not_stop_the_next_rounds_clock(discord, database, fast_bot):
    party = Party(discord, database)
    async with fast_bot(speed=2):
        await party.set_up(turn_seconds=10)
        [bettor] = await party.open_betting()
        hang = discord.inject(HangThenFail(lambda c: c.name == "edit" and c.offers(*TURNS)))
        await party.type(bettor, "bet", amount="max")
        await until(lambda: hang.caught and party.position.bets)
        await party.type(party.awaited[0], "roll", until_settled=True)
        await party.shown("main")
        hang.end()
        await party.until(lambda: any(party.position.misses.values()))
