"""Where counters can be, and how they get from one place to another."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.game.table.state import NOBODY, PlayerId, Table, is_computer


class Kind(Enum):
    BANK = auto()  # makes counters and takes them back, so it never runs short
    PURSE = auto()  # a person's, for the whole server
    STACK = auto()  # a player's, for one game
    HELD = auto()  # a person's stake from the rail of one game, until its round is over


class Account(NamedTuple):
    kind: Kind
    player: PlayerId = NOBODY
    game: int = 0


BANK = Account(Kind.BANK)


def purse_of(player: PlayerId) -> Account:
    """Return a player's purse. Computers have none, and play with the bank's counters."""
    return BANK if is_computer(player) else Account(Kind.PURSE, player)


def backer_of(player: PlayerId, table: Table) -> Account:
    """What a stack comes from and goes back to. At a night, the bank stands in for every purse."""
    return BANK if table.heat_info else purse_of(player)


def stack_of(player: PlayerId, game: int) -> Account:
    return Account(Kind.STACK, player, game)


def held_for(player: PlayerId, game: int) -> Account:
    return Account(Kind.HELD, player, game)


class Purpose(StrEnum):
    WELCOME = "welcome"
    DAILY = "daily"
    ADJUSTMENT = "adjustment"
    SIT_DOWN = "sit-down"
    STAND_UP = "stand-up"
    BET = "bet"
    COVER = "cover"  # a purse makes up what a stack lacks for a reversal
    REVERSAL = "reversal"
    HOLD = "hold"
    RELEASE = "release"
    SIDE_BET = "side-bet"
    SIDE_REVERSAL = "side-reversal"


@dataclass(frozen=True, slots=True)
class Transfer:
    source: Account
    destination: Account
    amount: int
    purpose: Purpose
    round: int | None = None
    bettor: PlayerId | None = None  # whose bet this pays or reverses
    may_overdraw: bool = False  # a purse that lacks the amount goes into debt
