"""A lobby, and the heading that it leaves above its game."""

from collections.abc import Sequence
from dataclasses import replace

from discord import Embed

from bot.drawing.controls import panel
from bot.drawing.explanations import explain
from bot.drawing.message import Message
from bot.drawing.night.heat import heat_title
from bot.drawing.table.buttons import rule_rows
from bot.drawing.table.options import TEAMS, rules_in_brief
from bot.drawing.table.result import score_line
from bot.drawing.table.side_bets import last_orders_rule
from bot.drawing.table.whose_move import whose_move
from bot.drawing.text import GOLD, GREY, Names, lines
from bot.game.events import RolledOff
from bot.game.refusals import Why
from bot.game.table.lobby import obstacles
from bot.game.table.position import variant_of
from bot.game.table.state import MAX_SEATS, Table
from bot.i18n.language import Language
from bot.models.news import News


def lobby_embed(table: Table, names: Names, epoch: float, pictures: bool) -> Embed:
    lang, seats = names.lang, table.seated
    # The last line says what to do about too few.
    in_the_way = [explain(each, lang) for each in obstacles(table) if each.why is not Why.TOO_FEW]
    text = lines(
        lang.say("One player throws two dice; the other team bets against them.")
        if variant_of(table).has_teams
        else lang.say("One player throws two dice; the rest bet against them."),
        *rules_in_brief(table, lang),
        None if pictures else lang.say("I lack **Attach Files** here, so there will be no chart."),
        "",
        score_line(table.rematch.score if table.rematch else {}, names),
        lang.say("**Seated, {n} of {most}**", n=len(seats), most=MAX_SEATS),
        *_who_sits(table, names),
        *in_the_way,
        f"👉 {whose_move(table, names, epoch)}",
    )
    return Embed(title=lang.say("🎲 Hazard: a table is open"), description=text, colour=GOLD)


def more_rules_message(table: Table, lang: Language) -> Message:
    note = lang.say(
        "A choice here changes the lobby at once. The language is that of the table's public "
        "messages."
    )
    return Message(note, view=panel(*rule_rows(table, lang)))


def heading_embed(table: Table, news: Sequence[News], names: Names) -> Embed:
    text = lines(
        *rules_in_brief(replace(table, played=0), names.lang),
        last_orders_rule(table, names.lang),
        score_line(table.rematch.score if table.rematch else {}, names),
        *(_roll_off(item, names) for item in news if isinstance(item, RolledOff)),
    )
    lang, heat_info = names.lang, table.heat_info
    title = heat_title(heat_info, lang) if heat_info else lang.say("🎲 A game of Hazard")
    return Embed(title=title, description=text, colour=GREY)


def _who_sits(table: Table, names: Names) -> list[str]:
    lang = names.lang
    if not variant_of(table).has_teams:
        return [lang.all_of(names(seat.player) for seat in table.seated)]
    sides = {team: lang.say(label) for team, label in TEAMS.items()}
    return [
        f"{label} · {members}"
        for team, label in (*sides.items(), (None, lang.say("Either side")))
        if (members := lang.all_of(names(s.player) for s in table.seated if s.team is team))
    ]


def _roll_off(roll_off: RolledOff, names: Names) -> str:
    lang = names.lang
    heats = [
        lang.all_of(f"{names(player)}\xa0**{die}**" for player, die in heat.items())
        for heat in roll_off.heats
    ]
    return lines(
        lang.say("Highest die starts: {dice}.", dice=heats[0]),
        lang.say("The tie was broken by another die each: {dice}.", dice=heats[-1])
        if heats[1:]
        else None,
        lang.say(
            "{player} throws first, and keeps the dice until losing.",
            player=names.bold(roll_off.winner),
        ),
    )
