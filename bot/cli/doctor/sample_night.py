"""One of each kind of message that a night sends."""

from collections.abc import AsyncIterator
from dataclasses import replace

from bot.cli.doctor.sample_game import GAME, GUEST, HOST
from bot.drawing.message import Message
from bot.drawing.night.bracket import bracket_message, heat_message
from bot.drawing.night.card import card_message
from bot.drawing.night.notices import notice_message
from bot.drawing.night.pings import moved_message, reminder_message, summons_message
from bot.drawing.table.messages import draw
from bot.game.night.state import Heat, Night, Off, Plan, State
from bot.game.table.state import HeatInfo, Lobby
from bot.i18n.language import ENGLISH
from bot.manager import TableContext
from bot.manager.night.contexts import NightContext
from bot.models.night_messages import Notice, Topic
from bot.models.table_messages import MessageKind, TableSpec
from bot.store.moderation.modlog import Act, Entry
from bot.store.servers import ServerSettings


async def night_samples(ended: TableContext, now: float) -> AsyncIterator[tuple[str, Message]]:
    """`ended` is the sample game's last context, which does for the night's only table."""
    night = Night(0, 0, Plan(HOST, when=now + 3600), entrants=(HOST, GUEST))
    card = NightContext(0, night, ended.people, ServerSettings())
    heat = Heat(night.entrants, qualifiers=1)
    running = replace(card, night=replace(night, state=State.RUNNING, stages=((heat,),)))
    yield "night's card", card_message(card, ENGLISH)
    yield "night's new time", moved_message(card, [HOST], ENGLISH)
    yield "night's reminder", reminder_message(card, [HOST], ENGLISH)
    yield "call to be ready", summons_message(card, [HOST], ENGLISH)
    yield "bracket", bracket_message(running, ENGLISH)
    yield "thread's first line", heat_message(running, 0, ENGLISH)

    table = replace(ended.table, heat_info=HeatInfo(night.number, None, 1, here=(GUEST,)))
    gathering = replace(ended, tables={GAME: replace(table, phase=Lobby())})
    yield "heat", await draw(gathering, TableSpec(0, GAME, MessageKind.LIVE), now, pictures=False)
    over = replace(ended, tables={GAME: table}, heats={GAME: replace(heat, through=(GUEST,))})
    yield (
        "heat's result",
        await draw(over, TableSpec(0, GAME, MessageKind.RESULT), now, pictures=False),
    )
    champion = Notice(0, Topic.CHAMPION, GUEST, next_week=0)
    yield "champion", notice_message(running, champion, ENGLISH)
    ruling = Entry(Act.CANCEL_NIGHT, HOST, now, "A sample.")
    off = replace(card, night=replace(night, state=State.OFF, off=Off.CANCELLED), ruling=ruling)
    yield (
        "cancelled night",
        notice_message(off, Notice(0, Topic.CALLED_OFF, pings=(HOST,)), ENGLISH),
    )
