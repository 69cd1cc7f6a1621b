"""A table played on the rules alone."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import count, product

import pytest

from bot.drawing.explanations import explain
from bot.game import moves
from bot.game.judge import NICKS
from bot.game.night.heats import open_heat
from bot.game.play import play
from bot.game.refusals import Refused
from bot.game.step import World
from bot.game.table.clocks import due_at
from bot.game.table.lobby import open_table
from bot.game.table.mains import MAIN_RULES
from bot.game.table.state import NOBODY, Clocks, HeatInfo, Options
from bot.game.table.variants import VARIANTS
from bot.i18n.language import ENGLISH
from tests.rig.dice import LoadedDice

ANN, BEN, CAT, DAN, EVE, FAY = range(1, 7)

EVERY_COMBINATION = [
    {"variant": variant, "main": main, "nicks": nicks}
    for variant, main, nicks in product(VARIANTS, MAIN_RULES, NICKS)
]
# Half as many, in which any two options still meet: the nicks alternate, as on a chessboard.
EVERY_PAIR = [
    {"variant": variant, "main": main, "nicks": [*NICKS][(row + column) % len(NICKS)]}
    for (row, variant), (column, main) in product(enumerate(VARIANTS), enumerate(MAIN_RULES))
]


def combination_name(options):
    return "-".join(options.values())


def with_free_bets(seats, options):
    """Choose a duel's default limit for it, so that a test may bet any amount, or nothing.

    A test of the duel itself gives `max_bet=None`.
    """
    is_classic = options.get("variant", "classic") == "classic"
    if seats == 2 and is_classic and not options.keys() & {"fixed_bet", "max_bet"}:
        return {**options, "max_bet": max(1, options.get("stack", 500) * 2 // 5)}
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def refused(why, **facts):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.why is why
    assert explain(caught.value, ENGLISH)  # its words ask for no fact that it lacks
    assert facts.items() <= caught.value.facts.items()


class RulesRig:
    def __init__(self, people=2, *, computers=0, begin=True, seed=0, stack=500, **options):
        self.now, self.dice, self._numbers = 0, LoadedDice(seed), count(1)
        self.purse = 5000  # of anyone on the rail
        options = with_free_bets(people + computers if begin else 0, {"stack": stack, **options})
        self.table, self.events = open_table(
            1, ANN, Options(**options), Clocks(), computers, self.world()
        )
        for player in range(BEN, people + 1):
            self.move(player, moves.Join())
        if begin:
            self.dice.favour_first_seat(people + computers)
            self.move(ANN, moves.Begin())

    def world(self, salt=0):
        luck = self.dice.randomness
        chance = luck.dice, luck.random, luck.fresh_secret
        return World(self.now, salt, *chance, self._numbers.__next__, lambda player: self.purse)

    def move(self, player, move, salt=0):
        self.table, self.events = play(self.table, player, move, self.world(salt))

    def bet(self, stakes, main=7):
        """Call the main, if there is one to call, and place these bets."""
        if self.table.phase.kind == "calling":
            self.move(self.caster, moves.CallMain(main))
        for player, amount in stakes.items():
            self.move(player, moves.PlaceBet(amount))

    def roll(self, *totals):
        self.dice.load(*totals)
        for _ in totals:
            self.move(self.caster, moves.Roll())

    def round(self, stakes, *totals):
        self.bet(stakes)
        self.roll(*totals)

    def wait(self, seconds):
        until = self.now + seconds
        while not self.table.is_over and due_at(self.table) <= until:
            self.now = due_at(self.table)
            self.move(NOBODY, moves.Tick())
        self.now = until

    def give_stacks(self, *stacks):
        seats = (replace(s, stack=n) for s, n in zip(self.table.seats, stacks, strict=True))
        self.table = replace(self.table, seats=tuple(seats))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def caster(self):
        return self.table.round.caster

    @property
    def phase(self):
        return self.table.phase

    @property
    def stacks(self):
        return {seat.player: seat.stack for seat in self.table.seated}


def heat_table(people, heat=1, **options):
    """A night's table, with nobody here yet."""
    game, seats = RulesRig(1, begin=False), range(1, people + 1)
    game.table, game.events = open_heat(
        1, HeatInfo(1, heat, 1), seats, Options(500, **{"rounds": 10, **options}), game.world()
    )
    return game
