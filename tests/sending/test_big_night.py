"""A night against delay, rate limits and lost answers."""

import asyncio
from time import monotonic, time

from bot.store import file, outbox
from tests.rig.manager import export
from tests.rig.players.database import DATABASE
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Hang, LoseAnswer
from tests.rig.stand_in.rate_limits import LIMITS
from tests.rig.stand_in.world import Person


async def fill_card(discord, people, channel=None):
    channel = channel or discord.channel
    owner = channel.server.owner
    await discord.slash(owner, channel, "hazard-night open")
    [card] = await until(lambda: channel.public)
    for first in range(0, people, 20):  # few enough to be answered on a busy machine
        crowd = (Person(f"{n:03}".ljust(32, "*")) for n in range(first, min(first + 20, people)))
        taps = [await discord.click(each, card, *card.controls("night-join")) for each in crowd]
        await until(lambda taps=taps: all(tap.calls for tap in taps))
    return lambda: discord.click(owner, card, *card.controls("night-begin"))


async def begin(discord, people):
    await (await fill_card(discord, people))()


def threads(discord):
    return [channel for channel in discord.channels.values() if channel is not discord.channel]


async def test_a_night_for_200_begins_its_34_heats(discord, hazard, monkeypatch):
    # The channel's own limit would space the heats a second apart, and so hide the global one.
    monkeypatch.setitem(LIMITS, "post", LIMITS["post"]._replace(calls=100))
    discord.delay = 0.02
    await begin(discord, 200)

    await until(lambda: sum(bool(thread.public) for thread in threads(discord)) == 34, seconds=40)
    await until(lambda: discord.channel.public[-1].text.count("<#") == 34)

    assert discord.rate_limited == []
    pings = [call.body["allowed_mentions"].get("users", []) for call in discord.named("post")]
    assert sum(map(len, pings)) == len({user for users in pings for user in users}) == 200


async def test_a_night_for_25_has_its_five_heats_in_one_window(discord, hazard):
    await begin(discord, 25)
    await until(lambda: sum(bool(thread.public) for thread in threads(discord)) == 5)
    assert (discord.rate_limited, "rate limited" in hazard.log) == ([], False)


async def test_two_nights_for_200_wait_only_for_the_threads_past_fifty(
    discord, fast_bot, monkeypatch
):
    window = 120  # of Discord's 300; still too long to wait for inside a call
    monkeypatch.setitem(LIMITS, "open_thread", LIMITS["open_thread"]._replace(seconds=window))
    homes, discord.delay = [discord.channel, discord.add_channel()], 0.1
    async with fast_bot(speed=10):
        for start in [await fill_card(discord, 200, home) for home in homes]:
            await start()
        await until(lambda: all(home.saying("Discord is making me wait") for home in homes))
        assert sum(len(home.server.threads) for home in homes) == 50

        await until(lambda: len(discord.named("open_thread")) >= 68, seconds=50)
        await until(lambda: all(t.public for home in homes for t in home.server.threads))

    first, *_, last = discord.named("open_thread")[:68]
    assert window < last.began - first.began < window + 60  # so within the bucket's second window
    assert discord.rate_limited == []


async def test_a_heats_minute_starts_when_it_is_shown_and_lost_answers_double_nothing(
    discord, hazard
):
    home = discord.channel
    discord.inject(LoseAnswer(lambda call: call.name == "open_thread", status=503))
    discord.inject(LoseAnswer(lambda call: "heat 2" in str(call.body), status=503))
    slow = discord.inject(Hang(lambda call: call.name == "post" and call.channel is not home))
    await begin(discord, 9)
    await until(lambda: slow.caught and monotonic() > slow.caught[0].began + 4)
    shown = time()
    slow.end()

    late = slow.caught[0].channel
    await until(lambda: late.public and late.public[0].countdowns[0] >= shown + 59)
    await until(lambda: [len(thread.public) for thread in threads(discord)] == [1, 1])
    assert [call.code for call in discord.named("open_thread")].count(160004) == 1
    assert sum("Night 1, heat" in message.text for message in home.public) == 2
    assert [heat["game"] is not None for heat in export(DATABASE)["nights"][0]["stages"][0]] == [
        *(True, True)
    ]


async def test_a_stop_records_the_post_that_it_waited_for(discord, hazard):
    slow = discord.inject(Hang(lambda call: call.name == "post"))
    await discord.slash(discord.channel.server.owner, discord.channel, "hazard-night open")
    await until(lambda: slow.caught)
    stopping = asyncio.create_task(hazard.stop())
    await asyncio.sleep(0.5)
    slow.end()
    await stopping
    with file.reading(DATABASE) as db:
        noted = outbox.find(db, discord.channel.server.id, "night:1:card").message
    assert [noted] == [card.id for card in discord.channel.public]
