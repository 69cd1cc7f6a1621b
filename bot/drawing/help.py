"""How to play, and the exact odds."""

from discord import Embed

from bot.drawing.table_embeds import odds_now
from bot.drawing.text import GOLD, either, exact, lines
from bot.drawing.wording import MAIN_RULES, NICKS, table_rules
from bot.game.judge import MAINS, nicks_and_outs, totals_for
from bot.game.odds import caster_wins, caster_wins_thrown
from bot.game.table import Calling, Options, Table

_DEFAULTS = Options(stack=0)
_HISTORY = (
    "Hazard is medieval: Chaucer's Pardoner preaches against it in *The Canterbury Tales*, and "
    "London's gaming clubs played it for centuries after. Fix the main at 7 and you have craps."
)


def rules_embed(table: Table | None) -> Embed:
    nicks = table.options.nicks if table else _DEFAULTS.nicks
    text = lines(
        "One player, the **caster**, has the dice. The rest bet that the caster will lose.",
        "",
        f"**1. The main.** {MAIN_RULES[table.options.main if table else _DEFAULTS.main].rule}",
        "**2. The bets.** Each pays even money. They are counters, never money.",
        "**3. The first throw.** A **nick** wins at once, and an **out** loses:",
        *(_first_throw(main, nicks) for main in MAINS),
        "**4. The chance.** Any other total is the **chance**. The caster throws on, to win on "
        "the chance or lose on the main. **Roll on** throws until one of them comes.",
        "**5. The box.** A caster who wins keeps the dice. After a loss they pass left.",
        "**The dice.** They come from a *secret* that is *sealed* before the bets: see "
        "`/hazard round`. You still have to trust whoever runs the bot.",
    )
    embed = Embed(title="🎲 How to play Hazard", description=text, colour=GOLD)
    if table:
        embed.add_field(name="At this table", value=lines(*table_rules(table)), inline=False)
    else:
        embed.add_field(name="To play", value="`/hazard start`, then just tap.", inline=False)
    return embed.add_field(name="An old game", value=_HISTORY, inline=False)


def odds_embed(table: Table | None, only: int | None) -> Embed:
    nicks = table.options.nicks if table else _DEFAULTS.nicks
    embed = Embed(title=f"The caster's exact odds · {NICKS[nicks].label.lower()}", colour=GOLD)
    if table and table.round and not isinstance(table.phase, Calling):
        now = odds_now(table, table.in_round())
        embed.add_field(name=f"Round {table.round.number}, from here", value=now, inline=False)
    for main in [only] if only else MAINS:
        text = lines(_wins_and_losses(main, nicks), f"Wins {exact(caster_wins(main, nicks))}")
        if only:
            text = lines(text, *_by_chance(main, nicks))
        embed.add_field(name=f"Main {main}", value=text, inline=False)
    if not only:
        embed.add_field(name="A thrown main", value=f"Wins {exact(caster_wins_thrown(nicks))}")
    return embed


def _first_throw(main: int, nicks: str) -> str:
    nick, out = nicks_and_outs(main, nicks)
    return f"`main {main}` ✅ {', '.join(map(str, nick))} ❌ {', '.join(map(str, out))}"


def _wins_and_losses(main: int, nicks: str) -> str:
    nick, out = nicks_and_outs(main, nicks)
    return f"Nicks on {either(nick)}; out on {either(out)}"


def _by_chance(main: int, nicks: str) -> list[str]:
    return [
        f"With a chance of {chance}: {exact(caster_wins(main, nicks, chance))}"
        for chance in totals_for(None, main, nicks)
    ]
