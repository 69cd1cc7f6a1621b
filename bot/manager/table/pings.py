"""Nobody is pinged at once: only someone whom the table has awaited a while, once in a turn."""

from math import inf

from bot.game.table.position import awaited
from bot.game.table.state import PlayerId, Table, Throwing, is_computer
from bot.models.table_messages import TableMessages

PING_SECONDS = 10


def to_ping(table: Table) -> list[PlayerId]:
    if isinstance(table.phase, Throwing) and table.phase.window_open:  # side bets are optional
        return []
    return [player for player in awaited(table) if not is_computer(player)]


def ping_due(table: Table, messages: TableMessages) -> float:
    """By the table's clock."""
    return table.turn_began + PING_SECONDS if not messages.pinged and to_ping(table) else inf
