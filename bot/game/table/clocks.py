"""No table waits for ever: what happens when time runs out."""

from dataclasses import replace

from bot.game.events import Cause
from bot.game.round.betting import close_window
from bot.game.round.calling import accept_main
from bot.game.round.cycle import stop_round
from bot.game.round.side_window import review_window, window_ends
from bot.game.round.throwing import force_main, throw_late
from bot.game.standings import taking_part
from bot.game.step import Step
from bot.game.table import hosts
from bot.game.table.position import awaited, must_cast, window_seconds
from bot.game.table.seating import LOBBY_SECONDS, review_seats, stop
from bot.game.table.state import (
    Betting,
    Calling,
    Ending,
    Lobby,
    Parting,
    Table,
    Throwing,
    Voting,
    is_computer,
)

MISSES_TO_STAND_UP = 3
IDLE_TURNS = 5


def due_at(table: Table) -> float:
    """When a `Tick` will next have something to do."""
    phase = table.phase
    if isinstance(phase, Lobby) and phase.host_due is not None:
        return phase.host_due  # and the lobby stays open until then
    if isinstance(phase, Betting) and phase.window_ends is not None:
        return min(table.deadline, phase.window_ends)
    if isinstance(phase, Throwing) and phase.window_open:
        return window_ends(table, phase)
    return table.deadline


def restart_clocks(table: Table, now: float) -> Table:
    """Restart a table's clocks, since time in which nobody could play is held against no one."""
    phase, seconds = table.phase, table.clocks.turn_seconds
    if isinstance(phase, Lobby):
        seconds = table.heat_info.GATHERING_SECONDS if table.heat_info else LOBBY_SECONDS
        if phase.host_due is not None:
            phase = replace(phase, host_due=now + hosts.ANSWER_SECONDS)
    elif isinstance(phase, Voting):
        seconds = window_seconds(table)
    elif isinstance(phase, Betting) and phase.window_ends is not None:
        phase = replace(phase, window_ends=now + window_seconds(table))
    return replace(table, phase=phase, turn_began=now, deadline=now + seconds)


def tick(step: Step) -> None:
    table, now, phase = step.table, step.world.now, step.table.phase
    if now < due_at(table):
        return
    if isinstance(phase, Lobby):
        if phase.host_due is not None:
            hosts.let_go(step)
        elif not table.heat_info:  # which begins instead; see night/heats.py
            stop(step, Ending.NEVER_BEGAN)
        return
    if isinstance(phase, Throwing) and phase.window_open:  # side bets are nobody's duty
        review_window(step, phase)
        return
    step.change(idle=table.idle + _waited_for_people(table))
    if step.table.idle >= IDLE_TURNS * table.clocks.turn_seconds:
        stop(step, Ending.IDLE)
    elif isinstance(phase, Betting) and phase.window_ends is not None and now >= phase.window_ends:
        _window_passes(step, phase)
    else:
        _turn_runs_out(step)


def _window_passes(step: Step, betting: Betting) -> None:
    # For someone alone with computers the window is the turn clock, so letting it pass is a miss.
    alone = len(step.table.people) == 1
    if alone and betting.round.stakes and not betting.bets_in:
        _count_misses(step)
    close_window(step, betting)
    review_seats(step)


def _turn_runs_out(step: Step) -> None:
    phase = step.table.in_round()
    if isinstance(phase, Voting):  # silence accepts, and is no miss
        accept_main(step, phase)
        return
    if isinstance(phase, Calling) and must_cast(step.table):
        force_main(step, phase.round)  # the miss is counted when the bot throws
        return
    if not (isinstance(phase, Throwing) and phase.round.forced):  # the first throw counted it
        _count_misses(step)
    if isinstance(phase, Calling):
        taking_part.note_missed_turn(step, phase.round.caster)
        stop_round(step, Cause.TIMED_OUT)
    elif isinstance(phase, Betting) and not phase.round.stakes:
        stop_round(step, Cause.NO_BETS)
    else:
        throw_late(step, phase)


def _count_misses(step: Step) -> None:
    for player in awaited(step.table):
        if not is_computer(player):
            misses = step.table.seat(player).misses + 1
            parting = Parting.ABSENT if misses >= MISSES_TO_STAND_UP else None
            step.change_seat(player, misses=misses, parting=parting)


def _waited_for_people(table: Table) -> int:
    """The length of the clock that has run out. Time that computers take is nobody's idleness."""
    phase = table.phase
    if all(map(is_computer, awaited(table))):
        return 0
    may_throw = isinstance(phase, Throwing) or (isinstance(phase, Betting) and phase.bets_in)
    if may_throw and table.in_round().round.forced:
        return 0
    if isinstance(phase, Betting) and phase.window_ends is not None:
        # Unless the window was holding up a throw, the turn clock goes on and counts this time.
        return window_seconds(table) if phase.round.stakes and not phase.bets_in else 0
    return window_seconds(table) if isinstance(phase, Voting) else table.clocks.turn_seconds
