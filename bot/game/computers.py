"""Computer players. They see what everyone sees, and move as everyone moves."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, inf
from random import Random

from bot.game.events import Event
from bot.game.judge import Outcome
from bot.game.moves import CallMain, Move, NoSideBet, PlaceBet, PlaceSideBet, Roll, Vote
from bot.game.odds import caster_wins
from bot.game.play import play
from bot.game.round.side_stakes import Price, most_on, prices
from bot.game.round.stakes import ante_of
from bot.game.round.throwing import all_gains
from bot.game.step import Played, World
from bot.game.table.position import awaited, main_rule_of, open_mains, variant_of, window_seconds
from bot.game.table.state import (
    Backing,
    Betting,
    Calling,
    PlayerId,
    Round,
    Table,
    Throwing,
    Voting,
    is_computer,
)

LAST_ROUNDS, LAST_MINUTES, NEAR_TARGET = 3, 3, 0.8  # when the end is near
SINGLE_THROWS = 3  # so that people can follow them; after these, a computer rolls on


@dataclass(frozen=True)
class Temper:
    boldness: float  # the share of its limit that it likes to bet; and how often, on the side
    whimsy: float  # how often it calls a main for no good reason
    stubbornness: float  # how often it votes down a main that is merely not the caster's worst


TEMPERS = (
    Temper(boldness=0.8, whimsy=0.25, stubbornness=0.3),
    Temper(boldness=0.3, whimsy=0.05, stubbornness=0.7),
    Temper(boldness=0.6, whimsy=0.2, stubbornness=0.5),
    Temper(boldness=1.0, whimsy=0.3, stubbornness=0.2),
    Temper(boldness=0.2, whimsy=0.1, stubbornness=0.3),
    Temper(boldness=0.5, whimsy=0.0, stubbornness=0.6),
    Temper(boldness=0.7, whimsy=0.15, stubbornness=0.4),
)


def computers_to_move(table: Table) -> list[PlayerId]:
    return [player for player in awaited(table) if is_computer(player)]


def computers_due(table: Table, pause: float) -> float:
    """When computers will next move. It goes by the turn, so fiddling with a bet holds up none."""
    waiting = computers_to_move(table)
    if not waiting:
        return inf
    soonest = table.turn_began + pause
    if table.last_settled is not None:  # a settlement takes longer to read than anything else
        soonest = max(soonest, table.last_settled + 2 * pause)
    if _throws_made(table) == 1 and not variant_of(table).has_side_bets:
        soonest += pause  # time to see what they need, which side bets give anyway
    if isinstance(table.phase, Voting) and waiting != awaited(table):
        # Their votes could close it, so people get half the window to have their say first.
        return max(soonest, table.deadline - window_seconds(table) / 2)
    return soonest


def play_computers(table: Table, world: World) -> Played:
    """Every computer that is awaited moves once, so that seven bets cost one pause."""
    turn = table.turn
    events: list[Event] = []
    for computer in computers_to_move(table):
        if table.turn == turn:
            move = choose(table, computer, world.random)
            if isinstance(move, Roll) and 0 < _throws_made(table) < SINGLE_THROWS:
                move = Roll()
            table, more = play(table, computer, move, world)
            events += more
    return Played(table, tuple(events))


def _throws_made(table: Table) -> int:
    """Count the round's throws, leaving out any for the main."""
    return sum(not throw.for_main for throw in table.round.throws) if table.round else 0


def choose(table: Table, computer: PlayerId, random: Random) -> Move:
    temper = TEMPERS[(-computer - 1) % len(TEMPERS)]
    rule, phase = main_rule_of(table), table.phase

    def odds(main: int) -> Fraction:
        return caster_wins(main, table.options.nicks)

    match phase:
        case Calling(round_) if not rule.by_dice:
            mains = open_mains(table, round_)
            if random.random() >= temper.whimsy:
                mains = tuple(main for main in mains if odds(main) == max(map(odds, mains)))
            return CallMain(random.choice(mains))
        case Voting(round_, main):
            could_be_worse = odds(main) > min(map(odds, open_mains(table, round_)))
            quibbles = could_be_worse and random.random() < temper.stubbornness
            return Vote(accept=odds(main) <= Fraction(1, 2) and not quibbles)
        case Betting(round_, limits=limits) if computer != round_.caster:
            return PlaceBet(_stake(table, computer, limits[computer], temper, random))
        case Throwing(window_open=True):
            return _side_bet(table, phase, computer, temper, random)
        case _:
            # A first throw stands alone, so that people see the chance before it is decided.
            return Roll(until_settled=isinstance(phase, Calling | Throwing))


def _stake(table: Table, computer: PlayerId, limit: int, temper: Temper, random: Random) -> int:
    seat, variant = table.seat(computer), variant_of(table)
    amount = round(min(limit, seat.stack / 2) * temper.boldness * random.uniform(0.7, 1.3))
    if amount > 20:
        amount -= amount % 5  # people bet round numbers
    if table.terms.target:
        needed = table.terms.target - variant.side_totals(table)[variant.side(seat)]
        if needed <= limit:  # one win would do it, and more would be wasted
            amount = needed
    return min(limit, max(amount, ante_of(table, limit), 1))


def _side_bet(
    table: Table, phase: Throwing, computer: PlayerId, temper: Temper, random: Random
) -> Move:
    open_to_it = [p for p in prices(table, phase).values() if most_on(table, computer, p, purse=0)]
    if table.terms.rounds == table.played + 1:
        return _last_side_bet(table, phase, computer, open_to_it)
    stack = table.seat(computer).stack
    behind = max(seat.stack for seat in table.seated if seat.player != computer) - stack
    if not open_to_it or (behind < 0 and _end_is_near(table)):
        return NoSideBet()
    if _end_is_near(table):  # the long shot, for as much as would take the lead
        price = max(open_to_it, key=lambda price: price.odds)
        units = ceil((behind + 1) / price.odds.numerator)
    elif random.random() < temper.boldness:
        price = random.choice(open_to_it)
        liked = min(most_on(table, computer, price, purse=0), stack / 2) * temper.boldness / 2
        units = ceil(liked / price.unit)
    else:
        return NoSideBet()
    return PlaceSideBet(price.on, units * price.unit, to_fit=True)


def _last_side_bet(
    table: Table, phase: Throwing, computer: PlayerId, open_to_it: list[Price]
) -> Move:
    """Choose the side bet, or none, that is likeliest to finish first as the bets now stand."""
    made = caster_wins(phase.main, table.options.nicks, phase.chance)
    odds = {Backing.CHANCE: made, Backing.MAIN: 1 - made}
    leads = {
        Backing.CHANCE: _lead_after(table, phase.round, Outcome.CHANCE, computer),
        Backing.MAIN: _lead_after(table, phase.round, Outcome.MAIN, computer),
    }

    def worth(after: dict[Backing, int]) -> tuple[Fraction, int]:
        # A tie is half a win. Then the safest lead is best, since others may yet bet.
        wins = sum(odds[on] * ((lead >= 0) + (lead > 0)) for on, lead in after.items())
        winning = [lead for lead in after.values() if lead >= 0]
        return Fraction(wins, 2), min(winning, default=max(after.values()))

    choices: dict[Move, tuple[Fraction, int]] = {NoSideBet(): worth(leads)}
    for price in open_to_it:
        most = most_on(table, computer, price, purse=0)
        to_tie, to_win = (ceil((n - leads[price.on]) / price.odds.numerator) for n in (0, 1))
        for stake in (to_tie * price.unit, to_win * price.unit, most):
            if 0 < stake <= most:
                after = {on: lead - stake for on, lead in leads.items()}
                after[price.on] = leads[price.on] + price.wins(stake)
                choices[PlaceSideBet(price.on, stake, to_fit=True)] = worth(after)
    return max(choices, key=choices.__getitem__)


def _lead_after(table: Table, round_: Round, outcome: Outcome, player: PlayerId) -> int:
    """Return how far a player would be ahead of their best rival, if the round ended this way."""
    gained = all_gains(round_, outcome, with_rail=False)
    stacks = {s.player: s.stack + gained.get(s.player, 0) for s in table.seated if not s.parting}
    return stacks.pop(player) - max(stacks.values(), default=0)


def _end_is_near(table: Table) -> bool:
    terms, minutes = table.terms, (table.turn_began - table.began) / 60
    return bool(
        (terms.rounds and terms.rounds - table.played <= LAST_ROUNDS)
        or (terms.minutes and terms.minutes - minutes <= LAST_MINUTES)
        or (terms.target and any(s.stack >= NEAR_TARGET * terms.target for s in table.seated))
    )
