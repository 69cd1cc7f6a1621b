"""Keeping each channel's errands, so that they outlive a restart."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.game.night.state import Night
from bot.models.jobs import Errand, Task
from bot.store.file import Connection

_TASK: TypeAdapter[Task] = TypeAdapter(Annotated[Task, Field(discriminator="kind")])


def add(db: Connection, server: int, night: Night, task: Task) -> None:
    """One that is already owed goes to the back, so a burst of changes is one drawing."""
    row = server, night.channel, night.number, _TASK.dump_json(task).decode()
    db.execute("DELETE FROM errands WHERE (server, channel, night, task) = (?, ?, ?, ?)", row)
    db.execute("INSERT INTO errands (server, channel, night, task) VALUES (?, ?, ?, ?)", row)


def change(db: Connection, errand: int, task: Task) -> None:
    """It has come to its next step, and keeps its place."""
    sql = "UPDATE errands SET task = ? WHERE id = ?"
    db.execute(sql, (_TASK.dump_json(task).decode(), errand))


def remove(db: Connection, errand: int) -> bool:
    """False if it was no longer owed."""
    return bool(db.execute("DELETE FROM errands WHERE id = ?", (errand,)).rowcount)


def drop(db: Connection, server: int, task: Task) -> None:
    """Whichever night owes it."""
    sql = "DELETE FROM errands WHERE server = ? AND task = ?"
    db.execute(sql, (server, _TASK.dump_json(task).decode()))


def of_channel(db: Connection, server: int, channel: int) -> list[Errand]:
    sql = "SELECT id, night, task FROM errands WHERE server = ? AND channel = ? ORDER BY id"
    rows = db.execute(sql, (server, channel))
    return [Errand(id_, night, _TASK.validate_json(task)) for id_, night, task in rows]


def of_night(db: Connection, server: int, night: Night) -> list[Errand]:
    return [e for e in of_channel(db, server, night.channel) if e.night == night.number]


def nights_owed(db: Connection, server: int) -> list[int]:
    sql = "SELECT DISTINCT night FROM errands WHERE server = ?"
    return [night for (night,) in db.execute(sql, (server,))]
