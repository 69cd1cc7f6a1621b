"""The moderation log: disputes, and what moderators and owners have done."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any

from pydantic import TypeAdapter

from bot.game.refusals import Refused
from bot.game.table.state import NOBODY, Bet, PlayerId, SideBet
from bot.models.denials import Denial
from bot.store.file import Connection

PAGE_SIZE = 5


class Act(StrEnum):
    DISPUTE = "dispute"
    DISMISS = "dismiss"
    UPHOLD = "uphold"  # without voiding any more
    CLOSE = "close"  # a dispute of a round of which nothing stands
    VOID = "void"
    END = "end"
    KICK = "kick"
    BAN = "ban"
    LIFT_BAN = "lift-ban"
    ADJUST = "adjust"
    SETTINGS = "settings"
    NEW_SEASON = "new-season"
    BEGIN_NIGHT = "begin-night"
    MOVE_NIGHT = "move-night"
    CANCEL_NIGHT = "cancel-night"


class Verdict(Enum):
    OPEN = auto()
    UPHELD = auto()
    DISMISSED = auto()
    MOOT = auto()


# By the act that answered the dispute. Any other called its round off, and left it moot.
_VERDICTS = {
    None: Verdict.OPEN,
    Act.VOID: Verdict.UPHELD,
    Act.UPHOLD: Verdict.UPHELD,
    Act.DISMISS: Verdict.DISMISSED,
}
Setting = int | str | None


@dataclass(frozen=True)
class Change:
    """What an act did to one player's counters."""

    player: PlayerId
    stack: int = 0
    purse: int = 0
    debt: int = 0  # how far below zero it leaves the purse


@dataclass(frozen=True)
class Consequences:
    """What a void changed in the standings."""

    points: dict[PlayerId, int] = field(default_factory=dict)  # gained or lost
    rescored: bool = False  # an earlier version of the scoring had decided them
    past_season: int | None = None  # to which they belong, and whose title stands
    through: tuple[PlayerId, ...] = ()  # from a heat, if they are others than before
    champion: PlayerId | None = None  # of its night, likewise
    by_a_die: bool = False  # it left a tie that had to be thrown for


@dataclass(frozen=True)
class NewTime:
    """How a night was moved."""

    was: float | None
    when: float
    series: bool | None  # whether later weeks moved too; None if there are none


@dataclass(frozen=True)
class Details:
    changes: tuple[Change, ...] = ()
    in_play: bool = False  # the round was unsettled; a kicked player sits until it is
    partly_void: bool = False
    returned: tuple[Bet, ...] = ()  # bets in play that went back
    returned_aside: tuple[SideBet, ...] = ()
    both_bets: bool = False  # the player whose bet is voided had a side bet too
    settings: dict[str, tuple[Setting, Setting]] = field(default_factory=dict)  # old and new
    also_voided: int | None = None  # the round in play, which the stacks no longer covered
    calls_off: bool = False  # the bet was the only one, so the round cannot go on
    ends_game: bool = False
    new_winners: tuple[PlayerId, ...] = ()
    no_winner: bool = False  # the game had one, and now has none
    consequences: Consequences = field(default_factory=Consequences)
    disputers: tuple[PlayerId, ...] = ()  # whose disputes this answers
    actor_played: bool = False
    night: int | None = None
    until: int | None = None  # of a ban
    new_time: NewTime | None = None


@dataclass(frozen=True)
class Entry:
    act: Act
    actor: PlayerId
    at: float
    reason: str = ""
    subject: PlayerId | None = None
    round: int | None = None
    details: Details = field(default_factory=Details)
    channel: int | None = None
    id: int = 0
    answer: Act | None = None  # of a dispute: None while it is open
    answered_by: int | None = None  # the entry of that act

    @property
    def players(self) -> list[PlayerId]:
        details = self.details
        changed = [change.player for change in details.changes]
        changed += (bet.player for bet in details.returned)
        changed += (bet.player for bet in details.returned_aside)
        found = details.consequences
        changed += (*found.points, *found.through, found.champion or 0)
        return [self.actor, self.subject or 0, *changed, *details.new_winners, *details.disputers]

    @property
    def verdict(self) -> Verdict | None:
        """How this dispute was answered, or None if the entry is not a dispute."""
        return _VERDICTS.get(self.answer, Verdict.MOOT) if self.act is Act.DISPUTE else None

    @property
    def confidant(self) -> PlayerId | None:
        """The author of the dispute that this is, or that it does nothing but answer."""
        if self.act in (Act.DISMISS, Act.UPHOLD, Act.CLOSE):
            return self.subject
        return self.actor if self.act is Act.DISPUTE else None

    @property
    def is_confidential(self) -> bool:
        """Whether the entry's reason is for moderators and its `confidant` only."""
        return self.confidant is not None


_DETAILS = TypeAdapter(Details)
_SELECT = """SELECT act, actor, at, reason, subject, round, details, channel, id,
    (SELECT act FROM log AS answer WHERE answer.id = log.closed_by), closed_by
    FROM log WHERE server = ?1"""


def add(db: Connection, server: int, entry: Entry) -> Entry:
    details = _DETAILS.dump_json(entry.details, exclude_defaults=True).decode()
    row = db.execute(
        """INSERT INTO log (server, at, act, actor, subject, round, reason, details, channel)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            server,
            entry.at,
            entry.act,
            entry.actor,
            entry.subject,
            entry.round,
            entry.reason,
            details,
            entry.channel,
        ),
    ).lastrowid
    return replace(entry, id=row or 0)


def find(db: Connection, server: int, entry: int) -> Entry | None:
    return next(iter(_entries(db, "AND id = ?2", server, entry)), None)


def of_round(db: Connection, server: int, number: int) -> list[Entry]:
    return _entries(db, "AND round = ?2 ORDER BY id", server, number)


def disputes(db: Connection, server: int, number: int) -> list[Entry]:
    return [entry for entry in of_round(db, server, number) if entry.act is Act.DISPUTE]


def open_disputes(db: Connection, server: int, number: int) -> list[Entry]:
    return [dispute for dispute in disputes(db, server, number) if not dispute.answer]


def newest(
    db: Connection, server: int, player: PlayerId | None, hidden: Iterable[int | None], most: int
) -> list[Entry]:
    """Return the newest entries, or those that concern a player, but for the `hidden` channels'."""
    if player == NOBODY:  # who has never played, and shares that number with the bank
        return []
    which = """AND NOT EXISTS (SELECT 1 FROM json_each(?3) WHERE value IS log.channel)
        AND (?2 IS NULL OR ?2 IN (actor, subject) OR EXISTS (
            SELECT 1 FROM json_tree(details) WHERE key = 'player' AND atom = ?2
        ) OR act IN ('void', 'end') AND EXISTS (
            SELECT 1 FROM rounds JOIN bets ON bets.round = rounds.id
            WHERE rounds.server = ?1 AND number = log.round
                AND ?2 IN (caster, coalesce(log.subject, player))
        )) ORDER BY id DESC LIMIT ?4"""
    return _entries(db, which, server, player, json.dumps(list(hidden)), most)


def close_disputes(db: Connection, answered: list[Entry], answer: Entry) -> None:
    rows = [(answer.id, dispute.id) for dispute in answered]
    db.executemany("UPDATE log SET closed_by = ? WHERE id = ?", rows)


def save_preview(db: Connection, server: int, preview: int, void: Entry) -> None:
    row = preview, server, void.actor, void.subject, void.round, void.reason
    sql = """INSERT INTO previews (id, server, actor, subject, round, reason)
        VALUES (?, ?, ?, ?, ?, ?)"""
    db.execute(sql, row)


def find_preview(db: Connection, server: int, preview: int) -> tuple[int, PlayerId | None, str]:
    """Return a previewed void's round, its bettor if any, and its reason."""
    sql = "SELECT round, subject, reason FROM previews WHERE server = ? AND id = ?"
    row = db.execute(sql, (server, preview)).fetchone()
    if row is None:
        raise Refused(Denial.PREVIEW_EXPIRED)
    return row[0], row[1], row[2]


def _entries(db: Connection, which: str, *values: int | str | None) -> list[Entry]:
    return [_entry(row) for row in db.execute(f"{_SELECT} {which}", values)]


def _entry(row: tuple[Any, ...]) -> Entry:
    act, actor, at, reason, subject, number, details, channel, id_, answer, answered_by = row
    return Entry(
        Act(act),
        actor,
        at,
        reason,
        subject,
        number,
        _DETAILS.validate_json(details),
        channel,
        id_,
        Act(answer) if answer else None,
        answered_by,
    )
