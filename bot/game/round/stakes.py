"""What may be bet at a table as it stands, and what must be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game.table.position import terms_of, variant_of
from bot.game.table.state import Betting, PlayerId, Seat, Table, Throwing, is_computer


@dataclass(frozen=True, slots=True)
class OpeningStakes:
    """What a lobby's seats make of its stakes, in the first round."""

    lowest: int  # the opponents' limits, which under `fixed_bet` are their bets
    highest: int
    ante: int  # the most that is bet for anyone; 0 where nobody must bet
    caster_all_in: bool  # if every opponent bets their limit


def cap_of(table: Table) -> int:
    return variant_of(table).cap(table, table.played)


def share_limits(caster_stack: int, stacks: Sequence[int], cap: int) -> list[int]:
    """Each opponent's limit, such that the caster can always pay."""
    if not stacks:
        return []
    share, spare = divmod(caster_stack, len(stacks))
    return [min(cap, stack, share + (index < spare)) for index, stack in enumerate(stacks)]


def limits_against(table: Table, caster: PlayerId, seats: Sequence[Seat]) -> dict[PlayerId, int]:
    limits = share_limits(table.seat(caster).stack, [seat.stack for seat in seats], cap_of(table))
    return {seat.player: limit for seat, limit in zip(seats, limits, strict=True)}


def ante_of(table: Table, limit: int) -> int:
    """The bet that is placed for an opponent with this limit."""
    return _ante(table, cap_of(table), limit)


def limits_to_choose(table: Table, phase: Betting | Throwing) -> dict[PlayerId, int]:
    """Return the limits of the people with a bet to choose. A fixed bet leaves them none."""
    limits = phase.limits.items()
    return {player: n for player, n in limits if n > ante_of(table, n) and not is_computer(player)}


def opening_stakes(lobby: Table) -> OpeningStakes:
    """Return a lobby's first stakes if it began now, with any seats that it lacks filled."""
    variant, stack, cap = variant_of(lobby), lobby.options.stack, terms_of(lobby).cap
    seats = variant.seats_to_begin(lobby.seated)
    limits = share_limits(stack, [stack] * (seats - variant.side_size(seats)), cap)
    ante = _ante(replace(lobby, terms=terms_of(lobby)), cap, max(limits))
    return OpeningStakes(min(limits), max(limits), ante, sum(limits) == stack)


def _ante(table: Table, cap: int, limit: int) -> int:
    if table.options.fixed_bet:
        return limit
    return min(limit, variant_of(table).ante(table, cap, limit))
