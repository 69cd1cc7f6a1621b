"""A night's bracket: every table, and as much of who went through as fits."""

from collections.abc import Iterator

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.message import Message
from bot.drawing.night.card import length, why_off
from bot.drawing.text import GOLD, GREY, Names, lines, relative
from bot.game.night.bracket import is_final
from bot.game.night.state import Heat, Night, State
from bot.game.table.state import Ending, PlayerId
from bot.i18n.catalogues import language
from bot.i18n.language import Language, phrase
from bot.manager.night.contexts import NightContext
from bot.store.standings.points import Score

_ROOM = 4096

_STOPPED_EARLY = (Ending.MODERATOR, Ending.IDLE, Ending.CHANNEL_LOST, Ending.FAULT)


def bracket_message(context: NightContext, lang: Language) -> Message:
    night, names = context.night, Names(context.people, lang)
    # Every table keeps its link. The earliest are the first to lose their names.
    for unnamed in range(sum(map(len, night.stages)) + 1):
        text = lines(_status(night, names), *_stages(night, names, unnamed))
        if length(text) <= _ROOM:
            break
    title = lang.say("🌙 Hazard night {number}: the bracket", number=night.number)
    embed = Embed(title=title, description=text, colour=GOLD if night.is_live else GREY)
    row = [button(lang.say("My table"), ids.MyTable(night.number), Style.primary)]
    return Message(embeds=[embed], view=panel(row if night.is_live else []))


def heat_name(night: Night, heat_index: int) -> str:
    """Return the name of a heat's thread."""
    if is_final(night.heats):
        words = phrase("Night {night}, the final")
    elif len(night.stages) > 1:
        words = phrase("Night {night}, semi-final {heat}")
    else:
        words = phrase("Night {night}, heat {heat}")
    return language(night.plan.language).say(words, night=night.number, heat=heat_index + 1)


def heat_message(context: NightContext, heat_index: int, lang: Language) -> Message:
    """The line from which its thread hangs."""
    players = lang.all_of(map(Names(context.people, lang), context.night.heats[heat_index].players))
    return Message(f"🎲 **{heat_name(context.night, heat_index)}** · {players}")


def my_table(context: NightContext, player: PlayerId, lang: Language) -> str:
    night, say = context.night, lang.say
    if player in context.scores:
        return _my_points(context.scores[player], lang)
    if context.scores:
        return say("You did not play in this night.")
    if not night.is_live:
        return _status(night, Names(context.people, lang))
    heat = next((heat for heat in night.heats if player in heat.players), None)
    if heat is None or player not in night.still_in:
        words = (
            phrase(
                "You are out of this night. You can watch any table, by its link in the bracket."
            )
            if player in night.entrants
            else phrase("You are not in this night. You can watch any table, by its link above.")
        )
        return say(words)
    if heat.result:
        return say("You are through. I will ping you at your next table.")
    if heat.channel is None:
        return say("Your table is about to open, and I will ping you there.")
    return say("Your table is in {channel}.", channel=f"<#{heat.channel}>")


def _my_points(score: Score, lang: Language) -> str:
    return lines(
        lang.plural("You scored **{n}** point.", "You scored **{n}** points.", score.points),
        None if score.counts else lang.say("Another night of that week counts instead."),
    )


def _status(night: Night, names: Names) -> str:
    lang = names.lang
    if night.champion:
        return lang.say("🏆 {player} is the champion.", player=names.bold(night.champion))
    if night.state is State.OFF:
        return why_off(night, lang)
    if night.is_between_stages and len(night.still_in) < 2:
        return lang.say("Too few are left for another table. The night ends in a minute.")
    if night.is_between_stages:
        return lang.plural(
            "{n} is through. The night goes on in a minute.",
            "{n} are through. The night goes on in a minute.",
            len(night.still_in),
        )
    if delays := [heat.delayed_until for heat in night.heats if heat.delayed_until]:
        return lang.say(
            "Discord is making me wait for a thread. I will try again {when}.",
            when=relative(min(delays)),
        )
    if is_final(night.heats):
        return lang.say("The final is on.")
    playing = sum(heat.result is None for heat in night.heats)
    return lang.plural("{n} table is still playing.", "{n} tables are still playing.", playing)


def _stages(night: Night, names: Names, unnamed: int) -> Iterator[str]:
    lang = names.lang
    for stage, heats in enumerate(night.stages):
        if is_final(heats):
            heading = lang.say("**The final**")
        elif stage:
            heading = lang.say("**Semi-finals** · {n} through from each", n=heats[0].qualifiers)
        else:
            heading = lang.say("**Heats** · {n} through from each", n=heats[0].qualifiers)
        yield f"\n{heading}"
        for heat in heats:
            link = f"<#{heat.channel}>" if heat.channel else lang.say("No thread yet")
            yield " · ".join((link, *_how_it_stands(heat, names, is_final(heats), unnamed <= 0)))
            unnamed -= 1


def _how_it_stands(heat: Heat, names: Names, final: bool, named: bool) -> Iterator[str]:
    lang = names.lang
    if heat.result is None:
        yield lang.all_of(map(names, heat.players)) if final and named else "🎲"
    elif not named:
        yield "🏁"
    else:
        through = names.bold(*heat.through) or lang.say("nobody")
        yield f"🏁 {through}"
        if heat.result.ending in _STOPPED_EARLY:
            lost = heat.result.ending is Ending.CHANNEL_LOST
            yield lang.say("stopped, as I could not post") if lost else lang.say("stopped early")
