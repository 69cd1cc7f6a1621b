"""What can befall a database: damage, a disk that fills, and a kill."""

import multiprocessing
import os
import sqlite3
import sys
from contextlib import closing
from itertools import count

from tests.rig.systems import KILLED, WINDOWS, file_limits, kill


def damage(path):
    """Blank a page of an index, so that the file still opens and copies."""
    with closing(sqlite3.connect(path)) as db:
        sql = "SELECT rootpage FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'ledger'"
        (page,), (size,) = db.execute(sql).fetchone(), db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


def garble_schema(path):
    """SQLite quotes these bytes in its error, which Python then cannot decode."""
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE ledger", b"CREATE \xffABLE ledger"))


def overwrite_header(offset, byte):
    def spoil(path):
        with path.open("r+b") as opened:
            opened.seek(offset)
            opened.write(bytes([byte]))

    return spoil


# The last two are SQLite's own format, and the sign of ours.
DAMAGES = [damage, garble_schema, overwrite_header(47, 9), overwrite_header(60, 255)]


def in_a_child(work, *arguments):
    """Run a function in a process of its own, and return how that ended. Windows pickles it."""
    processes = multiprocessing.get_context("spawn" if WINDOWS else "fork")
    child = processes.Process(target=work, args=arguments, daemon=True)
    child.start()
    child.join(60)
    status = child.exitcode
    child.kill()
    return status


def killed_at_step(step, work):
    """Kill `work` after so many calls to SQLite or the system. Return False if it ended first."""
    status = in_a_child(_work_until, step, work)
    assert status in (0, KILLED)
    return status != 0


def _work_until(step, work):
    steps = count()

    def after_each_call(frame, event, function):
        owner = type(getattr(function, "__self__", None))
        names = "open", "unlink", "replace", "fsync", "mkdir"
        is_step = event == "c_return" and (
            owner is sqlite3.Connection or function.__name__ in names
        )
        if is_step and next(steps) == step:
            kill(os.getpid())

    sys.setprofile(after_each_call)
    work()
    sys.setprofile(None)


def with_room_for(size, work):
    """Run `work` where no file can grow past a size, and return how that ended."""
    resource = file_limits()

    def cramped():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        work()

    return in_a_child(cramped)
