"""Exact odds, computed from the same function that judges throws."""

from fractions import Fraction
from functools import cache

from bot.game.judge import MAINS, TOTALS, judge
from bot.game.table.state import Backing


def likelihood(total: int) -> Fraction:
    """How often two fair dice show this total."""
    return Fraction(6 - abs(total - 7), 36)


@cache
def caster_wins(main: int, nicks: str, chance: int | None = None) -> Fraction:
    """The caster's chance before the first throw or, given a chance, from there."""
    won = decided = Fraction(0)
    for total in TOTALS:
        outcome = judge(total, main, chance, nicks)
        if outcome is not None:
            won += likelihood(total) * outcome.caster_won
        elif chance is None:
            won += likelihood(total) * caster_wins(main, nicks, total)
        else:
            continue  # a throw that changes nothing drops out of the odds
        decided += likelihood(total)
    return won / decided


@cache
def side_odds(on: Backing, main: int, chance: int, nicks: str) -> Fraction:
    """What one counter wins, such that neither the bettor nor the house has an edge."""
    made = caster_wins(main, nicks, chance)
    wins = made if on is Backing.CHANCE else 1 - made
    return (1 - wins) / wins


def caster_wins_thrown(nicks: str) -> Fraction:
    """The caster's chance when the dice have yet to pick the main."""
    won = sum((likelihood(main) * caster_wins(main, nicks) for main in MAINS), Fraction(0))
    return won / sum(likelihood(main) for main in MAINS)
