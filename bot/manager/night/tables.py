"""A night's tables: opening those of a stage, and stopping them if it is called off."""

from bot.game.moves import Stop
from bot.game.night import bracket
from bot.game.night.events import (
    Decided,
    StageDrawn,
)
from bot.game.night.heats import open_heat
from bot.game.night.state import Heat, Night, Off
from bot.game.play import play
from bot.game.table.state import NOBODY, Ending, Options
from bot.manager.transaction import ChannelState, Transaction
from bot.store import servers
from bot.store.table import games


def advance(tx: Transaction, decided: Decided) -> None:
    """Save a night, and if it has come to a new stage, see to that stage's tables."""
    tx.nights.enact(decided)
    night, event = decided
    if not isinstance(event, StageDrawn):
        return
    if bracket.is_final(night.heats) and is_free(tx, night.channel):
        night = seat(tx, night, 0, night.channel)
    else:
        for heat_index in range(len(night.heats)):
            tx.nights.post_line(night, heat_index)
    tx.nights.show(night)  # last, so that the bracket comes below them


def is_free(tx: Transaction, channel: int) -> bool:
    current = tx.latest(channel)
    return current is None or current.table.is_over


def seat(tx: Transaction, night: Night, heat_index: int, channel: int) -> Night:
    """Open a heat's table, and return the night as it then stands."""
    heat, plan = night.heats[heat_index], night.plan
    game = games.create(tx.db, tx.server, channel, night=night.number)
    tx.nights.save(bracket.seat(night, heat_index, game, channel))
    heat_info = bracket.heat_info_of(night, len(night.stages) - 1, heat_index)
    stack = servers.settings(tx.db, tx.server).stack
    options = Options(stack, plan.variant, rounds=plan.rounds, language=plan.language)
    staying = [player for player in heat.players if player not in night.withdrawn]
    opened = open_heat(game, heat_info, staying, options, tx.world(time=0))
    tx.open(channel, opened)
    return tx.changed_nights[night.number]


def running(tx: Transaction, heat: Heat) -> ChannelState | None:
    return tx.latest(heat.channel) if heat.channel and not heat.result else None


def call_off(tx: Transaction, night: Night, why: Off, entry: int | None = None) -> None:
    tx.nights.enact(bracket.call_off(night, why), entry)
    for heat in night.heats:
        if current := running(tx, heat):
            _stop(tx, current, Ending.NIGHT_OFF)


def end_deserted(tx: Transaction, night: Night) -> None:
    """A final that has been played at all is ranked by its stacks. Any other night is off."""
    final = running(tx, night.heats[0]) if bracket.is_final(night.heats) else None
    if final and final.table.played:
        _stop(tx, final, Ending.IDLE)
    else:
        call_off(tx, night, Off.AWAY)


def _stop(tx: Transaction, current: ChannelState, ending: Ending) -> None:
    tx.enact(current, play(current.table, NOBODY, Stop(ending), tx.world(current.time)))
