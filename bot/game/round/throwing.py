"""Throwing the dice, and paying what they decide."""

from dataclasses import replace
from math import ceil

from bot.game.counters import Purpose, Transfer, stack_of
from bot.game.events import RoundClosed, Thrown, WentOut
from bot.game.judge import Outcome, judge
from bot.game.refusals import Refused, Why
from bot.game.round.betting import close_window
from bot.game.round.calling import propose_main
from bot.game.round.cycle import next_round, open_betting
from bot.game.round.side_betting import settle_side_bets, side_gain
from bot.game.round.side_window import open_window, require_closed
from bot.game.step import Step
from bot.game.table.position import last_orders, main_rule_of, open_mains, variant_of, yet_to_bet
from bot.game.table.state import Betting, Calling, Ending, PlayerId, Round, Throw, Throwing

USUAL_MAIN = 7


def roll(step: Step, player: PlayerId, until_settled: bool) -> None:
    phase = step.require_caster(player)
    if isinstance(phase, Calling) and main_rule_of(step.table).by_dice:
        _throw_for_main(step, phase.round, until_settled)
        return
    if not isinstance(phase, Betting | Throwing):
        raise Refused(Why.NO_MAIN)
    if isinstance(phase, Betting):
        _require_bets_in(step, phase)
    else:
        require_closed(step, phase)
    throw(step, phase, until_settled=until_settled, with_window=True)


def force_main(step: Step, round_: Round) -> None:
    """The bot sets a main that its caster will not. The others may still raise their bets."""
    round_ = replace(round_, forced=True)
    if main_rule_of(step.table).by_dice:
        _throw_for_main(step, round_, until_set=True)
    else:
        allowed = open_mains(step.table, round_)
        open_betting(step, round_, USUAL_MAIN if USUAL_MAIN in allowed else allowed[0])


def throw_for_caster(step: Step, phase: Betting | Throwing, ending: Ending | None = None) -> None:
    """The bot finishes a round that its caster will not, so that nobody escapes a loss."""
    throw(step, phase, until_settled=True, by_bot=True, ending=ending)


def throw_late(step: Step, phase: Betting | Throwing) -> None:
    """Throw for a caster who is out of time. At last orders, that denies nobody a side bet."""
    if last_orders(step.table):
        forced = replace(phase, round=replace(phase.round, forced=True))
        throw(step, forced, until_settled=True, with_window=True, by_bot=True)
    else:
        throw_for_caster(step, phase)


def throw(
    step: Step,
    phase: Betting | Throwing,
    *,
    until_settled: bool,
    with_window: bool = False,  # for side bets, if the variant has them
    by_bot: bool = False,
    ending: Ending | None = None,
) -> None:
    round_ = phase.round
    chance = phase.chance if isinstance(phase, Throwing) else None
    calls_odds = chance is None and with_window and variant_of(step.table).has_side_bets
    while True:
        round_ = _with_throw(step, round_)
        total = round_.throws[-1].total
        outcome = judge(total, phase.main, chance, step.table.options.nicks)
        if outcome is None:
            chance = chance or total
        if outcome or calls_odds or not until_settled:
            break
    step.tell(Thrown(by_bot))
    if outcome:
        _settle(step, round_, outcome)
        next_round(step, round_.caster, keeps_box=outcome.caster_won, counts=True, ending=ending)
    elif calls_odds:
        open_window(step, Throwing(round_, phase.main, phase.limits, total))
    else:
        step.wait_for(Throwing(round_, phase.main, phase.limits, chance or total))


def parties(round_: Round, outcome: Outcome, bettor: PlayerId) -> tuple[PlayerId, PlayerId]:
    """Who pays this bettor's bet, and to whom."""
    return (bettor, round_.caster) if outcome.caster_won else (round_.caster, bettor)


def _require_bets_in(step: Step, betting: Betting) -> None:
    if not betting.round.stakes:
        raise Refused(Why.NO_BETS_YET)
    if betting.window_ends is not None and yet_to_bet(step.table, betting):
        if (seconds := betting.window_ends - step.world.now) > 0:
            raise Refused(Why.BETS_STILL_OPEN, seconds=ceil(seconds))
        close_window(step, betting)  # the caster has beaten the timer to it


def _throw_for_main(step: Step, before: Round, until_set: bool) -> None:
    allowed = open_mains(step.table, before)
    round_ = _with_throw(step, before, for_main=True)
    while until_set and round_.throws[-1].total not in allowed:
        round_ = _with_throw(step, round_, for_main=True)
    total = round_.throws[-1].total
    main = total if total in allowed else None
    step.tell(Thrown(by_bot=round_.forced))
    if main:
        propose_main(step, round_, main)
    else:
        step.wait_for(Calling(round_))


def _with_throw(step: Step, round_: Round, for_main: bool = False) -> Round:
    salt = step.world.salt
    dice = step.world.dice(round_.secret, len(round_.throws) + 1, salt)
    return replace(round_, throws=(*round_.throws, Throw(dice, salt, for_main)))


def gains(round_: Round, outcome: Outcome) -> dict[PlayerId, int]:
    """What each player of a settled round wins or loses by the bets that stand."""
    sign, stakes = (1 if outcome.caster_won else -1), round_.stakes
    bettors = {player: -sign * amount for player, amount in stakes.items()}
    return {round_.caster: sign * sum(stakes.values()), **bettors}


def all_gains(round_: Round, outcome: Outcome, *, with_rail: bool) -> dict[PlayerId, int]:
    """Return the gains with side bets too. Without the rail's, they are the stacks' changes."""
    gained = gains(round_, outcome)
    for bet in round_.standing_side_bets:
        if with_rail or not bet.rail:
            gained[bet.player] = gained.get(bet.player, 0) + side_gain(bet, outcome)
    return gained


def who_played(round_: Round) -> set[PlayerId]:
    """Return the players who made or covered a bet that stands, from their stacks."""
    players = {*round_.stakes, *(bet.player for bet in round_.standing_side_bets if not bet.rail)}
    return players | {round_.caster} if round_.stakes else players


def _settle(step: Step, round_: Round, outcome: Outcome) -> None:
    gained, stakes = all_gains(round_, outcome, with_rail=False), round_.stakes
    for bettor, amount in stakes.items():
        loser, winner = (stack_of(p, step.table.game) for p in parties(round_, outcome, bettor))
        step.tell(Transfer(loser, winner, amount, Purpose.BET, round_.number, bettor))
    if round_.side_bets:
        settle_side_bets(step, round_, outcome)
    step.tell(RoundClosed(round_, outcome))
    played = who_played(round_)
    for player, gain in gained.items():
        seat = step.table.seat(player)
        last_bet = stakes.get(player, seat.last_bet)
        step.add_to_stack(player, gain)
        step.change_seat(player, last_bet=last_bet, has_played=seat.has_played or player in played)
        if not seat.stack + gain:
            step.tell(WentOut(player))
