"""Sharing a solved puzzle: a channel has one message for a day, which each Share posts afresh.

The earlier message stands until the new one is shown, so a post that is refused loses nobody's
line. A day that is over is never drawn again, and so takes no more shares.
"""

import secrets
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.game.puzzle.rounds import replay
from bot.game.refusals import Refused
from bot.game.table.state import PlayerId
from bot.manager import admission
from bot.manager.transaction import Transaction
from bot.models.denials import Denial
from bot.models.outbox import Row, Wanted
from bot.models.people import People, Request
from bot.models.puzzles import DayShares, daily_puzzle
from bot.store import outbox, players, puzzles
from bot.store.file import Connection
from bot.store.puzzles import Solve

MOST_LISTED = 20


class SharesContext(NamedTuple):
    day: date
    listed: list[Solve]  # by tries, and then in the order of sharing
    unlisted: int
    latest: tuple[PlayerId, tuple[int, ...]] | None  # with the rounds won in their last tries
    people: People


def share(tx: Transaction, request: Request, day: date, language: str) -> None:
    """Share a solved day's result, unless it has been."""
    admission.require(tx, request)
    player = players.admit(tx.db, request)
    own = puzzles.load(tx.db, player, day)
    if own.progress.ending is not PuzzleEnding.SOLVED or own.shared:
        return
    if puzzles.is_over(tx.db, tx.server, day, tx.now):
        raise Refused(Denial.TOO_LATE_TO_SHARE)
    puzzles.set_shared(tx.db, player, day, shared=True)
    _let_go_of_past_days(tx)
    key = f"{DayShares.owner}:day:{secrets.token_hex(8)}"
    sharers: tuple[PlayerId, ...] = ()
    for row, spec in _messages(tx, request.channel, day)[-1:]:
        sharers = spec.players
        if row.message is None:  # it has yet to be posted, so a rush of shares is a post or two
            key = row.key
    tx.outbox.want(request.channel, key, DayShares(day, (*sharers, player), language))


def shown(tx: Transaction, wanted: Wanted[DayShares]) -> None:
    if outbox.settle(tx.db, wanted):
        for row, _ in _before(tx, wanted):
            tx.outbox.change(row, None)


def failed(tx: Transaction, wanted: Wanted[DayShares]) -> None:
    """Give back the shares that no message shows."""
    if outbox.settle(tx.db, wanted) and wanted.message is None:
        standing = {player for _, spec in _before(tx, wanted) for player in spec.players}
        for player in set(wanted.spec.players) - standing:
            puzzles.set_shared(tx.db, player, wanted.spec.day, shared=False)
        outbox.remove(tx.db, wanted)


def forget(tx: Transaction, player: PlayerId) -> None:
    """Take someone's line from each message that may still be drawn."""
    _let_go_of_past_days(tx)
    for row, spec in _every_message(tx):
        if player in spec.players:
            others = tuple(other for other in spec.players if other != player)
            tx.outbox.change(row, replace(spec, players=others) if others else None)


def context(db: Connection, wanted: Wanted[DayShares]) -> SharesContext:
    day = wanted.spec.day
    solves = puzzles.solves(db, day, wanted.spec.players)
    listed, latest = sorted(solves, key=lambda solve: solve.tries)[:MOST_LISTED], None
    if solves:  # unless the last of them has just been forgotten
        player = solves[-1].player
        latest = player, _wins(puzzles.load(db, player, day).progress, day)
    named = (solve.player for solve in listed + solves[-1:])
    people = players.with_namesakes(db, wanted.server, named)
    return SharesContext(day, listed, len(solves) - len(listed), latest, people)


def _wins(progress: Progress, day: date) -> tuple[int, ...]:
    throws = daily_puzzle(day).throws
    return tuple(replay(throws, mains).wins for mains in (*progress.earlier, progress.mains))


def _let_go_of_past_days(tx: Transaction) -> None:
    """Their messages stay in Discord. A day that has one still to send keeps its rows for that."""
    messages = _every_message(tx)
    unsent = {(row.channel, spec.day) for row, spec in messages if row.pending}
    for row, spec in messages:
        is_sent = (row.channel, spec.day) not in unsent
        if is_sent and puzzles.is_over(tx.db, tx.server, spec.day, tx.now):
            outbox.remove(tx.db, row)


def _before(tx: Transaction, wanted: Wanted[DayShares]) -> list[tuple[Row, DayShares]]:
    messages = _messages(tx, wanted.channel, wanted.spec.day)
    return messages[: [row.key for row, _ in messages].index(wanted.key)]


def _messages(tx: Transaction, channel: int, day: date) -> list[tuple[Row, DayShares]]:
    every = _every_message(tx)
    return [(row, spec) for row, spec in every if (row.channel, spec.day) == (channel, day)]


def _every_message(tx: Transaction) -> list[tuple[Row, DayShares]]:
    """Oldest first."""
    rows = tx.outbox.under(DayShares.owner)
    return [(row, row.spec) for row in rows if isinstance(row.spec, DayShares)]
