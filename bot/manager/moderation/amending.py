"""Carrying a void to what was made of its round since: a message, and the evening's score."""

from dataclasses import replace

from bot.game.events import RoundClosed
from bot.game.table import rematches
from bot.game.table.state import Table
from bot.manager import Transaction
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.table import channels, games, rounds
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
        spec = TableSpec(messages.version + 1, record.game, MessageKind.AMENDED, (closed,))
        channels.save(tx.db, tx.server, record.channel, replace(messages, version=spec.number))
        tx.outbox.edit(record.channel, channels.key_of(record.channel, spec), spec, message)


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
