"""A table at a night: its players are drawn, it has no host, and it begins by itself."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import moves
from bot.game.counters import BANK, Purpose, Transfer, stack_of
from bot.game.events import TableOpened
from bot.game.finish import finish
from bot.game.lobby import start_play
from bot.game.position import seat_of
from bot.game.refusals import Refused, Why
from bot.game.step import Played, Step, World
from bot.game.table import (
    MIN_SEATS,
    NOBODY,
    Clocks,
    Ending,
    Fixture,
    Lobby,
    Options,
    PlayerId,
    Seat,
    Table,
)
from bot.game.variants import VARIANTS

CLOCKS = Clocks(bet_seconds=15, turn_seconds=30)  # so that one table cannot hold up the rest


def open_fixture(
    game: int, fixture: Fixture, players: Sequence[PlayerId], options: Options, world: World
) -> Played:
    terms = VARIANTS[options.variant].terms(options, max(MIN_SEATS, len(players)))
    seats = tuple(Seat(player, options.stack) for player in players)
    table = Table(game, NOBODY, options, CLOCKS, terms, seats, Lobby(), fixture=fixture)
    step = Step(replace(table, deadline=world.now + Fixture.GATHERING_SECONDS), world)
    step.tell(TableOpened())
    for player in players:
        step.tell(Transfer(BANK, stack_of(player, game), options.stack, Purpose.SIT_DOWN))
    begin_if_due(step)
    return step.result()


def yet_to_come(table: Table) -> list[PlayerId]:
    here = table.fixture.here if table.fixture else ()
    return [seat.player for seat in table.seated if seat.player not in here]


def say_here(step: Step, fixture: Fixture, player: PlayerId) -> None:
    """It still counts once play has begun."""
    if seat_of(step.table, player).parting:
        raise Refused(Why.ALREADY_LEAVING)
    if player in fixture.here:
        raise Refused(Why.ALREADY_SEATED)
    step.change(fixture=replace(fixture, here=(*fixture.here, player)))


def note_move(step: Step, fixture: Fixture, player: PlayerId, move: moves.Move) -> None:
    is_play = step.table.is_seated(player) and not isinstance(move, moves.Join | moves.Leave)
    if is_play and player not in fixture.moved:
        step.change(fixture=replace(fixture, moved=(*fixture.moved, player)))


def begin_if_due(step: Step) -> None:
    table = step.table
    if not isinstance(table.phase, Lobby):
        return
    if step.world.now >= table.deadline or not yet_to_come(table):
        if len(table.seated) < MIN_SEATS:
            finish(step, Ending.LAST_STANDING if table.seated else Ending.ALL_LEFT)
        else:
            start_play(step)
