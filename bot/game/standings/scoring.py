"""The points that a finished game is worth. Stakes play no part in them."""

from collections.abc import Mapping

from bot.game.standings.placing import Placing, placings
from bot.game.table.state import PlayerId, Table, is_computer

FEWEST_ROUNDS = 10
FEWEST_PEOPLE = 3
GAMES_A_DAY = 3  # that count for each person


def points_for(table: Table, settled: int, sat: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Return each person's points, if the game counts. `sat` is the settled rounds each saw."""
    finishes = {
        player: _finish(row)
        for row in placings(table)
        if not is_computer(player := row.seat.player) and 2 * sat[player] >= settled
    }
    if settled < FEWEST_ROUNDS or len(finishes) < FEWEST_PEOPLE:
        return {}
    return {
        player: sum(other > finish for other in finishes.values())
        for player, finish in finishes.items()
    }


def _finish(row: Placing) -> tuple[int, int]:
    """Return a sort key: those who are placed, then any others who stayed, and then leavers."""
    if row.rank:
        return 0, row.rank
    return 1, row.left
