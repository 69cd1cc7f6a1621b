"""A small model of the outbox and of Discord, and a search of all that can befall one message."""

from dataclasses import dataclass, replace
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import discord

from bot.models.outbox import Spec, Wanted, nonce_for
from bot.sending import failures

KEY, TAP = "it", 100  # the message's key, and the first interaction's id
MOST_STEPS = 40  # to recover in
CUT_SHORT = ", and the bot is killed between two writes"


def refusal(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


NO_ANSWER, STUCK, TOO_BUSY = refusal(503), failures.Stuck(), refusal(429)
TOO_LATE = refusal(404, 10062)
GONE, TOO_OLD, BLOCKED = refusal(404, 10008), refusal(429, 30046), refusal(403, 200000)


@dataclass(frozen=True, eq=False, repr=False)
class Kind(Spec):
    name: str
    is_interactive: bool = False
    is_final: bool = False
    is_reposted: bool = True
    is_checked: bool = False
    stays_if_stale: bool = False
    is_live: bool = False  # its row is never settled

    def __repr__(self):
        return self.name


TABLE = Kind("table", is_interactive=True, is_live=True)
RECORD = Kind("record", is_interactive=True, is_final=True)
HEADING = Kind("heading", is_interactive=True, is_final=True, is_reposted=False)
CARD = Kind("card", is_checked=True)
CLOSED_CARD = Kind("closed card", is_checked=True, is_reposted=False)
CALL = Kind("call", is_reposted=False, stays_if_stale=True)
CLOSED_CALL = Kind("closed call", is_final=True, is_reposted=False, stays_if_stale=True)
BECOMES = {
    TABLE: (TABLE, RECORD, HEADING, None),
    CARD: (CARD, CLOSED_CARD),
    CALL: (CALL, CLOSED_CALL, None),
}


class Posted(NamedTuple):
    """A message on Discord. Its id is its place among them, from 1."""

    made_by: str | int  # a nonce, or an interaction
    shows: int | None  # a version; 0 is a placeholder, and None once it is deleted


class Flight(NamedTuple):
    """A call that has not returned."""

    call: tuple
    age: int = 0  # 1 once it has hung, and 2 once it is stuck
    answer: object = None  # a message's id, or a refusal, once Discord has acted on it


class World(NamedTuple):
    newest: tuple  # the spec and the version that are wanted
    rows: tuple  # the outbox
    states: tuple = ()  # what the bot holds in memory
    flights: tuple = ()
    posted: tuple = ()
    pings: int = 0
    drawn: int = 0  # the newest version that has been on screen
    told: int = 0  # the version that the owner last heard was shown
    # What can excuse a message from showing the newest version.
    given_up: int = 0  # the newest version that the owner has heard was
    meddled: int = 0  # the version that a message showed when someone else deleted it
    uneditable: bool = False  # the channel has refused an edit, or left one unanswered


class Wrong(Exception):
    pass


def put(items, new, key):
    """Replace the item that has the same key, or else add one."""
    has_it = any(key(item) == key(new) for item in items)
    return tuple(new if key(i) == key(new) else i for i in items) if has_it else (*items, new)


def without(items, old):
    return tuple(item for item in items if item != old)


# Discord


def act_on(world, call):
    """Return the world once Discord has acted on a call, and its answer."""
    row, posted = call.row, world.posted
    shows = row.version if row.spec else 0
    if row.message:
        if posted[row.message - 1].shows is None:
            return world, GONE
        return show(world, row.message, shows or None), row.message
    for id_, message in enumerate(posted, 1):
        if message.made_by == row.interaction and message.shows is not None:  # by the history
            return world, id_
    for id_, message in enumerate(posted, 1):
        if message.made_by == row.nonce and not call.interaction:
            return world, GONE if message.shows is None else id_
    posted = (*posted, Posted(call.interaction or row.nonce, shows))
    pings = world.pings + bool(row.spec and call.notifies)
    if pings > 1:
        raise Wrong("someone is pinged twice")
    return show(world._replace(posted=posted, pings=pings), len(posted), shows), len(posted)


def show(world, id_, shows):
    posted = list(world.posted)
    posted[id_ - 1] = posted[id_ - 1]._replace(shows=shows)
    return world._replace(posted=tuple(posted), drawn=max(world.drawn, shows or 0))


# The outbox, as in bot/store/outbox.py


def stored(world, key=KEY):
    return next((row for row in world.rows if row.key == key), None)


def save(world, row):
    return world._replace(rows=put(world.rows, replace(row, is_new=False), lambda row: row.key))


def note_message(world, row):
    known = stored(world, row.key)
    names = ("message", "reposts", "nonce", "interaction")
    return save(world, replace(known, **{n: getattr(row, n) for n in names})) if known else world


def settle(world, row):
    known, is_final = stored(world, row.key), row.spec is None or row.spec.is_final
    if not known or known.version != row.version or (is_final and row.unsure):
        return world
    if is_final:
        return world._replace(rows=without(world.rows, known))
    return save(world, replace(known, pending=row.unsure))


# What must hold


def check_screen(world, *, is_over):
    """Until it `is_over`, some calls have yet to land, and an old message may still stand."""
    (spec, version), standing = world.newest, [m.shows for m in world.posted if m.shows is not None]
    if is_over and len(standing) > bool(spec):
        raise Wrong(f"too many messages stand, showing versions {standing}")
    if spec is None or world.given_up == version or world.meddled == version:
        return
    if not spec.is_reposted and (world.meddled or world.uneditable) and version not in standing:
        if is_over and standing and not world.given_up:
            raise Wrong("a message that was let go still stands")
    elif version not in standing:
        raise Wrong("the message is stale" if standing else "the message is missing")
    elif is_over and world.told != version:
        raise Wrong("the owner never hears that it is shown")


def check_outbox(world):
    if any(row.pending and not (row.spec and row.spec.is_live) for row in world.rows):
        raise Wrong("a row is left pending")
    standing = [id_ for id_, message in enumerate(world.posted, 1) if message.shows is not None]
    if (row := stored(world)) and not world.given_up and standing not in ([], [row.message]):
        raise Wrong("the message's id is not stored")


class Search:
    """It stands in for the reconciler, around the `life` that it is given."""

    def __init__(self, life):
        self.life, self.sound = life, set()

    def explore(self, spec, depth):
        """Return how many states there are. Breadth first, so a failure's trace is a shortest."""
        row = Wanted(1, 1, KEY, spec, nonce_for(1, KEY), is_new=True)
        new = World((spec, 1), ())
        posted, _ = act_on(new, self.life.next_call(self.life.MessageState(row), {}))
        traces = {
            self.take_up(save(new, row), row): (f"a {spec} is wanted",),
            self.restart(save(posted, replace(row, message=1))): (f"a {spec} is to be redrawn",),
        }
        worlds = list(traces)
        for _ in range(depth):
            worlds, earlier = [], worlds
            for before in earlier:
                for words, happen in self.events(before):
                    trace = (*traces[before], words)
                    try:
                        for world, is_cut_short in happen():
                            if world not in traces:
                                trace = (*traces[before], words + CUT_SHORT * is_cut_short)
                                traces[world] = trace
                                worlds.append(world)
                                self.check_recovery(world)
                    except Wrong as wrong:
                        raise Wrong("\n".join([f"{wrong}, after:", *trace])) from None
        return len(traces)

    def events(self, world):
        """Yield all that could happen next, each in words and as a function."""
        row, (spec, version) = stored(world), world.newest
        if row and (row.pending or row.message):
            for new in BECOMES.get(spec, ()):
                yield f"version {version + 1} is {new}", partial(self.change, world, new)
        for state in world.states:
            yield from self.events_of_message(world, state)
        for flight in world.flights:
            yield from self.events_of_call(world, flight)
        for id_, message in enumerate(world.posted, 1):
            if message.shows:
                meddled = max(world.meddled, message.shows)
                gone = show(world, id_, None)._replace(meddled=meddled)
                yield f"someone deletes message {id_}", partial(just, gone)
        yield "the bot is killed", lambda: just(self.restart(world))

    def events_of_message(self, world, state):
        """A call may begin at any time or never, as limits and other messages can hold it up."""
        row, next_call = state.row, self.life.next_call
        if call := next_call(state, {}):
            yield f"{name(call)} begins", partial(self.begin, world, call)
        interaction = TAP if row.message else TAP + 1 + row.reposts + len(state.awaited)
        if (call := next_call(state, {row.message: interaction})) and call.interaction:
            yield f"{name(call)} begins", partial(self.begin, world, call)
        if state.pause:
            yield f"{row.key} has paused", partial(self.hear, world, row.key, "pause over")

    def events_of_call(self, world, flight):
        call, words, end = flight.call, name(flight.call), partial(self.end, world, flight)
        if flight.age < 2:
            yield f"{words} {('hangs', 'is stuck')[flight.age]}", partial(self.age, world, flight)
        if flight.answer:
            yield f"{words} is answered", partial(end, flight.answer)
            yield f"{words} loses its answer", partial(end, NO_ANSWER)
            return
        if can_act(flight):
            yield f"{words} lands", partial(self.land, world, flight)
            yield f"{words} takes effect, unanswered", lambda: just(act(world, flight)[0])
        yield f"{words} fails", partial(end, NO_ANSWER)
        if call.kind == "post":
            yield f"{words} is turned away", partial(end, TOO_BUSY)
        if call.kind == "edit" and not call.interaction:
            yield f"{words} finds the message too old", partial(end, TOO_OLD)
        if call.row.spec and not call.interaction:
            yield f"{words} is refused", partial(end, BLOCKED)

    def check_recovery(self, world):
        """Discord is well from here on, though the calls that we gave up on come last of all."""
        passed = []
        while world not in self.sound:
            passed.append(world)
            if len(passed) > MOST_STEPS:
                raise Wrong("the calls never end")
            if happen := self.next_when_well(world):
                *_, (world, _) = happen()
            elif world.flights:
                check_screen(world, is_over=False)
                *_, (world, _) = self.land(world, world.flights[-1])
            elif world.states:
                raise Wrong("it waits for nothing")
            else:
                check_screen(world, is_over=True)
                check_outbox(world)
                break
        self.sound.update(passed)

    def next_when_well(self, world):
        for flight in world.flights:
            state = state_of(world, flight.call.row.key)
            if flight.answer or flight.call in (state.busy, *state.awaited):
                return partial(self.land, world, flight)
        for state in world.states:
            if state.pause:
                return partial(self.hear, world, state.row.key, "pause over")
            if call := self.life.next_call(state, {}):
                return partial(self.begin, world, call)
        return None

    # Each of these yields the worlds that can follow, and whether a kill came part of the way.

    def change(self, world, spec):
        row = replace(stored(world), spec=spec, version=world.newest[1] + 1, pending=True)
        world = self.take_up(save(world._replace(newest=(spec, row.version)), row), row)
        return self.hear(world, KEY, row)

    def begin(self, world, call):
        return self.hear(world._replace(flights=(*world.flights, Flight(call))), call.row.key, call)

    def age(self, world, flight):
        call, world = flight.call, update(world, flight._replace(age=flight.age + 1))
        if flight.age:
            return self.fail(world, call, STUCK)
        return self.hear(world, call.row.key, self.life.Hung(call))

    def land(self, world, flight):
        if not flight.answer:
            world, flight = act(world, flight)
        return self.end(world, flight, flight.answer)

    def end(self, world, flight, answer):
        call, world = flight.call, world._replace(flights=without(world.flights, flight))
        if isinstance(answer, int):
            return self.hear(world, call.row.key, self.life.Landed(call, answer))
        return self.fail(world, call, answer)

    def fail(self, world, call, error):
        if call.kind == "edit" and not call.interaction and error in (STUCK, TOO_OLD):
            world = world._replace(uneditable=True)
        is_live = bool(call.row.spec and call.row.spec.is_live)
        return self.hear(world, call.row.key, self.life.Failed(call, error, is_live))

    def hear(self, world, key, event):
        state, effects = self.life.advance(state_of(world, key), event)
        states = put(world.states, state, lambda state: state.row.key)
        world = world._replace(states=without(states, state) if state.is_done else states)
        writes = [each for each in effects if not isinstance(each, self.life.ReportFailure)]
        for done, effect in enumerate(writes):
            if done:
                yield self.restart(world), True
            world = self.carry_out(world, effect)
        yield world, False

    def carry_out(self, world, effect):
        row = effect.row
        if isinstance(effect, self.life.Store):
            world = note_message(world, row)
            return self.take_up(save(world, effect.old), effect.old) if effect.old else world
        if effect.why:
            world = world._replace(given_up=max(world.given_up, row.version))
        elif row.spec:
            if row.version > world.drawn:
                raise Wrong("the owner hears of a version that was never shown")
            world = world._replace(told=row.version)
        return world if row.spec and row.spec.is_live else settle(world, row)

    def take_up(self, world, row):
        if state_of(world, row.key):
            return world
        return world._replace(states=(*world.states, self.life.MessageState(row)))

    def restart(self, world):
        """A call that takes effect as the bot dies is one that did so just before."""
        states = tuple(self.life.MessageState(row) for row in world.rows if row.pending)
        return world._replace(states=states, flights=())


def just(world):
    return [(world, False)]


def state_of(world, key):
    return next((state for state in world.states if state.row.key == key), None)


def update(world, flight):
    return world._replace(flights=put(world.flights, flight, lambda flight: flight.call))


def can_act(flight):
    """Discord takes an interaction's new message at once, or never."""
    return not (flight.age and flight.call.interaction and flight.call.kind == "post")


def act(world, flight):
    world, answer = act_on(world, flight.call) if can_act(flight) else (world, TOO_LATE)
    flight = flight._replace(answer=answer)
    return update(world, flight), flight


def name(call):
    way = " by an interaction" * bool(call.interaction)
    what = f"version {call.row.version}" if call.row.key == KEY else "an old message"
    return f"{call.kind} #{call.number} of {what}{way}"
