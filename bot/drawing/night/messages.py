"""One of a night's public messages, in the night's language."""

from bot.drawing.message import Message
from bot.drawing.night.bracket import bracket_message, heat_message
from bot.drawing.night.card import card_message
from bot.drawing.night.notices import former_champion_message, notice_message
from bot.drawing.night.pings import (
    moved_message,
    past_reminder_message,
    reminder_message,
    summons_message,
)
from bot.i18n.catalogues import language
from bot.manager.night.contexts import NightContext
from bot.models.night_messages import (
    Bracket,
    Card,
    FormerChampion,
    HeatLine,
    Moved,
    NightMessage,
    Notice,
    Reminder,
    Summons,
)


def draw(context: NightContext, spec: NightMessage) -> Message:
    lang = language(context.night.plan.language)
    match spec:
        case Card():
            return card_message(context, lang)
        case Bracket():
            return bracket_message(context, lang)
        case Summons():
            return summons_message(context, spec.players, lang)
        case Reminder(is_past=True):
            return past_reminder_message(context, spec.players, lang)
        case Reminder():
            return reminder_message(context, spec.players, lang)
        case Moved():
            return moved_message(context, spec.players, lang)
        case HeatLine():
            return heat_message(context, spec.heat_index, lang)
        case Notice():
            return notice_message(context, spec, lang)
        case FormerChampion():
            return former_champion_message(context, spec, lang)
