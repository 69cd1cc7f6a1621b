"""The one check on whoever would open or join a table, bet from its rail, call or share."""

from bot.game import moves
from bot.game.refusals import Refused
from bot.game.table.state import PlayerId, Table
from bot.manager.transaction import Transaction
from bot.models.denials import Denial, MayNotPost
from bot.models.people import Request
from bot.store.moderation import bans


def require(tx: Transaction, request: Request, *, is_for_night: bool = False) -> None:
    """Refuse the banned, and anyone who could not have typed a command here, as buttons let them.

    A night needs no permission, as it is often in a channel where nobody may post.
    """
    require_not_banned(tx, request)
    if request.lacking and not is_for_night:
        raise MayNotPost


def require_not_banned(tx: Transaction, request: Request) -> None:
    if end := bans.until(tx.db, tx.server, request.person.user, tx.now):
        raise Refused(Denial.BANNED, due=end)


def require_for_move(
    tx: Transaction, request: Request, table: Table, player: PlayerId, move: moves.Move
) -> None:
    """Whoever has a seat plays on from it, though their permissions have since changed."""
    is_entry = isinstance(move, moves.Join | moves.HoldRematch | moves.PlaceSideBet)
    if isinstance(move, moves.CallPlayers) or (is_entry and not table.is_seated(player)):
        require(tx, request, is_for_night=table.heat_info is not None)
    else:  # the rules would tell them to take a seat, or to play in the next game
        require_not_banned(tx, request)
