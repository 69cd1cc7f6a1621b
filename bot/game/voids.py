"""Voiding a round, or one bet in it, whatever has happened since."""

from collections.abc import Callable
from dataclasses import replace

from bot.game.counters import BANK, Account, Kind, Purpose, Transfer, backer_of, purse_of, stack_of
from bot.game.events import BetsVoided, Cause
from bot.game.judge import Outcome
from bot.game.refusals import Refused, Why
from bot.game.round.cycle import review_bets, stop_round
from bot.game.round.side_betting import release_stakes, side_gain
from bot.game.round.side_window import review_window
from bot.game.round.throwing import parties, who_played
from bot.game.standings.placing import was_a_contest, winners
from bot.game.step import Played, Step, World
from bot.game.table.seating import review_seats
from bot.game.table.state import Betting, Over, PlayerId, Round, SideBet, Table, Throwing


def void(
    table: Table,
    round_: Round,
    outcome: Outcome | None,
    bettor: PlayerId | None,
    world: World,
    played_another: Callable[[PlayerId], bool],
) -> Played:
    """Void a round of this table's game; its `outcome` is None while it is in play.

    A table keeps no history, so it must ask who has played another round that stands.
    """
    if outcome is Outcome.OFF:
        raise Refused(Why.NOTHING_TO_VOID, round=round_.number)
    if bettor is not None and bettor not in round_.bettors:
        raise Refused(Why.NO_SUCH_BET, round=round_.number)
    stakes = {p: amount for p, amount in round_.stakes.items() if bettor in (None, p)}
    side_bets = [bet for bet in round_.standing_side_bets if bettor in (None, bet.player)]
    if not (stakes or side_bets) and (outcome or bettor is not None):
        raise Refused(Why.ALREADY_VOID, round=round_.number)
    step = Step(table, world)
    if outcome is None:
        _void_in_play(step, bettor)
    else:
        # Lost side bets go back first, so that no purse covers what the same void returns.
        for bet in (bet for bet in side_bets if side_gain(bet, outcome) < 0):
            _reverse_side_bet(step, round_, outcome, bet)
        for player, amount in stakes.items():
            _reverse(step, round_, outcome, player, amount)
        for bet in (bet for bet in side_bets if side_gain(bet, outcome) > 0):
            _reverse_side_bet(step, round_, outcome, bet)
        for player in who_played(round_) - who_played(_voided(round_, bettor)):
            step.change_seat(player, has_played=played_another(player), was_voided=True)
        bettors = dict.fromkeys((*stakes, *(bet.player for bet in side_bets)))
        step.tell(BetsVoided(round_.number, tuple(bettors)))
        _review_table(step)
    return step.result()


def _voided(round_: Round, bettor: PlayerId | None) -> Round:
    bets = tuple(replace(b, void=b.void or bettor in (None, b.player)) for b in round_.bets)
    sides = tuple(replace(b, void=b.void or bettor in (None, b.player)) for b in round_.side_bets)
    return replace(round_, bets=bets, side_bets=sides)


def _void_in_play(step: Step, bettor: PlayerId | None) -> None:
    phase = step.table.in_round()
    release_stakes(step, (bet for bet in phase.round.side_bets if bettor in (None, bet.player)))
    for player in who_played(phase.round) - who_played(_voided(phase.round, bettor)):
        step.change_seat(player, was_voided=True)
    phase = replace(phase, round=_voided(phase.round, bettor))
    step.change(phase=phase)
    if bettor is None or not isinstance(phase, Betting | Throwing):
        stop_round(step, Cause.VOIDED)
        return
    limits = {player: limit for player, limit in phase.limits.items() if player != bettor}
    if isinstance(phase, Betting):
        review_bets(step, phase.among(limits))
    else:
        review_window(step, replace(phase, limits=limits))


def _reverse(step: Step, round_: Round, outcome: Outcome, bettor: PlayerId, amount: int) -> None:
    loser, winner = parties(round_, outcome, bettor)
    source, destination = _account(step.table, winner), _account(step.table, loser)
    _take_from_stack(step, round_, winner, amount)
    step.add_to_stack(loser, amount)
    _repay(step, Transfer(source, destination, amount, Purpose.REVERSAL, round_.number, bettor))


def _reverse_side_bet(step: Step, round_: Round, outcome: Outcome, bet: SideBet) -> None:
    gain = side_gain(bet, outcome)
    theirs = purse_of(bet.player) if bet.rail else _account(step.table, bet.player)
    if not bet.rail and gain > 0:
        _take_from_stack(step, round_, bet.player, gain)
    elif not bet.rail:
        step.add_to_stack(bet.player, -gain)
    accounts = (theirs, BANK) if gain > 0 else (BANK, theirs)
    _repay(step, Transfer(*accounts, abs(gain), Purpose.SIDE_REVERSAL, round_.number, bet.player))


def _take_from_stack(step: Step, round_: Round, player: PlayerId, amount: int) -> None:
    """Take counters back from a stack, even a final one, so that the winner follows the void."""
    account = _account(step.table, player)
    lack = max(0, amount - step.table.seat(player).stack) if account.kind is Kind.STACK else 0
    if lack:
        backer = backer_of(player, step.table)
        _repay(step, Transfer(backer, account, lack, Purpose.COVER, round_.number))
    step.add_to_stack(player, lack - amount)


def _repay(step: Step, transfer: Transfer) -> None:
    if transfer.source != transfer.destination:  # those whom the bank backs share it
        step.tell(replace(transfer, may_overdraw=True))  # it may have been spent


def _account(table: Table, player: PlayerId) -> Account:
    still_playing = table.is_seated(player) and not table.is_over
    return stack_of(player, table.game) if still_playing else backer_of(player, table)


def _review_table(step: Step) -> None:
    table, phase = step.table, step.table.phase
    if isinstance(phase, Over):
        ranked = phase.ranked and was_a_contest(table)
        step.change(phase=replace(phase, winners=winners(table), ranked=ranked))
    elif isinstance(phase, Betting | Throwing) and not _covered(table, phase):
        _void_in_play(step, None)
    else:
        review_seats(step)


def _covered(table: Table, phase: Betting | Throwing) -> bool:
    """Whether the stacks cover the round: its limits while betting is open, and then its bets."""
    at_risk = phase.limits if isinstance(phase, Betting) else phase.round.stakes
    owed = {**at_risk, phase.round.caster: max(1, sum(at_risk.values()))}
    for bet in phase.round.standing_side_bets:
        if not bet.rail:
            owed[bet.player] = owed.get(bet.player, 0) + bet.amount
    return all(table.seat(player).stack >= amount for player, amount in owed.items())
