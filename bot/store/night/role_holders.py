"""Who has a champion's role. Someone stays here until Discord has taken it from them."""

from bot.game.table.state import PlayerId
from bot.store.file import Connection


def of_role(db: Connection, server: int, role: int) -> dict[PlayerId, int]:
    """Return each holder of a role, with the night that last moved it."""
    sql = "SELECT player, night FROM role_holders WHERE server = ? AND role = ?"
    return dict(db.execute(sql, (server, role)))


def of_player(db: Connection, server: int, player: PlayerId) -> dict[int, int]:
    """Return each role that a player holds, with the night that last moved it."""
    sql = "SELECT role, night FROM role_holders WHERE server = ? AND player = ?"
    return dict(db.execute(sql, (server, player)))


def add(db: Connection, server: int, role: int, player: PlayerId, night: int) -> None:
    sql = "INSERT OR REPLACE INTO role_holders (server, role, player, night) VALUES (?, ?, ?, ?)"
    db.execute(sql, (server, role, player, night))


def remove(db: Connection, server: int, role: int, player: PlayerId) -> None:
    sql = "DELETE FROM role_holders WHERE server = ? AND role = ? AND player = ?"
    db.execute(sql, (server, role, player))
