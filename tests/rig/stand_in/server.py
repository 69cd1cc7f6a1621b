"""The stand-in itself: people act through it, and each of the bot's calls passes through it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from email.utils import formatdate
from functools import partial
from math import inf

from aiohttp import web

from tests.rig.stand_in import interactions
from tests.rig.stand_in.api import ROUTES
from tests.rig.stand_in.calls import Call
from tests.rig.stand_in.clock import real
from tests.rig.stand_in.faults import Fault
from tests.rig.stand_in.gateway import Gateway
from tests.rig.stand_in.interactions import COMMAND, CONTROL, FORM, Interaction
from tests.rig.stand_in.process import launch
from tests.rig.stand_in.rate_limits import LIMITS, RateLimits
from tests.rig.stand_in.refusals import Refusal
from tests.rig.stand_in.world import (
    APPLICATION,
    BOT,
    DIRECT,
    TOKEN,
    Channel,
    DirectChannel,
    Person,
    Server,
)


async def until(look, seconds=20, every=0.01):
    """Wait for `look()` to find something, and return it. The seconds are real ones."""
    async with asyncio.timeout(real(seconds)):
        while not (found := look()):  # noqa: ASYNC110 (it may be looking at another process)
            await asyncio.sleep(real(every))
    return found


class StandIn:
    def __init__(self):
        self.port, self.bot = None, BOT
        self.delay = 0  # seconds for each call: half on the way there, and half on the way back
        self.limits = RateLimits()  # or None
        self.may_fork = False  # its bots, which is quicker than a new Python for each
        self.later = 0  # seconds by which its date is ahead of this machine's
        self._is_unreachable, self.cut_off_at = False, []  # when the bot tried meanwhile
        self.calls, self.faults, self.commands = [], [], []
        self.servers, self.channels, self.interactions, self.nonces = [], {}, {}, {}
        self.emojis = {}  # the application's, by name
        self.people = {}  # by id: everyone who has done anything
        self._direct = {}  # channels, by person
        self.gateway = Gateway(self)
        self.channel = self.add_channel()
        self.application = {
            "id": str(APPLICATION),
            "name": BOT.name,
            "description": "",
            "icon": None,
            "verify_key": "",
            "owner": self.channel.server.owner.as_user(),
            "bot_public": True,
            "bot_require_code_grant": False,
        }

    def add_channel(self, server=None, **details):
        """In a new server, unless one is given. The bot hears of it when it next logs in."""
        if server is None:
            self.servers.append(server := Server(bot=self.bot))
        channel = Channel(server, **details)
        server.channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    def direct(self, person):
        """Return the channel of someone's direct messages from the bot."""
        if person not in self._direct:
            channel = DirectChannel(None, person.name, kind=DIRECT, person=person)
            self._direct[person] = self.channels[channel.id] = channel
        return self._direct[person]

    def change_application(self):
        """Whoever logs in next is another bot, with the old one's roles and not its messages."""
        old, self.bot, self.commands = self.bot, Person(BOT.name, bot=True), []
        self.emojis = {}
        for server in self.servers:
            server.bot = self.bot
            for role in server.roles_of(old):
                role.holders.add(self.bot.id)

    async def archive(self, thread, lock=False):
        thread.last_post, thread.locked = -inf, lock
        await self.gateway.emit("THREAD_UPDATE", thread.as_json())

    @asynccontextmanager
    async def unreachable(self):
        """The network is down: the bot is dropped, and each connection is cut as it is made."""
        self._is_unreachable = True
        await self.gateway.disconnect()
        self.gateway.reconnect()
        yield
        self._is_unreachable = False

    @web.middleware
    async def network(self, request, handler):
        if self._is_unreachable:
            self.cut_off_at.append(time.monotonic())
            request.transport.abort()
            return web.Response()
        return await handler(request)

    def inject(self, fault):
        self.faults.append(fault)
        return fault

    def named(self, *names):
        return [call for call in self.calls if call.name in names]

    @property
    def rate_limited(self):
        return [call for call in self.calls if call.status == 429]

    def hazard(self, *arguments, **variables):
        """`async with discord.hazard("run") as bot`: the real command, talking to us."""
        return launch(self.port, "bot", *arguments, may_fork=self.may_fork, **variables)

    @asynccontextmanager
    async def logged_in(self, module="bot", **variables):
        async with launch(self.port, module, "run", may_fork=self.may_fork, **variables) as bot:
            await self.gateway.identified()
            yield bot

    async def sleep_through(self, bot, seconds):
        """The bot's computer sleeps: the date moves on for everyone, but not its steady clock."""
        self.later += seconds
        await bot.step_clock(seconds)

    async def quiet(self, seconds=0.5):
        """Wait until every call has been answered, and none has begun for so long."""
        since = time.monotonic()

        def is_quiet():
            last = max(since, self.calls[-1].began + self.delay)
            return time.monotonic() > last + seconds and all(call.status for call in self.calls)

        await until(is_quiet)

    async def slash(self, person, channel, words, **options):
        data = interactions.command_data(words, options)
        return await self._interact(Interaction(COMMAND, person, channel, data))

    async def click(self, person, message, custom_id, *chosen):
        """Press a button, or choose from a menu."""
        data = interactions.control_data(custom_id, chosen)
        return await self._interact(Interaction(CONTROL, person, message.channel, data, message))

    async def fill_in(self, opener, *typed):
        """Send the form with which the bot answered an interaction."""
        data = interactions.form_data(opener.response["data"], typed)
        sent = Interaction(FORM, opener.person, opener.channel, data, opener.clicked)
        return await self._interact(sent)

    async def _interact(self, interaction):
        self.interactions[interaction.token] = interaction
        self.people[interaction.person.id] = interaction.person
        await self.gateway.emit("INTERACTION_CREATE", interaction.as_json())
        return interaction

    async def serve(self, handler, request):
        try:
            call, headers = await self._read(handler.__name__, request), {}
        except ConnectionError:  # the bot was killed as it called
            return web.Response(status=400)
        try:
            await asyncio.sleep(self.delay / 2)
            if not call.interaction and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            headers = self.limits.admit(call, self.bot) if self.limits else {}
            fault = next((fault for fault in self.faults if fault.catches(call)), Fault())
            await fault.before()
            answer = handler(self, call)
            if call.channel:
                call.channel.touched.set()
            await fault.after()
            status = 204 if answer is None else 200
        except Refusal as refusal:
            status, answer, call.code = refusal.status, refusal.body, refusal.code
            headers |= refusal.headers
        await asyncio.sleep(self.delay / 2)
        call.status, call.seconds = status, time.monotonic() - call.began
        headers["Date"] = formatdate(time.time() + self.later, usegmt=True)
        if isinstance(answer, str):
            return web.Response(text=answer, status=status, content_type="text/html")
        body = None if answer is None else json.dumps(answer).encode()
        # No charset, or discord.py would not take it for JSON.
        kind = body and "application/json"
        return web.Response(body=body, status=status, headers=headers, content_type=kind)

    async def _read(self, name, request):
        path, files = {**request.match_info, **request.query}, {}
        if request.content_type == "multipart/form-data":
            form = dict(await request.post())
            body = json.loads(form.pop("payload_json"))
            files = {upload.filename: len(upload.file.read()) for upload in form.values()}
        else:
            body = await request.json() if request.can_read_body else None
        interaction = self.interactions.get(path.get("token"))
        named = self.channels.get(int(path.get("channel", 0)))
        channel = interaction.channel if interaction else named
        servers = (each for each in self.servers if str(each.id) == path.get("server"))
        server = channel.server if channel else next(servers, None)
        call = Call(name, path, body, files, channel, interaction, server)
        self.calls.append(call)
        if interaction:
            interaction.calls.append(call)
        return call


def _unknown_route(discord, call):
    raise Refusal(404, 0, "404: Not Found")


@asynccontextmanager
async def serve_stand_in():
    discord = StandIn()
    app = web.Application(client_max_size=100 << 20, middlewares=[discord.network])
    for method, path, handler in ROUTES:
        app.router.add_route(method, f"/api{path}", partial(discord.serve, handler))
    app.router.add_route("*", "/api/{unknown:.*}", partial(discord.serve, _unknown_route))
    app.router.add_get("/gateway", discord.gateway.serve)
    runner = web.AppRunner(app, shutdown_timeout=1, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    discord.port = runner.addresses[0][1]
    try:
        yield discord
    finally:
        for fault in discord.faults:
            fault.end()
        await runner.cleanup()
    unknown = [
        call.path.get("unknown", call.name) for call in discord.calls if call.name not in LIMITS
    ]
    assert unknown == [], "Find Discord's limit on these routes, and add it to LIMITS."
