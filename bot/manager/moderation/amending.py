"""Making a settled round's message show a void."""

from dataclasses import replace

from bot.game.events import RoundClosed
from bot.manager import Transaction
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.table import channels, rounds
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
