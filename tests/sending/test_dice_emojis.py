"""The dice emojis of the real `hazard run`, when Discord is slow with them or refuses them."""

import signal

import pytest

from tests.rig.players.party import Party
from tests.rig.stand_in import until
from tests.rig.stand_in.faults import Fail, Hang
from tests.rig.stand_in.rate_limits import LIMITS


def is_upload(call):
    return call.name == "upload_emoji"


async def play_a_round(discord, database):
    """Return the text of its settlement."""
    party = Party(discord, database, 2)
    await party.open(rounds=1)
    await party.play_out(False)
    await until(lambda: discord.channel.public[-1].controls("again"))
    return next(m.text for m in reversed(discord.channel.public) if m.controls("check-dice"))


async def test_a_second_start_finds_them_and_only_the_chart_is_a_file(
    discord, database, monkeypatch
):
    monkeypatch.setitem(LIMITS, "upload_emoji", LIMITS["upload_emoji"]._replace(seconds=0.1))
    async with discord.logged_in():
        await until(lambda: len(discord.emojis) == 6)
    async with discord.logged_in():
        settled = await play_a_round(discord, database)
    assert settled.count("<:hazard_die_") >= 2
    assert (len(discord.named("list_emojis")), len(discord.named("upload_emoji"))) == (2, 6)
    assert {name for call in discord.calls for name in call.files} == {"stacks.png"}


async def test_a_stop_in_the_middle_of_an_upload_is_no_failure(discord):
    hang = discord.inject(Hang(is_upload))
    async with discord.logged_in() as bot:
        await until(lambda: hang.caught)
        assert await bot.stop(signal.SIGTERM) == 0
    assert "WARNING" not in bot.log


@pytest.mark.parametrize("refused", [False, True], ids=["hung", "refused"])
async def test_play_does_not_wait_for_them(discord, database, refused):
    fault = discord.inject(Fail(is_upload, 99, 400, 30008) if refused else Hang(is_upload))
    async with discord.logged_in() as bot:
        settled = await play_a_round(discord, database)
    assert (len(fault.caught), "<:hazard_die_" in settled) == (1, False)
    assert ("Dice are numbers" in bot.log, "Traceback" in bot.log) == (refused, False)
