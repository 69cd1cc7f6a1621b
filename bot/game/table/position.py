"""Questions about how a table stands. Nothing here changes it."""

from collections.abc import Container

from bot.game.refusals import Refused, Why
from bot.game.table.mains import MAIN_RULES, MainRule
from bot.game.table.state import (
    MAX_SEATS,
    MIN_SEATS,
    Betting,
    Calling,
    Lobby,
    Parting,
    PlayerId,
    Round,
    Seat,
    Table,
    Terms,
    Throwing,
    Voting,
    is_computer,
)
from bot.game.table.variants import VARIANTS, Variant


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
    variant = variant_of(table)
    return variant.terms(table.options, variant.seats_to_begin(table.seated))


def last_orders(table: Table) -> int:
    """Which round of last orders this is, counting from 1; or 0 if it is none."""
    return variant_of(table).last_orders(table.terms, table.played)


def is_last_round(table: Table) -> bool:
    return table.played + 1 == table.terms.rounds


def is_under_way(table: Table) -> bool:
    """Whether the round has had a main named, which settles who plays it."""
    return table.round is not None and table.round.sitting_out is not None


def must_cast(table: Table) -> bool:
    """Whether the caster may neither pass the box nor let their clock pass it."""
    return table.terms.closing or bool(last_orders(table))


def bar_to_joining(table: Table, player: PlayerId) -> Why | None:
    """Why this player could not take a seat."""
    seat = next((seat for seat in table.seats if seat.player == player), None)
    if seat is None:
        if table.heat_info:
            return Why.NOT_DRAWN
        if not (isinstance(table.phase, Lobby) or variant_of(table).late_joining):
            return Why.NO_LATE_JOINING
        if last_orders(table):
            return Why.DOORS_SHUT
        if is_last_round(table) and is_under_way(table):
            return Why.GAME_ENDING
        return Why.TABLE_FULL if len(table.seated) >= MAX_SEATS else None
    if seat.parting is Parting.KICKED:
        return Why.KICKED
    if seat.gone:
        return Why.STOOD_UP if seat.parting is Parting.ABSENT else Why.NO_RETURN
    return Why.ALREADY_LEAVING if seat.parting else Why.ALREADY_SEATED


def require_host(table: Table, player: PlayerId) -> None:
    if table.heat_info:
        raise Refused(Why.NO_HOST)
    if player != table.host:
        raise Refused(Why.NOT_HOST)


def seat_of(table: Table, player: PlayerId) -> Seat:
    """Return a player's seat, or refuse. They are told to take one only if they could."""
    if not table.is_seated(player):
        raise Refused(bar_to_joining(table, player) or Why.NOT_SEATED)
    return table.seat(player)


def require_in_play(table: Table, player: PlayerId) -> None:
    """Refuse a player who is out of play, before they can be told to wait for a turn."""
    seat = seat_of(table, player)
    if seat.parting:
        raise Refused(Why.KICKED if seat.parting is Parting.KICKED else Why.ALREADY_LEAVING)
    if not seat.stack:
        raise Refused(Why.ON_THE_RAIL if variant_of(table).has_side_bets else Why.OUT_OF_COUNTERS)


def same_side(table: Table, one: PlayerId, other: PlayerId) -> bool:
    side = variant_of(table).side
    return side(table.seat(one)) == side(table.seat(other))


def opponents(table: Table, round_: Round) -> list[Seat]:
    """Return the seats that may bet in this round, clockwise from the caster."""
    return facing(table, round_.caster, round_.sitting_out)


def facing(table: Table, caster: PlayerId, sitting_out: Container[PlayerId] | None) -> list[Seat]:
    """Return the seats against a caster. Before a round is under way, the benched sit it out."""
    out = table.sitting_out_next if sitting_out is None else sitting_out
    return [
        seat
        for seat in table.left_of(caster)
        if seat.in_play and seat.player not in out and not same_side(table, caster, seat.player)
    ]


def sits_out(round_: Round, player: PlayerId) -> bool:
    """Whether a player is benched for this round, or sat down too late for it."""
    return player != round_.caster and player in (round_.sitting_out or ())


def bar_to_benching(table: Table, benched: Container[PlayerId], played: int) -> Why | None:
    """Why these players could not all sit out the round that follows this many."""
    variant = variant_of(table)
    if variant.last_orders(table.terms, played):
        return Why.NO_BENCH_NOW
    sides = {variant.side(s) for s in table.seats if s.in_play and s.player not in benched}
    return Why.NOBODY_TO_BET if len(sides) < MIN_SEATS else None


def teammates(table: Table, caster: PlayerId) -> list[PlayerId]:
    """Return the teammates whom this caster could nominate."""
    return [
        seat.player
        for seat in table.left_of(caster)[:-1]
        if seat.in_play and same_side(table, caster, seat.player)
    ]


def window_seconds(table: Table) -> int:
    """How long bets and votes stay open. Someone alone with computers hurries nobody."""
    clocks = table.clocks
    if len(table.people) == 1:
        return clocks.turn_seconds
    return min(clocks.bet_seconds, clocks.turn_seconds)


def may_pass(table: Table) -> bool:
    """Whether the box may be passed: until the caster calls a main or, with no say, throws."""
    phase = table.phase
    if must_cast(table):
        return False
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
    """Return the players whose move it is."""
    match table.phase:
        case Throwing(window_open=True, undecided=undecided):
            return list(undecided)
        case Calling(round_) | Throwing(round_):
            return [round_.caster]
        case Voting(votes=votes):
            return [player for player, vote in votes.items() if vote is None]
        case Betting(round_) as betting:
            return yet_to_bet(table, betting) or [round_.caster]
        case _:
            return []
