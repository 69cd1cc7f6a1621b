"""Placing, replacing and withdrawing a side bet, and settling it with the house."""

from collections.abc import Iterable
from dataclasses import replace

from bot.game.counters import BANK, Purpose, Transfer, held_for, purse_of, stack_of
from bot.game.judge import Outcome
from bot.game.moves import PlaceSideBet
from bot.game.round.side_stakes import (
    as_meant,
    on_the_rail,
    open_side_bet,
    prices,
    side_counters_for,
)
from bot.game.round.side_window import RAIL_ROUNDS, review_window
from bot.game.step import Step
from bot.game.table.state import Backing, PlayerId, Round, SideBet, Table


def place_side_bet(step: Step, player: PlayerId, move: PlaceSideBet) -> None:
    purse = step.world.purse(player) if on_the_rail(step.table, player) else 0
    answer(step, player, side_bet_for(step.table, player, move, purse))


def side_bet_for(table: Table, player: PlayerId, move: PlaceSideBet, purse: int) -> SideBet | None:
    """Return the bet that a move would make, if any, or raise `Refused`."""
    move = as_meant(table, player, move)
    price = prices(table, open_side_bet(table, player))[move.on]
    if not (amount := side_counters_for(table, player, move, purse)):
        return None
    return SideBet(player, move.on, amount, price.wins(amount), on_the_rail(table, player))


def with_side_bet(round_: Round, player: PlayerId, bet: SideBet | None) -> Round:
    """Return the round with this bet, or none, in place of any that the player has."""
    others = tuple(other for other in round_.side_bets if other.player != player)
    return replace(round_, side_bets=(*others, bet) if bet else others)


def answer(step: Step, player: PlayerId, bet: SideBet | None) -> None:
    """Take this bet, or none, in place of any that the player has."""
    phase = open_side_bet(step.table, player)
    release_stakes(step, (old for old in phase.round.side_bets if old.player == player))
    if bet:
        _hold_stake(step, bet)
        if player not in phase.may_change:
            phase = replace(phase, may_change=(*phase.may_change, player))
    if step.table.is_seated(player):
        step.change_seat(player, let_side_pass=False)
    undecided = tuple(other for other in phase.undecided if other != player)
    round_ = with_side_bet(phase.round, player, bet)
    review_window(step, replace(phase, round=round_, undecided=undecided))


def side_gain(bet: SideBet, outcome: Outcome) -> int:
    return bet.wins if (bet.on is Backing.CHANCE) == outcome.caster_won else -bet.amount


def settle_side_bets(step: Step, round_: Round, outcome: Outcome) -> None:
    """Settle each side bet with the account that it came from. The caller moves the stacks."""
    bets, table = round_.standing_side_bets, step.table
    for bet in bets:
        gain, stack = side_gain(bet, outcome), stack_of(bet.player, table.game)
        if gain > 0:
            release_stakes(step, [bet])
            accounts = BANK, purse_of(bet.player) if bet.rail else stack
        else:
            accounts = held_for(bet.player, table.game) if bet.rail else stack, BANK
        step.tell(Transfer(*accounts, abs(gain), Purpose.SIDE_BET, round_.number, bet.player))
    step.change(last_side_stakes=table.last_side_stakes | {b.player: b.amount for b in bets})
    if any(bet.rail for bet in bets):
        step.change(rail_until=table.played + 1 + RAIL_ROUNDS)


def _hold_stake(step: Step, bet: SideBet) -> None:
    """Take a stake from the rail out of its purse at once, since a purse spans tables."""
    if bet.rail:
        accounts = purse_of(bet.player), held_for(bet.player, step.table.game)
        step.tell(Transfer(*accounts, bet.amount, Purpose.HOLD, step.table.in_round().round.number))


def release_stakes(step: Step, bets: Iterable[SideBet]) -> None:
    """Give back what is held for these bets of the round in play."""
    for bet in bets:
        if bet.rail and not bet.void:
            accounts = held_for(bet.player, step.table.game), purse_of(bet.player)
            number = step.table.in_round().round.number
            step.tell(Transfer(*accounts, bet.amount, Purpose.RELEASE, number))
