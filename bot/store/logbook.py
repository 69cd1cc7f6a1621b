"""The moderation log: disputes, and what moderators and owners have done."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from bot.denials import Denial
from bot.game.refusals import Refused
from bot.game.table import PlayerId
from bot.store.file import Connection

PAGE_SIZE = 5
QUOTING = "The complaint: "  # begins the reason of a void that takes a dispute at its word


class Act(StrEnum):
    DISPUTE = "dispute"
    DISMISS = "dismiss"
    VOID = "void"
    END = "end"
    KICK = "kick"
    ADJUST = "adjust"
    NEW_SEASON = "new-season"


@dataclass(frozen=True)
class Change:
    """What an act did to one player's counters."""

    player: PlayerId
    stack: int = 0
    purse: int = 0
    debt: int = 0  # how far below zero it leaves the purse


@dataclass(frozen=True)
class Details:
    changes: tuple[Change, ...] = ()
    in_play: bool = False  # the round had not been settled, so its bets simply go back
    also_voided: int | None = None  # the round in play, which the stacks no longer covered
    calls_off: bool = False  # the bet was the only one, so the round cannot go on
    ends_game: bool = False
    new_winners: tuple[PlayerId, ...] = ()
    disputers: tuple[PlayerId, ...] = ()  # whose disputes this answers
    actor_played: bool = False


@dataclass(frozen=True)
class Entry:
    act: Act
    actor: PlayerId
    at: float
    reason: str = ""
    subject: PlayerId | None = None
    round: int | None = None
    details: Details = field(default_factory=Details)
    id: int = 0
    answer: Act | None = None  # of a dispute: None while it is open
    card: tuple[int, int] | None = None  # of a dispute: the channel and message that ask

    @property
    def players(self) -> list[PlayerId]:
        details = self.details
        changed = (change.player for change in details.changes)
        return [self.actor, self.subject or 0, *changed, *details.new_winners, *details.disputers]


_DETAILS = TypeAdapter(Details)
_SELECT = """SELECT act, actor, at, reason, subject, round, details, id,
    (SELECT act FROM log AS answer WHERE answer.id = log.closed_by), card_channel, card_message
    FROM log WHERE server = ?1"""


def add(db: Connection, server: int, entry: Entry) -> Entry:
    details = _DETAILS.dump_json(entry.details, exclude_defaults=True).decode()
    row = db.execute(
        """INSERT INTO log (server, at, act, actor, subject, round, reason, details)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            server,
            entry.at,
            entry.act,
            entry.actor,
            entry.subject,
            entry.round,
            entry.reason,
            details,
        ),
    ).lastrowid
    return replace(entry, id=row or 0)


def find(db: Connection, server: int, entry: int) -> Entry | None:
    return next(iter(_entries(db, "AND id = ?2", server, entry)), None)


def of_round(db: Connection, server: int, number: int) -> list[Entry]:
    return _entries(db, "AND round = ?2 ORDER BY id", server, number)


def open_disputes(db: Connection, server: int, number: int) -> list[Entry]:
    return [e for e in of_round(db, server, number) if e.act is Act.DISPUTE and not e.answer]


def page(db: Connection, server: int, player: PlayerId | None, number: int) -> list[Entry]:
    """Newest first, with one entry more than a page if there is another page."""
    which = """AND (?2 IS NULL OR ?2 IN (actor, subject) OR EXISTS (
            SELECT 1 FROM json_each(details, '$.changes') WHERE json_extract(value, '$.player') = ?2
        )) ORDER BY id DESC LIMIT ?3 OFFSET ?4"""
    return _entries(db, which, server, player, PAGE_SIZE + 1, number * PAGE_SIZE)


def close_disputes(db: Connection, disputes: list[Entry], answer: Entry) -> list[Entry]:
    rows = [(answer.id, dispute.id) for dispute in disputes]
    db.executemany("UPDATE log SET closed_by = ? WHERE id = ?", rows)
    return [replace(dispute, answer=answer.act) for dispute in disputes]


def save_card(db: Connection, dispute: int, channel: int, message: int) -> None:
    sql = "UPDATE log SET card_channel = ?, card_message = ? WHERE id = ?"
    db.execute(sql, (channel, message, dispute))


def save_preview(db: Connection, server: int, preview: int, void: Entry) -> None:
    row = preview, server, void.actor, void.subject, void.round, void.reason
    sql = """INSERT INTO previews (id, server, actor, subject, round, reason)
        VALUES (?, ?, ?, ?, ?, ?)"""
    db.execute(sql, row)


def find_preview(db: Connection, server: int, preview: int) -> tuple[int, PlayerId | None, str]:
    """The round, the bettor if any, and the reason."""
    sql = "SELECT round, subject, reason FROM previews WHERE server = ? AND id = ?"
    row = db.execute(sql, (server, preview)).fetchone()
    if row is None:
        raise Refused(Denial.PREVIEW_EXPIRED)
    return row[0], row[1], row[2]


def _entries(db: Connection, which: str, *values: int | None) -> list[Entry]:
    return [_entry(row) for row in db.execute(f"{_SELECT} {which}", values)]


def _entry(row: tuple[Any, ...]) -> Entry:
    act, actor, at, reason, subject, number, details, id_, answer, channel, message = row
    return Entry(
        Act(act),
        actor,
        at,
        reason,
        subject,
        number,
        _DETAILS.validate_json(details),
        id_,
        Act(answer) if answer else None,
        (channel, message) if message else None,
    )
