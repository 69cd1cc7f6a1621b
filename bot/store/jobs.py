"""The jobs that are still to be done."""

import logging
from collections.abc import Iterator
from typing import get_args

from pydantic_core import from_json, to_json

from bot.models.jobs import Job, Task
from bot.store.codec import Tagged
from bot.store.file import Connection

log = logging.getLogger(__name__)

_TASKS = Tagged[Task](get_args(Task))


def add(db: Connection, server: int, key: str, task: Task) -> Job:
    sql = "INSERT OR REPLACE INTO jobs (server, key, task) VALUES (?, ?, ?) RETURNING id"
    [(id_,)] = db.execute(sql, (server, key, to_json(_TASKS.tag(task)).decode())).fetchall()
    return Job(id_, server, key, task)


def exists(db: Connection, job: Job) -> bool:
    return bool(db.execute("SELECT 1 FROM jobs WHERE id = ?", (job.id,)).fetchall())


def remove(db: Connection, job: Job) -> bool:
    """Return False if it had been cancelled or replaced."""
    return bool(db.execute("DELETE FROM jobs WHERE id = ?", (job.id,)).rowcount)


def cancel(db: Connection, server: int, prefix: str) -> None:
    db.execute("DELETE FROM jobs WHERE server = ? AND key GLOB ? || ':*'", (server, prefix))


def of_server(db: Connection, server: int) -> Iterator[Job]:
    sql = "SELECT id, key, task FROM jobs WHERE server = ? ORDER BY id"
    for id_, key, task in db.execute(sql, (server,)).fetchall():
        try:
            yield Job(id_, server, key, _TASKS.read(*from_json(task)))
        except (ValueError, KeyError, TypeError):  # which must hold up no other
            log.error("server=%d: job %d cannot be read", server, id_)
