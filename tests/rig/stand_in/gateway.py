"""The websocket by which Discord tells one shard what has happened."""

import asyncio
from contextlib import suppress
from itertools import count

from aiohttp import web

from tests.rig.stand_in.world import APPLICATION, BOT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, servers):
        self._identified = asyncio.Queue()
        self.resumes = 0
        self._servers, self._sequence = servers, count(1)
        self._socket, self._missed = None, []
        self._earlier = []
        self._reachable = asyncio.Event()
        self._reachable.set()

    async def identified(self):
        """Wait for a bot to begin a session, and return what it said of itself."""
        return await asyncio.wait_for(self._identified.get(), 60)

    async def emit(self, event, data):
        if self._socket is None or self._socket.closed:
            self._missed.append((event, data))
            return
        frame = {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        with suppress(ConnectionError):  # the bot has just stopped
            for socket in (self._socket, *(self._earlier if event == "INTERACTION_CREATE" else ())):
                await socket.send_json(frame)

    def keep_session(self):
        """The bot that is logged in goes on hearing interactions when another logs in."""
        self._earlier.append(self._socket)

    async def disconnect(self):
        """Drop the bot, and keep it waiting until `reconnect`."""
        self._reachable.clear()
        socket, self._socket = self._socket, None
        await socket.close(code=4000)

    def reconnect(self):
        self._reachable.set()

    async def serve(self, request):
        await self._reachable.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            frame = message.json()
            if frame["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif frame["op"] == IDENTIFY:
                self._socket, self._missed = socket, []
                await self._begin(str(request.url.with_query(None)))
                self._identified.put_nowait(frame["d"])
            elif frame["op"] == RESUME:
                self._socket, missed, self._missed = socket, self._missed, []
                for event in [*missed, ("RESUMED", {})]:
                    await self.emit(*event)
                self.resumes += 1
        return socket

    async def _begin(self, url):
        ready = {
            "user": BOT.as_user(),
            "application": {"id": str(APPLICATION), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in self._servers],
            "session_id": "session",
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        await self.emit("READY", ready)
        for server in self._servers:
            await self.emit("GUILD_CREATE", server.as_json())
