"""A failure to connect names its cause."""

import asyncio
import shutil
import socket
import ssl
import subprocess

import aiohttp
import pytest

from bot.cli.connecting import what_went_wrong
from tests.rig.stand_in.faults import Fail


@pytest.fixture
def unknown_certificate():
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    return context


async def failure_of(url):
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientError) as caught:
            await session.get(url)
    return caught.value


async def test_a_certificate_that_cannot_be_checked(unknown_certificate, monkeypatch):
    server = await asyncio.start_server(print, "127.0.0.1", 0, ssl=unknown_certificate)
    async with server:
        failure = await failure_of(f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")
    for platform, words in (("linux", "root certificates"), ("darwin", "Install Certificates")):
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", platform)
            assert words in what_went_wrong(failure)


async def test_a_name_that_cannot_be_looked_up(monkeypatch):
    async def offline(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr(aiohttp.DefaultResolver, "resolve", offline)
    assert "could not be looked up" in what_went_wrong(await failure_of("http://localhost"))


async def test_commands_that_discord_rejects_are_not_laid_to_the_network(discord):
    discord.inject(Fail(lambda call: call.name == "sync", status=400, code=50035))
    async with discord.hazard("run") as bot:
        assert (await bot.ended(), "Traceback" in bot.log) == (1, False)
    said = bot.log.splitlines()[-1]
    assert ("400" in said, said.endswith("a fault of Hazard's, so please report it.")) == (
        True,
        True,
    )
