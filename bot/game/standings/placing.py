"""Who finished where. This one order decides the result, who goes through and the points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.game.table.position import variant_of
from bot.game.table.state import PlayerId, Seat, Table, is_computer
from bot.game.table.variants import Side

TieDice = Mapping[PlayerId, tuple[int, ...]]  # what each has thrown to settle ties, at a night


@dataclass(frozen=True, slots=True)
class Placing:
    seat: Seat  # its `stack` is what they finished with
    rank: int | None  # shared by ties and by teammates
    played: bool  # their side was in a round that stands
    dice: tuple[int, ...] = ()  # that settled a tie for this place

    @property
    def left(self) -> bool:
        """Whether the player left the game. The seat's `parting` says how."""
        return self.seat.gone


def placings(table: Table, dice: TieDice | None = None) -> list[Placing]:
    """Return everyone who sat: first those who are placed, in order, and then the rest by stack."""
    side = variant_of(table).side
    played = {side(seat) for seat in table.seats if seat.has_played}
    finishers = _finishers(table, played)
    faces = {seat.player: _deciding_dice(seat, finishers, dice or {}) for seat in finishers}

    def score(of: Side) -> tuple[int, ...]:
        members = [seat for seat in finishers if side(seat) == of]
        total = sum(seat.stack for seat in members)
        if table.heat_info:  # where a tie is settled by a die, and not by who lasted longest
            return total, *faces[members[0].player]
        return total, 0 if total else max(seat.went_out for seat in members)

    scores = {side(seat): score(side(seat)) for seat in finishers}
    ranks = {
        seat.player: 1 + sum(other > scores[side(seat)] for other in scores.values())
        for seat in finishers
    }
    rows = [
        Placing(seat, ranks.get(seat.player), side(seat) in played, faces.get(seat.player, ()))
        for seat in table.seats
    ]
    return sorted(rows, key=lambda row: (row.rank is None, row.rank, -row.seat.stack))


def _finishers(table: Table, played: set[Side]) -> list[Seat]:
    """Return the seats that have a place."""
    # To leave with counters is to give up a place. Those who went out had already earned theirs.
    seats = [seat for seat in table.seats if not seat.gone or (seat.went_out and not seat.stack)]
    if heat_info := table.heat_info:
        a_mover_stayed = any(map(table.is_seated, heat_info.moved))
        ranked = heat_info.moved if a_mover_stayed else heat_info.came
        seats = [seat for seat in seats if seat.player in ranked]
        return [] if all(seat.gone for seat in seats) else seats
    seats = [seat for seat in seats if variant_of(table).side(seat) in played]
    return seats if any(seat.in_play for seat in seats) else []


def _deciding_dice(seat: Seat, finishers: Sequence[Seat], dice: TieDice) -> tuple[int, ...]:
    """Return a player's dice, for as long as others who stayed were level and had thrown too."""
    stayed = (other for other in finishers if not (other.gone or seat.gone))
    level = [dice.get(other.player, ()) for other in stayed if other.stack == seat.stack]
    own, used = dice.get(seat.player, ()), 0
    while len(level) > 1 and all(len(faces) > used for faces in level):
        level = [faces for faces in level if faces[used] == own[used]]
        used += 1
    return own[:used]


def winners(table: Table) -> tuple[PlayerId, ...]:
    """Return a game's winners, in the order of their seats."""
    first = {row.seat.player for row in placings(table) if row.rank == 1}
    return tuple(seat.player for seat in table.seated if seat.player in first)


def was_a_contest(table: Table) -> bool:
    """A win counts on the leaderboard only if two people played for it."""
    return sum(seat.has_played and not is_computer(seat.player) for seat in table.seats) >= 2
