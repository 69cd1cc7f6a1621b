"""The points that a finished game is worth. Stakes play no part in them."""

from collections.abc import Mapping
from enum import Enum, auto

from bot.game.standings.placing import Placing, placings
from bot.game.standings.taking_part import took_part
from bot.game.table.state import PlayerId, Table, is_computer

# Stored with every game and night. Raise it with any change to how either is ranked or scored:
# points that are stored then keep their values, until a void scores them afresh.
VERSION = 3

FEWEST_ROUNDS = 10
FEWEST_SETTLED = 8  # so that a void or two does not wipe out a game's points
FEWEST_PEOPLE = 2
GAMES_A_DAY = 3  # that count for each person


class Shortfall(Enum):
    """What a game lacks, to count."""

    PEOPLE = auto()
    ROUNDS = auto()
    SETTLED = auto()


def shortfall(table: Table, settled: int, sat: Mapping[PlayerId, int]) -> Shortfall | None:
    """Return why a game does not count. `sat` is how many of the settled rounds each player saw."""
    if len(_scorers(table, settled, sat)) < FEWEST_PEOPLE:
        return Shortfall.PEOPLE
    if table.played < FEWEST_ROUNDS:
        return Shortfall.ROUNDS
    return Shortfall.SETTLED if settled < FEWEST_SETTLED else None


def points_for(table: Table, settled: int, sat: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Return each person's points, if the game counts."""
    if shortfall(table, settled, sat):
        return {}
    scorers = _scorers(table, settled, sat)
    finishes = {r.seat.player: _finish(r) for r in placings(table) if r.seat.player in scorers}
    return {
        player: sum(other > finish for other in finishes.values())
        for player, finish in finishes.items()
    }


def _scorers(table: Table, settled: int, sat: Mapping[PlayerId, int]) -> set[PlayerId]:
    return {
        player
        for player, seen in sat.items()
        if not is_computer(player) and 2 * seen >= settled and took_part(table, table.seat(player))
    }


def _finish(row: Placing) -> tuple[int, int]:
    """Return a sort key: those who are placed, then any others who stayed, and then leavers."""
    if row.rank:
        return 0, row.rank
    return 1, row.left
