"""Placing, changing and withdrawing a bet."""

from dataclasses import replace
from fractions import Fraction

from bot.game.cycle import review_bets
from bot.game.moves import NamedStake, Stake
from bot.game.position import same_side, variant_of
from bot.game.refusals import Refused, Why
from bot.game.step import Step
from bot.game.table import Bet, Betting, PlayerId, Table, Throwing


def open_bet(table: Table, player: PlayerId) -> Betting:
    """The betting in which this player may now choose a stake, or the reason why they may not."""
    phase = table.phase
    if not table.is_seated(player):
        raise Refused(Why.NOT_SEATED)
    if isinstance(phase, Throwing):
        raise Refused(Why.BETTING_CLOSED)
    if not isinstance(phase, Betting):
        raise Refused(Why.BETTING_NOT_OPEN)
    if same_side(table, player, phase.round.caster):
        raise Refused(Why.OWN_SIDE)
    if player not in phase.limits:
        raise Refused(Why.SITTING_OUT if table.seat(player).stack else Why.OUT_OF_COUNTERS)
    if table.options.fixed_bet:
        raise Refused(Why.BETS_ARE_FIXED, amount=phase.limits[player])
    if not phase.limits[player]:
        raise Refused(Why.NO_LIMIT)
    return phase


def limit_of(table: Table, player: PlayerId) -> int:
    return open_bet(table, player).limits[player]


def counters_for(table: Table, player: PlayerId, stake: Stake) -> int:
    """What a stake comes to. One that does not fit is refused, never trimmed."""
    limit = limit_of(table, player)
    ante = variant_of(table).ante(limit)
    match stake:
        case NamedStake.ANTE:
            amount = ante
        case NamedStake.SAME_AGAIN:
            amount = table.seat(player).last_bet
            if not amount:
                raise Refused(Why.NO_LAST_BET, limit=limit)
        case Fraction():
            amount = int(stake * limit)
            if stake and not amount:
                raise Refused(Why.UNDER_ONE_COUNTER, limit=limit)
        case int():
            amount = stake
    if amount > limit:
        raise Refused(Why.OVER_LIMIT, amount=amount, limit=limit)
    if amount < ante:
        raise Refused(Why.UNDER_ANTE, ante=ante, limit=limit)
    return amount


def place_bet(step: Step, player: PlayerId, stake: Stake) -> None:
    betting = open_bet(step.table, player)
    amount = counters_for(step.table, player, stake)
    bets = [bet for bet in betting.round.bets if bet.player != player]
    if amount:
        bets.append(Bet(player, amount))
    undecided = tuple(other for other in betting.undecided if other != player)
    round_ = replace(betting.round, bets=tuple(bets))
    # A first bet after every other was withdrawn is a new turn for the caster; a change is not.
    called = betting.bets_in and bool(betting.round.stakes or player not in betting.undecided)
    review_bets(step, replace(betting, round=round_, undecided=undecided, bets_in=called))


def close_window(step: Step, betting: Betting) -> None:
    for player in betting.undecided:
        step.change_seat(player, lapsed=True)
    review_bets(step, replace(betting, window_ends=None))
