"""Voiding a round, or one bet in it, whatever has happened since."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.game.counters import Account, Kind, Purpose, Transfer, purse_of, stack_of
from bot.game.cycle import review_bets, stop_round
from bot.game.events import BetsVoided, Cause
from bot.game.judge import Outcome
from bot.game.placing import was_a_contest, winners
from bot.game.refusals import Refused, Why
from bot.game.seating import review_seats
from bot.game.step import Played, Step, World
from bot.game.table import Betting, Over, PlayerId, Round, Table, Throwing
from bot.game.throwing import parties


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
    if bettor is not None and bettor not in (bet.player for bet in round_.bets):
        raise Refused(Why.NO_SUCH_BET, round=round_.number)
    stakes = {p: amount for p, amount in round_.stakes.items() if bettor in (None, p)}
    if not stakes and (outcome or bettor is not None):
        raise Refused(Why.ALREADY_VOID, round=round_.number)
    step = Step(table, world)
    if outcome is None:
        _void_in_play(step, bettor)
    else:
        for player, amount in stakes.items():
            _reverse(step, round_, outcome, player, amount)
        unplayed = [*stakes, round_.caster] if stakes == round_.stakes else [*stakes]
        for player in unplayed:
            step.change_seat(player, has_played=played_another(player))
        step.tell(BetsVoided(round_.number, tuple(stakes)))
        _review_table(step)
    return step.result()


def _void_in_play(step: Step, bettor: PlayerId | None) -> None:
    phase = step.table.in_round()
    bets = tuple(replace(b, void=b.void or bettor in (None, b.player)) for b in phase.round.bets)
    phase = replace(phase, round=replace(phase.round, bets=bets))
    step.change(phase=phase)
    if bettor is None or not isinstance(phase, Betting | Throwing):
        stop_round(step, Cause.VOIDED)
        return
    limits = {player: limit for player, limit in phase.limits.items() if player != bettor}
    if isinstance(phase, Betting):
        review_bets(step, phase.among(limits))
    else:
        step.change(phase=replace(phase, limits=limits))


def _reverse(step: Step, round_: Round, outcome: Outcome, bettor: PlayerId, amount: int) -> None:
    loser, winner = parties(round_, outcome, bettor)
    source, destination = _account(step.table, winner), _account(step.table, loser)
    repay = partial(Transfer, round=round_.number, may_overdraw=True)  # it may have been spent
    lack = max(0, amount - step.table.seat(winner).stack) if source.kind is Kind.STACK else 0
    if lack:
        step.tell(repay(purse_of(winner), source, lack, Purpose.COVER))
    # Final stacks change too, so that a finished game's winner follows the void.
    step.add_to_stack(winner, lack - amount)
    step.add_to_stack(loser, amount)
    if source != destination:  # two computers that have both stood up share the bank
        step.tell(repay(source, destination, amount, Purpose.REVERSAL, bettor=bettor))


def _account(table: Table, player: PlayerId) -> Account:
    still_playing = table.is_seated(player) and not table.is_over
    return stack_of(player, table.game) if still_playing else purse_of(player)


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
    """While betting is open anyone may yet bet their limit; after that only the bets matter."""
    at_risk = phase.limits if isinstance(phase, Betting) else phase.round.stakes
    owed = {**at_risk, phase.round.caster: max(1, sum(at_risk.values()))}
    return all(table.seat(player).stack >= amount for player, amount in owed.items())
