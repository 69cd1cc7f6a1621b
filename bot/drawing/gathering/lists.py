"""Asking to be called, and asking not to be."""

from collections.abc import Sequence

from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.gathering import ids
from bot.drawing.ids import LeaveNight
from bot.drawing.message import Message
from bot.drawing.text import lines, timestamp
from bot.game.night.state import Night
from bot.i18n.language import Language
from bot.store.calls import AROUND_SECONDS


def call_me_button(lang: Language) -> Control:
    return button(lang.say("Call me"), ids.CallMe())


def stop_calling_button(lang: Language) -> Control:
    return button(lang.say("Stop calling me"), ids.StopCallingMe())


def calls_on(channel: int, around: float | None, lang: Language) -> Message:
    text = lang.say(
        "🔔 Calls are **on**. I will ping you when a game or a night in {channel} needs players, "
        "at most once in three hours.",
        channel=f"<#{channel}>",
    )
    times = [button(lang.say("Only around this time of day"), ids.CallTime("now"))]
    if around is not None:
        hours = lang.say(
            "Only from {start} to {end} each day, anywhere in this server.",
            start=timestamp(around - AROUND_SECONDS, "t"),
            end=timestamp(around + AROUND_SECONDS, "t"),
        )
        text = lines(text, hours)
        times.append(button(lang.say("Any time"), ids.CallTime("any")))
    not_here = button(lang.say("Not in this channel"), ids.NotInThisChannel())
    return Message(text, view=panel(times, [not_here, stop_calling_button(lang)]))


def all_calls_off(lang: Language, entered: Night | None = None) -> Message:
    off = lang.say("🔕 Calls are **off**, everywhere in this server.")
    if entered is None:
        return Message(off)
    but = lang.say(
        "The night that you entered in {channel} will still ping you, unless you leave it.",
        channel=f"<#{entered.channel}>",
    )
    leave = button(lang.say("Leave the night"), LeaveNight(entered.number), Style.danger)
    return Message(lines(off, but), view=panel([leave]))


def calls_off(lang: Language, still_on: Sequence[int]) -> Message:
    others = lang.plural(
        "They are still on in {n} other channel.",
        "They are still on in {n} other channels.",
        len(still_on),
    )
    text = lines(lang.say("🔕 Calls are **off** for this channel."), others)
    return Message(text, view=panel([stop_calling_button(lang)]))
