"""The websocket by which Discord tells one shard what has happened."""

import asyncio
import json
import zlib
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web

from tests.rig.stand_in.clock import real

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class _Socket(web.WebSocketResponse):
    """All that it sends is one compressed stream. From Python 3.14, discord.py asks for zstd."""

    def __init__(self, method):
        super().__init__()
        if method == "zstd-stream":
            from compression.zstd import ZstdCompressor

            self._stream, self._end = ZstdCompressor(), ZstdCompressor.FLUSH_BLOCK
        else:
            self._stream, self._end = zlib.compressobj(), zlib.Z_SYNC_FLUSH

    async def send_json(self, frame):
        data = self._stream.compress(json.dumps(frame).encode())
        await self.send_bytes(data + self._stream.flush(self._end))


class Gateway:
    def __init__(self, discord):
        self._identified = asyncio.Queue()
        self.resumes = self.sessions = 0
        self.status = None  # with which it answers in place of opening a socket
        self.session_limit = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000}
        self.refusal = None  # the code with which it closes on whoever would log in
        self.resume_refusal = None  # and that for whoever would resume
        self._resumable, self._sending = True, set()
        self._discord, self._servers, self._sequence = discord, discord.servers, count(1)
        self._socket, self._missed = None, []
        self._earlier = []
        self._reachable = asyncio.Event()
        self._reachable.set()

    async def identified(self):
        """Wait for a bot to begin a session, and return what it said of itself."""
        return await asyncio.wait_for(self._identified.get(), real(60))

    async def emit(self, event, data):
        if self._socket is None or self._socket.closed:
            self._missed.append((event, data))
            return
        frame = {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        with suppress(ConnectionError):  # the bot has just stopped
            for socket in (self._socket, *(self._earlier if event == "INTERACTION_CREATE" else ())):
                await socket.send_json(frame)

    def emit_soon(self, event, data):
        self._sending.add(task := asyncio.create_task(self.emit(event, data)))
        task.add_done_callback(self._sending.discard)

    def keep_session(self):
        """The bot that is logged in goes on hearing interactions when another logs in."""
        self._earlier.append(self._socket)

    async def disconnect(self, code=4000):
        """Drop the bot, and keep it waiting until `reconnect`."""
        self._reachable.clear()
        socket, self._socket = self._socket, None
        if socket:
            await socket.close(code=code)

    def reconnect(self, resume=True):
        """Without `resume` it must begin a new session, and never hears what it has missed."""
        self._resumable = resume
        self._reachable.set()

    async def serve(self, request):
        await self._reachable.wait()
        if self.status:
            return web.Response(status=self.status)
        socket = _Socket(request.query["compress"])
        with suppress(ConnectionError):  # the bot has just been killed
            await socket.prepare(request)
            await self._converse(socket, str(request.url.with_query(None)))
        return socket if socket.prepared else web.Response()

    async def _converse(self, socket, url):
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000 / real(1)}})
        async for message in socket:
            if message.type is not WSMsgType.TEXT:
                break
            frame = message.json()
            if frame["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif self.refusal:
                await socket.close(code=self.refusal)
            elif frame["op"] == IDENTIFY:
                self._socket, self._missed = socket, []
                await self._begin(url)
                self.sessions += 1
                self._identified.put_nowait(frame["d"])
            elif frame["op"] == RESUME and self.resume_refusal:
                await socket.close(code=self.resume_refusal)
            elif frame["op"] == RESUME and not self._resumable:
                await socket.send_json({"op": INVALID_SESSION, "d": False})
            elif frame["op"] == RESUME:
                self._socket, missed, self._missed = socket, self._missed, []
                for event in [*missed, ("RESUMED", {})]:
                    await self.emit(*event)
                self.resumes += 1

    async def _begin(self, url):
        ready = {
            "user": self._discord.bot.as_user(),
            "application": {"id": str(self._discord.bot.id), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in self._servers],
            "session_id": "session",
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        await self.emit("READY", ready)
        for server in self._servers:
            await self.emit("GUILD_CREATE", server.as_json())
