"""The whole bot on simcord: a server, a channel, some people and a moderator."""

import re
from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite

from bot.app import create_bot
from bot.cli.demo.clock import wait_for_due_timer
from bot.cli.demo.locales import set_locales
from bot.game import moves
from bot.manager.table import contexts
from bot.settings import Settings
from tests.rig.dice import LoadedDice
from tests.rig.manager import export, problems, sensible_move
from tests.rig.new_database import create_if_missing
from tests.rig.rules import with_free_bets


def text_of(message):
    """All its words, with a die's emoji as `[3]`."""
    parts = [message.content]
    for embed in message.embeds:
        fields = [text for field in embed.fields for text in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    text = "\n".join(filter(None, parts)).replace("\xa0", " ")
    return re.sub(r"<:hazard_die_(\d):\d+>", r"[\1]", text)


def controls_of(message):
    """Each button's label, or menu's placeholder, with its id."""
    message = getattr(message, "message", message)
    return {
        getattr(control, "label", None) or control.placeholder: control.custom_id
        for row in message.components
        for control in row.children
    }


def private_message(result):
    message = (result.followups or [result.response])[-1]
    assert message.ephemeral, text_of(message)
    return message


def private(result):
    """The text of a reply that only its asker can see."""
    return text_of(private_message(result))


class _Env(simcord.Env):
    async def _settle_internal(self, **limits):
        # Nothing tells simcord that the bot has come to rest. Left alone, it looks every 50 ms.
        await super()._settle_internal(**limits | {"idle": 0.01})

    async def _advance_to(self, target, deadline):
        # simcord allows 5 real seconds for any stretch of time, which a busy machine can exceed.
        await super()._advance_to(target, deadline + 60)

    async def advance_time(self, seconds):
        await wait_for_due_timer(self)
        await super().advance_time(seconds)


@asynccontextmanager
async def open_simulator(path, seed=0, server_id=None, **settings):
    create_if_missing(path)
    sim = Simulator(path, seed, {"computer_pause": 0.001, **settings})
    # `simcord.run` must be left in the context that entered it, which a fixture's teardown is not.
    env = _Env(sim.new_bot())
    async with AsyncExitStack() as stack:
        stack.push_async_callback(lambda: sim.bot.close())
        await env.start()
        stack.push_async_callback(env.shutdown)
        sim.furnish(env, server_id)
        await env.settle()
        yield sim
    env.raise_errors()
    assert problems(path) == []


class Simulator:
    def __init__(self, path, seed, settings):
        self.path, self.dice, self.settings = path, LoadedDice(seed), settings
        self.people, self.locales = {}, {}

    def new_bot(self):
        self.bot = create_bot(Settings(database=self.path, **self.settings), self.dice.randomness)
        return self.bot

    def furnish(self, env, server_id):
        self.env = env
        set_locales(env, lambda user: self.locales.get(user, discord.Locale.american_english))
        self.server = env.create_guild("The Tabard", id=server_id)
        self.channel = self.server.create_text_channel("dice")
        self.ann, self.ben, self.cat, self.dan = map(self.person, ("Ann", "Ben", "Cat", "Dan"))
        self.mod = self.person("Mod", manage_messages=True)
        self.owner = self.person("Owner", manage_guild=True)

    def person(self, name, server=None, **permissions):
        server = server or self.server
        powers = discord.Permissions(**permissions)
        roles = [server.create_role(name, permissions=powers)] if permissions else []
        user = self.env.create_user(f"user{len(self.people)}")
        self.people[user.id] = server.add_member(user, nick=name, roles=roles)
        return self.people[user.id]

    def set_locale(self, locale, *people):
        self.locales |= {person.id: discord.Locale(locale) for person in people}

    def channel_denying(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.server.create_text_channel("quiet", overwrites={self.bot.user: denied})

    def deny(self, permission, *people):
        """In this channel."""
        denied = discord.Permissions(**{permission: True}).value
        for person in people:
            self.env.backend.set_overwrite(self.channel.id, Overwrite(person.id, 1, 0, denied))

    async def restart(self, after=0):
        await self.bot.close()
        await self.env.advance_time(after)
        await self.env.restart_bot(self.new_bot())

    async def slash(self, person, command, /, **options):
        return await person.slash(self.channel, command, **options)

    async def tap(self, person, label, message=None):
        """A label may be given without the amount that ends it."""
        message = message or (self.settled if label == "Dispute" else self.newest)
        labels = [
            label,
            *(each for each in controls_of(message) if re.fullmatch(rf"{label} [\d,]+", each)),
        ]
        return await person.click(message, label=labels[-1])

    async def choose(self, person, placeholder, value, message=None):
        message = message or self.newest
        return await person.select(message, [value], custom_id=controls_of(message)[placeholder])

    async def choose_rule(self, host, placeholder, value):
        """From one of the menus behind More rules."""
        menus = private_message(await self.tap(host, "More rules"))
        return await self.choose(host, placeholder, value, menus)

    async def press_old(self, person, custom_id, on=None):
        """Press a button that a slow client still shows, though it has left the newest message."""
        posted = self.public or [
            await self.bot.get_partial_messageable(self.channel.id).send("Old")
        ]
        message = self.env.backend.get_message(self.channel.id, (on or posted[-1]).id)
        tap = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
        return await _component_interaction(person, message, tap)

    async def gateway_says(self, event, *arguments):
        with self.env._bot_scope():  # where the simulator's clocks apply
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    async def start(self, host, *others, begin=True, **options):
        seats = 1 + len(others) + options.get("computers", 0)
        await self.slash(host, "hazard start", **with_free_bets(seats if begin else 0, options))
        for person in others:
            await self.slash(person, "hazard join")
        if begin:
            self.dice.favour_first_seat(seats)
            await self.slash(host, "hazard begin")

    async def round(self, caster, stakes, *totals, main=7):
        await self.slash(caster, "main", number=main)
        for person, amount in stakes.items():
            await self.slash(person, "bet", amount=str(amount))
        self.dice.load(*totals)
        for _ in totals:
            await self.slash(caster, "roll")

    async def void(self, reason="cocked dice", **options):
        preview = await self.slash(self.mod, "hazard-mod void", reason=reason, **options)
        return await self.tap(self.mod, "Confirm", private_message(preview))

    async def play_on(self, by_buttons):
        """One sensible move by whoever is awaited. False once there is no table."""
        context = await self.context()
        if context is None:
            return False
        sensible = sensible_move(context, self.dice.random)
        if sensible is None:
            await self.env.advance_time(1)
        elif by_buttons:
            await self.tap(self.people[sensible[0]], self._label(sensible[1]), *self.live[-1:])
        else:
            command, options = _command(sensible[1])
            await self.slash(self.people[sensible[0]], command, **options)
        return True

    async def play_out(self, by_buttons=False):
        for _ in range(400):
            if not await self.play_on(by_buttons):
                return
        raise AssertionError("The game did not end")

    async def context(self):
        return await self.bot.database.read(contexts.running, self.channel.id)

    def holdings(self, *people):
        """Each person's purse, and the sum of their stacks."""
        held = {p["user"]: (p["purse"], p["stacks"]) for p in export(self.path)["players"]}
        return [held.get(str(person.id)) for person in people]

    def pinged(self):
        """Everyone whom any call so far was allowed to ping, in order. An edit pings nobody."""
        calls = [call.json for call in self.env.http_requests if isinstance(call.json, dict)]
        posts = [
            call.json
            for call in self.env.http_requests
            if call.method == "POST" and isinstance(call.json, dict) and call.json.get("type") != 7
        ]
        assert not any(_allowed(body).get("parse") for body in calls)
        return [
            self.people[int(user)] for body in posts for user in _allowed(body).get("users", [])
        ]

    @property
    def rounds(self):
        return export(self.path)["rounds"]

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def newest(self):
        return [message for message in self.public if message.embeds][-1]

    @property
    def pings(self):
        return [message for message in self.public if not message.embeds]

    @property
    def settled(self):
        """The record of the latest round that was settled."""
        return [message for message in self.public if "Check the dice" in controls_of(message)][-1]

    @property
    def transcript(self):
        return "\n".join(map(text_of, self.public))

    @property
    def told(self):
        """All that anyone in the channel can read."""
        return "\n".join(map(text_of, self.public))

    @property
    def screen(self):
        """The newest message and, if that is the table, the record or notice just above it."""
        shown = [message for message in self.public if message.embeds][-2:]
        is_table = {"More…", "Play again"} & controls_of(shown[-1]).keys()
        return "\n".join(map(text_of, shown if is_table else shown[-1:]))

    @property
    def live(self):
        """The messages that have a table's buttons."""
        return [message for message in self.public if "More…" in controls_of(message)]

    def _label(self, move):
        match move:
            case moves.CallMain(main):
                return str(main)
            case moves.Vote(accept):
                return "Accept" if accept else "Reject"
            case moves.PlaceSideBet():
                return next(label for label in controls_of(self.newest) if ": +" in label)
            case moves.NoSideBet():
                return "No side bet"
            case moves.Roll(until_settled):
                return "Roll on" if until_settled else "Roll"
        labels = {
            moves.PlaceBet: "Max",
            moves.Begin: "Begin",
            moves.FillSeats: "Fill with computers",
        }
        return labels[type(move)]


def _allowed(body):
    return body.get("data", body).get("allowed_mentions", {})


def _command(move):
    match move:
        case moves.CallMain(main):
            return "main", {"number": main}
        case moves.Vote(accept):
            return "hazard vote", {"accept": accept}
        case moves.PlaceBet(stake):
            return "bet", {"amount": str(stake)}
        case moves.PlaceSideBet(on):
            return "side-bet", {"on": on.value, "amount": "max"}
        case moves.NoSideBet():
            return "side-bet", {"on": "main", "amount": "skip"}
        case moves.Roll(until_settled):
            return "roll", {"until_settled": until_settled}
    return "hazard begin", {}
