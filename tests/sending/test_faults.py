"""Discord's longest waits and oddest refusals, each of which once froze or ended a game."""

import asyncio
from itertools import pairwise
from math import inf

import pytest

from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.players.persistent import NightPlayers, TablePlayers
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import DeletePost, Fail, Hang, RateLimit


@pytest.fixture
def players(discord, database):
    return NightPlayers(discord, database, discord.channel, 9)


async def first_card(players):
    await players.open(rounds=1)
    [card] = await until(lambda: players.cards)
    return card


async def move_table_down(discord, host):
    before = discord.channel.public[-1]
    await discord.slash(host, discord.channel, "hazard table")
    await until(lambda: discord.channel.public[-1] != before)


@pytest.mark.parametrize(
    "fault",
    [lambda chooses: Hang(chooses, inf), lambda chooses: RateLimit(chooses, 3600, code=20028)],
    ids=["hangs", "gets a 429 of an hour"],
)
async def test_a_card_whose_edit_is_held_up_is_posted_afresh(discord, fast_bot, players, fault):
    async with fast_bot():
        card = await first_card(players)
        discord.inject(fault(lambda call: call.name == "edit" and call.message is card))
        await players.tap(players.people[0], players.channel, "night-join")

        await until(lambda: ["player0" in m.text for m in players.cards if m != card] == [True])
        await until(lambda: card not in players.cards)


async def test_a_night_goes_on_while_no_edit_of_a_card_returns(discord, fast_bot, players):
    async with fast_bot():
        await first_card(players)
        discord.inject(Hang(lambda call: call.name == "edit" and call.says("Entered, "), inf))
        await players.play(until=lambda night: night.stages)
        await until(lambda: players.brackets and len(discord.channel.server.threads) == 2)
        await players.cancel()
        await until(lambda: discord.channel.saying("🌙 The night is off"))
        await first_card(players)


async def test_a_thread_that_must_wait_is_told_of_and_waited_for(discord, fast_bot, players):
    # Longer than any pause of the bot's own.
    limit = discord.inject(RateLimit(lambda call: call.name == "open_thread", 80))
    threads = discord.channel.server.threads
    async with fast_bot():
        await players.open(rounds=1)
        await players.play(until=lambda night: night.stages)
        [bracket] = await until(lambda: discord.channel.saying("Discord is making me wait"))
        assert (players.brackets, threads) == ([bracket], [])

        await until(lambda: len(threads) == 2 and all(t.public for t in threads), seconds=50)
        await until(lambda: not discord.channel.saying("Discord is making me wait"))
    assert len(limit.caught) <= 2  # one for each heat
    assert export(DATABASE)["nights"][0]["state"] == "running"


@pytest.mark.parametrize("has_log", [True, False], ids=["the log channel", "the opener"])
async def test_a_card_that_keeps_being_deleted_is_posted_three_times_and_someone_is_told(
    discord, fast_bot, players, has_log
):
    home, opener = discord.channel, players.moderator
    log = discord.add_channel(home.server, name="log")
    deleter = discord.inject(DeletePost(lambda call: call.channel is home, inf))
    async with fast_bot(speed=20):
        if has_log:
            asked = await discord.slash(opener, home, "hazard-setup set", log_channel=log)
            await until(lambda: asked.calls)
        await players.open()
        told = log if has_log else discord.direct(opener)
        await until(lambda: told.saying(f"<#{home.id}>"))
        await asyncio.sleep(70)  # longer than any rest

    first, second = (later.began - call.began for call, later in pairwise(deleter.caught))
    assert 0 < first < second
    assert len(log.saying(f"<#{home.id}>") + discord.direct(opener).public) == 1


async def test_many_deletes_in_one_channel_hold_up_no_other(discord, database, fast_bot):
    others = [discord.add_channel() for _ in range(30)]
    players = TablePlayers(discord, database, discord.channel, 1)
    host, home = players.people[0], discord.channel

    def is_delete(call):
        return call.name == "delete"

    async with fast_bot(speed=4):
        await players.insist(lambda: home.public, lambda: players.type(host, home, "hazard start"))
        failing = discord.inject(Fail(is_delete, inf))
        while len(home.public) < 45:
            await move_table_down(discord, host)
        failing.end()
        deletes = discord.inject(Hang(is_delete, inf, seconds=1.5))
        await move_table_down(discord, host)  # which has them all tried again
        await until(lambda: deletes.caught)

        # Each of these keeps its slot for a while, so they need many at once.
        cards = discord.inject(Hang(lambda call: call.name == "post", inf))
        for channel in others:
            await discord.slash(channel.server.owner, channel, "hazard-night open")
        await until(lambda: len(cards.caught) >= len(others))
        began = cards.caught[0].began
        assert sum(call.began > began for call in deletes.caught) <= 4
        assert len(home.public) > 30  # so the queue was long throughout


async def test_a_new_application_posts_the_old_ones_messages_afresh(discord, database, fast_bot):
    table = TablePlayers(discord, database, discord.add_channel(), 2)
    night = NightPlayers(discord, database, discord.channel, 4)
    async with fast_bot():
        await night.open(when="in 2 days", weekly=True)
        playing = asyncio.create_task(table.play_game(rounds=3))
        await until(lambda: night.cards and any(m.controls("bet") for m in table.channel.public))
    discord.change_application()

    async with fast_bot():
        await playing
        await until(lambda: table.channel.public[-1].controls("again"))
        await until(lambda: night.cards[-1].author == discord.bot)

    assert 50005 in {call.code for call in discord.named("edit")}
    assert (database.position(1).played, night.night.state) == (3, "open")
    assert night.cards[-1].controls("night-join")


async def test_an_edit_keeps_its_mentions(discord, fast_bot, players):
    players.people = [ann, *others] = players.people[:4]
    everyone = {person.id for person in players.people}
    async with fast_bot():
        await players.open()
        await players.play(until=lambda night: night.stages)
        [table] = await until(lambda: discord.channel.saying("this is your table"))
        await players.tap(ann, discord.channel, "join")
        await until(lambda: f"<@{ann.id}>" not in table.text)

        assert (table.mentions, table.notified) == ({person.id for person in others}, everyone)


async def test_old_tables_are_all_deleted_however_far_behind_the_deleting_falls(
    discord, database, fast_bot
):
    discord.limits = None  # or the limit holds back refusals until after the fault has ended
    players, home = TablePlayers(discord, database, discord.channel, 1), discord.channel
    host = players.people[0]
    async with fast_bot():
        await players.insist(lambda: home.public, lambda: players.type(host, home, "hazard start"))
        refusing = discord.inject(Fail(lambda call: call.name == "delete", inf))
        while len(home.public) < 16:
            await move_table_down(discord, host)
        refusing.end()
        await until(lambda: len(home.public) == 1)
