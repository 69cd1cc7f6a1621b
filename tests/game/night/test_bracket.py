"""A night on the rules alone."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.game import moves
from bot.game.computers import choose
from bot.game.counters import Kind, Transfer
from bot.game.dice import sealed_dice
from bot.game.events import RoundClosed
from bot.game.night import bracket, entries, waits
from bot.game.night.heats import open_heat, yet_to_come
from bot.game.night.scoring import scores
from bot.game.night.state import Heat, Night, Plan, State
from bot.game.play import play
from bot.game.refusals import Refused
from bot.game.standings.placing import placings
from bot.game.step import World
from bot.game.table.clocks import due_at
from bot.game.table.position import awaited
from bot.game.table.state import NOBODY, Clocks, Ending, HeatInfo, Options, Over, Seat, Table, Terms
from bot.game.voids import void
from tests.rig.dice import LoadedDice

RAIL = 999


def begun(field, random, **plan):
    return entries.begin(
        Night(1, 1, Plan(1, **plan), entrants=tuple(range(1, field + 1))), random
    ).night


def ended(game, stacks, moved=None, here=None, left=()):
    """A finished table. Unless told otherwise, everyone with a stack came, moved and stayed."""
    moved, here = (tuple(stacks if who is None else who) for who in (moved, here))
    seats = tuple(Seat(p, n, gone=p in left, went_out=int(not n)) for p, n in stacks.items())
    table = Table(game, NOBODY, Options(500), Clocks(), Terms(1), seats, Over(Ending.ROUNDS))
    return replace(table, heat_info=HeatInfo(1, 1, 2, here, moved))


def running(*stages, rounds=10):
    return Night(1, 1, Plan(1, rounds=rounds), State.RUNNING, stages=stages)


def two_heats():
    return running((Heat((1, 2, 3, 4), 2, game=1), Heat((5, 6, 7), 2, game=2)))


def loaded(*faces):
    dice = LoadedDice()
    dice.load_roll_off(*faces)
    return dice.random


@pytest.mark.parametrize(
    ("field", "stages"),
    [
        (4, [[4]]),
        (8, [[8]]),
        (9, [[5, 4], [4]]),
        (13, [[5, 4, 4], [6]]),
        (24, [[6] * 4, [8]]),
        (25, [[5] * 5, [5]]),
        (64, [[6] * 9 + [5] * 2, [6, 5], [4]]),
        (200, [[6] * 30 + [5] * 4, [6] * 4 + [5] * 2, [6]]),
    ],
)
def test_a_field_is_drawn_into_the_fewest_and_evenest_tables(field, stages):
    random, games = Random(0), count(1)
    night = begun(field, random)
    while night.is_live:
        for place, heat in enumerate(night.heats):
            night = bracket.seat(night, place, game := next(games), 1)
            night = bracket.record(night, ended(game, {p: p for p in heat.players}), random).night
        night = waits.after_wait(night, random).night if night.is_live else night
    assert [[len(heat.players) for heat in heats] for heats in night.stages] == stages
    assert night.champion == field


def test_only_a_tie_that_matters_is_thrown_for_and_no_die_is_thrown_twice():
    night = bracket.record(two_heats(), ended(2, {5: 600, 6: 600, 7: 300}), loaded()).night
    assert (night.heats[1].through, night.heats[1].dice) == ((5, 6), {})

    night = bracket.record(
        night, ended(1, {1: 800, 2: 500, 3: 500, 4: 200}), loaded(4, 4, 1, 6)
    ).night
    assert (night.heats[0].through, night.heats[0].dice) == ((1, 3), {2: (4, 1), 3: (4, 6)})

    night = bracket.record(night, ended(1, {1: 800, 2: 400, 3: 400, 4: 400}), loaded(2)).night
    assert night.heats[0].through == (1, 3)
    assert night.heats[0].dice == {2: (4, 1), 3: (4, 6), 4: (2,)}


def test_a_void_changes_who_goes_through_only_until_the_next_stage():
    random = Random(0)
    night = bracket.record(two_heats(), ended(1, {1: 4, 2: 3, 3: 2, 4: 1}), random).night
    night = bracket.record(night, ended(2, {5: 3, 6: 2, 7: 1}), random).night
    night = bracket.record(night, ended(2, {5: 3, 6: 1, 7: 2}), random).night
    night = bracket.record(
        waits.after_wait(night, random).night, ended(1, {3: 9, 4: 9}), random
    ).night
    assert sorted(night.still_in) == [1, 2, 5, 7]
    assert night.stages[0][0].through == (1, 2)


@pytest.mark.parametrize(("stacks", "end"), [({6: 1}, (State.OVER, 6)), ({}, (State.OFF, None))])
def test_the_only_one_left_is_champion_and_with_nobody_it_is_off(stacks, end):
    night = bracket.record(two_heats(), ended(1, {}), Random(0)).night
    night = waits.after_wait(
        bracket.record(night, ended(2, stacks), Random(0)).night, Random(0)
    ).night
    assert (night.state, night.champion) == end


@pytest.mark.parametrize("rounds", [5, 6])
def test_a_point_for_each_who_moved_and_went_out_earlier_or_below_you(rounds):
    random, night = Random(0), replace(two_heats(), plan=Plan(1, rounds=rounds))
    night = bracket.record(night, ended(1, {1: 9, 2: 8, 3: 7, 4: 10}, left=[4]), random).night
    night = bracket.record(night, ended(2, {5: 9, 6: 8}), random).night  # 7 never came
    night = bracket.seat(waits.after_wait(night, random).night, 0, game=3, channel=1)
    night = bracket.record(night, ended(3, {1: 9, 5: 9, 2: 3, 6: 3}), loaded(1, 6)).night
    assert scores(night) == ({5: 5, 1: 4, 2: 2, 6: 2, 3: 1, 4: 0, 7: 0} if rounds == 6 else {})


def final(*faces, **table):
    table = ended(1, **table)
    night = running((Heat(tuple(seat.player for seat in table.seats), 1, game=1),))
    night = bracket.record(night, table, loaded(*faces)).night
    rows = placings(table, night.heats[0].dice)
    return night.champion, [(r.seat.player, r.rank, r.dice) for r in rows], scores(night)


def test_whoever_made_no_move_is_unplaced_however_big_their_stack():
    assert final(stacks={1: 500, 2: 500, 3: 450, 4: 400}, here=[2, 3, 4], moved=[3, 4]) == (
        3,
        [(3, 1, ()), (4, 2, ()), (1, None, ()), (2, None, ())],
        {3: 1, 4: 0, 1: 0, 2: 0},
    )


def test_if_nobody_moved_those_who_came_are_ranked():
    champion, order, _ = final(2, 5, stacks={1: 500, 2: 500, 3: 500}, here=[2, 3], moved=[])
    assert (champion, order) == (3, [(3, 1, (5,)), (2, 2, (2,)), (1, None, ())])


def test_the_dice_of_a_tie_decide_the_champion_the_order_and_the_points_alike():
    assert final(3, 6, 6, 1, 2, stacks={1: 600, 2: 600, 3: 600, 4: 200}) == (
        3,
        [(3, 1, (6, 2)), (2, 2, (6, 1)), (1, 3, (3,)), (4, 4, ())],
        {3: 3, 2: 2, 1: 1, 4: 0},
    )


def test_to_go_bust_and_then_leave_keeps_the_place_earned():
    _, order, points = final(stacks={1: 900, 2: 600, 3: 0, 4: 0, 5: 0, 6: 500}, left=[5, 6])
    assert [rank for _, rank, _ in order] == [1, 2, 3, 3, 3, None]
    assert points == {1: 5, 2: 4, 3: 1, 4: 1, 5: 1, 6: 0}


class Riot:
    """Real tables, at which anything that can happen does."""

    def __init__(self, field):
        self.random, self.numbers, self.games = Random(field), count(1), count(1)
        self.variant = self.random.choice(["classic", "gaming-house"])
        self.night, self.tables, self.closed = begun(field, self.random), {}, []
        self.purses, self.stacks = set(), 0  # whose were touched; and the counters at the tables

    def world(self, now):
        secret = self.random.randbytes(32).hex()
        numbers = self.numbers.__next__
        return World(now, 0, sealed_dice, self.random, lambda: secret, numbers, lambda _: 500)

    def book(self, table, events):
        self.tables[table.game] = table
        self.closed += [(table.game, e) for e in events if isinstance(e, RoundClosed)]
        for transfer in (event for event in events if isinstance(event, Transfer)):
            for account, sign in ((transfer.source, -1), (transfer.destination, 1)):
                self.purses |= {account.player} if account.kind is Kind.PURSE else set()
                self.stacks += sign * transfer.amount * (account.kind is Kind.STACK)
        if table.is_over:
            self.night = bracket.record(self.night, table, self.random).night
        return table

    def play_heat(self, place):
        heat_info = bracket.heat_info_of(self.night, len(self.night.stages) - 1, place)
        self.night = bracket.seat(self.night, place, game := next(self.games), 1)
        options, players = Options(60, self.variant, rounds=2), self.night.heats[place].players
        table = self.book(*open_heat(game, heat_info, players, options, self.world(0)))
        while not table.is_over:
            player, move = self.whim(table)
            now = due_at(table) if move == moves.Tick() else table.turn_began
            try:
                table = self.book(*play(table, player, move, self.world(now)))
            except Refused:
                table = self.book(*play(table, NOBODY, moves.Tick(), self.world(due_at(table))))
        return table

    def whim(self, table):
        anyone, luck = self.random.choice(table.seated).player, self.random.random()
        upsets = [
            (anyone, moves.Leave()),
            (NOBODY, moves.Kick(anyone)),
            (NOBODY, moves.Tick()),
            (NOBODY, moves.Stop(self.random.choice([Ending.MODERATOR, Ending.CHANNEL_LOST]))),
            (RAIL, moves.PlaceSideBet("main", moves.NamedStake.LEAST)),
        ]
        if luck < 0.25 or (table.round and not awaited(table)):
            return self.random.choice(upsets)
        if table.round is None:
            return yet_to_come(table)[0], moves.Join()
        return awaited(table)[0], choose(table, awaited(table)[0], self.random)

    def void_something(self):
        if self.closed:
            game, closed = self.closed.pop(self.random.randrange(len(self.closed)))
            if closed.cause is None:
                how = closed.round, closed.outcome, None, self.world(0), lambda _: False
                self.book(*void(self.tables[game], *how))


def test_every_field_ends_with_one_champion_or_is_called_off(thorough):
    ends, ties, purses = set(), 0, set()
    # Small fields differ the most. Of the large, the sample has the fullest card.
    for field in range(4, 201) if thorough else (*range(4, 70), *range(200, 70, -13)):
        riot = Riot(field)
        still_in = set(riot.night.entrants)
        while riot.night.is_live:
            seated = [player for heat in riot.night.heats for player in heat.players]
            assert sorted(seated) == sorted(still_in)
            tables = [riot.play_heat(place) for place in range(len(riot.night.heats))]
            riot.void_something()
            still_in = set()
            for heat, game in zip(riot.night.heats, (t.game for t in tables), strict=True):
                table = riot.tables[game]
                moved, here = (
                    {s.player: s.stack for s in table.seated if s.player in who}
                    for who in (table.heat_info.moved, table.heat_info.here)
                )
                stayed = moved or here
                best = sorted(stayed.values(), reverse=True)[: heat.qualifiers]
                assert [stayed[player] for player in heat.through] == best
                still_in |= set(heat.through)
                ties += bool(heat.dice)
            if riot.night.is_live:
                if still_in and riot.random.random() < 0.3:
                    riot.night = entries.leave(riot.night, still_in.pop())
                riot.night = waits.after_wait(riot.night, riot.random).night
        assert still_in == ({riot.night.champion} if riot.night.state is State.OVER else set())
        assert riot.stacks == 0
        ends.add(riot.night.state)
        purses |= riot.purses
    assert (ends, purses) == ({State.OVER, State.OFF}, {RAIL})
    assert ties > 100
