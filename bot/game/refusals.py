"""Every way that the rules say no. The words are in `bot/drawing/explanations.py`."""

from enum import Enum, auto


class Why(Enum):
    # Options
    BOTH_STAKES = auto()
    STAKES_OVER_STACK = auto()
    TARGET_TOO_LOW = auto()
    TARGET_TOO_HIGH = auto()
    TARGET_OUTGROWN = auto()
    TARGET_OUT_OF_REACH = auto()
    # Tables and seats
    NO_TABLE = auto()
    NOT_SEATED = auto()
    THEY_ARE_NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    ALREADY_LEAVING = auto()
    NO_RETURN = auto()
    STOOD_UP = auto()
    KICKED = auto()
    ALREADY_KICKED = auto()
    NO_LATE_JOINING = auto()
    TABLE_FULL = auto()
    NO_TEAMS = auto()
    TEAM_FULL = auto()
    NO_COMPUTER = auto()
    NOT_HOST = auto()
    NOT_BEGUN = auto()
    ALREADY_BEGUN = auto()
    TOO_FEW = auto()
    UNEVEN_TEAMS = auto()
    BENCH_SELF = auto()
    ALREADY_BENCHED = auto()
    # The main and the box
    NOT_CASTER = auto()
    MAIN_IS_SET = auto()
    MAIN_IS_THROWN = auto()
    MAIN_NOT_ALLOWED = auto()
    NO_MAIN = auto()
    NO_VOTE = auto()
    VOTE_UNDER_WAY = auto()
    NOT_VOTER = auto()
    ALREADY_VOTED = auto()
    TOO_LATE_TO_PASS = auto()
    NOT_TEAMMATE = auto()
    ALREADY_NOMINATED = auto()
    # Bets
    BETTING_NOT_OPEN = auto()
    BETTING_CLOSED = auto()
    OWN_SIDE = auto()
    OUT_OF_COUNTERS = auto()
    SITTING_OUT = auto()
    BETS_ARE_FIXED = auto()
    BETS_WILL_BE_FIXED = auto()
    OVER_LIMIT = auto()
    NO_LIMIT = auto()
    UNDER_ANTE = auto()
    UNDER_ONE_COUNTER = auto()
    NO_LAST_BET = auto()
    NO_BETS_YET = auto()
    BETS_STILL_OPEN = auto()
    # The gaming house
    NO_SIDE_BETS_HERE = auto()
    NO_CHANCE_YET = auto()
    ONLY_SIDE_BETS_NOW = auto()
    SIDE_BET_STANDS = auto()
    SIDE_BET_VOIDED = auto()
    STACK_UNDER_UNIT = auto()
    PURSE_UNDER_UNIT = auto()
    NO_LAST_SIDE_BET = auto()
    OVER_SIDE_LIMIT = auto()
    UNDER_UNIT = auto()
    NOT_A_MULTIPLE = auto()
    SIDE_BETS_OPEN = auto()
    DOORS_SHUT = auto()
    MUST_CAST = auto()
    # A night's tables
    NO_HOST = auto()
    NOT_DRAWN = auto()
    CLOSING_TIME = auto()
    # Voids
    NO_SUCH_BET = auto()
    ALREADY_VOID = auto()
    NOTHING_TO_VOID = auto()


class Refused(Exception):
    """Nothing has changed. `facts` are the numbers that the explanation needs."""

    def __init__(self, why: Enum, **facts: int) -> None:
        super().__init__(why, facts)
        self.why = why
        self.facts = facts
