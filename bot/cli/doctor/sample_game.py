"""A short game on the rules alone, as the contexts that its messages are drawn from."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from bot.game import moves
from bot.game.computers import choose
from bot.game.dice import NO_SALT, SECRET_BYTES, sealed_dice
from bot.game.events import RoundClosed, SeatEvent, TurnEvent
from bot.game.play import play
from bot.game.step import Played, World
from bot.game.table.clocks import due_at
from bot.game.table.lobby import open_table
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Backing, Clocks, Options, PlayerId
from bot.manager import TableContext
from bot.models.people import Person
from bot.models.table_messages import TableMessages

GAME, HOST, GUEST, ONLOOKER = 0, PlayerId(1), PlayerId(2), PlayerId(3)

# These have every phase, side bets and last orders.
_OPTIONS = Options(stack=500, variant="gaming-house", main="royal", rounds=6)
_FROM_THE_RAIL = moves.PlaceSideBet(Backing.CHANCE, moves.NamedStake.LEAST)


def contexts(host: Person) -> Iterator[TableContext]:
    messages, others = TableMessages(GAME), {GUEST: "Guest", ONLOOKER: "Onlooker"}
    people = {HOST: host} | {player: host._replace(name=name) for player, name in others.items()}
    stacks: dict[PlayerId, list[int]] = {}
    for table, events in _played():
        if not stacks or any(isinstance(event, RoundClosed) for event in events):
            for seat in table.seats:
                stacks.setdefault(seat.player, []).append(seat.stack)
        news = [event for event in events if isinstance(event, TurnEvent | SeatEvent)]
        messages = messages.after(table, news, clock=0)
        yield TableContext(0, 0, messages, {GAME: table}, people, {}, {GAME: stacks}, news)
        messages = replace(messages, specs=tuple(filter(None, [messages.live])))


def _played() -> Iterator[Played]:
    luck = Random(1)  # the same game for every owner, so that their reports can be compared
    world = World(
        now=0,
        salt=NO_SALT,
        dice=sealed_dice,
        random=luck,
        fresh_secret=lambda: luck.randbytes(SECRET_BYTES).hex(),
        next_round_number=count(1).__next__,
        purse=lambda _: _OPTIONS.stack,
    )
    yield (played := open_table(GAME, HOST, _OPTIONS, Clocks(), 0, world))
    yield (played := play(played[0], GUEST, moves.Join(), world))
    yield (played := play(played[0], HOST, moves.Begin(), world))
    while not (table := played[0]).is_over:
        if not (waited := awaited(table)):  # only the window for side bets has still to close
            yield (played := play(table, ONLOOKER, _FROM_THE_RAIL, world))
            world = replace(world, now=due_at(played[0]))
            yield (played := play(played[0], NOBODY, moves.Tick(), world))
        else:
            yield (played := play(table, waited[0], choose(table, waited[0], luck), world))
