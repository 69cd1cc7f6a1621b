"""Coming and going: joining, leaving, being benched, and stopping the game."""

from dataclasses import replace

from bot.game.counters import Purpose, Transfer, purse_of, stack_of
from bot.game.events import Benched, Cause, JoinedLate, WillLeave
from bot.game.refusals import Refused, Why
from bot.game.round.calling import count_votes
from bot.game.round.cycle import review_bets, stop_round
from bot.game.round.side_window import review_window
from bot.game.round.throwing import throw_for_caster
from bot.game.step import Step
from bot.game.table.finish import cannot_go_on, ending_due, finish, release_leavers
from bot.game.table.position import (
    bar_to_benching,
    bar_to_joining,
    is_under_way,
    require_host,
    seat_of,
    variant_of,
)
from bot.game.table.state import (
    MAX_SEATS,
    Betting,
    Calling,
    Ending,
    InRound,
    Lobby,
    Parting,
    PlayerId,
    Seat,
    Table,
    Team,
    Throwing,
    Voting,
)

LOBBY_SECONDS = 600


def join(step: Step, player: PlayerId, team: Team | None = None) -> None:
    table = step.table
    if not _changes_sides(table, player, team):
        if why := bar_to_joining(table, player):
            raise Refused(why)
        if is_under_way(table) and ending_due(table, step.world.now) is Ending.MINUTES:
            raise Refused(Why.GAME_ENDING)
        _sit_down(step, player)
    if team:
        if not variant_of(table).has_teams:
            raise Refused(Why.NO_TEAMS)
        if sum(seat.team is team for seat in table.seated) >= MAX_SEATS // 2:
            raise Refused(Why.TEAM_FULL)
        step.change_seat(player, team=team)


def _changes_sides(table: Table, player: PlayerId, team: Team | None) -> bool:
    may = isinstance(table.phase, Lobby) and variant_of(table).has_teams and table.is_seated(player)
    return may and team not in (None, table.seat(player).team)


def _sit_down(step: Step, player: PlayerId) -> None:
    table, now = step.table, step.world.now
    stack = table.options.stack
    step.change(seats=(*table.seats, Seat(player, stack)), idle=0)
    step.tell(Transfer(purse_of(player), stack_of(player, table.game), stack, Purpose.SIT_DOWN))
    if isinstance(table.phase, Lobby):
        step.change(deadline=now + LOBBY_SECONDS)
        return
    step.tell(JoinedLate(player))
    phase = table.in_round()
    if phase.round.sitting_out is not None:
        round_ = replace(phase.round, sitting_out=(*phase.round.sitting_out, player))
        step.change(phase=replace(phase, round=round_))


def leave(step: Step, player: PlayerId) -> None:
    if seat_of(step.table, player).parting:
        raise Refused(Why.ALREADY_LEAVING)
    stand_up(step, player, Parting.LEFT)


def kick(step: Step, player: PlayerId) -> None:
    """Keep a player from the table and its rail. Any stake that is waiting on the dice stands."""
    table = step.table
    if not takes_part(table, player):
        raise Refused(Why.THEY_ARE_NOT_SEATED)
    if table.is_seated(player):
        if table.seat(player).parting is Parting.KICKED:
            raise Refused(Why.ALREADY_KICKED)
        stand_up(step, player, Parting.KICKED)
    elif any(seat.player == player for seat in table.seats):
        step.change_seat(player, parting=Parting.KICKED)
    else:  # as if from the lobby: a seat that was never played from is what keeps them out
        barred = Seat(player, table.options.stack, parting=Parting.KICKED, gone=True)
        step.change(seats=(*table.seats, barred))


def takes_part(table: Table, player: PlayerId) -> bool:
    """Return whether a player is seated, or was invited or on the rail and may come back."""
    for seat in table.seats:
        if seat.player == player:
            return not (seat.gone and seat.parting is Parting.KICKED)
    invited = table.rematch.invited if table.rematch else {}
    has_bet = bool(table.round and table.round.side_bet_of(player))
    return player in invited or player in table.last_side_stakes or has_bet


def stand_up(step: Step, player: PlayerId, parting: Parting) -> None:
    step.change_seat(player, parting=parting)
    review_seats(step)
    if step.table.is_seated(player):
        step.tell(WillLeave(player))


def review_seats(step: Step) -> None:
    """Bring the table in line with who is still able to play."""
    phase = step.table.phase
    if isinstance(phase, Throwing):  # every stake stands now, so leavers go at settlement
        if step.table.seat(phase.round.caster).parting:
            throw_for_caster(step, phase)
        elif phase.window_open:
            review_window(step, phase)
        return
    release_leavers(step)
    if not isinstance(phase, Lobby):
        _review_round(step, step.table.in_round())
    elif not step.table.people:
        finish(step, Ending.ALL_LEFT)


def _review_round(step: Step, phase: InRound) -> None:
    table = step.table
    playing = {seat.player for seat in table.seats if seat.in_play}
    if phase.round.caster not in playing:
        stop_round(step, Cause.CASTER_GONE)
    elif ending_due(table, step.world.now) if isinstance(phase, Calling) else cannot_go_on(table):
        stop_round(step, Cause.GAME_OVER)
    elif isinstance(phase, Voting):
        votes = {player: vote for player, vote in phase.votes.items() if player in playing}
        count_votes(step, replace(phase, votes=votes))
    elif isinstance(phase, Betting):
        review_bets(step, phase.among(playing))


def bench(step: Step, host: PlayerId, player: PlayerId) -> None:
    require_host(step.table, host)
    if why := why_not_bench(step.table, player):
        raise Refused(why)
    step.change_seat(player, was_benched=True, sits_out_next=True)
    step.tell(Benched(player))


def why_not_bench(table: Table, player: PlayerId) -> Why | None:
    """Return why the host could not bench this player now."""
    if table.round is None:
        return Why.NOT_BEGUN
    if player == table.host:
        return Why.BENCH_SELF
    if not table.is_seated(player):
        return Why.THEY_ARE_NOT_SEATED
    if table.seat(player).was_benched:
        return Why.ALREADY_BENCHED
    benched = {player, *(seat.player for seat in table.seats if seat.sits_out_next)}
    return bar_to_benching(table, benched, table.played + is_under_way(table))


def stop(step: Step, ending: Ending) -> None:
    phase = step.table.phase
    if isinstance(phase, Lobby):
        finish(step, ending)
    elif isinstance(phase, Throwing) and ending is not Ending.MODERATOR:
        throw_for_caster(step, phase, ending)
    else:  # once dice are thrown, only a moderator can send the bets back
        stop_round(step, Cause.GAME_OVER, ending)
