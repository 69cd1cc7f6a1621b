"""What is measured, and at what sizes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    players: int
    rounds: int  # in the smaller history; the larger has ten times as many
    moves: int
    bursts: int  # of a move at every table at once
    paced_seconds: int
    games: int
    warm_moves: int  # the most that a table makes before it is timed; a game is about 75
    slow_bursts: int  # more of them, on a slower disk
    finishes: int  # whole games, of each variant at each size of table
    command_trials: int  # the median counts
    starts: int  # each with a game; the median counts
    tables: int = 1_000


FULL = Sizes(
    10_000,
    rounds=100_000,
    moves=4_000,
    bursts=15,
    paced_seconds=60,
    games=10_000,
    warm_moves=75,
    slow_bursts=3,
    finishes=1_000,
    command_trials=1,
    starts=7,
)
QUICK = Sizes(
    50,
    rounds=300,
    moves=200,
    bursts=1,
    paced_seconds=3,
    games=10,
    warm_moves=1,
    slow_bursts=1,
    finishes=10,
    command_trials=7,
    starts=1,
)


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def has_target(self) -> bool:
        return self.at_most is not None or self.at_least is not None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        if self.at_most is not None:
            target = f"at most {self.at_most:g}"
        else:
            target = f"at least {self.at_least:g}" if self.at_least else "no target"
        measured = f"{self.value:.2f} {self.unit}"
        verdict = "MISS" if self.missed else "ok" if self.has_target else ""
        return f"{verdict:4} {self.name:44} {measured:>11}  {target:13} {self.detail}"
