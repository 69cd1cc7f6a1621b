"""All that differs between variants. A new one is a subclass and a line in `VARIANTS`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from bot.game.refusals import Refused, Why
from bot.game.table.state import MIN_SEATS, Options, PlayerId, Seat, Table, Team, Terms

Side = PlayerId | Team


class Variant:
    """Everyone for themselves, until one is left or the host's finish is reached."""

    late_joining = False
    has_teams = False
    has_ante = False  # betting is compulsory
    has_side_bets = False
    plays_to_the_last = False
    ROUNDS_PER_DOUBLING = 0  # of the default stakes; 0 if they never double
    FEWEST_OPPONENTS = 1  # that the default cap is shared among
    # Small stakes can take thousands of rounds to reach a variant's own end.
    MINUTES_AT_CHOSEN_STAKES = 30

    def side(self, seat: Seat) -> Side:
        return seat.team or seat.player

    def side_totals(self, table: Table) -> dict[Side, int]:
        """The counters of each side, among those who stayed."""
        totals: dict[Side, int] = {}
        for seat in table.seated:
            totals[self.side(seat)] = totals.get(self.side(seat), 0) + seat.stack
        return totals

    def side_size(self, seats: int) -> int:
        return 1

    def seats_short(self, seats: Sequence[Seat]) -> int:
        """How many more players it takes to begin."""
        return max(0, MIN_SEATS - len(seats))

    def seats_to_begin(self, seats: Sequence[Seat]) -> int:
        return len(seats) + self.seats_short(seats)

    def too_few(self, seats: Sequence[Seat]) -> Refused:
        return Refused(Why.TOO_FEW)

    def arrange(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Seat the lobby for play."""
        return tuple(seats)

    def terms(self, options: Options, seats: int) -> Terms:
        opponents = max(self.FEWEST_OPPONENTS, seats - self.side_size(seats))
        # Two fifths, so that one round cannot ruin a fresh caster.
        cap = options.chosen_stakes or max(1, options.stack * 2 // 5 // opponents)
        if options.sets_a_finish:
            terms = Terms(cap, options.rounds or None, options.target, options.minutes)
        else:
            terms = self.default_finish(Terms(cap), options, seats)
        return replace(terms, duel=self.is_duel(options, terms, seats))

    def is_duel(self, options: Options, terms: Terms, playing: int) -> bool:
        """Whether so few are in play that they must bet, or a leader could freeze the game."""
        return False

    def default_finish(self, terms: Terms, options: Options, seats: int) -> Terms:
        if options.chosen_stakes:
            return replace(terms, minutes=self.MINUTES_AT_CHOSEN_STAKES)
        return terms

    def has_finish(self, terms: Terms) -> bool:
        """Whether the game has a finish, of which stopping it would cut it short."""
        return True

    def cap(self, table: Table, played: int) -> int:
        """The most that anyone may bet once this many rounds are played."""
        return table.terms.cap

    def ante(self, table: Table, cap: int, limit: int) -> int:
        """The compulsory bet. Were it half of one's own limit, a short stack would never go out."""
        return max(1, cap // 2) if self.has_ante else 0

    def side_limit(self, table: Table) -> int:
        return 0

    def last_orders(self, terms: Terms, played: int) -> int:
        """Which round of last orders follows this many, counting from 1; or 0 if none does."""
        return 0

    def next_caster(self, table: Table, caster: PlayerId) -> PlayerId:
        playing = table.playing
        return next(seat.player for seat in table.left_of(caster) if seat in playing)


class Classic(Variant):
    late_joining = True

    def default_finish(self, terms: Terms, options: Options, seats: int) -> Terms:
        return replace(terms, rounds=max(10, 3 * seats))

    def has_finish(self, terms: Terms) -> bool:
        return any((terms.rounds, terms.target, terms.minutes))

    def is_duel(self, options: Options, terms: Terms, playing: int) -> bool:
        # Last orders already keep a leader from sitting out the finish.
        has_last_orders = terms.rounds and self.last_orders(terms, terms.rounds - 1)
        return playing == MIN_SEATS and not (options.chosen_stakes or has_last_orders)

    def ante(self, table: Table, cap: int, limit: int) -> int:
        must_bet = table.terms.duel or self.last_orders(table.terms, table.played)
        return max(1, limit // 2) if must_bet else 0


class GamingHouse(Classic):
    has_side_bets = True
    FEWEST_OPPONENTS = 3  # so that a duel is not over before last orders
    LEAST_SIDE_LIMIT = 12  # half of it is the largest unit, so that every price can be staked
    LAST_ORDERS, ROUNDS_FOR_LAST_ORDERS = 3, 6

    def cap(self, table: Table, played: int) -> int:
        return table.terms.cap * self._times(table, played)

    def side_limit(self, table: Table) -> int:
        limit = table.options.chosen_stakes or table.options.stack // 5
        return max(self.LEAST_SIDE_LIMIT, limit) * self._times(table, table.played)

    def last_orders(self, terms: Terms, played: int) -> int:
        if not terms.rounds or (terms.rounds < self.ROUNDS_FOR_LAST_ORDERS and not terms.closing):
            return 0
        return max(0, played + 1 - (terms.rounds - self.LAST_ORDERS))

    def _times(self, table: Table, played: int) -> int:
        return 1 if table.options.chosen_stakes else 1 + self.last_orders(table.terms, played)


class Teams(Variant):
    has_teams = True

    def side_size(self, seats: int) -> int:
        return max(2, (seats + 1) // 2)

    def seats_short(self, seats: Sequence[Seat]) -> int:
        chosen = (sum(seat.team is team for seat in seats) for team in Team)
        return 2 * max(self.side_size(len(seats)), *chosen) - len(seats)

    def too_few(self, seats: Sequence[Seat]) -> Refused:
        size = self.seats_to_begin(seats) // 2
        return Refused(Why.UNEVEN_TEAMS, short=self.seats_short(seats), size=size)

    def arrange(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        teams = {team: [seat for seat in seats if seat.team is team] for team in Team}
        for seat in seats:
            if seat.team is None:
                smaller = min(teams, key=lambda team: len(teams[team]))
                teams[smaller].append(replace(seat, team=smaller))
        return tuple(chain.from_iterable(zip(*teams.values(), strict=True)))

    def terms(self, options: Options, seats: int) -> Terms:
        target = options.target or (self.side_size(seats) + 1) * options.stack
        return replace(super().terms(options, seats), target=target)

    def next_caster(self, table: Table, caster: PlayerId) -> PlayerId:
        ours = table.seat(caster).team
        latest = max(
            (seat for seat in table.seats if seat.team not in (ours, None)),
            key=lambda seat: seat.last_turn,
        )
        if not latest.last_turn:  # their first turn: go on from whoever won the roll-off
            latest = max(table.seats, key=lambda seat: seat.last_turn)
        return next(
            seat.player
            for seat in table.left_of(latest.player)
            if seat.in_play and seat.team is not ours
        )


class LastManStanding(Variant):
    has_ante = True
    plays_to_the_last = True
    ROUNDS_PER_DOUBLING = 5

    def cap(self, table: Table, played: int) -> int:
        if table.options.chosen_stakes:
            return table.terms.cap
        counters = table.options.stack * len(table.seats)
        doublings = min(played // self.ROUNDS_PER_DOUBLING, counters.bit_length())
        return min(table.terms.cap << doublings, counters)


VARIANTS: dict[str, Variant] = {
    "classic": Classic(),
    "teams": Teams(),
    "last-man-standing": LastManStanding(),
    "gaming-house": GamingHouse(),
}
