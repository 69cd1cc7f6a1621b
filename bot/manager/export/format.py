"""The JSON export's shape, shared by the code that writes it and the code that checks it."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from bot.game.judge import Outcome
from bot.game.table.state import Backing

FORMAT = 1
MOST_THROWS = 1000  # in a round; fair dice need more less than once in 10**90 rounds


@dataclass(frozen=True, slots=True)
class ExportedPlayer:
    server: str
    user: str
    purse: int
    stacks: int


@dataclass(frozen=True, slots=True)
class ExportedThrow:
    n: int
    salt: str
    dice: tuple[int, int]
    for_main: bool


@dataclass(frozen=True, slots=True)
class ExportedBet:
    user: str
    amount: int
    void: bool


@dataclass(frozen=True, slots=True)
class ExportedSideBet:
    user: str
    on: Backing
    amount: int
    wins: int  # what it would gain, whether or not it did
    void: bool
    rail: bool


@dataclass(frozen=True, slots=True)
class ExportedRound:
    server: str
    channel: str
    game: int
    number: int
    nicks: str
    caster: str
    main: int | None
    outcome: Outcome | None
    seal: str
    secret: str | None
    # Failing fast, since a report on every bad item takes far more memory than the items do.
    throws: Annotated[list[ExportedThrow], Field(max_length=MOST_THROWS, fail_fast=True)]
    bets: Annotated[list[ExportedBet], Field(fail_fast=True)]
    main_rule: str = "thrown"  # it matters only to throws for the main
    side_bets: Annotated[list[ExportedSideBet], Field(fail_fast=True)] = field(default_factory=list)
    night: int | None = None


@dataclass(frozen=True, slots=True)
class ExportedHeat:
    game: int | None  # with `channel`, null until its thread is made
    channel: str | None
    players: list[str]
    through: list[str]


@dataclass(frozen=True, slots=True)
class ExportedNight:
    server: str
    channel: str
    number: int
    state: str
    champion: str | None
    entrants: list[str]
    stages: list[list[ExportedHeat]]
