"""Which language a game or a channel has, without reading a whole snapshot."""

from bot.store import servers
from bot.store.file import Connection

_OF_GAMES = """SELECT iif(json_valid(snapshot), json_extract(snapshot, '$.options.language'), 'en')
    FROM games"""
_OF_NIGHTS = """SELECT iif(json_valid(snapshot), json_extract(snapshot, '$.plan.language'), 'en')
    FROM nights"""


def in_game(db: Connection, game: int) -> str:
    return str(db.execute(f"{_OF_GAMES} WHERE id = ?", (game,)).fetchone()[0])


def in_channel(db: Connection, server: int, channel: int) -> str | None:
    """Return a channel's language: its table's, else its night's, else any the server has set."""
    running = "WHERE server = ? AND channel = ? AND day IS NULL"
    for which in (_OF_GAMES, _OF_NIGHTS):
        if row := db.execute(f"{which} {running}", (server, channel)).fetchone():
            return str(row[0])
    return servers.settings(db, server).language


def of_user(db: Connection, user: int) -> str | None:
    """Return the language of a table that someone has lately hosted, or else of their server."""
    hosted = f"""{_OF_GAMES} WHERE id > (SELECT max(id) FROM games) - 1000
        AND iif(json_valid(snapshot), json_extract(snapshot, '$.host'), 0)
            IN (SELECT id FROM players WHERE user = ?)
        ORDER BY id DESC"""
    of_server = """SELECT json_extract(settings, '$.language') AS code
        FROM servers JOIN players USING (server) WHERE user = ? AND code IS NOT NULL"""
    for sql in (hosted, of_server):
        for (code,) in db.execute(f"{sql} LIMIT 1", (user,)).fetchall():
            return str(code)
    return None
