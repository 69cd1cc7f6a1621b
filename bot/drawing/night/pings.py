"""The messages that ping people about a night's time. The reason comes first, for a phone."""

from collections.abc import Sequence

from bot.drawing import ids
from bot.drawing.controls import Panel, Style, button, panel
from bot.drawing.gathering.lists import stop_calling_button
from bot.drawing.message import Message
from bot.drawing.night.card import its_time
from bot.drawing.text import lines, relative
from bot.game.table.state import PlayerId
from bot.i18n.language import Language
from bot.manager.night.contexts import NightContext


def summons_message(context: NightContext, players: Sequence[PlayerId], lang: Language) -> Message:
    text = lang.say("🌙 **Hazard night is starting.** Press **Ready** within two minutes.")
    ready = button(lang.say("Ready"), ids.JoinNight(context.night.number), Style.primary)
    return pinging(text, players, context, panel([ready]))


def reminder_message(context: NightContext, players: Sequence[PlayerId], lang: Language) -> Message:
    night = context.night
    assert night.plan.when is not None
    text = lang.say(
        "🌙 **Hazard night starts soon**, {countdown}. Press **Join** if you have not, and "
        "**Ready** when it starts.",
        countdown=relative(night.plan.when),
    )
    row = [
        button(lang.say("Join"), ids.JoinNight(night.number), Style.primary),
        stop_calling_button(lang),
    ]
    return pinging(text, players, context, panel(row))


def past_reminder_message(
    context: NightContext, players: Sequence[PlayerId], lang: Language
) -> Message:
    text = lang.say(
        "🌙 Hazard night {number} was looking for players.", number=context.night.number
    )
    return pinging(text, players, context, panel([stop_calling_button(lang)]))


def moved_message(context: NightContext, players: Sequence[PlayerId], lang: Language) -> Message:
    night = context.night
    text = lines(lang.say("🌙 **Hazard night has a new time.**"), its_time(night.plan, lang))
    row = [
        button(lang.say("Join"), ids.JoinNight(night.number), Style.primary),
        button(lang.say("Leave"), ids.LeaveNight(night.number)),
    ]
    return pinging(text, players, context, panel(row))


def pinging(
    text: str, players: Sequence[PlayerId], context: NightContext, view: Panel | None = None
) -> Message:
    """Ping these players, but for any who have left, opted out or been forgotten meanwhile."""
    willing = {*context.night.entrants, *context.on_list} & context.people.keys()
    users = [context.people[player].user for player in players if player in willing]
    mentions = " ".join(f"<@{user}>" for user in users)
    return Message(
        lines(text, mentions or None), view=view, mentions=users, notifies=not context.is_overdue
    )
