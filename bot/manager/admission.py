"""The one check on whoever would open or join a table, bet from its rail, call or share."""

from bot.game import moves
from bot.game.table.state import PlayerId, Table
from bot.manager.transaction import Transaction
from bot.models.denials import MayNotPost
from bot.models.people import Request


def require(tx: Transaction, request: Request, *, is_for_night: bool = False) -> None:
    """Refuse someone who could not have typed a command here, since buttons get round that.

    A night is exempt, as it is often in a channel where nobody may post.
    """
    if request.lacking and not is_for_night:
        raise MayNotPost


def require_for_move(
    tx: Transaction, request: Request, table: Table, player: PlayerId, move: moves.Move
) -> None:
    """Whoever has a seat plays on from it, whatever has changed since they sat down."""
    is_entry = isinstance(move, moves.Join | moves.HoldRematch | moves.PlaceSideBet)
    if isinstance(move, moves.CallPlayers) or (is_entry and not table.is_seated(player)):
        require(tx, request, is_for_night=table.heat_info is not None)
