"""Where counters can be, and how they get from one place to another."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.game.table import NOBODY, PlayerId, is_computer


class Account(NamedTuple):
    """A stack if it names a game, else a purse. The bank is nobody's purse."""

    player: PlayerId
    game: int = 0


BANK = Account(NOBODY)


def purse_of(player: PlayerId) -> Account:
    return BANK if is_computer(player) else Account(player)


class Purpose(StrEnum):
    WELCOME = "welcome"
    DAILY = "daily"
    ADJUSTMENT = "adjustment"
    SIT_DOWN = "sit-down"
    STAND_UP = "stand-up"
    BET = "bet"
    COVER = "cover"  # a purse makes up what a stack lacks for a reversal
    REVERSAL = "reversal"


@dataclass(frozen=True, slots=True)
class Transfer:
    source: Account
    destination: Account
    amount: int
    purpose: Purpose
    round: int | None = None
    bettor: PlayerId | None = None  # whose bet this pays or reverses
