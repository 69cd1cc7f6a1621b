"""What a night's table says that another does not: who is here, and who goes through."""

from discord import Embed

from bot.drawing.table.options import rules_in_brief
from bot.drawing.text import GOLD, Names, lines, relative
from bot.game.night.heats import yet_to_come
from bot.game.night.state import Heat, Night
from bot.game.table.position import variant_of
from bot.game.table.state import HeatInfo, Table
from bot.i18n.language import Language, phrase


def heat_title(heat_info: HeatInfo, lang: Language) -> str:
    if heat_info.is_final:
        return lang.say("🌙 Hazard night {number}: the final", number=heat_info.night)
    return lang.say(
        "🌙 Hazard night {number}: table {n}", number=heat_info.night, n=heat_info.number
    )


def gathering_embed(table: Table, heat_info: HeatInfo, names: Names, epoch: float) -> Embed:
    lang, awaited = names.lang, yet_to_come(table)
    text = lines(
        lang.say("The biggest stack is the champion.")
        if heat_info.is_final
        else lang.plural(
            "The biggest stack goes through.",
            "The {n} biggest stacks go through.",
            heat_info.qualifiers,
        ),
        lang.say("Everyone else can bet from the rail, with their own purse.")
        if heat_info.is_final and variant_of(table).has_side_bets
        else None,
        *rules_in_brief(table, lang),
        "",
        *(f"{'⏳' if s.player in awaited else '✅'} {names(s.player)}" for s in table.seated),
        f"👉 {when_it_begins(table, lang, epoch)}",
    )
    return Embed(title=heat_title(heat_info, lang), description=text, colour=GOLD)


def when_it_begins(table: Table, lang: Language, epoch: float) -> str:
    return lang.say(
        "Play begins when all have pressed **Here**, or {when}.",
        when=relative(table.deadline + epoch),
    )


def who_goes_through(heat_info: HeatInfo, heat: Heat, names: Names) -> str:
    lang, through = names.lang, names.bold(*heat.through)
    if not heat.through:
        say = lang.say
        return say("**Nobody wins.**") if heat_info.is_final else say("**Nobody goes through.**")
    if heat_info.is_final:
        return lang.say("{player} wins the final!", player=through)
    return lang.plural(
        "{players} goes through!", "{players} go through!", len(heat.through), players=through
    )


def has_final_ahead(night: Night, table: Table) -> bool:
    return night.is_live and table.heat_info is not None and not table.heat_info.is_final


def way_to_the_final(night: Night, table: Table, lang: Language) -> str | None:
    """For those who are out, and would otherwise be left in their heat's thread."""
    if not has_final_ahead(night, table):
        return None
    words = (
        phrase("👉 The final is in {channel}, for anyone to watch or bet on.")
        if variant_of(table).has_side_bets
        else phrase("👉 The final is in {channel}, for anyone to watch.")
    )
    return lang.say(words, channel=f"<#{night.channel}>")
