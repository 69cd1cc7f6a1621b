"""The bot, in which a new practice puzzle is not made for as long as the file `HOLD` is there."""

import time
from functools import cache
from pathlib import Path

from bot.__main__ import main
from bot.models import puzzles

HOLD = Path("hold")
make = puzzles.practice_puzzle


@cache
def make_slowly(level, number):
    while HOLD.exists():
        time.sleep(0.05)
    return make(level, 1)  # which is cached, as two hundred would take long to make


if __name__ == "__main__":
    puzzles.practice_puzzle = make_slowly
    main()
