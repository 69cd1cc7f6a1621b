"""Migrating costs more than many a test, so the bot makes one empty database, and we copy it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import file

with TemporaryDirectory() as _folder:
    _original = Path(_folder, "hazard.db")
    file.open_for_writing(_original).close()
    _CONTENTS, _MODE = _original.read_bytes(), _original.stat().st_mode


def create_if_missing(path):
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_CONTENTS)
        path.chmod(_MODE)
