"""`hazard verify`: check an export with nothing but the file and the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from bot.export.streaming import NotVerified, echo
from bot.game.dice import SECRET_BYTES, seal_of, sealed_dice
from bot.game.judge import NICKS, Outcome, judge, totals_for
from bot.game.odds import side_odds
from bot.game.table.mains import MAIN_RULES
from bot.game.table.state import Backing

MOST_THROWS = 1000  # in a round; fair dice need more less than once in 10**90 rounds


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
    main_rule: str
    # An export of 1.0.0 has neither of these.
    side_bets: Annotated[list[ExportedSideBet], Field(fail_fast=True)] = field(default_factory=list)
    night: int | None = None


_ROUND = TypeAdapter(ExportedRound)


@dataclass
class Verified:
    rounds: int = 0
    throws: int = 0
    in_play: int = 0  # their secrets are not out, so their dice cannot be checked yet


def verify(rounds: Iterable[Any]) -> Verified:
    verified = Verified()
    for index, raw in enumerate(rounds, 1):
        round_ = _parse(raw, index)
        fault = _dice_fault(round_) or _main_fault(round_) or _outcome_fault(round_)
        if fault := fault or _side_bet_fault(round_):
            which = f"Round {echo(round_.number)} of server {echo(round_.server)}"
            raise NotVerified(f"{which} is wrong: {echo(fault)}.")
        if round_.outcome is None:
            verified.in_play += 1
        else:
            verified.rounds += 1
            verified.throws += len(round_.throws)
    return verified


def _parse(raw: Any, index: int) -> ExportedRound:
    try:
        return _ROUND.validate_python(raw)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        number = raw.get("number") if isinstance(raw, dict) else None
        which = f"Round {number}" if isinstance(number, int) else f"Entry {index} of the rounds"
        where = ".".join(map(str, error["loc"])) or "the entry"
        raise NotVerified(f"{which} is malformed at {where} ({error['msg']}).") from None


def _dice_fault(round_: ExportedRound) -> str | None:
    if [throw.n for throw in round_.throws] != list(range(1, len(round_.throws) + 1)):
        return "its throws are not numbered 1, 2, 3 and so on"
    if round_.outcome is None:
        return "it has a secret but no outcome" if round_.secret else None
    secret = (round_.secret or "").lower()
    if len(secret) != 2 * SECRET_BYTES or secret.strip("0123456789abcdef"):
        return f"its secret is not {SECRET_BYTES} bytes in hex"
    if seal_of(secret) != round_.seal.lower():
        return "its secret does not match its seal"
    for throw in round_.throws:
        if not (throw.salt.isascii() and throw.salt.isdecimal()):
            return f"the salt of throw {throw.n} is not a number"
        if (dice := sealed_dice(secret, throw.n, throw.salt)) != throw.dice:
            return f"throw {throw.n} shows {list(throw.dice)}, but the secret gives {list(dice)}"
    return None


def _main_fault(round_: ExportedRound) -> str | None:
    rule = MAIN_RULES.get(round_.main_rule)
    if rule is None or round_.nicks not in NICKS or round_.main not in (None, *rule.mains):
        return "its nicks or its main are not of this game"
    for_main = [throw for throw in round_.throws if throw.for_main]
    if for_main != round_.throws[: len(for_main)] or (for_main and not rule.by_dice):
        return "it throws for the main when it should not"
    totals = [sum(throw.dice) for throw in for_main]
    if rule.voted or not totals:  # votes are not on record, and they can set a throw aside
        return None
    if any(total in rule.mains for total in totals[:-1]):
        return "it throws for the main again after one was set"
    if round_.main != (totals[-1] if totals[-1] in rule.mains else None):
        return "its main is not the one that was thrown"
    return None


def _outcome_fault(round_: ExportedRound) -> str | None:
    chance = outcome = None
    for throw in (throw for throw in round_.throws if not throw.for_main):
        if outcome or round_.main is None:
            return f"throw {throw.n} was made with no main, or after the round was decided"
        outcome = judge(sum(throw.dice), round_.main, chance, round_.nicks)
        chance = chance or sum(throw.dice)
    if (outcome or Outcome.OFF) is not (round_.outcome or Outcome.OFF):
        return (
            f"its outcome is {round_.outcome or 'null'}, but the dice say {outcome or 'undecided'}"
        )
    return None


def _side_bet_fault(round_: ExportedRound) -> str | None:
    if not round_.side_bets:
        return None
    main, nicks = round_.main, round_.nicks
    chance = next((sum(throw.dice) for throw in round_.throws if not throw.for_main), None)
    if main is None or chance not in totals_for(None, main, nicks):
        return "it has side bets but no chance"
    if len({bet.user for bet in round_.side_bets}) < len(round_.side_bets):
        return "someone has two side bets"
    for index, bet in enumerate(round_.side_bets, 1):
        odds = side_odds(bet.on, main, chance, nicks)
        if bet.amount <= 0 or bet.wins != bet.amount * odds:
            price = f"{odds.numerator} to {odds.denominator}"
            return f"side bet {index} is not at the odds of {price}"
    return None
