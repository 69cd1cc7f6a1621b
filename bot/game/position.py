"""Questions about how a table stands. Nothing here changes it."""

from collections.abc import Sequence

from bot.game.mains import MAIN_RULES, MainRule
from bot.game.table import (
    Betting,
    Calling,
    Lobby,
    PlayerId,
    Round,
    Seat,
    Table,
    Terms,
    Throwing,
    Voting,
    is_computer,
)
from bot.game.variants import VARIANTS, Variant


def variant_of(table: Table) -> Variant:
    return VARIANTS[table.options.variant]


def main_rule_of(table: Table) -> MainRule:
    return MAIN_RULES[table.options.main]


def open_mains(table: Table, round_: Round) -> tuple[int, ...]:
    return main_rule_of(table).allowed(table, round_)


def terms_of(table: Table) -> Terms:
    """A lobby's terms are those that it would have if it began now."""
    if not isinstance(table.phase, Lobby):
        return table.terms
    variant, seats = variant_of(table), table.seated
    return variant.terms(table.options, len(seats) + variant.seats_short(seats))


def same_side(table: Table, one: PlayerId, other: PlayerId) -> bool:
    side = variant_of(table).side
    return side(table.seat(one)) == side(table.seat(other))


def opponents(table: Table, round_: Round) -> list[Seat]:
    """Those who may bet in this round, clockwise from the caster."""
    caster = round_.caster
    return [
        seat
        for seat in table.left_of(caster)
        if seat.in_play
        and seat.player not in (round_.sitting_out or ())
        and not same_side(table, caster, seat.player)
    ]


def teammates(table: Table, caster: PlayerId) -> list[PlayerId]:
    """Those whom this caster could nominate."""
    return [
        seat.player
        for seat in table.left_of(caster)[:-1]
        if seat.in_play and same_side(table, caster, seat.player)
    ]


def share_limits(caster_stack: int, stacks: Sequence[int], cap: int) -> list[int]:
    """Each opponent's limit, such that the caster can always pay."""
    if not stacks:
        return []
    share, spare = divmod(caster_stack, len(stacks))
    return [min(cap, stack, share + (place < spare)) for place, stack in enumerate(stacks)]


def window_seconds(table: Table) -> int:
    """How long bets and votes stay open. Someone alone with computers hurries nobody."""
    clocks = table.clocks
    if len(table.people) == 1:
        return clocks.turn_seconds
    return min(clocks.bet_seconds, clocks.turn_seconds)


def may_pass(table: Table) -> bool:
    """Until the main is set; or, where the caster had no say in it, until the first throw."""
    phase = table.phase
    if isinstance(phase, Betting):
        return not phase.round.rejected and len(open_mains(table, phase.round)) == 1
    return isinstance(phase, Calling)


def yet_to_bet(table: Table, betting: Betting) -> list[PlayerId]:
    """The undecided opponents whom the caster must wait for."""
    if not betting.undecided:
        return []
    stakes = betting.round.stakes
    if stakes and betting.window_ends is None:
        return []
    if any(not is_computer(player) and player not in betting.undecided for player in stakes):
        return [player for player in betting.undecided if not table.seat(player).lapsed]
    return list(betting.undecided)


def awaited(table: Table) -> list[PlayerId]:
    """Whose move it is."""
    match table.phase:
        case Calling(round_) | Throwing(round_):
            return [round_.caster]
        case Voting(votes=votes):
            return [player for player, vote in votes.items() if vote is None]
        case Betting(round_) as betting:
            return yet_to_bet(table, betting) or [round_.caster]
        case _:
            return []
