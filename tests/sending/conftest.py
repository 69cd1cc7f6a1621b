import pytest

from bot.drawing.dice import EMOJI_NAMES
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.world import snowflake


@pytest.fixture
def dice_uploaded(discord):
    """Or Discord is not quiet until the bot has uploaded them, which takes it nine seconds."""
    for name in EMOJI_NAMES.values():
        discord.emojis[name] = {"id": str(snowflake()), "name": name}


@pytest.fixture
def double_speed(monkeypatch):
    """For the test's clocks, and those of any bot that starts after it."""
    hurry_test(monkeypatch, 2)
