"""The pause after a chance is set, in which side bets are made and the next throw must wait."""

from dataclasses import replace
from math import ceil

from bot.game.events import BetsIn
from bot.game.refusals import Refused, Why
from bot.game.round.side_stakes import free_stack, on_the_rail, prices
from bot.game.step import Step
from bot.game.table.state import Seat, Table, Throwing, is_computer

SHORTEST_SECONDS = 3
RAIL_ROUNDS = 3  # for which a bet from the rail makes it run in full, as nobody there is awaited


def open_window(step: Step, phase: Throwing) -> None:
    table, round_ = step.table, phase.round
    least = min(price.unit for price in prices(table, phase).values())

    def is_awaited(seat: Seat) -> bool:
        # A person with the box bets at leisure, as the throw is theirs to make.
        asked = is_computer(seat.player) or seat.player != round_.caster
        in_round = not (seat.parting or on_the_rail(table, seat.player))
        can_bet = in_round and free_stack(table, round_, seat.player) >= least
        return asked and can_bet and (_is_alone(table) or not seat.let_side_pass)

    undecided = tuple(seat.player for seat in table.playing if is_awaited(seat))
    step.wait_for(replace(phase, window_open=True, undecided=undecided))


def _is_alone(table: Table) -> bool:
    """Whether one person plays among computers, and so keeps nobody waiting."""
    return len(table.people) == 1


def window_ends(table: Table, phase: Throwing) -> float:
    clocks = table.clocks
    if _is_alone(table) and not all(map(is_computer, phase.undecided)):
        return table.turn_began + clocks.turn_seconds
    rail = table.played < table.rail_until or any(b.rail for b in phase.round.standing_side_bets)
    final = table.heat_info and table.heat_info.is_final
    in_full = min(clocks.bet_seconds / 2, clocks.turn_seconds)
    seconds = in_full if phase.undecided or rail or final else 0
    return table.turn_began + max(SHORTEST_SECONDS, seconds)


def review_window(step: Step, phase: Throwing) -> None:
    """Put this phase on the table, and close its window if that has had its time."""
    table, now = step.table, step.world.now
    staying = {seat.player for seat in table.seats if seat.in_play and not seat.parting}
    staying -= {bet.player for bet in phase.round.side_bets}
    phase = replace(phase, undecided=tuple(p for p in phase.undecided if p in staying))
    step.change(phase=phase)
    if phase.window_open and now >= window_ends(table, phase):
        _close(step, phase)
        # The turn's number is kept, so a tap on Roll that crosses this counts.
        deadline = now if phase.round.forced else now + table.clocks.turn_seconds
        step.change(turn_began=now, deadline=deadline)
        step.tell(BetsIn())


def require_closed(step: Step, phase: Throwing) -> None:
    if phase.window_open:
        if (seconds := window_ends(step.table, phase) - step.world.now) > 0:
            raise Refused(Why.SIDE_BETS_OPEN, seconds=ceil(seconds))
        _close(step, phase)  # the caster has beaten the timer to it


def _close(step: Step, phase: Throwing) -> None:
    for player in phase.undecided:
        step.change_seat(player, let_side_pass=not is_computer(player))
    step.change(phase=replace(phase, window_open=False, undecided=()))
