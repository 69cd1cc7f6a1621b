"""The JSON export's shape, shared by the code that writes it and the code that checks it."""

from dataclasses import dataclass

from bot.game.judge import Outcome

FORMAT = 1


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
    throws: list[ExportedThrow]
    bets: list[ExportedBet]
    main_rule: str = "thrown"  # it matters only to throws for the main
