"""Just enough of Discord, on loopback, for the real `hazard run` to log in and be spoken to."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from aiohttp import web

ROOT = Path(__file__).parents[2]
TOKEN, APPLICATION, SERVER, CHANNEL = "stand.in.token", "900", "1000", "2000"
BOT = {"id": APPLICATION, "username": "Hazard", "discriminator": "0", "avatar": None}

# discord.py keeps its two addresses in class attributes; nothing else in the process differs.
POINTED_AT_LOOPBACK = """
import sys, discord, yarl
port = sys.argv.pop()
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
from bot.cli import app
app(["run"])
"""


def reply(data, status=200):
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json"
    )


class StandIn:
    def __init__(self):
        self.commands, self.syncs = [], 0
        self.calls = asyncio.Queue()
        self.identified = asyncio.Queue()
        self._ids = count(1 << 60)

    async def rest(self, request):
        path = request.match_info["path"]
        if path == "users/@me":
            known = request.headers["Authorization"] == f"Bot {TOKEN}"
            return reply(BOT) if known else reply({"message": "Unauthorized", "code": 0}, 401)
        if path == "oauth2/applications/@me":
            about = {"name": "Hazard", "description": "", "icon": None, "verify_key": ""}
            flags = {"bot_public": True, "bot_require_code_grant": False}
            return reply({"id": APPLICATION, "owner": BOT, **about, **flags})
        if path.endswith("commands"):
            if request.method == "PUT":
                self.syncs += 1
                self.commands = [self._as_discord_keeps(c) for c in await request.json()]
            return reply(self.commands)
        body = await request.json()
        self.calls.put_nowait((request.method, path, body))
        id_ = str(next(self._ids))
        if path.startswith("interactions"):
            return reply({"interaction": {"id": id_, "type": 2, "response_message_id": id_}})
        return reply({"id": id_, "channel_id": CHANNEL, "type": 0, "content": "", "author": BOT})

    async def gateway(self, request):
        self.socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            frame = message.json()
            if frame["op"] == 1:
                await socket.send_json({"op": 11})
            elif frame["op"] == 2:
                session = {
                    "session_id": "s",
                    "resume_gateway_url": str(request.url),
                    "shard": [0, 1],
                }
                await self.emit("READY", {"user": BOT, "guilds": [], **session})
                self.identified.put_nowait(frame["d"])
        return socket

    async def emit(self, event, data):
        await self.socket.send_json({"op": 0, "t": event, "s": 1, "d": data})

    async def slash(self, name, *subcommand):
        user = {**BOT, "id": "7", "username": "ann"}
        options = [{"type": 1, "name": word} for word in subcommand]
        interaction = {
            "id": str(next(self._ids)),
            "application_id": APPLICATION,
            "type": 2,
            "token": "interaction.token",
            "version": 1,
            "guild_id": SERVER,
            "channel": {"id": CHANNEL, "type": 0, "name": "dice", "position": 0},
            "member": {"user": user, "roles": [], "flags": 0, "permissions": "0"},
            "app_permissions": str((1 << 40) - 1),
            "attachment_size_limit": 10 << 20,
            "data": {"id": "1", "type": 1, "name": name, "options": options},
        }
        await self.emit("INTERACTION_CREATE", interaction)

    @asynccontextmanager
    async def hazard_run(self, token=TOKEN, port=None):
        settings = {"DISCORD_TOKEN": token, "HAZARD_LOG_LEVEL": "DEBUG", "PYTHONPATH": str(ROOT)}
        command = sys.executable, "-c", POINTED_AT_LOOPBACK, str(port or self.port)
        process = await asyncio.create_subprocess_exec(
            *command, env=os.environ | settings, stderr=asyncio.subprocess.PIPE
        )
        try:
            async with asyncio.timeout(90):
                yield process
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    def _as_discord_keeps(self, command):
        """It adds ids, drops what is false or empty, and writes permissions as text."""

        def trimmed(part):
            kept = {key: value for key, value in part.items() if value is not False and value != []}
            return kept | (
                {"options": list(map(trimmed, part["options"]))} if "options" in kept else {}
            )

        permissions = command["default_member_permissions"]
        added = {"id": str(next(self._ids)), "application_id": APPLICATION, "version": "1"}
        return (
            trimmed(command)
            | added
            | {"default_member_permissions": permissions and str(permissions)}
        )


@asynccontextmanager
async def serve_stand_in():
    stand_in, app = StandIn(), web.Application()
    app.router.add_route("*", "/api/{path:.*}", stand_in.rest)
    app.router.add_get("/gateway", stand_in.gateway)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    stand_in.port = runner.addresses[0][1]
    try:
        yield stand_in
    finally:
        await runner.cleanup()
