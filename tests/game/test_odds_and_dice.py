"""Expectations here come from the rulebook, never from the code."""

from collections import Counter
from fractions import Fraction
from hashlib import sha256
from math import sqrt

import pytest

from bot.game import moves
from bot.game.dice import dice_from, seal_of, sealed_dice
from bot.game.events import RoundClosed
from bot.game.judge import Outcome, judge, totals_for
from bot.game.odds import caster_wins, caster_wins_thrown
from bot.game.round.stakes import share_limits
from tests.rig.rules import RulesRig

SECRET = bytes(range(32)).hex()

FIRST_THROWS = [
    ("classic", 5, [5], [2, 3, 11, 12], [4, 6, 7, 8, 9, 10]),
    ("classic", 6, [6, 12], [2, 3, 11], [4, 5, 7, 8, 9, 10]),
    ("classic", 7, [7, 11], [2, 3, 12], [4, 5, 6, 8, 9, 10]),
    ("classic", 8, [8, 12], [2, 3, 11], [4, 5, 6, 7, 9, 10]),
    ("classic", 9, [9], [2, 3, 11, 12], [4, 5, 6, 7, 8, 10]),
    ("eleven", 5, [5, 11], [2, 3, 12], [4, 6, 7, 8, 9, 10]),
    ("eleven", 6, [6, 12], [2, 3, 11], [4, 5, 7, 8, 9, 10]),
    ("eleven", 7, [7, 11], [2, 3, 12], [4, 5, 6, 8, 9, 10]),
    ("eleven", 8, [8, 12], [2, 3, 11], [4, 5, 6, 7, 9, 10]),
    ("eleven", 9, [9, 11], [2, 3, 12], [4, 5, 6, 7, 8, 10]),
]
CASTER_WINS = {
    "classic": ["1396/2835", "6961/14256", "244/495", "6961/14256", "1396/2835", "1979/4032"],
    "eleven": ["3107/5670", "6961/14256", "244/495", "6961/14256", "3107/5670", "6161/12096"],
}


@pytest.mark.parametrize(("nicks", "main", "nick", "out", "chance"), FIRST_THROWS)
def test_the_first_throw(nicks, main, nick, out, chance):
    found = [totals_for(outcome, main, nicks) for outcome in (Outcome.NICK, Outcome.OUT, None)]
    assert found == [nick, out, chance]


def test_once_there_is_a_chance_only_it_and_the_main_count():
    decided = {total: judge(total, 7, 4, "classic") for total in range(2, 13)}
    assert {t: o for t, o in decided.items() if o} == {4: Outcome.CHANCE, 7: Outcome.MAIN}


@pytest.mark.parametrize("nicks", CASTER_WINS)
def test_the_odds_are_exact(nicks):
    computed = [*(caster_wins(main, nicks) for main in range(5, 10)), caster_wins_thrown(nicks)]
    assert computed == [Fraction(odds) for odds in CASTER_WINS[nicks]]
    assert caster_wins(7, nicks, chance=4) == Fraction(1, 3)


@pytest.mark.parametrize("nicks", CASTER_WINS)
def test_play_through_the_rules_and_sealed_dice_agrees_with_the_odds(nicks):
    """Within 3.5 standard errors: 1.8 points over 10,000 rounds, and about 4 for one main."""
    game = RulesRig(main="thrown", nicks=nicks, stack=1_000_000, fixed_bet=1, rounds=0)
    played, won = Counter(), Counter()
    while game.table.played < 10_000:
        game.move(game.caster, moves.Roll(until_settled=True), salt=game.table.turn)
        for closed in game.told(RoundClosed):
            for key in (closed.round.main, "thrown"):
                played[key] += 1
                won[key] += closed.outcome.caster_won
    for key, odds in zip((5, 6, 7, 8, 9, "thrown"), map(Fraction, CASTER_WINS[nicks]), strict=True):
        assert abs(won[key] / played[key] - odds) < 3.5 * sqrt(odds * (1 - odds) / played[key])


@pytest.mark.parametrize(
    ("caster", "opponents", "cap", "limits"),
    [
        (500, [500], 200, [200]),
        (500, [500, 30, 500], 66, [66, 30, 66]),
        (100, [500, 500, 500], 66, [34, 33, 33]),
        (2, [500, 500, 500], 66, [1, 1, 0]),
    ],
)
def test_limits_share_the_casters_stack(caster, opponents, cap, limits):
    assert share_limits(caster, opponents, cap) == limits


def test_the_seal():
    assert seal_of(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


@pytest.mark.parametrize(
    ("n", "salt", "dice"),
    [
        (1, 1320000000000000001, (2, 6)),
        (2, 1320000000000000001, (4, 5)),
        (3, 1320000000000000001, (1, 4)),
        (1, 0, (4, 2)),
        (22, 0, (2, 1)),
    ],
)
def test_sealed_dice(n, salt, dice):
    assert sealed_dice(SECRET, n, salt) == dice


def test_a_digest_with_one_fair_byte_goes_on_with_its_hash():
    digest = bytes([252] * 31 + [3])
    second = next(byte for byte in sha256(digest).digest() if byte < 252)
    assert dice_from(digest) == (4, second % 6 + 1)
