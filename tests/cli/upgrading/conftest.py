import shutil
from pathlib import Path

import pytest

from bot.cli.upgrading.finding import OldFolder
from bot.store.file import copying
from tests.rig.manager import export, open_manager
from tests.rig.stand_in import TOKEN

SETTINGS = f"# Mine\nDISCORD_TOKEN={TOKEN}\nHAZARD_BACKUPS=30\n"
BACKUP = "data/backups/hazard-2026-01-01.db"


def unzip(folder):
    """Make what marks a folder as a release."""
    (folder / "cogs").mkdir(parents=True)
    for name in ("launch.py", "cogs/hazard.py"):
        (folder / name).touch()
    return folder


def owners_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    names = (path.relative_to(folder).as_posix() for path in files)
    return sorted(name for name in names if not name.endswith((".py", ".lock")))


@pytest.fixture
def new(computer, monkeypatch):
    """The current folder, a level deeper than the old one, as Windows unzips it."""
    monkeypatch.chdir(unzip(computer.home / "Games/hazard-main (1)/hazard-main"))
    return Path.cwd()


@pytest.fixture
async def old(computer, new, tmp_path):
    """A folder whose bot was killed, with the second of its two rounds in the WAL."""
    folder = unzip(computer.home / "Games/José's hazard")
    (folder / "data/backups").mkdir(parents=True)
    (folder / ".env").write_text(SETTINGS)
    (folder / "data/hazard.log").write_text("Earlier")
    async with open_manager(tmp_path / "hazard.db") as rig:
        await rig.start(1, 2)
        await rig.round(1, {2: 10}, 7)
        copying.back_up(rig.path, folder / BACKUP)
        await rig.round(1, {2: 10}, 7)
        for name in ("hazard.db", "hazard.db-wal"):
            shutil.copy(tmp_path / name, folder / "data")
    return OldFolder(folder, folder / "data/hazard.db")


@pytest.fixture
def record(old, tmp_path):
    """What the old database holds. Reading that one might fold its WAL in."""
    return export(tmp_path / "hazard.db")
