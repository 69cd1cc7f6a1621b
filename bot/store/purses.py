"""Purses away from the table: what they hold, and the daily allowance."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from bot.game.counters import BANK, Purpose, Transfer, purse_of
from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.models.denials import Denial
from bot.models.people import Request
from bot.models.periods import next_midnight
from bot.store import ledger, players, servers
from bot.store.erasing import tombstones
from bot.store.file import Connection


@dataclass(frozen=True)
class Holdings:
    purse: int
    stacks: dict[int, int]  # by channel
    rail: dict[int, int]  # stakes that are held, likewise


@dataclass(frozen=True)
class Allowance:
    amount: int
    purse: int
    next_due: float


def holdings(db: Connection, server: int, user: int) -> Holdings:
    player = players.find(db, server, user)
    purse = ledger.purse(db, server, player) if player else None
    if purse is None:
        return Holdings(ledger.welcome(db, server, user), {}, {})
    sql = f"""SELECT channel, counters FROM balances JOIN games ON games.id = ? * balances.game
        WHERE balances.server = ? AND player = ? AND {ledger.THEIR_OWN}"""
    stacks, held = (dict(db.execute(sql, (sign, server, player))) for sign in (1, -1))
    return Holdings(purse, stacks, held)


def every(db: Connection, server: int) -> Iterator[tuple[PlayerId, int, int]]:
    """Each person's purse, and the sum of their stacks with any stakes that are held."""
    sql = f"""SELECT player, sum(iif(game, 0, counters)), sum(iif(game, counters, 0))
        FROM balances WHERE server = ? AND player > 0 AND {ledger.THEIR_OWN} GROUP BY player"""
    return db.execute(sql, (server,))


def bar_to_daily(db: Connection, server: int, user: int, now: float) -> Refused | None:
    settings = servers.settings(db, server)
    if not settings.daily:
        return Refused(Denial.NO_DAILY)
    sql = """SELECT daily_at, daily_due FROM players
        WHERE server = ? AND user = ? AND daily_at IS NOT NULL"""
    if last := db.execute(sql, (server, user)).fetchone() or tombstones.last_daily(
        db, server, user
    ):
        claimed, due = last
        # The day must be over by the old time zone and the new, or changing it would pay twice.
        due = max(due, next_midnight(claimed, settings.timezone))
        if now < due:
            return Refused(Denial.DAILY_TAKEN, due=ceil(due))
    return None


def claim_daily(db: Connection, request: Request, now: float) -> Allowance:
    server, player = request.server, players.admit(db, request)
    if refusal := bar_to_daily(db, server, request.person.user, now):
        raise refusal
    settings = servers.settings(db, server)
    due = next_midnight(now, settings.timezone)
    db.execute("UPDATE players SET daily_at = ?, daily_due = ? WHERE id = ?", (now, due, player))
    purse = ledger.open_purse(db, server, now, player)
    ledger.post(db, server, now, Transfer(BANK, purse_of(player), settings.daily, Purpose.DAILY))
    return Allowance(settings.daily, purse + settings.daily, due)
