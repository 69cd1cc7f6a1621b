"""Where each end of the round in play would leave a player."""

from typing import NamedTuple

from bot.game.judge import Outcome
from bot.game.round.throwing import all_gains
from bot.game.table.state import PlayerId, Table, Throwing


class Prospect(NamedTuple):
    number: int  # the total that brings it about
    stack: int
    place: int
    tied: bool


def prospects(table: Table, phase: Throwing, player: PlayerId) -> list[Prospect]:
    """Return the chance's and then the main's, by the bets as they stand."""
    rivals = [seat for seat in table.playing if seat.player != player and not seat.parting]

    def prospect(number: int, outcome: Outcome) -> Prospect:
        gains = all_gains(phase.round, outcome, with_rail=False)
        own, *others = (s.stack + gains.get(s.player, 0) for s in (table.seat(player), *rivals))
        return Prospect(number, own, 1 + sum(other > own for other in others), own in others)

    return [prospect(phase.chance, Outcome.CHANCE), prospect(phase.main, Outcome.MAIN)]
