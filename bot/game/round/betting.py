"""Placing, changing and withdrawing a bet."""

from dataclasses import replace
from fractions import Fraction

from bot.game.moves import NamedStake, PlaceBet, Stake
from bot.game.refusals import Refused, Why
from bot.game.round.cycle import review_bets
from bot.game.round.side_stakes import open_side_bet
from bot.game.round.stakes import ante_of
from bot.game.step import Step
from bot.game.table.position import is_last_round, opponents, require_in_play, same_side
from bot.game.table.state import Bet, Betting, InRound, PlayerId, Table, Throwing, Voting


def open_bet(table: Table, player: PlayerId) -> Betting:
    """Return the betting in which this player may now choose a stake, or raise `Refused`."""
    if _may_side_bet(table, player):
        raise Refused(Why.ONLY_SIDE_BETS_NOW)
    require_in_play(table, player)
    phase = table.in_round()
    stakes = phase.round.stakes
    if table.options.fixed_bet and player in stakes:
        raise Refused(Why.BETS_ARE_FIXED, amount=stakes[player])
    if table.options.fixed_bet:
        raise Refused(Why.BETS_WILL_BE_FIXED)
    if same_side(table, player, phase.round.caster):
        raise Refused(Why.OWN_THROW if player == phase.round.caster else Why.OWN_SIDE)
    if isinstance(phase, Throwing):
        raise Refused(Why.BETTING_CLOSED)
    if not _is_in_betting(table, phase, player):
        raise Refused(Why.SITTING_OUT_LAST if is_last_round(table) else Why.SITTING_OUT)
    if isinstance(phase, Voting):
        raise Refused(Why.VOTE_UNDER_WAY, main=phase.main)
    if not isinstance(phase, Betting):
        raise Refused(Why.BETTING_NOT_OPEN)
    if not phase.limits[player]:
        raise Refused(Why.NO_LIMIT)
    return phase


def _may_side_bet(table: Table, player: PlayerId) -> bool:
    try:
        open_side_bet(table, player)
    except Refused:
        return False
    return True


def _is_in_betting(table: Table, phase: InRound, player: PlayerId) -> bool:
    if isinstance(phase, Betting):
        return player in phase.limits
    return table.seat(player) in opponents(table, phase.round)


def limit_of(table: Table, player: PlayerId) -> int:
    return open_bet(table, player).limits[player]


def counters_for(table: Table, player: PlayerId, stake: Stake, to_fit: bool = False) -> int:
    """What a stake comes to. One that was typed and does not fit is refused, never trimmed."""
    limit = limit_of(table, player)
    ante, placed = ante_of(table, limit), table.in_round().round.stakes.get(player, 0)
    match stake:
        case NamedStake.ANTE:
            amount = max(ante, placed)
        case NamedStake.LEAST:
            amount = max(ante, 1)
        case NamedStake.SAME_AGAIN:
            amount = table.seat(player).last_bet or placed
            if not amount:
                raise Refused(Why.NO_LAST_BET, limit=limit)
        case Fraction() if to_fit:
            amount = max(int(stake * limit), ante, 1)
        case Fraction():
            amount = int(stake * limit)
            if stake and not amount and not ante:
                raise Refused(Why.UNDER_ONE_COUNTER, limit=limit)
        case int():
            amount = stake
    if amount > limit:
        raise Refused(Why.OVER_LIMIT, amount=amount, limit=limit)
    if amount < ante:
        raise Refused(Why.UNDER_ANTE, ante=ante, limit=limit)
    return amount


def place_bet(step: Step, player: PlayerId, move: PlaceBet) -> None:
    betting = open_bet(step.table, player)
    amount = counters_for(step.table, player, move.stake, move.to_fit)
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
