"""Whether a bot is running on a database, which it claims for as long as it does."""

import time
from pathlib import Path

from bot.store import file


def is_claimed(database: Path) -> bool:
    if not database.exists():  # a claim would make its folder
        return False
    try:
        file.claim(database).release()
    except file.InUse:
        return True
    return False


def wait_until_free(database: Path) -> None:
    while is_claimed(database):
        time.sleep(0.5)
