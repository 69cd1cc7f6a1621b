"""A copy is synced before it is named. On macOS, that reaches the drive only if asked to."""

import errno
import os
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.store import file
from bot.store.file import connecting, copying
from tests.rig.systems import WINDOWS

F_FULLFSYNC = 51


@pytest.mark.parametrize(
    "opening",
    [file.open_for_writing, lambda path: connecting.connect(path, "rwc")],
    ids=["the database", "a copy"],
)
def test_sqlite_flushes_the_drive(opening):
    with closing(opening(Path("hazard.db"))) as db:
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has a sync of its own, tested below.")
def test_a_file_is_synced_before_it_takes_its_name(monkeypatch):
    (partial := Path("partial")).touch()
    inode, synced = partial.stat().st_ino, []
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, partial.exists()))
    )
    copying.rename_durably(partial, Path("copy"))
    assert synced[:1] == [(inode, True)]


@pytest.mark.skipif(WINDOWS, reason="Windows cannot sync a folder.")
@pytest.mark.parametrize("able", [True, False], ids=["a disk", "a share"])
def test_a_backup_is_flushed_before_it_takes_its_name_and_its_folder_after(monkeypatch, able):
    (partial := Path("partial")).touch()
    names, synced = {partial.stat().st_ino: "file", Path().stat().st_ino: "folder"}, []

    def note(descriptor, how="fsync"):
        if how == F_FULLFSYNC and not able:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        synced.append((how, names[os.fstat(descriptor).st_ino], Path("copy").exists()))

    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=note, F_FULLFSYNC=F_FULLFSYNC))
        mac.setattr(os, "fsync", note)
        copying.rename_durably(partial, Path("copy"))

    how = F_FULLFSYNC if able else "fsync"
    assert synced == [(how, "file", False), (how, "folder", True)]
