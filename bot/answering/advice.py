"""What to do about a refusal, where that depends on more than its refuser knew."""

from bot.game.refusals import Refused, Why
from bot.game.table.state import Table
from bot.models.denials import Denial
from bot.models.people import Request
from bot.store import purses
from bot.store.file import Connection

TOO_POOR = Denial.PURSE_TOO_SMALL, Denial.PURSE_TOO_SMALL_AGAIN


def reasons(
    db: Connection, request: Request, refused: Refused, table: Table | None, now: float
) -> list[Refused]:
    """Nobody is sent to a seat that they cannot pay for, or to an allowance that is not due."""
    server, user = request.server, request.person.user
    if refused.why is Why.NOT_SEATED and table:
        purse = purses.holdings(db, server, user).purse
        if purse < table.options.stack:
            refused = Refused(Denial.PURSE_TOO_SMALL, amount=table.options.stack, purse=purse)
    if refused.why not in TOO_POOR:
        return [refused]
    return [refused, purses.bar_to_daily(db, server, user, now) or Refused(Denial.DAILY_WAITING)]
