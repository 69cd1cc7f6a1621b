"""Asking to be called, and asking not to be."""

from collections.abc import Sequence

from bot.drawing.controls import Control, button, panel
from bot.drawing.gathering import ids
from bot.drawing.message import Message
from bot.drawing.text import lines
from bot.i18n.language import Language


def call_me_button(lang: Language) -> Control:
    return button(lang.say("Call me"), ids.CallMe())


def stop_calling_button(lang: Language) -> Control:
    return button(lang.say("Stop calling me"), ids.StopCallingMe())


def calls_on(channel: int, lang: Language) -> Message:
    text = lang.say(
        "🔔 Calls are **on**. I will ping you when a game or a night in {channel} needs players, "
        "at most once in three hours.",
        channel=f"<#{channel}>",
    )
    return Message(text, view=panel([stop_calling_button(lang)]))


def calls_off(lang: Language, still_on: Sequence[int] = (), night_in: int | None = None) -> Message:
    if not still_on:
        off = lang.say("🔕 Calls are **off**, everywhere in this server.")
        entered = lang.say(
            "The night that you entered in {channel} will still ping you, unless you use "
            "`/hazard-night leave` there.",
            channel=f"<#{night_in}>",
        )
        return Message(lines(off, entered if night_in else None))
    others = lang.plural(
        "They are still on in {n} other channel.",
        "They are still on in {n} other channels.",
        len(still_on),
    )
    text = lines(lang.say("🔕 Calls are **off** for this channel."), others)
    return Message(text, view=panel([stop_calling_button(lang)]))
