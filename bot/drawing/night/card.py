"""A night's card: its time, its rules, and who has entered."""

from collections.abc import Iterator, Sequence

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.message import Message
from bot.drawing.standings.points import why_none_at_night
from bot.drawing.table.options import VARIANTS
from bot.drawing.text import GOLD, GREY, Names, lines, relative, timestamp
from bot.game.night.state import FEWEST, MOST, Night, Off, Plan, State
from bot.i18n.language import Language, phrase
from bot.manager.night.contexts import NightContext
from bot.models.periods import a_week_on, as_shown

_ROOM_FOR_NAMES = 2400  # of an embed's 4,096; the rest is for its words, in any language

_CALLED_OFF = {
    Off.IDLE: phrase("The night is off: nobody had joined for an hour."),
    Off.LATE: phrase("The night is off: I could not start it within an hour of its time."),
    Off.AWAY: phrase("The night is off: I was away for over an hour."),
    Off.TOO_FEW: phrase("The night is off: fewer than {fewest} were ready."),
    Off.NOBODY_LEFT: phrase("The night is off: nobody is left to be champion."),
    Off.CANCELLED: phrase("The night is off: a moderator cancelled it."),
    Off.NO_THREAD: phrase(
        "The night is off: Discord refused me one of its tables. An admin should check AutoMod, "
        "check that I have **Create Public Threads**, **Send Messages in Threads** and "
        "**Read Message History** here, and close some old threads."
    ),
    Off.FAULT: phrase("The night is off: something went wrong with it, and it could not go on."),
    Off.CHANNEL_LOST: phrase(
        "The Hazard night in {channel} is off: that channel is gone, or I can no longer post there."
    ),
}


def card_message(context: NightContext, lang: Language) -> Message:
    night, plan, say = context.night, context.night.plan, lang.say
    variant = VARIANTS[plan.variant]
    text = lines(
        *_start(night, lang),
        "",
        say("Heats in threads, then a final here. It costs nothing: the bank stakes you."),
        f"**{say(variant.label)}.** {say(variant.rule)}",
        lang.plural(
            "Each table plays {n} round from stacks of {stack}. The biggest go through.",
            "Each table plays {n} rounds from stacks of {stack}. The biggest go through.",
            plan.rounds,
            stack=context.settings.stack,
        ),
        why_none_at_night(plan, lang),
        say("The champion gets {role}.", role=f"<@&{plan.role}>") if plan.role else None,
        "",
        say("**Entered, {n} of {most}**", n=len(night.entrants), most=MOST),
        _entrants(context, lang),
    )
    title = say("🌙 Hazard night {number}", number=night.number)
    embed = Embed(title=title, description=text, colour=GOLD if night.takes_entrants else GREY)
    if not night.takes_entrants:
        return Message(embeds=[embed], view=panel())
    entering = say("Ready") if night.state is State.CALLING else say("Join")
    row = [
        button(entering, ids.JoinNight(night.number), Style.primary),
        button(say("Leave"), ids.LeaveNight(night.number)),
    ]
    if plan.when is None:
        row.append(button(say("Begin"), ids.BeginNight(night.number), Style.success))
    return Message(embeds=[embed], view=panel(row))


def entry_receipt(night: Night, lang: Language) -> str:
    if night.state is State.CALLING:
        return lang.say("You are ready. I will ping you at your table.")
    if night.plan.when is None:
        return lang.say("You are on the card. I will ping you at your table when the night begins.")
    return lang.say(
        "You are on the card. I will ping you {when}, and you will have two minutes to press "
        "**Ready**.",
        when=relative(night.plan.when),
    )


def every_week_button(night: int, lang: Language) -> Control:
    return button(lang.say("Every week"), ids.EveryWeek(night))


def its_time(plan: Plan, lang: Language) -> str:
    """Say when a night is, and when its series goes on."""
    assert plan.when is not None
    facts = {"time": timestamp(plan.when, "F"), "countdown": relative(plan.when)}
    if plan.weekly == as_shown(plan.when, plan.timezone):
        return lang.say("**{time}**, {countdown}, and then every week.", **facts)
    once = lang.say("**{time}**, {countdown}.", **facts)
    if plan.weekly is None:
        return once
    _, usual = a_week_on(plan.weekly, plan.timezone, plan.when)
    return lines(once, lang.say("Then every week from {time}.", time=timestamp(usual, "F")))


def why_off(night: Night, lang: Language) -> str:
    assert night.off
    return lang.say(_CALLED_OFF[night.off], fewest=FEWEST, channel=f"<#{night.channel}>")


def length(text: str) -> int:
    """At its longest, however Discord counts: an emoji can be two."""
    return len(text.encode("utf-16-le")) // 2


def as_many_as_fit(items: Sequence[str], room: int) -> Sequence[str]:
    for count, item in enumerate(items):
        room -= length(item) + 2
        if room < 0:
            return items[:count]
    return items


def _start(night: Night, lang: Language) -> Iterator[str]:
    when, say = night.plan.when, lang.say
    if night.off:
        yield why_off(night, lang)
        if when is not None:
            yield say("It was set for {time}.", time=timestamp(when, "F"))
    elif not night.takes_entrants:
        yield say("The card is closed. The bracket is below.")
    elif night.state is State.CALLING:
        yield say("**It is time.** Press **Ready** within two minutes. Anyone can still enter.")
    elif when is None:
        yield say("Press **Join**. A moderator presses **Begin** once {n} or more have.", n=FEWEST)
    else:
        yield its_time(night.plan, lang)
        yield say("Press **Join** now, and **Ready** when I ping you. It takes {n}.", n=FEWEST)


def _entrants(context: NightContext, lang: Language) -> str:
    night, names = context.night, Names(context.people, lang)
    ready = night.ready if night.state is State.CALLING else ()
    everyone = [("✅\xa0" if player in ready else "") + names(player) for player in night.entrants]
    listed = as_many_as_fit(everyone, _ROOM_FOR_NAMES)
    if rest := len(everyone) - len(listed):
        return lang.all_of([*listed, lang.plural("{n} more", "{n} more", rest)])
    return lang.all_of(listed) or lang.say("Nobody yet.")
