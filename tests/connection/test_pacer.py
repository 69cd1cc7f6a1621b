"""Discord's global limit holds, whoever makes the calls."""

import asyncio


async def test_calls_that_took_no_slot_leave_fewer_for_the_rest(discord, client):
    """As a login's do, in the second before a restart's posts."""

    async def paced():
        async with client.pacer.slot(urgent=True):
            await client.application_info()

    await asyncio.gather(*(client.application_info() for _ in range(30)))
    await asyncio.gather(*(paced() for _ in range(40)))

    assert [call.status for call in discord.named("application")] == [200] * 71  # and the login's
