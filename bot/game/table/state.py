"""A table and its phases. These values are what a snapshot stores."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, Literal

from bot.game.dice import Dice
from bot.game.refusals import Refused, Why

PlayerId = int  # our own number: above zero for people, below for computers
NOBODY: PlayerId = 0  # who moves when a clock or a moderator does

MIN_SEATS, MAX_SEATS = 2, 8
LEAST_STACK = 10


def is_computer(player: PlayerId) -> bool:
    return player < 0


class Team(StrEnum):
    RED = "red"
    BLUE = "blue"


class Backing(StrEnum):
    """What a side bet is on. The values are those of the export."""

    CHANCE = "chance"
    MAIN = "main"


class Parting(StrEnum):
    """Why a player gives up a seat."""

    LEFT = "left"
    KICKED = "kicked"
    ABSENT = "absent"


class Ending(StrEnum):
    """Why a game is over."""

    ROUNDS = "rounds"
    TARGET = "target"
    MINUTES = "minutes"
    LAST_STANDING = "last-standing"
    NO_PEOPLE = "no-people"  # those still seated have no counters
    ALL_LEFT = "all-left"
    HOST = "host"
    MODERATOR = "moderator"
    IDLE = "idle"
    CHANNEL_LOST = "channel-lost"
    NEVER_BEGAN = "never-began"
    FAULT = "fault"
    NIGHT_OFF = "night-off"
    NOBODY_CAME = "nobody-came"


@dataclass(frozen=True, slots=True)
class Options:
    """What the host asked for."""

    stack: int
    variant: str = "classic"
    main: str = "called"
    nicks: str = "classic"
    fixed_bet: int | None = None
    max_bet: int | None = None
    rounds: int | None = None
    target: int | None = None
    minutes: int | None = None
    language: str = "en"  # of its public messages
    inherited: tuple[str, ...] = ()  # those of the above that came from the server's settings

    @property
    def chosen_stakes(self) -> int | None:
        return self.fixed_bet or self.max_bet

    @property
    def sets_a_finish(self) -> bool:
        return (self.rounds, self.target, self.minutes) != (None, None, None)


@dataclass(frozen=True, slots=True)
class Terms:
    """The options with their defaults filled in, which depend on who is seated."""

    cap: int
    rounds: int | None = None
    target: int | None = None
    minutes: int | None = None
    closing: bool = False  # a night's table has had its time, and these are its last rounds
    duel: bool = False  # two were in play when betting last opened, and so they must bet


@dataclass(frozen=True, slots=True)
class Clocks:
    bet_seconds: int = 20
    turn_seconds: int = 60


@dataclass(frozen=True, slots=True)
class Seat:
    player: PlayerId
    stack: int  # once the player is gone or the game over, what they finished with
    team: Team | None = None
    parting: Parting | None = None  # set when they ask to go, which can be before they may
    gone: bool = False
    misses: int = 0
    lapsed: bool = False  # let the last betting window pass
    let_side_pass: bool = False  # and the last for side bets, which only answering one mends
    was_benched: bool = False
    sits_out_next: bool = False
    last_bet: int = 0
    last_turn: int = 0  # the turn at which the box last came round to them
    has_played: bool = False  # made or covered a bet that was settled, and stands
    was_voided: bool = False  # a void took away all their part in some round
    went_out: int = 0  # the turn at which their stack last ran out
    has_moved: bool = False  # in the round in play
    rounds_moved: int = 0
    rounds_missed: int = 0
    rounds_excused: int = 0  # in which they had no move to make, as when out of counters

    @property
    def in_play(self) -> bool:
        return self.stack > 0 and not self.gone


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Dice
    salt: int
    for_main: bool = False

    @property
    def total(self) -> int:
        return sum(self.dice)


@dataclass(frozen=True, slots=True)
class Bet:
    player: PlayerId
    amount: int
    void: bool = False


@dataclass(frozen=True, slots=True)
class SideBet:
    """A bet against the house, at true odds, once there is a chance."""

    player: PlayerId
    on: Backing
    amount: int
    wins: int
    rail: bool = False  # staked from a purse, and so no part of the game
    void: bool = False


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    secret: str = field(repr=False)  # kept out of logs and tracebacks
    caster: PlayerId
    main: int | None = None
    throws: tuple[Throw, ...] = ()
    bets: tuple[Bet, ...] = ()
    rejected: tuple[int, ...] = ()  # mains voted down
    nominated: bool = False
    sitting_out: tuple[PlayerId, ...] | None = None  # None until a main is first named
    ordinal: int = 0  # its count within the game, where `number` is the server's
    side_bets: tuple[SideBet, ...] = ()
    forced: bool = False  # the caster's time ran out, so the bot throws as soon as bets are in

    @property
    def first_total(self) -> int | None:
        """The first total after the main is set. Unless it settles the round, it is the chance."""
        return next((throw.total for throw in self.throws if not throw.for_main), None)

    @property
    def stakes(self) -> dict[PlayerId, int]:
        """The bets that stand."""
        return {bet.player: bet.amount for bet in self.bets if not bet.void}

    @property
    def standing_side_bets(self) -> list[SideBet]:
        return [bet for bet in self.side_bets if not bet.void]

    @property
    def all_bets(self) -> tuple[Bet | SideBet, ...]:
        return (*self.bets, *self.side_bets)

    @property
    def bettors(self) -> list[PlayerId]:
        """Whoever has a bet of either kind, void or not."""
        return [bet.player for bet in self.all_bets]

    @property
    def players(self) -> list[PlayerId]:
        """The caster and every bettor, the rail's too."""
        return list(dict.fromkeys((self.caster, *self.bettors)))

    def side_bet_of(self, player: PlayerId) -> SideBet | None:
        return next((bet for bet in self.side_bets if bet.player == player), None)


@dataclass(frozen=True, slots=True)
class Lobby:
    last_move: float = 0
    fetched: PlayerId = NOBODY  # the host who has had their one ping
    is_fetching: bool = False  # and has yet to answer it
    host_due: float | None = None  # by when they must, once it is shown
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True, slots=True)
class Calling:
    round: Round
    kind: Literal["calling"] = "calling"


@dataclass(frozen=True, slots=True)
class Voting:
    round: Round
    main: int
    votes: dict[PlayerId, bool | None]  # every voter; None until they speak
    kind: Literal["voting"] = "voting"


@dataclass(frozen=True, slots=True)
class Betting:
    round: Round
    main: int
    limits: dict[PlayerId, int]
    undecided: tuple[PlayerId, ...]
    window_ends: float | None  # None once it has passed
    bets_in: bool = False  # the caster has been told to throw, and has their own clock
    kind: Literal["betting"] = "betting"

    def among(self, players: Container[PlayerId]) -> "Betting":
        """The same betting, without anyone else in it."""
        bets = tuple(bet for bet in self.round.bets if bet.void or bet.player in players)
        return replace(
            self,
            round=replace(self.round, bets=bets),
            limits={player: limit for player, limit in self.limits.items() if player in players},
            undecided=tuple(player for player in self.undecided if player in players),
        )


@dataclass(frozen=True, slots=True)
class Throwing:
    round: Round
    main: int
    limits: dict[PlayerId, int]
    chance: int
    window_open: bool = False  # for side bets; it opened when the turn began
    undecided: tuple[PlayerId, ...] = ()  # those whom it waits for
    may_change: tuple[PlayerId, ...] = ()  # whose side bets were made since the last throw
    kind: Literal["throwing"] = "throwing"


@dataclass(frozen=True, slots=True)
class Over:
    ending: Ending
    winners: tuple[PlayerId, ...] = ()
    ranked: bool = False  # whether the win counts on the leaderboard
    kind: Literal["over"] = "over"


InRound = Calling | Voting | Betting | Throwing
Phase = Lobby | InRound | Over


@dataclass(frozen=True, slots=True)
class Rematch:
    """What a table remembers of the evening. A lobby that closes unbegun hands it all on."""

    of: int  # the last game that was played
    invited: dict[PlayerId, Team | None]  # its people, with their sides, until they decline
    score: dict[PlayerId, int]  # games won this evening, before this one
    waits: bool = False  # for Begin, since its rules are being changed


@dataclass(frozen=True, slots=True)
class HeatInfo:
    """A table's part in a night."""

    GATHERING_SECONDS: ClassVar[int] = 60
    CLOSING_SECONDS: ClassVar[int] = 15 * 60
    CLOSING_ROUNDS: ClassVar[int] = 3

    night: int
    number: int | None  # its number in its stage; None for the final
    qualifiers: int  # how many go through
    here: tuple[PlayerId, ...] = ()
    moved: tuple[PlayerId, ...] = ()

    @property
    def is_final(self) -> bool:
        return self.number is None

    @property
    def came(self) -> set[PlayerId]:
        return {*self.here, *self.moved}


@dataclass(frozen=True, slots=True)
class Table:
    game: int
    host: PlayerId
    options: Options
    clocks: Clocks
    terms: Terms  # set when the game begins; for a lobby, see `terms_of`
    seats: tuple[Seat, ...]  # clockwise; those who have gone keep their place in the order
    phase: Phase = field(metadata={"discriminator": "kind"})
    turn: int = 1  # rises whenever the table awaits something new, which makes old buttons stale
    # Times are seconds by the table's own clock, which stands still while nobody can play.
    turn_began: float = 0
    deadline: float = 0
    began: float = 0
    idle: int = 0  # seconds spent waiting for people in vain, since one last moved
    last_settled: float | None = None
    played: int = 0
    rematch: Rematch | None = None
    last_side_stakes: dict[PlayerId, int] = field(default_factory=dict)
    rail_until: int = 0  # until this many rounds are played, side bets get their whole window
    heat_info: HeatInfo | None = None
    counts_moves: bool = False  # its seats' moves have been counted since it began

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.gone]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seated if not is_computer(seat.player)]

    @property
    def no_shows(self) -> set[PlayerId]:
        """Those drawn for a night's table who have not come to it. Play goes on without them."""
        return {s.player for s in self.seated} - self.heat_info.came if self.heat_info else set()

    @property
    def playing(self) -> list[Seat]:
        """The seats that the box comes round to."""
        no_shows = self.no_shows
        return [seat for seat in self.seats if seat.in_play and seat.player not in no_shows]

    @property
    def sitting_out_next(self) -> tuple[PlayerId, ...]:
        no_shows = self.no_shows
        return tuple(s.player for s in self.seats if s.sits_out_next or s.player in no_shows)

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.seated if is_computer(seat.player)]

    @property
    def round(self) -> Round | None:
        """The round in play."""
        return None if isinstance(self.phase, Lobby | Over) else self.phase.round

    @property
    def is_over(self) -> bool:
        return isinstance(self.phase, Over)

    def in_round(self) -> InRound:
        if isinstance(self.phase, Lobby | Over):
            raise Refused(Why.NOT_BEGUN)
        return self.phase

    def seat(self, player: PlayerId) -> Seat:
        for seat in self.seats:
            if seat.player == player:
                return seat
        raise KeyError(player)

    def is_seated(self, player: PlayerId) -> bool:
        return any(seat.player == player and not seat.gone for seat in self.seats)

    def left_of(self, player: PlayerId) -> tuple[Seat, ...]:
        """Every seat, clockwise from this player's neighbour and ending with their own."""
        after = [seat.player for seat in self.seats].index(player) + 1
        return self.seats[after:] + self.seats[:after]
