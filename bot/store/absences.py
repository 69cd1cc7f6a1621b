"""How much of each day a server's players could not have, so that it costs nobody a streak.

A kill or a power cut leaves no word. So while a server has a streak to lose, the bot notes that it
is there, and whatever lies between the last note and its return is an absence.
"""

from datetime import date, datetime, time

from bot.models.periods import A_DAY, local_time
from bot.store import servers
from bot.store.file import Connection

BEAT_SECONDS = 3600  # between notes, and so the most that a kill can add to an absence
_OVERDUE_SECONDS = BEAT_SECONDS + 60

# SQL for the days of `:server` that were mostly lost.
EXCUSED = "SELECT day FROM absences WHERE server = :server AND excused"


def note(db: Connection, server: int, now: float) -> None:
    """Note that the bot is here."""
    record_gap(db, server, now, was_away=False)
    set_seen(db, server, now)


def note_leaving(db: Connection, server: int, now: float) -> None:
    """If this is overdue, the absence began earlier, and the bot's return will record it."""
    sql = "UPDATE servers SET seen_at = ?1 WHERE server = ?2 AND ?1 - seen_at BETWEEN 0 AND ?3"
    db.execute(sql, (now, server, _OVERDUE_SECONDS))


def record_gap(db: Connection, server: int, now: float, *, was_away: bool) -> None:
    """If the next note is overdue, the bot was away without knowing it, as in a freeze."""
    sql = "SELECT seen_at FROM servers WHERE server = ? AND seen_at AND NOT purging"
    for (seen_at,) in db.execute(sql, (server,)).fetchall():
        if was_away or now > seen_at + _OVERDUE_SECONDS:
            timezone = servers.settings(db, server).timezone
            _add(db, server, _on_the_clock(seen_at, timezone), _on_the_clock(now, timezone))


def set_seen(db: Connection, server: int, at: float | None) -> None:
    sql = "UPDATE servers SET seen_at = ?1 WHERE server = ?2 AND seen_at IS NOT ?1"
    db.execute(sql, (at, server))


def change_zone(db: Connection, server: int, now: float, old: str, new: str) -> None:
    """Record the hours that the clocks jump over. A day that this ends is lost whole."""
    before, after = _on_the_clock(now, old), _on_the_clock(now, new)
    _add(db, server, _midnight(before.date()) if after.date() > before.date() else before, after)


def is_excused(db: Connection, server: int, day: date) -> bool:
    values = {"server": server, "day": str(day)}
    return bool(db.execute(f"{EXCUSED} AND day = :day", values).fetchone())


def last_required(db: Connection, server: int, before: date) -> date:
    """Return the latest earlier day that is not excused. A streak that missed it is over."""
    day = before - A_DAY
    while is_excused(db, server, day):
        day -= A_DAY
    return day


def _add(db: Connection, server: int, start: datetime, end: datetime) -> None:
    """A change of zone can turn the date back, to a day on which later streaks already rest."""
    sql = """INSERT INTO absences (server, day, seconds) SELECT ?1, ?2, ?3
        WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE server = ?1 AND day > ?2 AND streak)
        ON CONFLICT DO UPDATE SET seconds = seconds + excluded.seconds"""
    while start < end:
        until = min(end, _midnight(start.date() + A_DAY))
        db.execute(sql, (server, str(start.date()), (until - start).total_seconds()))
        start = until


def _on_the_clock(moment: float, timezone: str) -> datetime:
    return local_time(moment, timezone).replace(tzinfo=None)


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time())
