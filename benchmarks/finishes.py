"""How often a game's last round could not change its winner, on the real rules.

Everyone plays as the computers do, but in the last three rounds whoever leads alone risks as
little as the rules allow. (A leader who did so from the start would never get far ahead, which
would flatter the rules.) The last round is then played again for every way that it could fall,
with the others betting as if they knew which. If one leader wins them all, it could change nothing.
"""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from itertools import count, product
from random import Random

from benchmarks.figures import Figure, Sizes
from bot.game import moves
from bot.game.computers import choose
from bot.game.dice import Dice
from bot.game.judge import totals_for
from bot.game.moves import Move
from bot.game.play import play
from bot.game.round.side_stakes import most_on, prices
from bot.game.step import World
from bot.game.table.clocks import due_at
from bot.game.table.lobby import open_table
from bot.game.table.position import awaited, may_pass
from bot.game.table.state import (
    NOBODY,
    Backing,
    Betting,
    Calling,
    Clocks,
    Options,
    PlayerId,
    Table,
    Throwing,
)
from bot.store.servers import ServerSettings

TARGETS = {2: 35, 4: 20, 8: 20}  # per cent, by the number of players
CAREFUL_ROUNDS = 3

_ENOUGH = 500  # games; a share of fewer can miss its target by luck alone
_MAIN, _CRABS = 7, 2
_CHANCES = totals_for(None, _MAIN, "classic")
_FALLS = [(_MAIN,), (_CRABS,), *((chance, end) for chance in _CHANCES for end in (chance, _MAIN))]

Strategy = Callable[[Table, PlayerId], Move]


async def figures(sizes: Sizes) -> AsyncIterator[Figure]:
    for seats, target in TARGETS.items():
        ours, classic = (dead_share(v, seats, sizes.finishes) for v in ("gaming-house", "classic"))
        detail = f"classic: {classic:.1%}; {sizes.finishes:,} games of each"
        name, judged = f"last round changes nothing, {seats} players", sizes.finishes >= _ENOUGH
        yield Figure(name, 100 * ours, "%", detail, at_most=target if judged else None)


def dead_share(variant: str, seats: int, games: int) -> float:
    random = Random(f"{variant} {seats}")
    last_rounds = (_last_round(variant, seats, random) for _ in range(games))
    return sum(not could_change(table) for table in last_rounds) / games


def could_change(table: Table) -> bool:
    """Whether the round that is opening could leave anyone else on top, or sharing it."""
    leader = _leader(table)
    for fall, boldly in product(_FALLS, (True, False)):
        dice = partial(_loaded, iter(fall))
        after = _play_round(table, partial(_foreseeing, fall, boldly), dice, Random(0), leader)
        if leader is None or _leader(after) != leader:
            return True
    return False


def _last_round(variant: str, seats: int, random: Random) -> Table:
    """A whole default game, as it stood when its last round opened."""

    def dice() -> Dice:
        return random.randint(1, 6), random.randint(1, 6)

    world = _world(0, dice, random)
    host, *guests = random.sample(range(1, 100), seats)  # a player's number picks their temper
    table, _ = open_table(1, host, Options(ServerSettings().stack, variant), Clocks(), 0, world)
    for guest in guests:
        table, _ = play(table, guest, moves.Join(), world)
    table, _ = play(table, host, moves.Begin(), world)
    while True:
        careful = (table.terms.rounds or 0) - table.played <= CAREFUL_ROUNDS
        leader = _leader(table) if careful else None
        after = _play_round(table, partial(choose, random=random), dice, random, leader)
        if after.is_over:
            return table
        table = after


def _play_round(
    table: Table,
    others: Strategy,
    dice: Callable[[], Dice],
    random: Random,
    leader: PlayerId | None,
) -> Table:
    played, now, caster_asked = table.played, table.turn_began, False
    while table.played == played and not table.is_over:
        phase, due = table.phase, awaited(table)
        if isinstance(phase, Throwing) and phase.window_open and not caster_asked:
            caster_asked, due = True, [phase.round.caster]  # whom no window waits for
        if due:
            player = due[0]
            move = _least(table) if player == leader else others(table, player)
        else:
            player, move, now = NOBODY, moves.Tick(), due_at(table)
        table, _ = play(table, player, move, _world(now, dice, random))
    return table


def _least(table: Table) -> Move:
    match table.phase:
        case Calling():
            return moves.PassBox() if may_pass(table) else moves.CallMain(_MAIN)
        case Betting(round_) if awaited(table) != [round_.caster]:
            return moves.PlaceBet(moves.NamedStake.ANTE)
        case Throwing(window_open=True):
            return moves.NoSideBet()
        case _:
            return moves.Roll(until_settled=True)


def _foreseeing(fall: tuple[int, ...], boldly: bool, table: Table, player: PlayerId) -> Move:
    """The most on the side that will win; and at even money, the most or the least."""
    match table.phase:
        case Calling():
            return moves.CallMain(_MAIN)
        case Betting(round_, limits=limits) if player != round_.caster:
            return moves.PlaceBet(limits[player] if boldly else moves.NamedStake.LEAST)
        case Throwing(window_open=True) as phase:
            price = prices(table, phase)[Backing.MAIN if fall[-1] == _MAIN else Backing.CHANCE]
            return moves.PlaceSideBet(price.on, most_on(table, player, price, purse=0))
        case _:
            return moves.Roll(until_settled=True)


def _leader(table: Table) -> PlayerId | None:
    first, second = sorted(table.seats, key=lambda seat: -seat.stack)[:2]
    return first.player if first.stack > second.stack else None


def _loaded(totals: Iterator[int]) -> Dice:
    total = next(totals)
    return total // 2, total - total // 2


def _world(now: float, dice: Callable[[], Dice], random: Random) -> World:
    return World(now, 0, lambda *_: dice(), random, str, count(1).__next__, lambda _: 0)
