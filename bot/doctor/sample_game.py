"""A short game on the rules alone, as the scenes that a painter would be given."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from bot.game import moves
from bot.game.computers import choose
from bot.game.dice import NO_SALT, SECRET_BYTES, sealed_dice
from bot.game.events import Aside, Headline, RoundClosed
from bot.game.lobby import open_table
from bot.game.play import play
from bot.game.position import awaited
from bot.game.step import Played, World
from bot.game.table import Clocks, Options, PlayerId
from bot.manager import Scene
from bot.outbox import Outbox, Role
from bot.people import Person

GAME, HOST, GUEST = 0, PlayerId(1), PlayerId(2)

_OPTIONS = Options(stack=500, main="royal", rounds=4)  # a royal main has every phase


def scenes(host: Person) -> Iterator[Scene]:
    outbox, people = Outbox(GAME), {HOST: host, GUEST: host._replace(name="Guest")}
    stacks: dict[PlayerId, list[int]] = {}
    for table, events in _played():
        if not stacks or any(isinstance(event, RoundClosed) for event in events):
            for seat in table.seats:
                stacks.setdefault(seat.player, []).append(seat.stack)
        news = [event for event in events if isinstance(event, Headline | Aside)]
        outbox = outbox.after(table, news, clock=0)
        yield Scene(0, 0, outbox, {GAME: table}, people, {}, {GAME: stacks}, news)
        drawn = (replace(page, message=1) for page in outbox.pages if page.role is Role.LIVE)
        outbox = replace(outbox, pages=tuple(drawn))


def _played() -> Iterator[Played]:
    luck = Random(1)  # the same game for every owner, so that their reports can be compared
    world = World(
        now=0,
        salt=NO_SALT,
        dice=sealed_dice,
        random=luck,
        fresh_secret=lambda: luck.randbytes(SECRET_BYTES).hex(),
        next_round_number=count(1).__next__,
    )
    yield (played := open_table(GAME, HOST, _OPTIONS, Clocks(), 0, world))
    yield (played := play(played[0], GUEST, moves.Join(), world))
    yield (played := play(played[0], HOST, moves.Begin(), world))
    while not (table := played[0]).is_over:
        player = awaited(table)[0]
        yield (played := play(table, player, choose(table, player, luck), world))
