"""One player's record, and their luck in plain words."""

import asyncio
from collections.abc import Sequence

from discord import Embed

from bot.drawing.charts import stats_chart
from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.text import GOLD, count, escape, lines, signed
from bot.game.judge import MAINS, TOTALS
from bot.game.odds import likelihood
from bot.store.stats import Stats, Tally

_TOO_FEW_TO_TELL = 10


async def stats_message(stats: Stats, name: str, pictures: bool) -> Message:
    text = lines(
        f"**{escape(name)}** is on **{signed(stats.net)}** after {count(stats.rounds, 'round')}.",
        f"Biggest win: **{max(tally.biggest for tally in stats.tallies):,}**",
        f"Longest streak as caster: **{stats.streak:,}**",
        f"Games won against people: **{stats.games:,}**",
    )
    embed = Embed(title="📊 Statistics", description=text, colour=GOLD)
    embed.add_field(name="Luck", value=_luck(stats), inline=False)
    for heading, casting in (("As caster", True), ("As opponent", False)):
        tallies = [tally for tally in stats.tallies if tally.casting is casting]
        embed.add_field(name=heading, value=_by_main(tallies), inline=False)
    embed.set_footer(text="All time. Bets with computers count here; voided bets do not.")
    if not pictures:
        embed.add_field(name="In place of the chart", value=_chart_in_words(stats), inline=False)
        return Message(embeds=[embed])
    embed.set_image(url="attachment://stats.png")
    return Message(
        embeds=[embed], files={"stats.png": await asyncio.to_thread(stats_chart, stats, ENGLISH)}
    )


def _luck(stats: Stats) -> str:
    expected = f"{stats.expected_wins:,.1f}"
    won = f"Won **{stats.wins:,}** of {stats.rounds:,}; the odds expect **{expected}**."
    mood = "lucky" if stats.luck > 0 else "unlucky"
    if stats.rounds < _TOO_FEW_TO_TELL:
        return f"{won} Too few rounds to call it luck yet."
    if abs(stats.luck) < 1:
        return f"{won} Ordinary luck: most players land this close."
    if abs(stats.luck) < 2:
        return f"{won} A little {mood}, as about one player in seven is."
    return f"{won} Very {mood}: about one player in forty is this {mood}, or fewer."


def _by_main(tallies: Sequence[Tally]) -> str:
    def summed(some: Sequence[Tally]) -> str:
        wins, rounds = sum(r.wins for r in some), sum(r.rounds for r in some)
        return f"won {wins:,} of {rounds:,}, {signed(sum(r.net for r in some))}"

    if not tallies:
        return "No rounds yet."
    mains = {main: [tally for tally in tallies if tally.main == main] for main in MAINS}
    rows = (f"`main {main}` {summed(some)}" for main, some in mains.items() if some)
    return lines(f"**{summed(tallies).capitalize()}**", *rows)


def _chart_in_words(stats: Stats) -> str:
    steps = count(len(stats.trend) - 1, "playing day" if stats.days else "round")
    throws = sum(stats.thrown.values())
    totals = (
        f"`{total:>2}` thrown {stats.thrown.get(total, 0):,}; fair dice, "
        f"{float(likelihood(total)) * throws:,.1f}"
        for total in TOTALS
        if throws
    )
    low, high = signed(min(stats.trend)), signed(max(stats.trend))
    return lines(f"Over the last {steps}: lowest {low}, highest {high}.", *totals)
