"""The one owner of counters. Triggers keep the balances beside it, and keep it append-only."""

from bot.game.counters import BANK, Account, Kind, Purpose, Transfer, held_for, purse_of, stack_of
from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.models.denials import Denial
from bot.store import players, servers
from bot.store.erasing import tombstones
from bot.store.file import Connection
from bot.store.table import games

_POST = """
    INSERT INTO ledger (
        server, at, from_player, from_game, to_player, to_game, amount, purpose, round, reverses
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
# SQL for the rows of `balances` that are people's own. A stack at a night is the bank's.
THEIR_OWN = "(game <= 0 OR (SELECT night FROM games WHERE games.id = balances.game) IS NULL)"
_PAID_IN = {Purpose.REVERSAL: "bets", Purpose.SIDE_REVERSAL: "side_bets"}


def post(db: Connection, server: int, now: float, transfer: Transfer) -> int:
    """Write one transfer, and return its row. The schema itself stops a stack going short."""
    source, to, purpose = transfer.source, transfer.destination, transfer.purpose
    if source.kind is Kind.PURSE and purpose in (Purpose.SIT_DOWN, Purpose.HOLD):
        tombstones.require_new_to(db, source.player, to.game)
    if source.kind is Kind.PURSE and not transfer.may_overdraw:
        _require_funds(db, server, now, transfer)
    reverses = _payment(db, server, transfer) if purpose in _PAID_IN else None
    accounts = *_columns(source), *_columns(to)
    values = server, now, *accounts, transfer.amount, purpose, transfer.round, reverses
    row = db.execute(_POST, values).lastrowid
    assert row is not None
    return row


def purse(db: Connection, server: int, player: PlayerId) -> int | None:
    """Return what a player's purse holds, or None if they have yet to be given one."""
    sql = "SELECT counters FROM balances WHERE server = ? AND player = ? AND game = 0"
    row = db.execute(sql, (server, player)).fetchone()
    return row[0] if row else None


def open_purse(db: Connection, server: int, now: float, player: PlayerId) -> int:
    """What a purse holds, giving the starting purse the first time that it is needed."""
    funds = purse(db, server, player)
    if funds is None:
        funds = welcome(db, server, players.people(db, [player])[player].user)
        if funds:
            post(db, server, now, Transfer(BANK, purse_of(player), funds, Purpose.WELCOME))
            tombstones.note_fresh_purse(db, player)
    return funds


def welcome(db: Connection, server: int, user: int) -> int:
    """What a new purse of this person's would begin with."""
    if tombstones.had_fresh_purse(db, server, user):
        return 0
    return servers.settings(db, server).starting_purse


def stacks_in(db: Connection, server: int, game: int) -> dict[PlayerId, int]:
    sql = "SELECT player, counters FROM balances WHERE server = ? AND game = ?"
    return dict(db.execute(sql, (server, game)))


def held_in(db: Connection, server: int, game: int) -> dict[PlayerId, int]:
    """The stakes of a game's rail."""
    return stacks_in(db, server, -game)


def refund_game(db: Connection, server: int, now: float, game: int) -> None:
    """Send a game's stacks home, and its rail's stakes, on the ledger's word alone."""
    for player, counters in held_in(db, server, game).items():
        held = held_for(player, game)
        post(db, server, now, Transfer(held, purse_of(player), counters, Purpose.RELEASE))
    for player, counters in stacks_in(db, server, game).items():
        home = purse_of(player) if games.night_of(db, game) is None else BANK
        post(db, server, now, Transfer(stack_of(player, game), home, counters, Purpose.STAND_UP))


def _columns(account: Account) -> tuple[PlayerId, int]:
    """Return an account's columns. A rail stake is apart from a stack, as one can have both."""
    return account.player, -account.game if account.kind is Kind.HELD else account.game


def _require_funds(db: Connection, server: int, now: float, transfer: Transfer) -> None:
    """Refuse an overdraft. Purses span channels, so only the transaction can check them."""
    funds = open_purse(db, server, now, transfer.source.player)
    if funds < transfer.amount:
        for_a_seat = transfer.destination.kind is Kind.STACK
        why = Denial.PURSE_TOO_SMALL if for_a_seat else Denial.PURSE_OVERDRAWN
        raise Refused(why, purse=funds, amount=transfer.amount)


def _payment(db: Connection, server: int, reversal: Transfer) -> int:
    sql = f"""SELECT payment FROM {_PAID_IN[reversal.purpose]} JOIN rounds ON rounds.id = round
        WHERE server = ? AND number = ? AND player = ?"""
    return int(db.execute(sql, (server, reversal.round, reversal.bettor)).fetchone()[0])
