"""Who our player numbers are on Discord, and who is asking."""

from collections.abc import Collection, Iterable

from bot.game.table.state import PlayerId, is_computer
from bot.models.people import People, Person, Request, likeness, told_apart
from bot.store import servers
from bot.store.file import Connection

# A Discord id is milliseconds shifted left by 22 bits. No interaction comes again a day later.
_A_DAY_OF_IDS = 86_400_000 << 22

_PEOPLE = "SELECT id, user, name, username FROM players WHERE user IS NOT NULL"


class Repeated(Exception):
    """Discord has delivered an interaction that we have already acted on."""


def admit(db: Connection, request: Request) -> PlayerId:
    """Begin acting on a request, once only, and say which player made it."""
    sql = "INSERT OR IGNORE INTO interactions (id) VALUES (?)"
    if not db.execute(sql, (request.interaction,)).rowcount:
        raise Repeated
    return enrol(db, request.server, request.person)


def drop_old_requests(db: Connection, request: Request) -> None:
    for table in ("interactions", "previews"):
        db.execute(f"DELETE FROM {table} WHERE id < ?", (request.interaction - _A_DAY_OF_IDS,))


def enrol(db: Connection, server: int, person: Person) -> PlayerId:
    """This person's player, made if need be, under the name we have just seen."""
    sql = """SELECT id, name, username FROM players JOIN servers USING (server)
        WHERE server = ? AND user = ? AND NOT purging"""
    row = db.execute(sql, (server, person.user)).fetchone()
    if row is None:
        servers.ensure(db, server)
        sql = "INSERT INTO players (server, user, name, username) VALUES (?, ?, ?, ?) RETURNING id"
        [row] = db.execute(sql, (server, *person)).fetchall()
    elif row[1:] != person[1:]:
        sql = "UPDATE players SET name = ?, username = ? WHERE id = ?"
        db.execute(sql, (person.name, person.username, row[0]))
    return int(row[0])


def find(db: Connection, server: int, user: int) -> PlayerId | None:
    sql = "SELECT id FROM players WHERE server = ? AND user = ?"
    row = db.execute(sql, (server, user)).fetchone()
    return row[0] if row else None


def of_server(db: Connection, server: int) -> list[PlayerId]:
    return [
        player for (player,) in db.execute("SELECT id FROM players WHERE server = ?", (server,))
    ]


def people(db: Connection, players: Iterable[PlayerId]) -> People:
    wanted = tuple(players)
    sql = f"{_PEOPLE} AND id IN ({','.join('?' * len(wanted))})"
    return {row[0]: Person(*row[1:]) for row in db.execute(sql, wanted)}


def with_namesakes(db: Connection, server: int, players: Iterable[PlayerId]) -> People:
    """These people, and any in the server who could be taken for one. It reads every name."""
    return _called(db, server, people(db, players).values())


def labels(db: Connection, server: int, persons: Collection[Person]) -> dict[int, str]:
    """What to call each of these users, so that none is taken for another in the server."""
    return told_apart([*_called(db, server, persons).values(), *persons])


def _called(db: Connection, server: int, persons: Iterable[Person]) -> People:
    wanted = {likeness(person.name) for person in persons}
    rows = db.execute(f"{_PEOPLE} AND server = ?", (server,))
    return {row[0]: Person(*row[1:]) for row in rows if likeness(row[2]) in wanted}


def names_containing(db: Connection, server: int, part: str) -> list[str]:
    sql = "SELECT name FROM players WHERE server = ? AND instr(name, ?)"
    return [name for (name,) in db.execute(sql, (server, part))]


def public_id(db: Connection, player: PlayerId) -> tuple[str, str]:
    """How an export identifies a player, and their name."""
    if is_computer(player):
        return f"computer-{-player}", ""
    sql = "SELECT user, name, forgotten FROM players WHERE id = ?"
    user, name, forgotten = db.execute(sql, (player,)).fetchone()
    return (f"forgotten-{forgotten}", "") if forgotten else (str(user), name)


def blank(db: Connection, server: int, player: PlayerId) -> None:
    db.execute(
        """UPDATE players SET user = NULL, name = NULL, username = NULL,
        daily_at = NULL, daily_due = NULL, lessons = 0, called_at = NULL, calls_ignored = 0,
        call_time = NULL, unbegun_call_at = NULL,
        forgotten = (SELECT count(forgotten) + 1 FROM players WHERE server = ?) WHERE id = ?""",
        (server, player),
    )
    db.execute("UPDATE servers SET leader = NULL WHERE server = ? AND leader = ?", (server, player))
