"""Who finished where, and so who won."""

from dataclasses import dataclass

from bot.game.table.position import variant_of
from bot.game.table.state import PlayerId, Seat, Table, is_computer
from bot.game.table.variants import Side


@dataclass(frozen=True, slots=True)
class Placing:
    seat: Seat  # its `stack` is what they finished with
    rank: int | None  # shared by ties and by teammates
    played: bool  # their side was in a round that stands

    @property
    def left(self) -> bool:
        """Whether the player left the game. The seat's `parting` says how."""
        return self.seat.gone


def placings(table: Table) -> list[Placing]:
    """Return everyone who sat: first those who are placed, in order, and then the rest by stack."""
    side = variant_of(table).side
    played = {side(seat) for seat in table.seats if seat.has_played}
    # To leave with counters is to give up a place. Those who went out had already earned theirs.
    finishers = [s for s in table.seats if side(s) in played and not (s.gone and s.stack)]
    if not any(seat.in_play for seat in finishers):
        finishers = []

    def score(of: Side) -> tuple[int, int]:
        members = [seat for seat in finishers if side(seat) == of]
        total = sum(seat.stack for seat in members)
        # At a night, a tie that matters is settled by a die, and not by who lasted longest.
        return total, 0 if total or table.heat_info else max(seat.went_out for seat in members)

    scores = {side(seat): score(side(seat)) for seat in finishers}
    ranks = {
        seat.player: 1 + sum(other > scores[side(seat)] for other in scores.values())
        for seat in finishers
    }
    rows = [Placing(seat, ranks.get(seat.player), side(seat) in played) for seat in table.seats]
    return sorted(rows, key=lambda row: (row.rank is None, row.rank, -row.seat.stack))


def winners(table: Table) -> tuple[PlayerId, ...]:
    """Return a game's winners, in the order of their seats."""
    first = {row.seat.player for row in placings(table) if row.rank == 1}
    return tuple(seat.player for seat in table.seated if seat.player in first)


def was_a_contest(table: Table) -> bool:
    """A win counts on the leaderboard only if two people played for it."""
    return sum(seat.has_played and not is_computer(seat.player) for seat in table.seats) >= 2
