"""Drawing the heats, and deciding who goes through."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random

from bot.game.night.events import (
    CalledOff,
    Crowned,
    Decided,
    Rescored,
    StageDrawn,
)
from bot.game.night.state import Heat, Night, Off, Result, Stage, State
from bot.game.standings.placing import TieDice, placings
from bot.game.table.state import MAX_SEATS, HeatInfo, Over, PlayerId, Seat, Table

HEAT_SEATS = 6
MOST_HEATS_TO_SEND_TWO = MAX_SEATS // 2


def draw(players: Sequence[PlayerId], random: Random) -> Stage:
    drawn = random.sample(players, len(players))
    if len(drawn) <= MAX_SEATS:
        return (Heat(tuple(drawn), qualifiers=1),)
    heats = ceil(len(drawn) / HEAT_SEATS)
    qualifiers = 2 if heats <= MOST_HEATS_TO_SEND_TWO else 1
    return tuple(Heat(tuple(drawn[first::heats]), qualifiers) for first in range(heats))


def is_final(stage: Stage) -> bool:
    return len(stage) == 1


def next_stage(night: Night, random: Random) -> Decided:
    left = night.still_in
    if len(left) < 2:
        return _conclude(night, left)
    stages = (*night.stages, draw(left, random))
    night = replace(night, state=State.RUNNING, stages=stages, wait_id=night.wait_id + 1)
    return Decided(night, StageDrawn())


def seat(night: Night, heat_index: int, game: int, channel: int) -> Night:
    """A heat of the latest stage has its table."""
    heat = replace(night.heats[heat_index], game=game, channel=channel, delayed_until=None)
    return _with_heat(night, len(night.stages) - 1, heat_index, heat)


def delay(night: Night, heat_index: int, until: float) -> Night:
    """Note that a heat of the latest stage cannot have its thread before then."""
    heat = replace(night.heats[heat_index], delayed_until=until)
    return _with_heat(night, len(night.stages) - 1, heat_index, heat)


def heat_of(table: Table, channel: int) -> Heat:
    """Rebuild a heat from its table, for a night that has lost its snapshot."""
    assert table.heat_info
    players = tuple(seat.player for seat in table.seats)
    result = result_of(table, {}) if table.is_over else None
    return Heat(players, table.heat_info.qualifiers, table.game, channel, result)


def heat_info_of(night: Night, stage: int, heat_index: int) -> HeatInfo:
    heats = night.stages[stage]
    return HeatInfo(
        night.number, None if is_final(heats) else heat_index + 1, heats[heat_index].qualifiers
    )


def salvage(night: Night, bare: Table, stacks: dict[PlayerId, int]) -> Table:
    """Give a table that has lost its snapshot back its part in the night, and its stacks.

    Its seats are those who were in any of its rounds, which must do for who came and who moved.
    """
    stage, heat_index = night.find(bare.game)
    heat, seen = night.stages[stage][heat_index], [seat.player for seat in bare.seats]
    moved = heat.result.moved if heat.result else tuple(p for p in heat.players if p in seen)
    stacks = heat.result.stacks if heat.result else {p: stacks[p] for p in moved if p in stacks}
    went_out = heat.result.places.keys() - stacks.keys() if heat.result else set()
    seats = (
        Seat(p, stacks.get(p, 0), gone=p not in stacks, went_out=int(p in went_out))
        for p in dict.fromkeys((*stacks, *seen))
    )
    heat_info = replace(heat_info_of(night, stage, heat_index), here=tuple(stacks), moved=moved)
    return replace(bare, seats=tuple(seats), heat_info=heat_info)


def result_of(table: Table, dice: TieDice) -> Result:
    assert table.heat_info
    assert isinstance(table.phase, Over)
    came = table.heat_info.came
    stacks = {seat.player: seat.stack for seat in table.seated if seat.player in came}
    places = {row.seat.player: row.rank for row in placings(table, dice) if row.rank}
    return Result(table.phase.ending, stacks, table.heat_info.moved, places)


def record(night: Night, table: Table, random: Random) -> Decided:
    """Take the result of a table that has ended, or that a void has changed."""
    stage, heat_index = night.find(table.game)
    heat, final = night.stages[stage][heat_index], is_final(night.stages[stage])
    rescored = Rescored(night.champion) if night.champion else None
    undecided = night.state is State.RUNNING or (night.state is State.OVER and final)
    if stage < len(night.stages) - 1 or not undecided:
        return Decided(update_result(night, table), rescored)
    dice = _settle_ties(table, heat, random)
    stayed = (row.seat.player for row in placings(table, dice) if row.rank and not row.left)
    through = tuple(stayed)[: heat.qualifiers]
    heat = replace(heat, result=result_of(table, dice), through=through, dice=dice)
    night = _with_heat(night, stage, heat_index, heat)
    if not final:
        return Decided(night)
    night, ending = _conclude(night, through)
    return Decided(night, rescored or ending)


def update_result(night: Night, table: Table) -> Night:
    """Take a table's result for the points alone. Who went through stands."""
    stage, heat_index = night.find(table.game)
    heat = night.stages[stage][heat_index]
    return _with_heat(night, stage, heat_index, replace(heat, result=result_of(table, heat.dice)))


def gone_from(night: Night, table: Table) -> list[PlayerId]:
    return [player for player in night.heat_at(table.game).players if not table.is_seated(player)]


def withdraw(night: Night, players: Sequence[PlayerId]) -> Night:
    """They take no further part, even if a void should put them through."""
    return replace(night, withdrawn=tuple(dict.fromkeys((*night.withdrawn, *players))))


def call_off(night: Night, why: Off) -> Decided:
    return Decided(replace(night, state=State.OFF, off=why), CalledOff(tuple(night.still_in)))


def _conclude(night: Night, left: Sequence[PlayerId]) -> Decided:
    if not left:
        return call_off(night, Off.NOBODY_LEFT)
    return Decided(replace(night, state=State.OVER, champion=left[0]), Crowned())


def _settle_ties(table: Table, heat: Heat, random: Random) -> dict[PlayerId, tuple[int, ...]]:
    """Throw for those who are level across the last place that goes through, until none are."""
    dice, line = dict(heat.dice), heat.qualifiers
    while True:
        rows = [row for row in placings(table, dice) if row.rank and not row.left]
        if len(rows) <= line or rows[line - 1].rank != rows[line].rank:
            return dice
        for row in rows:
            thrown = dice.get(row.seat.player, ())
            # A die that was thrown before a void is used again, so that no void buys a new one.
            if row.rank == rows[line].rank and thrown == row.dice:
                dice[row.seat.player] = (*thrown, random.randint(1, 6))


def _with_heat(night: Night, stage: int, heat_index: int, heat: Heat) -> Night:
    heats = (*night.stages[stage][:heat_index], heat, *night.stages[stage][heat_index + 1 :])
    return replace(night, stages=(*night.stages[:stage], heats, *night.stages[stage + 1 :]))
