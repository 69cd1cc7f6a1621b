"""The cycle that runs by itself between moves: open a round, open betting, close, go again."""

from dataclasses import replace

from bot.game.events import BetsIn, BoxPassed, CapRaised, Cause, MainSet, RoundClosed, RoundOpened
from bot.game.judge import Outcome
from bot.game.round.side_betting import release_stakes
from bot.game.round.stakes import ante_of, cap_of, limits_against
from bot.game.standings import taking_part
from bot.game.step import Step
from bot.game.table.finish import ending_due, finish, release_leavers
from bot.game.table.position import (
    bar_to_benching,
    facing,
    last_orders,
    open_mains,
    opponents,
    variant_of,
    window_seconds,
    yet_to_bet,
)
from bot.game.table.state import Bet, Betting, Calling, Ending, PlayerId, Round, Table


def open_round(step: Step, caster: PlayerId, unused: Round | None = None) -> None:
    _call_time(step)
    if unused:
        number, secret = unused.number, unused.secret
    else:
        number, secret = step.world.next_round_number(), step.world.fresh_secret()
    round_ = Round(number, secret, caster, ordinal=step.table.played + 1)
    step.tell(RoundOpened())
    ask_for_main(step, round_)


def ask_for_main(step: Step, round_: Round) -> None:
    allowed = open_mains(step.table, round_)
    if len(allowed) == 1:
        open_betting(step, round_, allowed[0])
    else:
        step.wait_for(Calling(round_))


def _lift_bench(step: Step) -> None:
    """Bring back the benched if the round needs them, as when others have since gone."""
    benched = [seat.player for seat in step.table.seats if seat.sits_out_next]
    if bar_to_benching(step.table, benched, step.table.played):
        for player in benched:
            step.change_seat(player, sits_out_next=False)


def under_way(step: Step, round_: Round) -> Round:
    """Mark a round as begun, now that a main is named, and so settle who sits it out."""
    if round_.sitting_out is not None:
        return round_
    _lift_bench(step)
    sitting_out = step.table.sitting_out_next
    for player in sitting_out:
        step.change_seat(player, sits_out_next=False)
    return replace(round_, sitting_out=sitting_out)


def open_betting(step: Step, round_: Round, main: int) -> None:
    round_ = under_way(step, round_)
    _note_duel(step)
    table = step.table
    # Betting can reopen under a new caster; a bet that a moderator voided stays out of it.
    voided = {bet.player: bet for bet in round_.bets if bet.void}
    seats = [seat for seat in opponents(table, round_) if seat.player not in voided]
    limits = limits_against(table, round_.caster, seats)
    placed = {player: ante_of(table, limit) for player, limit in limits.items()}
    undecided = tuple(player for player, limit in limits.items() if limit > placed[player])
    bets = (*voided.values(), *(Bet(player, amount) for player, amount in placed.items() if amount))
    window_ends = step.world.now + window_seconds(table) if undecided else None
    betting = Betting(replace(round_, main=main, bets=bets), main, limits, undecided, window_ends)
    step.tell(MainSet())
    step.wait_for(betting)
    review_bets(step, betting)


def _note_duel(step: Step) -> None:
    """Settle whether this round is a duel, so that nobody's coming or going changes its ante."""
    table = step.table
    duel = variant_of(table).is_duel(table.options, table.terms, len(table.playing))
    if duel != table.terms.duel:
        step.change(terms=replace(table.terms, duel=duel))


def review_bets(step: Step, betting: Betting) -> None:
    """Put these bets on the table, and see whether that moves the round on."""
    step.change(phase=betting)
    if not betting.round.stakes and not betting.undecided:
        stop_round(step, Cause.NO_BETS)
    elif not betting.bets_in and not yet_to_bet(step.table, betting):
        # The turn's number is kept, since a late bet and a throw are both still welcome.
        now = step.world.now
        deadline = now if betting.round.forced else now + step.table.clocks.turn_seconds
        step.change(phase=replace(betting, bets_in=True), turn_began=now, deadline=deadline)
        step.tell(BetsIn())


def stop_round(step: Step, cause: Cause, ending: Ending | None = None) -> None:
    """Leave the round in play unsettled. Only the rail's stakes have moved, and they go back."""
    round_ = step.table.in_round().round
    release_stakes(step, round_.side_bets)
    release_leavers(step)
    untouched = round_.main is None and not round_.throws and cause is not Cause.VOIDED
    if untouched and not (ending or ending_due(step.table, step.world.now)):
        step.tell(BoxPassed(round_.caster, cause))
        open_round(step, _pass_box(step, round_.caster), unused=round_)
        return
    step.tell(RoundClosed(round_, Outcome.OFF, cause))
    next_round(
        step,
        round_.caster,
        keeps_box=cause is Cause.VOIDED,
        counts=cause is Cause.NO_BETS,
        ending=ending,
    )


def next_round(
    step: Step, caster: PlayerId, *, keeps_box: bool, counts: bool, ending: Ending | None = None
) -> None:
    """Between rounds: leavers go, and then the game ends or the next round opens."""
    if counts:
        taking_part.note_round(step)
    release_leavers(step)
    old_cap = cap_of(step.table)
    step.change(last_settled=step.world.now, played=step.table.played + counts)
    if ending := ending_due(step.table, step.world.now) or ending:
        finish(step, ending)
        return
    if not (keeps_box and step.table.seat(caster).in_play):
        caster = _pass_box(step, caster)
    if cap_of(step.table) > old_cap and not last_orders(step.table):  # which has its bell
        step.tell(_rise(step.table, caster))
    open_round(step, caster)


def _call_time(step: Step) -> None:
    """Cut a slow heat down to its last few rounds, since the rest of the night waits for it."""
    table, heat_info = step.table, step.table.heat_info
    if (
        heat_info
        and table.terms.rounds
        and step.world.now >= table.began + heat_info.CLOSING_SECONDS
    ):
        rounds = min(table.terms.rounds, table.played + heat_info.CLOSING_ROUNDS)
        step.change(terms=replace(table.terms, rounds=rounds, closing=True))


def _rise(table: Table, caster: PlayerId) -> CapRaised:
    limits = limits_against(table, caster, facing(table, caster, None))
    antes = {player: ante_of(table, limit) for player, limit in limits.items()}
    return CapRaised(table.played, antes, in_full=ante_of(table, cap_of(table)))


def _pass_box(step: Step, caster: PlayerId) -> PlayerId:
    heir = variant_of(step.table).next_caster(step.table, caster)
    step.change_seat(heir, last_turn=step.table.turn + 1)
    return heir
