"""What a night says once: its champion, why it is off, and what an admin should know."""

from collections.abc import Iterator
from dataclasses import replace

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.message import Message
from bot.drawing.moderation.notices import corrected_line, ruling_embed
from bot.drawing.night.card import every_week_button, why_off
from bot.drawing.night.pings import pinging
from bot.drawing.standings.points import leader_line, why_none_at_night
from bot.drawing.text import GOLD, GREY, Names, escape, lines, link_to
from bot.game.night import schedule
from bot.game.night.bracket import is_final
from bot.game.table.state import PlayerId
from bot.i18n.language import Language, phrase
from bot.manager.night.contexts import NightContext
from bot.models.night_messages import FormerChampion, Notice, Topic

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_TROUBLE = {
    Topic.KEEPS_VANISHING: phrase(
        "My messages about the Hazard night in {channel} are blocked or deleted, perhaps by "
        "AutoMod or another bot. Once that is stopped, use `/hazard-night show` there."
    ),
    Topic.ROLE_GONE: phrase(
        "The champion's role has been deleted, so I could not give it. The title stands. To use "
        "another, a moderator can cancel any weekly series, and open a night with a new `role`."
    ),
    Topic.ROLE_OUT_OF_REACH: phrase(
        "I could not give {role} to the champion. The title stands. An admin can give it by hand, "
        "and for next time allow me **Manage Roles** and move that role below mine."
    ),
    Topic.ROLE_TOO_POWERFUL: phrase(
        "{role} can now moderate or manage, so I have not given it to the champion. The title "
        "stands. For next time, an admin can take those permissions from it."
    ),
}


def notice_message(context: NightContext, notice: Notice, lang: Language) -> Message:
    if notice.player:
        return _champion(context, notice, notice.player, lang)
    if notice.leader:
        return Message(leader_line(notice.leader, Names(context.people, lang)))
    if notice.topic is Topic.RULING:
        assert context.ruling
        return Message(embeds=[ruling_embed(context.ruling, Names(context.people, lang))])
    night, reason = context.night, context.ruling and context.ruling.reason
    if notice.topic is not Topic.CALLED_OFF:
        role, channel = f"<@&{night.plan.role}>", f"<#{night.channel}>"
        return Message(lang.say(_TROUBLE[notice.topic], role=role, channel=channel))
    text = lines(
        f"🌙 {why_off(night, lang)}",
        lang.say("Its weekly series has ended. A moderator can open another.")
        if night.plan.weekly and not schedule.series_goes_on(night)
        else None,
    )
    message = pinging(text, notice.pings, context)
    if not reason:
        return message
    # In an embed, as the pings leave no room for it.
    quoted = Embed(description=lang.say("“{words}”", words=escape(reason)), colour=GREY)
    return replace(message, embeds=[quoted])


def former_champion_message(context: NightContext, spec: FormerChampion, lang: Language) -> Message:
    return Message(corrected_line(link_to(context.server, *spec.link) if spec.link else None, lang))


def _champion(context: NightContext, notice: Notice, player: PlayerId, lang: Language) -> Message:
    night, names = context.night, Names(context.people, lang)
    words = (
        phrase("A void has changed the final, and {player} is now the champion.")
        if notice.topic is Topic.NEW_CHAMPION
        else phrase("{player} is the champion, from a field of {field}.")
    )
    text = lines(
        lang.say(words, player=names.bold(player), field=len(night.entrants)),
        "",
        *_finalists(context, player, names),
        "",
        lang.say("Only your best night of the week counts.") if context.scores else None,
        why_none_at_night(night.plan, lang),
        leader_line(notice.leader, names) if notice.leader else None,
    )
    title = lang.say("🏆 Champion of Hazard night {number}", number=night.number)
    row = []
    if notice.next_week is not None:
        next_week = ids.JoinNight(notice.next_week)
        row.append(button(lang.say("Join next week"), next_week, Style.primary))
        row.append(every_week_button(notice.next_week, lang))
    if context.scores:
        row.append(button(lang.say("My points"), ids.MyTable(night.number)))
    return Message(embeds=[Embed(title=title, description=text, colour=GOLD)], view=panel(row))


def _finalists(context: NightContext, champion: PlayerId, names: Names) -> Iterator[str]:
    """List those with a place in the final. A champion who was the only one left had none."""
    heats, lang = context.night.heats, names.lang
    places = heats[0].result.places if is_final(heats) and heats[0].result else {}
    for player, place in sorted((places | {champion: 1}).items(), key=lambda each: each[1]):
        line = f"{_MEDALS.get(place, f'**{place}.**')} {names(player)}"
        if score := context.scores.get(player):
            line += " · " + lang.plural("**{n}** point", "**{n}** points", score.points)
        yield line
