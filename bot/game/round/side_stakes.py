"""What may be staked on the side, by whom, and what it would win."""

from dataclasses import dataclass
from fractions import Fraction

from bot.game.moves import NamedStake, PlaceSideBet
from bot.game.odds import side_odds
from bot.game.refusals import Refused, Why
from bot.game.table.position import require_in_play, sits_out, variant_of
from bot.game.table.state import Backing, Parting, PlayerId, Round, Table, Throwing


@dataclass(frozen=True, slots=True)
class Price:
    """The groom-porter's odds for one side."""

    on: Backing
    number: int  # the total that wins it
    odds: Fraction  # what one counter wins

    @property
    def unit(self) -> int:
        """The least stake that wins whole counters."""
        return self.odds.denominator

    def round_down(self, amount: int) -> int:
        return amount - amount % self.unit

    def wins(self, amount: int) -> int:
        return amount // self.unit * self.odds.numerator


def prices(table: Table, phase: Throwing) -> dict[Backing, Price]:
    numbers = {Backing.CHANCE: phase.chance, Backing.MAIN: phase.main}
    return {
        on: Price(on, number, side_odds(on, phase.main, phase.chance, table.options.nicks))
        for on, number in numbers.items()
    }


def side_limit(table: Table) -> int:
    return variant_of(table).side_limit(table)


def offers(table: Table, price: Price) -> list[int]:
    """The stakes of the buttons: half and all of the most that a seated person may bet."""
    limit = max(limits_on(table, price))
    return sorted({price.round_down(limit // 2) or price.unit, limit})


def limits_on(table: Table, price: Price) -> set[int]:
    """Return the limits of the seated people who can afford this side, or else the table's."""
    seated = (seat.player for seat in table.people if not on_the_rail(table, seat.player))
    limits = {most_on(table, player, price, purse=0) for player in seated} - {0}
    return limits or {price.round_down(side_limit(table))}


def on_the_rail(table: Table, player: PlayerId) -> bool:
    """Whether someone has no part in this round, and so stakes from their purse."""
    if table.round and sits_out(table.round, player):
        return True
    return not (table.is_seated(player) and table.seat(player).stack)


def free_stack(table: Table, round_: Round, player: PlayerId) -> int:
    """What a player's even-money bets leave free, whichever way the round goes."""
    stakes = round_.stakes
    at_risk = sum(stakes.values()) if player == round_.caster else stakes.get(player, 0)
    return table.seat(player).stack - at_risk


def open_side_bet(table: Table, player: PlayerId) -> Throwing:
    """Return the phase in which this player may now make a side bet, or raise `Refused`."""
    if not variant_of(table).has_side_bets:
        raise Refused(Why.NO_SIDE_BETS_HERE)
    if any(seat.player == player and seat.parting is Parting.KICKED for seat in table.seats):
        raise Refused(Why.KICKED)
    if not on_the_rail(table, player):
        require_in_play(table, player)
    phase = table.in_round()
    if not isinstance(phase, Throwing):
        raise Refused(Why.NO_CHANCE_YET)
    placed = phase.round.side_bet_of(player)
    if placed and placed.void:
        raise Refused(Why.SIDE_BET_VOIDED)
    if placed and player not in phase.may_change:
        number = prices(table, phase)[placed.on].number
        raise Refused(Why.SIDE_BET_STANDS, amount=placed.amount, number=number)
    return phase


def most_on(table: Table, player: PlayerId, price: Price, purse: int) -> int:
    """Return a player's largest side stake, counting any bet that it would replace as free."""
    round_ = table.in_round().round
    if on_the_rail(table, player):
        placed = round_.side_bet_of(player)
        funds = purse + (placed.amount if placed and placed.rail else 0)
    else:
        funds = free_stack(table, round_, player)
    return price.round_down(max(0, min(side_limit(table), funds)))


def side_limit_of(table: Table, player: PlayerId, on: Backing, purse: int) -> int:
    """Return the most that a player may put on this side, or refuse if that is nothing."""
    price = prices(table, open_side_bet(table, player))[on]
    if most := most_on(table, player, price, purse):
        return most
    why = Why.PURSE_UNDER_UNIT if on_the_rail(table, player) else Why.STACK_UNDER_UNIT
    raise Refused(why, unit=price.unit, number=price.number)


def as_meant(table: Table, player: PlayerId, move: PlaceSideBet) -> PlaceSideBet:
    """Read `stay` as the side bet that the player already has, whichever number it is on."""
    placed = open_side_bet(table, player).round.side_bet_of(player)
    if placed and move.stake is NamedStake.ANTE:
        return PlaceSideBet(placed.on, placed.amount)
    return move


def side_counters_for(table: Table, player: PlayerId, move: PlaceSideBet, purse: int) -> int:
    """What a side stake comes to. Only a number that was typed is never rounded."""
    phase = open_side_bet(table, player)
    price = prices(table, phase)[move.on]
    if move.stake in (0, NamedStake.ANTE):  # none is ever made for you, so to stay is to make none
        return 0
    most = side_limit_of(table, player, move.on, purse)
    match move.stake:
        case NamedStake.SAME_AGAIN:
            placed = phase.round.side_bet_of(player)
            last = table.last_side_stakes.get(player, placed.amount if placed else 0)
            if not last:
                raise Refused(Why.NO_LAST_SIDE_BET, most=most)
            amount = price.round_down(last)
        case NamedStake():
            amount = price.unit
        case Fraction():
            amount = max(price.round_down(int(move.stake * most)), price.unit * move.to_fit)
        case int():
            amount = min(move.stake, most) if move.to_fit else move.stake
    _require_fit(amount, price, most)
    return amount


def _require_fit(amount: int, price: Price, most: int) -> None:
    unit, number = price.unit, price.number
    if amount >= most + unit or (amount > most == unit):
        raise Refused(Why.OVER_SIDE_LIMIT, amount=amount, most=most, number=number)
    if amount <= 0 or (amount < unit == most):
        raise Refused(Why.UNDER_UNIT, unit=unit, number=number)
    if amount % unit:
        lower = max(unit, min(price.round_down(amount), most - unit))  # so that both would be taken
        raise Refused(Why.NOT_A_MULTIPLE, unit=unit, number=number, lower=lower, upper=lower + unit)
