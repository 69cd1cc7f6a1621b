"""A failure to connect names its cause."""

import shutil
import socket
import ssl
import subprocess
import sys
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord import Intents
from discord.http import Route

from bot.connection.causes import what_went_wrong
from bot.connection.client import Client
from bot.connection.errors import DISCORD_FAILURES
from bot.connection.waiting import wait_for_discord
from tests.rig.players.party import Party
from tests.rig.stand_in import TOKEN
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail


@pytest.fixture
def unknown_certificate():
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    return context


@pytest.fixture
async def over_tls(unknown_certificate, monkeypatch):
    """A Discord that answers whoever trusts it with a 404."""
    async with TestServer(web.Application()) as server:
        site = web.TCPSite(server.runner, "127.0.0.1", 0, ssl_context=unknown_certificate)
        await site.start()
        monkeypatch.setattr(Route, "BASE", f"https://localhost:{server.runner.addresses[-1][1]}")
        yield


async def why_login_fails():
    async with Client(intents=Intents.none()) as client:
        with pytest.raises(DISCORD_FAILURES) as caught:
            await client.login(TOKEN)
    return what_went_wrong(caught.value)


async def test_a_certificate_that_cannot_be_checked_is_waited_out_and_named_once(
    over_tls, monkeypatch, caplog
):
    hurry_test(monkeypatch, 100)
    tries = []
    async with Client(intents=Intents(guilds=True)) as client:

        async def log_in():
            tries.append(None)
            if len(tries) < 4:
                await client.login(TOKEN)

        await wait_for_discord(log_in)
    assert caplog.text.count("certificate could not be checked; check this computer's date") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's store can be set for one process")
@pytest.mark.parametrize("platform", ["win32", "darwin"])
async def test_a_root_that_only_the_system_has_is_trusted(over_tls, monkeypatch, platform):
    monkeypatch.setenv("SSL_CERT_FILE", "cert")  # Python's own roots were read before this
    assert "certificate" in await why_login_fails()
    monkeypatch.setattr("bot.connection.client.sys", SimpleNamespace(platform=platform))
    assert "404" in await why_login_fails()


async def test_a_name_that_cannot_be_looked_up(monkeypatch):
    async def offline(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr(aiohttp.DefaultResolver, "resolve", offline)
    monkeypatch.setattr(Route, "BASE", "http://localhost")
    assert "could not be looked up" in await why_login_fails()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (4004, "rejected DISCORD_TOKEN; get a fresh one"),
        (4010, "check HAZARD_SHARD_COUNT"),
        (4011, "raise HAZARD_SHARD_COUNT"),
        (4012, "get the newest"),
        (4014, "get the newest"),
    ],
)
async def test_a_gateway_that_closes_for_good_says_what_to_do(discord, code, words):
    discord.gateway.refusal = code
    async with discord.hazard("run") as bot:
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    assert words in bot.log.splitlines()[-1]


async def test_a_token_reset_in_mid_game_is_named_and_the_game_goes_on_later(discord, database):
    party = Party(discord, database)
    async with discord.logged_in() as bot:
        await party.begin(rounds=1)
        await discord.gateway.disconnect(code=4004)
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    assert bot.log.splitlines()[-1].endswith("and give it to `hazard setup`.")
    discord.gateway.reconnect()
    async with discord.logged_in():
        await party.play_out()
    assert party.position.ending == "rounds"


async def test_commands_that_discord_rejects_are_not_laid_to_the_network(discord):
    discord.inject(Fail(lambda call: call.name == "sync", status=400, code=50035))
    async with discord.hazard("run") as bot:
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    said = bot.log.splitlines()[-1]
    assert ("400" in said, said.endswith("a fault of Hazard's, so please report it.")) == (
        True,
        True,
    )
