"""Runs of wins as caster, in each period.

A void can shorten the record run, or join two into a new one. To follow that without a recount,
`casts` has each player's results in order, and `runs` how many runs of each length a loss has
ended. The run that is still open is in `totals`, beside the record.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.game.table.state import PlayerId
from bot.models.periods import EACH_PERIOD, Stamp, keys
from bot.store.file import Connection


class Cast(NamedTuple):
    player: PlayerId
    ranked: bool  # which streak it is in: the one between people, or the one with computers too
    round: int  # the id
    won: bool
    stamp: Stamp


def _for_each_streak(sql: str) -> dict[bool, str]:
    """Return a statement for each streak, by `ranked`. They differ only in their columns."""
    return {
        True: sql.format(run="run", streak="streak"),
        False: sql.format(run="any_run", streak="any_streak"),
    }


_THEIR_PERIODS = f"player = :player AND period IN ({EACH_PERIOD})"
_ONE_PERIOD = "player = :player AND period = :period"

_ADD_CAST = """INSERT INTO casts (player, ranked, round, won, day, season)
    VALUES (?, ?, ?, ?, ?, ?)"""
_END_RUNS = _for_each_streak(f"""
    INSERT INTO runs (player, period, ranked, length, times)
    SELECT player, period, :ranked, {{run}}, 1 FROM totals WHERE {_THEIR_PERIODS} AND {{run}} > 0
    ON CONFLICT DO UPDATE SET times = times + 1""")
_GO_ON = _for_each_streak(f"""
    UPDATE totals SET {{run}} = :won * ({{run}} + 1), {{streak}} = max({{streak}}, {{run}} + :won),
        first_cast = coalesce(first_cast, :round), last_cast = :round
    WHERE {_THEIR_PERIODS}""")

_COUNT_RUN = """
    INSERT INTO runs (player, period, ranked, length, times)
    SELECT :player, :period, :ranked, :length, :times WHERE :length > 0
    ON CONFLICT DO UPDATE SET times = times + :times"""
_DROP_RUNS = f"DELETE FROM runs WHERE {_ONE_PERIOD} AND ranked = :ranked AND times = 0"
_SET_RUN = _for_each_streak(f"UPDATE totals SET {{run}} = :length WHERE {_ONE_PERIOD}")
_SET_STREAK = _for_each_streak(f"""
    UPDATE totals SET {{streak}} = max({{run}}, coalesce(
        (SELECT max(length) FROM runs WHERE {_ONE_PERIOD} AND ranked = :ranked), 0
    )) WHERE {_ONE_PERIOD}""")


def add(db: Connection, cast: Cast) -> None:
    """Add the newest cast of a player whose totals already count its round."""
    values = {**keys(cast.stamp), **cast._asdict()}
    db.execute(_ADD_CAST, (cast.player, cast.ranked, cast.round, cast.won, *cast.stamp))
    if not cast.won:
        db.execute(_END_RUNS[cast.ranked], values)
    db.execute(_GO_ON[cast.ranked], values)


def remove(db: Connection, cast: Cast) -> None:
    """Take out a cast of any age, reading only the wins on either side of it."""
    sql = "DELETE FROM casts WHERE player = :player AND ranked = :ranked AND round = :round"
    db.execute(sql, cast._asdict())
    for period in keys(cast.stamp).values():
        sequence = _Sequence(db, cast.player, cast.ranked, period)
        sequence.close_gap(cast)
        if not cast.ranked:  # this sequence has every cast, so its ends are the period's
            sequence.mark_ends()


class _Sequence:
    """The casts that one of a player's streaks is made of, in one period."""

    def __init__(self, db: Connection, player: PlayerId, ranked: bool, period: str) -> None:
        self._db, self._ranked, self._period = db, ranked, period
        self._key = {"player": player, "ranked": ranked, "period": period}
        sql = f"SELECT first_cast, last_cast FROM totals WHERE {_ONE_PERIOD}"
        self._first, self._last = db.execute(sql, self._key).fetchone()

    def close_gap(self, gone: Cast) -> None:
        before, _ = _run(self._casts(self._first, gone.round, "DESC"))
        after, ended = _run(self._casts(gone.round, self._last, "ASC"))
        if not gone.won:  # it had ended the run before it
            self._count(before, -1)
        if ended:
            self._count(before + 1 + after if gone.won else after, -1)
            self._count(before + after, 1)
        else:
            self._db.execute(_SET_RUN[self._ranked], {**self._key, "length": before + after})
        self._db.execute(_DROP_RUNS, self._key)
        self._db.execute(_SET_STREAK[self._ranked], self._key)

    def mark_ends(self) -> None:
        ends = {
            end: next((round_ for round_, _ in self._casts(self._first, self._last, order)), None)
            for end, order in (("first", "ASC"), ("last", "DESC"))
        }
        sql = f"UPDATE totals SET first_cast = :first, last_cast = :last WHERE {_ONE_PERIOD}"
        self._db.execute(sql, {**self._key, **ends})

    def _count(self, length: int, times: int) -> None:
        self._db.execute(_COUNT_RUN, {**self._key, "length": length, "times": times})

    def _casts(self, low: int, high: int, order: str) -> Iterator[tuple[int, bool]]:
        """Yield each cast's round, and whether it won. Only as many are read as are taken."""
        sql = f"""SELECT round, won, day, season FROM casts
            WHERE player = :player AND ranked = :ranked AND round BETWEEN :low AND :high
            ORDER BY round {order}"""
        for round_, won, *stamp in self._db.execute(sql, {**self._key, "low": low, "high": high}):
            # A change of time zone can put a cast of another day among this one's.
            if self._period in keys(Stamp(*stamp)).values():
                yield round_, won


def _run(casts: Iterator[tuple[int, bool]]) -> tuple[int, bool]:
    """How many wins these casts begin with, and whether a loss ends them."""
    wins = 0
    for _, won in casts:
        if not won:
            return wins, True
        wins += 1
    return wins, False
