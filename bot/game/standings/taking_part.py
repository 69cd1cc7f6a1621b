"""Who really played a game. A seat that is only sat in must not earn the others points."""

from dataclasses import replace

from bot.game import moves
from bot.game.round.stakes import limits_to_choose
from bot.game.step import Step
from bot.game.table.state import Betting, PlayerId, Seat, Table, Throwing, is_computer

_IN_A_ROUND = (
    *(moves.CallMain, moves.Vote, moves.PassBox, moves.Roll),
    *(moves.PlaceBet, moves.PlaceSideBet, moves.NoSideBet),
)


def note_move(step: Step, player: PlayerId, move: moves.Move) -> None:
    if isinstance(move, _IN_A_ROUND) and not step.table.seat(player).has_moved:
        step.change_seat(player, has_moved=True)


def note_missed_turn(step: Step, caster: PlayerId) -> None:
    """Count a main that was not picked in time. The round itself goes on, under another caster."""
    step.change_seat(caster, rounds_missed=step.table.seat(caster).rounds_missed + 1)


def note_round(step: Step) -> None:
    """Count the round that is closing, for each person at the table."""
    table, phase = step.table, step.table.phase
    assert isinstance(phase, Betting | Throwing)
    asked = set(limits_to_choose(table, phase))
    if phase.round.stakes:  # or there was nothing to throw for
        asked.add(phase.round.caster)

    def counted(seat: Seat) -> Seat:
        if seat.has_moved:
            return replace(seat, has_moved=False, rounds_moved=seat.rounds_moved + 1)
        if seat.gone or is_computer(seat.player):
            return seat
        if seat.player in asked:
            return replace(seat, rounds_missed=seat.rounds_missed + 1)
        return replace(seat, rounds_excused=seat.rounds_excused + 1)

    step.change(seats=tuple(map(counted, table.seats)))


def took_part(table: Table, seat: Seat) -> bool:
    """Return whether they moved in half of the rounds.

    One that gave them no move to make is not held against them, but cannot outweigh a miss.
    """
    excused = seat.rounds_excused if seat.rounds_moved >= seat.rounds_missed else 0
    return 2 * (seat.rounds_moved + excused) >= table.played or not table.counts_moves
