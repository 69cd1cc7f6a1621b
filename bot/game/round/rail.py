"""The rail's stakes. A purse spans tables, so what it stakes at one is held out of it at once."""

from collections.abc import Iterable

from bot.game.counters import Purpose, Transfer, held_for, purse_of
from bot.game.step import Step
from bot.game.table.state import SideBet


def hold(step: Step, bet: SideBet) -> None:
    if bet.rail:
        accounts = purse_of(bet.player), held_for(bet.player, step.table.game)
        step.tell(Transfer(*accounts, bet.amount, Purpose.HOLD, step.table.in_round().round.number))


def release(step: Step, bets: Iterable[SideBet]) -> None:
    """Give back what is held for these bets of the round in play."""
    for bet in bets:
        if bet.rail and not bet.void:
            accounts = held_for(bet.player, step.table.game), purse_of(bet.player)
            number = step.table.in_round().round.number
            step.tell(Transfer(*accounts, bet.amount, Purpose.RELEASE, number))
