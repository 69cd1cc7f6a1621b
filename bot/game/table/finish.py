"""Getting up from the table: one player, or all of them when the game ends."""

from bot.game.counters import Purpose, Transfer, backer_of, stack_of
from bot.game.events import GameOver, NewHost, StoodUp
from bot.game.standings.placing import was_a_contest, winners
from bot.game.step import Step
from bot.game.table.position import variant_of
from bot.game.table.state import Ending, Lobby, Over, Parting, Seat, Table, Team

_STOPPED = (Ending.HOST, Ending.MODERATOR, Ending.IDLE, Ending.CHANNEL_LOST)


def release_leavers(step: Step) -> None:
    """Let go of everyone who has asked to go, or been made to."""
    in_lobby = isinstance(step.table.phase, Lobby)
    for seat in step.table.seated:
        if seat.parting is None:
            continue
        _return_stack(step, seat)
        step.change_seat(seat.player, gone=True)
        if not in_lobby:
            step.tell(_stood_up(step.table, seat, seat.parting))
    table = step.table
    if table.people and not (table.heat_info or table.is_seated(table.host)):
        heir = next(seat for seat in table.left_of(table.host) if seat in table.people)
        step.change(host=heir.player)
        if not in_lobby:
            step.tell(NewHost(heir.player))
    if in_lobby:  # no game yet, so only those kicked are kept from coming back
        step.change(seats=tuple(s for s in table.seats if s.parting is not Parting.LEFT))


def _stood_up(table: Table, seat: Seat, parting: Parting) -> StoodUp:
    """Tell of a leaver, and of what taking their stack away has done to the game."""
    totals = variant_of(table).side_totals(table)
    teams = {team: totals.get(team, 0) for team in Team} if seat.team and seat.stack else {}
    remaining = sum(totals.values())
    falls_short = remaining < (table.terms.target or 0) <= remaining + seat.stack
    matters = falls_short and not cannot_go_on(table)
    return StoodUp(seat.player, seat.stack, parting, teams, remaining if matters else None)


def cannot_go_on(table: Table) -> Ending | None:
    if not table.people:
        return Ending.ALL_LEFT
    if not any(seat.in_play for seat in table.people):
        return Ending.NO_PEOPLE
    if len({variant_of(table).side(seat) for seat in table.playing}) < 2:
        return Ending.LAST_STANDING
    return None


def ending_due(table: Table, now: float) -> Ending | None:
    """Why the game should end here, between rounds."""
    terms = table.terms
    if terms.target and any(
        total >= terms.target for total in variant_of(table).side_totals(table).values()
    ):
        return Ending.TARGET
    if terms.rounds and table.played >= terms.rounds:
        return Ending.ROUNDS
    if terms.minutes and now >= table.began + 60 * terms.minutes:
        return Ending.MINUTES
    return cannot_go_on(table)


def finish(step: Step, ending: Ending) -> None:
    table = step.table
    for seat in table.seated:
        _return_stack(step, seat)
    if isinstance(table.phase, Lobby):
        step.wait_for(Over(ending if table.heat_info else Ending.NEVER_BEGAN))
    else:
        walked_out = any(isinstance(event, StoodUp) and event.stack for event in step.events)
        stopped = ending in _STOPPED or (walked_out and ending is cannot_go_on(table))
        cut_short = stopped and variant_of(table).has_finish(table.terms)
        step.wait_for(Over(ending, winners(table), ranked=was_a_contest(table) and not cut_short))
    step.tell(GameOver())


def _return_stack(step: Step, seat: Seat) -> None:
    if seat.stack:
        accounts = stack_of(seat.player, step.table.game), backer_of(seat.player, step.table)
        step.tell(Transfer(*accounts, seat.stack, Purpose.STAND_UP))
