"""What one throw means for the caster."""

from enum import StrEnum

MAINS = (5, 6, 7, 8, 9)
TOTALS = range(2, 13)

NICKS: dict[str, dict[int, tuple[int, ...]]] = {
    "classic": {5: (5,), 6: (6, 12), 7: (7, 11), 8: (8, 12), 9: (9,)},
    "eleven": {5: (5, 11), 6: (6, 12), 7: (7, 11), 8: (8, 12), 9: (9, 11)},
}


class Outcome(StrEnum):
    """How a round ended. The values are those of the export."""

    NICK = "nick"
    CHANCE = "chance"
    OUT = "out"
    MAIN = "main"
    OFF = "off"

    @property
    def caster_won(self) -> bool:
        return self in (Outcome.NICK, Outcome.CHANCE)


def judge(total: int, main: int, chance: int | None, nicks: str) -> Outcome | None:
    """Say how a throw ends the round, or None if the caster throws on."""
    if chance is None:
        if total in NICKS[nicks][main]:
            return Outcome.NICK
        # Nicks come first: 11 and 12 are out only when they fail to nick.
        return Outcome.OUT if total in (2, 3, 11, 12) else None
    if total == chance:
        return Outcome.CHANCE
    return Outcome.MAIN if total == main else None


def totals_for(outcome: Outcome | None, main: int, nicks: str) -> list[int]:
    """The first throws that end a round this way."""
    return [total for total in TOTALS if judge(total, main, None, nicks) is outcome]


def nicks_and_outs(main: int, nicks: str) -> tuple[list[int], list[int]]:
    return totals_for(Outcome.NICK, main, nicks), totals_for(Outcome.OUT, main, nicks)
