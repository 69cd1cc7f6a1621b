import asyncio
import gc
import logging
import os
import sys
from contextlib import asynccontextmanager, closing
from zlib import crc32

import pytest
from discord import Intents
from discord.http import Route
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.rig")

# Containers often turn Python's cache off. Each process that we start would then compile the bot.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000)  # as in `hazard run`

from bot.connection.client import Client  # noqa: E402
from bot.store import audit  # noqa: E402
from tests.rig.manager import open_manager, problems  # noqa: E402
from tests.rig.players.database import DATABASE, DatabaseReader  # noqa: E402
from tests.rig.rules import EVERY_COMBINATION, EVERY_PAIR, combination_name  # noqa: E402
from tests.rig.simulator import open_simulator  # noqa: E402
from tests.rig.stand_in import (  # noqa: E402
    TOKEN,
    clock,
    serve_stand_in,
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--crashes", type=int, default=4, help="How often the crash test kills the bot."
    )
    parser.addoption("--nights", type=int, default=6, help="How many random nights are played.")
    parser.addoption("--mishaps", type=int, default=8, help="How many befall the bot at home.")
    parser.addoption("--first-seed", type=int, default=0, help="Of the nights, or the mishaps.")
    parser.addoption("--deeper", type=int, default=0, help="Events to add to the exhaustive test.")
    parser.addoption("--thorough", action="store_true", help="Every case, where we take a sample.")


def pytest_generate_tests(metafunc):
    if "combination" in metafunc.fixturenames:
        combinations = EVERY_COMBINATION if metafunc.config.getoption("--thorough") else EVERY_PAIR
        metafunc.parametrize("combination", combinations, ids=combination_name)


def pytest_collection_modifyitems(items):
    """Mix the tests that wait with those that keep a core busy, in the same order every time."""

    def place(item):
        if group := item.get_closest_marker("xdist_group"):  # they share a slow fixture
            return crc32(group.args[0].encode()) / 2
        may_be_long = not {"discord", "sim"}.isdisjoint(item.fixturenames)  # so not at the very end
        return crc32(item.nodeid.encode()) * (0.85 if may_be_long else 1)

    items.sort(key=place)


def pytest_collection_finish():
    """As in `hazard run`: what is loaded by now lives for ever, and need not be looked over."""
    gc.freeze()


@pytest.fixture
def thorough(request):
    return request.config.getoption("--thorough")


@pytest.fixture(autouse=True)
def _no_owner_settings(monkeypatch, tmp_path):
    """A developer's own token and `.env` must never reach a test."""
    for name in [name for name in os.environ if name.upper().startswith(("HAZARD_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def errors():
    """The bot logs its errors and plays on, so any that a test has not taken from here fails it."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.root.addHandler(handler)
    yield logged
    logging.root.removeHandler(handler)
    assert logged == []


@pytest.fixture
def made_up_nights(monkeypatch):
    """For a test of the boards, which writes scores for nights that nobody played."""
    monkeypatch.delitem(audit._QUERIES, audit.NO_SUCH_NIGHT)


@pytest.fixture
async def rig(tmp_path):
    async with open_manager(tmp_path / "hazard.db") as opened:
        yield opened


@pytest.fixture
async def sim(tmp_path):
    async with open_simulator(tmp_path / "hazard.db") as opened:
        yield opened


@pytest.fixture
async def discord(thorough):
    async with serve_stand_in() as stand_in:
        stand_in.may_fork = not thorough
        yield stand_in


@pytest.fixture
def new_python(discord):
    """For a test of how the bot starts or ends. A fork skips its imports, and Python's own exit."""
    discord.may_fork = False


@pytest.fixture
async def client(discord, monkeypatch):
    """A client with no commands and no gateway, logged in to the stand-in."""
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    async with Client(intents=Intents.none()) as client:
        await client.login(TOKEN)
        yield client


@pytest.fixture
async def hazard(discord):
    """`hazard run`, logged in to the stand-in. It must leave sound books, and no traceback."""
    async with discord.logged_in() as bot:
        yield bot
    assert ("Traceback" in bot.log, problems(DATABASE)) == (False, []), bot.log


@pytest.fixture
def fast_bot(discord, monkeypatch):
    """`async with fast_bot():` is `hazard` with fast clocks. A test has only its first speed."""

    @asynccontextmanager
    async def running(speed=10, module="bot"):
        if clock.SPEED == 1:
            clock.hurry_test(monkeypatch, speed)
        async with (
            discord.logged_in(module, HAZARD_LOG_LEVEL="INFO") as bot,
            asyncio.timeout(clock.real(80)),
        ):
            yield bot
        assert ("Traceback" in bot.log, problems(DATABASE)) == (False, []), bot.log

    return running


@pytest.fixture
def database():
    with closing(DatabaseReader()) as opened:
        yield opened
