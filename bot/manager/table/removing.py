"""Taking someone from a table at once, with no wait for the round in play to end."""

from bot.game.moves import Leave
from bot.game.play import play
from bot.game.round.throwing import throw_for_caster
from bot.game.step import Step
from bot.game.table.state import PlayerId, Throwing
from bot.manager.transaction import Transaction


def remove(tx: Transaction, channel: int, player: PlayerId) -> None:
    """Once dice are thrown every stake stands, so the bot finishes a round that they are in."""
    current = tx.running(channel)
    table, world = current.table, tx.world(current.time)
    if table.is_seated(player) and not table.seat(player).parting:
        table = tx.enact(current, play(table, player, Leave(), world))
    phase = table.phase
    if isinstance(phase, Throwing) and (table.is_seated(player) or phase.round.side_bet_of(player)):
        throw_for_caster(step := Step(table, world), phase)
        tx.enact(tx.running(channel), step.result())
