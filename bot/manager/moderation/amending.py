"""Carrying a void to what was made of its round since: messages, and the evening's score."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.events import RoundClosed
from bot.game.table import rematches
from bot.game.table.state import Table
from bot.manager import Transaction
from bot.models.news import Corrected, News, Ruling
from bot.models.outbox import Wanted
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.table import channels, games, rounds
from bot.store.table.games import ResultMessage
from bot.store.table.rounds import RoundRecord


def amend_message(tx: Transaction, record: RoundRecord) -> None:
    """Have a round's message drawn as the round now stands. Announcing the void sends it."""
    assert record.outcome is not None
    messages, number = channels.load(tx.db, record.channel), record.round.number
    if messages is None:
        return
    round_ = replace(record.round, ordinal=rounds.ordinal(tx.db, record))
    closed = RoundClosed(round_, record.outcome)
    for row in messages.rows.values():  # it may have yet to be shown
        news = tuple(
            closed if isinstance(item, RoundClosed) and item.round.number == number else item
            for item in row.spec.news
        )
        if closed in news:
            tx.outbox.change(row, replace(row.spec, news=news))
            return
    if message := rounds.message(tx.db, record):
        _edit(tx, record.channel, message, record.game, [closed])


def settle_result(tx: Transaction, row: Wanted[TableSpec], message: int | None) -> None:
    """Note a result's message. Only now that it has one can the result before it link to it."""
    channels.settle(tx.db, row, message)
    game, old = row.spec.game, games.result_message(tx.db, row.spec.game)
    if message:
        ruling = next((item.entry for item in row.spec.news if isinstance(item, Ruling)), None)
        new = ResultMessage(message, ruling)
        if old and old.message > message:  # its own correction has overtaken it
            old, new = new, old
        games.save_result_message(tx.db, game, new)
        message = new.message
    if old and old.message != message and (message or row.spec.tells(Ruling)):
        kept = [Ruling(old.ruling)] if old.ruling else []
        _edit(tx, row.channel, old.message, game, [*kept, Corrected(message)])
        if current := tx.latest(row.channel):
            tx.announce(current, current.table, [])


def _edit(tx: Transaction, channel: int, message: int, game: int, news: Sequence[News]) -> None:
    messages = channels.load(tx.db, channel)
    assert messages is not None
    spec = TableSpec(messages.version + 1, game, MessageKind.AMENDED, tuple(news))
    channels.save(tx.db, tx.server, channel, replace(messages, version=spec.number))
    tx.outbox.edit(channel, channels.key_of(channel, spec), spec, message)


def amend_scores(tx: Transaction, before: Table) -> None:
    """Mend the evening's score in the rematches of a game, given as it was `before` a void."""
    game = games.load(tx.db, before.game)
    was, now = before, game.table
    if rematches.score(was) == rematches.score(now):
        return
    for later in games.after(tx.db, game):
        if (mended := rematches.rescored(later.table, was, now)) is None:
            return
        games.save(tx.db, mended)
        was, now = later.table, mended
