"""How to play, and the exact odds: at this table, if there is one."""

from fractions import Fraction

from discord import Embed

from bot.drawing.table.options import MAIN_RULES, NICKS, TEAMS, table_rules
from bot.drawing.table.side_bets import odds_text
from bot.drawing.text import GOLD, Names, lines
from bot.game.judge import nicks_and_outs, totals_for
from bot.game.odds import caster_wins, caster_wins_thrown, side_odds
from bot.game.round.side_stakes import Price, prices
from bot.game.table import mains
from bot.game.table.position import variant_of
from bot.game.table.state import Backing, Betting, Calling, Options, Table, Throwing
from bot.i18n.language import Language, phrase

_DEFAULTS = Options(stack=0)
_HISTORY = phrase(
    "Hazard is medieval: Chaucer's Pardoner preaches against it in *The Canterbury Tales*, and "
    "London's gaming clubs played it for centuries after. Fix the main at 7 and you have craps."
)
_SIDE_BETS = (
    phrase(
        "Once there is a chance, anyone may bet on which comes first: it, or the main. **Bet 50 "
        "on 5: +75** stakes 50, so you gain 75 if 5 comes first, and lose 50 if not."
    ),
    phrase(
        "The house pays true odds, so neither number is the better bet. You have one side bet a "
        "round, and can change it until the next throw. `/side-bet` takes other amounts."
    ),
    phrase(
        "Players stake from their stacks. Everyone else is on *the rail*, and stakes from their "
        "purse, which never affects who wins the game."
    ),
)


def rules_embed(table: Table | None, names: Names) -> Embed:
    lang, options = names.lang, table.options if table else _DEFAULTS
    teams = bool(table and variant_of(table).has_teams)
    text = lines(
        lang.say("One player, the *caster*, throws two dice. The other team bets that they lose.")
        if teams
        else lang.say("One player, the *caster*, throws two dice. The rest bet that they lose."),
        "",
        lang.say("**1. The main.** {rule}", rule=lang.say(MAIN_RULES[options.main].rule)),
        lang.say("**2. The bets.** A winning bet gains as much as was bet: counters, never money."),
        lang.say("**3. The first throw** may win at once, a *nick*, or lose at once, an *out*:"),
        *(_first_throw(main, options.nicks, lang) for main in mains.MAIN_RULES[options.main].mains),
        lang.say(
            "**4. Any other total** is the *chance*, and starts a race. The caster throws on, and "
            "wins if the chance comes again before the main."
        ),
        lang.say(
            "**5. The dice**, or *the box*, stay with a caster who wins. After a loss they go to "
            "the other team."
        )
        if teams
        else lang.say(
            "**5. The dice**, or *the box*, stay with a caster who wins. After a loss the next "
            "player has them."
        ),
        lang.say("**Pass**, while you see it, gives them up at no cost."),
        lang.say("A caster who may pass may instead hand them to a teammate.") if teams else None,
        "",
        lang.say(
            "**Your purse** holds your counters between games. Sitting down moves a *stack* from "
            "it to the table, and what you finish with goes back. `/daily` tops it up."
        ),
        lang.say("At the table, 🎲 has the dice, ⏳ has yet to choose, and 👑 leads."),
        lang.say(
            "**The seal** under a round is made from the secret that its dice come from: see "
            "**Check the dice**. You still have to trust whoever runs the bot."
        ),
    )
    embed = Embed(title=lang.say("🎲 How to play Hazard"), description=text, colour=GOLD)
    if table and variant_of(table).has_side_bets:
        embed.add_field(
            name=lang.say("Side bets"), value=lines(*map(lang.say, _SIDE_BETS)), inline=False
        )
    if table:
        embed.add_field(
            name=lang.say("At this table"), value=lines(*table_rules(table, lang)), inline=False
        )
        if now := _as_it_stands(table, names):
            embed.add_field(name=lang.say("Now"), value=lines(*now), inline=False)
    else:
        embed.add_field(
            name=lang.say("To play"),
            value=lang.say("`/hazard start`, then just tap."),
            inline=False,
        )
    return embed.add_field(name=lang.say("An old game"), value=lang.say(_HISTORY), inline=False)


def odds_embed(table: Table | None, only: int | None, lang: Language) -> Embed:
    options = table.options if table else _DEFAULTS
    nicks, rule = options.nicks, mains.MAIN_RULES[options.main]
    title = " · ".join((lang.say("The caster's exact odds"), lang.say(NICKS[nicks].label)))
    embed = Embed(title=title, colour=GOLD)
    has_side_bets = bool(table and variant_of(table).has_side_bets)
    if table and table.round and not isinstance(phase := table.in_round(), Calling):
        chance = phase.chance if isinstance(phase, Throwing) else None
        now = _wins(caster_wins(phase.main, nicks, chance), lang)
        if has_side_bets and isinstance(phase, Throwing):
            now = lines(now, *(_pays(price, lang) for price in prices(table, phase).values()))
        embed.add_field(name=lang.say("This round, from here"), value=now, inline=False)
    if only and only not in rule.mains:
        embed.description = lang.say("{main} is never the main at this table.", main=only)
    for main in [only] if only else rule.mains:
        nick, out = _nicks_and_outs(main, nicks, lang)
        text = lines(
            lang.say("The first throw wins on {nick}, and loses on {out}.", nick=nick, out=out),
            _wins(caster_wins(main, nicks), lang),
            *(_by_chance(main, nicks, lang) if only or len(rule.mains) == 1 else ()),
            _side_odds(main, nicks, lang) if has_side_bets else None,
        )
        embed.add_field(name=lang.say("Main {main}", main=main), value=text, inline=False)
    if not only and (rule.by_dice or not table):
        embed.add_field(
            name=lang.say("A thrown main"), value=_wins(caster_wins_thrown(nicks), lang)
        )
    return embed


def _as_it_stands(table: Table, names: Names) -> list[str]:
    lang, phase = names.lang, table.phase
    now = [
        f"{lang.say(label)} · {members}"
        for team, label in TEAMS.items()
        if (members := lang.all_of(names(s.player) for s in table.seated if s.team is team))
    ]
    if isinstance(phase, Betting) and phase.limits and not table.options.fixed_bet:
        limits = (f"{names(player)} {lang.number(n)}" for player, n in phase.limits.items())
        now.append(lang.say("The most that each may bet: {limits}.", limits=lang.all_of(limits)))
    return now


def _nicks_and_outs(main: int, nicks: str, lang: Language) -> list[str]:
    return [lang.any_of(f"**{n}**" for n in totals) for totals in nicks_and_outs(main, nicks)]


def _first_throw(main: int, nicks: str, lang: Language) -> str:
    nick, out = _nicks_and_outs(main, nicks, lang)
    return lang.say("Main {main}: wins on {nick}, loses on {out}", main=main, nick=nick, out=out)


def _wins(odds: Fraction, lang: Language) -> str:
    return lang.say("The caster wins {odds}.", odds=_exact(odds, lang))


def _by_chance(main: int, nicks: str, lang: Language) -> list[str]:
    return [
        lang.say(
            "With a chance of {chance}: {odds}",
            chance=chance,
            odds=_exact(caster_wins(main, nicks, chance), lang),
        )
        for chance in totals_for(None, main, nicks)
    ]


def _pays(price: Price, lang: Language) -> str:
    return lang.say(
        "A side bet on **{number}** wins {wins} for every {stake} staked.",
        number=price.number,
        wins=price.odds.numerator,
        stake=price.unit,
    )


def _side_odds(main: int, nicks: str, lang: Language) -> str:
    each = (
        lang.say(
            "**{chance}** pays {odds}",
            chance=chance,
            odds=odds_text(side_odds(Backing.CHANCE, main, chance, nicks), lang),
        )
        for chance in totals_for(None, main, nicks)
    )
    return lang.say("On the side, {odds}. The main pays the reverse.", odds=lang.all_of(each))


def _exact(odds: Fraction, lang: Language) -> str:
    return f"**{lang.percent(odds)}** ({odds})"
