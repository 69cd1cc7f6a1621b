"""A table at a night: its players are drawn, it has no host, and it begins by itself."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import moves
from bot.game.counters import BANK, Purpose, Transfer, stack_of
from bot.game.events import TableOpened
from bot.game.refusals import Refused, Why
from bot.game.step import Played, Step, World
from bot.game.table.finish import finish
from bot.game.table.lobby import start_play
from bot.game.table.position import seat_of
from bot.game.table.state import (
    MIN_SEATS,
    NOBODY,
    Clocks,
    Ending,
    HeatInfo,
    Lobby,
    Options,
    PlayerId,
    Seat,
    Table,
)
from bot.game.table.variants import VARIANTS

CLOCKS = Clocks(bet_seconds=15, turn_seconds=30)  # so that one table cannot hold up the rest


def open_heat(
    game: int, heat_info: HeatInfo, players: Sequence[PlayerId], options: Options, world: World
) -> Played:
    terms = VARIANTS[options.variant].terms(options, max(MIN_SEATS, len(players)))
    seats = tuple(Seat(player, options.stack) for player in players)
    table = Table(game, NOBODY, options, CLOCKS, terms, seats, Lobby(), heat_info=heat_info)
    step = Step(replace(table, deadline=world.now + HeatInfo.GATHERING_SECONDS), world)
    step.tell(TableOpened())
    for player in players:
        step.tell(Transfer(BANK, stack_of(player, game), options.stack, Purpose.SIT_DOWN))
    begin_if_due(step)
    return step.result()


def yet_to_come(table: Table) -> list[PlayerId]:
    return [seat.player for seat in table.seated if seat.player in table.no_shows]


def say_here(step: Step, heat_info: HeatInfo, player: PlayerId) -> None:
    """Note that a player has come to their heat, which counts even once play has begun."""
    if seat_of(step.table, player).parting:
        raise Refused(Why.ALREADY_LEAVING)
    if player in heat_info.came:
        raise Refused(Why.ALREADY_SEATED)
    step.change(heat_info=replace(heat_info, here=(*heat_info.here, player)))


def note_move(step: Step, heat_info: HeatInfo, player: PlayerId, move: moves.Move) -> None:
    if not step.table.is_seated(player) or isinstance(move, moves.Join | moves.Leave):
        return
    if player not in heat_info.came:
        raise Refused(Why.NOT_HERE)
    if player not in heat_info.moved:
        step.change(heat_info=replace(heat_info, moved=(*heat_info.moved, player)))


def begin_if_due(step: Step) -> None:
    table = step.table
    if not isinstance(table.phase, Lobby):
        return
    if step.world.now >= table.deadline or not table.no_shows:
        if len(table.playing) < MIN_SEATS:
            finish(step, Ending.LAST_STANDING if table.playing else Ending.NOBODY_CAME)
        else:
            start_play(step)
