"""A night's tables: opening those of a stage, and stopping them if it is called off."""

from bot.errands import Draw, PostHeat, Sheet
from bot.game.fixtures import open_fixture
from bot.game.moves import Stop
from bot.game.play import play
from bot.game.table import NOBODY, Ending, Options
from bot.manager.transaction import Place, Transaction
from bot.night import bracket
from bot.night.night import Heat, Night, Off
from bot.outbox import Outbox
from bot.store import games, servers


def advance(tx: Transaction, before: Night, night: Night) -> None:
    """Save a night, and if it has come to a new stage, see to that stage's tables."""
    tx.nights.save(before, night)
    if len(night.stages) == len(before.stages):
        return
    if bracket.is_final(night.heats) and is_free(tx, night.channel):
        seat(tx, night, 0, night.channel)
        return
    for place in range(len(night.heats)):
        tx.nights.owe(night, PostHeat(place))
    tx.nights.owe(night, Draw(Sheet.BRACKET))  # so that it comes below them


def is_free(tx: Transaction, channel: int) -> bool:
    place = tx.latest(channel)
    return place is None or place.table.is_over


def seat(tx: Transaction, night: Night, place: int, channel: int) -> None:
    heat, plan = night.heats[place], night.plan
    game = games.create(tx.db, tx.server, channel, night=night.number)
    tx.nights.save(night, bracket.seat(night, place, game, channel))
    fixture = bracket.fixture_of(night, len(night.stages) - 1, place)
    stack = servers.settings(tx.db, tx.server).stack
    options = Options(stack, plan.variant, rounds=plan.rounds, language=plan.language)
    staying = [player for player in heat.players if player not in night.withdrawn]
    opened = open_fixture(game, fixture, staying, options, tx.world(time=0))
    before = tx.latest(channel)
    tx.enact(Place(channel, opened[0], before.outbox if before else Outbox(game), time=0), opened)


def running(tx: Transaction, heat: Heat) -> Place | None:
    return tx.latest(heat.channel) if heat.channel and not heat.result else None


def call_off(tx: Transaction, night: Night, why: Off, entry: int | None = None) -> None:
    tx.nights.save(night, bracket.call_off(night, why), entry)
    for heat in night.heats:
        if place := running(tx, heat):
            stop = Stop(Ending.NIGHT_OFF)
            tx.enact(place, play(place.table, NOBODY, stop, tx.world(place.time)))
