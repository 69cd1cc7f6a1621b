"""A start is no reason to greet anyone."""

from datetime import UTC, datetime

from tests.rig.stand_in import until


async def test_a_start_with_a_thousand_old_servers_welcomes_only_a_new_one_and_once(discord):
    for _ in range(1000):
        discord.add_channel()
    new = discord.add_channel()  # last, so that the bot has seen them all when it posts
    new.server.joined_at = datetime.now(UTC).isoformat()

    async with discord.logged_in():
        await until(lambda: new.public, seconds=40)
        await discord.quiet()
    newer = discord.add_channel()
    newer.server.joined_at = new.server.joined_at
    async with discord.logged_in():
        await until(lambda: newer.public, seconds=40)
        await discord.quiet()

    posts = [call.channel for call in discord.calls if call.channel]
    assert posts == [new, newer]
