"""What a server's owner can do: settings and adjustments."""

from dataclasses import asdict, replace
from typing import Any

from bot.game.counters import BANK, Purpose, Transfer, purse_of
from bot.game.refusals import Refused
from bot.manager import Transaction
from bot.manager.gathering import lists
from bot.models.denials import Denial
from bot.models.people import Person, Request
from bot.store import absences, ledger, players, servers
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Change, Details, Entry
from bot.store.servers import ServerSettings
from bot.store.standings import seasons


def change_settings(db: Connection, server: int, changes: dict[str, Any]) -> ServerSettings:
    settings = replace(servers.settings(db, server), **changes)
    if settings.stack > settings.starting_purse:
        raise Refused(Denial.STACK_OVER_PURSE, stack=settings.stack, purse=settings.starting_purse)
    servers.save_settings(db, server, settings)
    return settings


def configure(tx: Transaction, request: Request, changes: dict[str, Any]) -> ServerSettings:
    """Change settings, and log those that are now different."""
    owner = players.admit(tx.db, request)
    old = asdict(servers.settings(tx.db, tx.server))
    seasons.keep_month(tx.db, tx.server, tx.now)
    with lists.redrawing_lobbies(tx):
        settings = change_settings(tx.db, tx.server, changes)
    absences.change_zone(tx.db, tx.server, tx.now, old["timezone"], settings.timezone)
    if settings.season != old["season"]:
        seasons.run_on(tx.db, tx.server, tx.now)
    tx.season_may_end = True
    if changed := {name: (old[name], new) for name, new in changes.items() if new != old[name]}:
        _log(tx.db, request, Entry(Act.SETTINGS, owner, tx.now, details=Details(settings=changed)))
    return settings


def adjust(
    db: Connection, request: Request, person: Person, amount: int, reason: str, now: float
) -> int:
    """Give counters to a purse or take them, and return what it then holds."""
    server, owner = request.server, players.admit(db, request)
    player = players.enrol(db, server, person)
    purse = ledger.open_purse(db, server, now, player) + amount
    accounts = (BANK, purse_of(player)) if amount > 0 else (purse_of(player), BANK)
    ledger.post(db, server, now, Transfer(*accounts, abs(amount), Purpose.ADJUSTMENT))
    details = Details(changes=(Change(player, purse=amount, debt=max(0, -purse)),))
    _log(db, request, Entry(Act.ADJUST, owner, now, reason, player, details=details))
    return purse


def _log(db: Connection, request: Request, entry: Entry) -> None:
    modlog.add(db, request.server, replace(entry, channel=request.channel))
