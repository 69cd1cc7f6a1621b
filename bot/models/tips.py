"""The lines of help that each person sees once, and when a table shows them."""

from enum import IntEnum

from bot.game.table.position import awaited, last_orders, variant_of
from bot.game.table.state import Betting, Calling, PlayerId, Table, Throwing, is_computer


class Tip(IntEnum):
    """The values are bits of `players.lessons`, so they never change."""

    CALL = 1
    BET = 2
    ROLL = 4
    SIDE_BET = 8
    LAST_ORDERS = 16
    RAIL = 32  # told in private, and never on a table


def tips_for(table: Table) -> set[tuple[PlayerId, Tip]]:
    """Return each person whose move it is, with what they would need to know to make it."""
    if table.round is None:
        return set()
    phase, caster, waited = table.phase, table.round.caster, awaited(table)
    if isinstance(phase, Calling):
        due = {(caster, Tip.CALL)}
    elif waited == [caster] and not (isinstance(phase, Throwing) and phase.window_open):
        due = {(caster, Tip.ROLL)}
    elif isinstance(phase, Betting | Throwing):
        tip = Tip.BET if isinstance(phase, Betting) else Tip.SIDE_BET
        due = {(player, tip) for player in waited}
    else:
        due = set()
    if isinstance(phase, Throwing) and variant_of(table).has_side_bets:
        due.add((caster, Tip.SIDE_BET))  # who bets at leisure, and so is never awaited for it
    if last_orders(table):
        due |= {(player, Tip.LAST_ORDERS) for player in waited}
    return {(player, tip) for player, tip in due if not is_computer(player)}
