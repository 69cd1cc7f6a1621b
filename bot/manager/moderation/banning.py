"""Banning someone from a server's games for some days, and lifting that."""

from math import ceil

from bot.game.moves import Kick
from bot.game.night import entries
from bot.game.refusals import Refused
from bot.game.table.rematches import still_to_come
from bot.game.table.state import Parting, PlayerId, Table
from bot.manager import Transaction
from bot.manager.gathering import lists
from bot.manager.moderation import night_rulings, rulings
from bot.models.denials import Denial
from bot.models.people import Request
from bot.store import players
from bot.store.moderation import bans, modlog
from bot.store.moderation.modlog import Act, Details, Entry
from bot.store.night import nights
from bot.store.table import games

MOST_DAYS = 365


def ban(tx: Transaction, request: Request, user: int, days: int, reason: str) -> int | None:
    """Return when the ban ends, or None if 0 days have lifted it. Its subject is never enrolled."""
    moderator, player = players.admit(tx.db, request), players.find(tx.db, tx.server, user)
    is_banned = bans.until(tx.db, tx.server, user, tx.now)
    if is_banned and player == moderator:  # a shorter ban would do as well as none
        raise Refused(Denial.OWN_BAN)
    if not (is_banned or days):
        raise Refused(Denial.NOT_BANNED)
    end = ceil(tx.now) + days * 86_400 if days else None
    with lists.redrawing_lobbies(tx):
        bans.set_until(tx.db, tx.server, user, end, tx.now)
    act, details = Act.BAN if end else Act.LIFT_BAN, Details(until=end)
    modlog.add(tx.db, tx.server, Entry(act, moderator, tx.now, reason, player, details=details))
    if end and player:
        _kick_everywhere(tx, request, moderator, player, reason)
    return end


def _kick_everywhere(
    tx: Transaction, request: Request, moderator: PlayerId, player: PlayerId, reason: str
) -> None:
    """Tables come first, since a kick from a heat is one from its night too."""
    for game in list(games.readable(tx.db, tx.server)):
        if _has_place(game.table, player):
            rulings.overrule(tx, request, game.channel, Act.KICK, Kick(player), reason)
    for night in list(nights.live(tx.db, tx.server)):
        if entries.takes_part(night, player):
            night_rulings.remove(tx, moderator, night, player, reason)


def _has_place(table: Table, player: PlayerId) -> bool:
    if table.is_seated(player):
        return table.seat(player).parting is not Parting.KICKED
    return player in still_to_come(table)
