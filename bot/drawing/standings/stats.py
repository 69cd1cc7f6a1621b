"""One player's record, and their luck in plain words."""

from collections.abc import Iterator, Sequence

from discord import Embed

from bot.drawing import pillow
from bot.drawing.charts import stats_chart
from bot.drawing.message import Message
from bot.drawing.puzzle.results import record_text
from bot.drawing.standings.leaderboard import own_place
from bot.drawing.text import GOLD, escape, lines
from bot.game.judge import TOTALS
from bot.game.odds import likelihood
from bot.i18n.language import Language, phrase
from bot.store.puzzles import Record
from bot.store.standings.boards import BoardPage
from bot.store.standings.stats import Finish, SideTally, Stats, Tally
from bot.store.standings.titles import Titles
from bot.threads import on_own_thread

_TOO_FEW_TO_TELL = 10
_SEASONS_LISTED = 10

_chart = on_own_thread(stats_chart)


async def stats_message(
    stats: Stats | None,
    season: BoardPage,
    name: str,
    lang: Language,
    pictures: bool,
    puzzles: Record | None = None,
) -> Message:
    say, embed = lang.say, Embed(title=lang.say("📊 Statistics"), colour=GOLD)
    if stats is None:
        embed.description = say("**{player}** has no settled rounds here yet.", player=escape(name))
        return Message(embeds=[_with_puzzles(embed, puzzles, lang)])
    player, net = escape(name), lang.signed(stats.net)
    if stats.side and not stats.tallies:
        text = say("**{player}** is on **{net}**, from side bets alone.", player=player, net=net)
    else:
        text = lines(
            lang.plural(
                "**{player}** is on **{net}** after {n} round.",
                "**{player}** is on **{net}** after {n} rounds.",
                stats.rounds,
                player=player,
                net=net,
            ),
            say("Biggest win: **{n}**", n=max((t.biggest for t in stats.tallies), default=0)),
            say("Longest streak as caster: **{n}**", n=stats.streak),
            say("Games won against people: **{n}**", n=stats.games),
        )
        _add_even_money(embed, stats, lang)
    standing = lang.say(
        "Place in season {season}: {place}", season=season.season, place=own_place(season, lang)
    )
    finish = _finish(stats.finish, lang) if stats.finish else None
    embed.description = lines(standing, finish, "", text, *_titles(stats.titles, lang))
    if stats.side:
        embed.add_field(name=say("Side bets"), value=_side_bets(stats.side, lang), inline=False)
    _with_puzzles(embed, puzzles, lang).set_footer(
        text=say("All time. Bets with computers count here; voided bets do not.")
    )
    if not pictures or pillow.fault():
        words = _chart_in_words(stats, lang)
        embed.add_field(name=say("In place of the chart"), value=words, inline=False)
        return Message(embeds=[embed])
    embed.set_image(url="attachment://stats.png")
    return Message(embeds=[embed], files={"stats.png": await _chart(stats, lang)})


def _with_puzzles(embed: Embed, puzzles: Record | None, lang: Language) -> Embed:
    if puzzles:
        embed.add_field(
            name=lang.say("Loaded dice"), value=record_text(puzzles, lang), inline=False
        )
    return embed


def _finish(finish: Finish, lang: Language) -> str:
    return lang.plural(
        "Average finish: **{place}** of {people}, in {n} game",
        "Average finish: **{place}** of {people}, in the last {n} games",
        finish.games,
        place=lang.tenths(finish.place),
        people=lang.tenths(finish.people),
    )


def _titles(titles: Titles, lang: Language) -> Iterator[str]:
    if titles.seasons:
        latest = [str(season) for season in titles.seasons[-_SEASONS_LISTED:]]
        seasons = lang.series(latest if len(latest) == len(titles.seasons) else ["…", *latest])
        yield lang.plural(
            "👑 Season titles: **{n}** (season {seasons})",
            "👑 Season titles: **{n}** (seasons {seasons})",
            len(titles.seasons),
            seasons=seasons,
        )
    if titles.nights:
        yield lang.say("🏆 Hazard night titles: **{n}**", n=titles.nights)


def _add_even_money(embed: Embed, stats: Stats, lang: Language) -> None:
    say = lang.say
    luck = _against_the_odds(stats.wins, stats.rounds, stats.expected_wins, lang)
    embed.add_field(name=say("Luck"), value=f"{luck} {say(_luck(stats))}", inline=False)
    for heading, casting in ((say("As caster"), True), (say("As opponent"), False)):
        tallies = [tally for tally in stats.tallies if tally.casting is casting]
        embed.add_field(name=heading, value=_summed(tallies, lang))


def _side_bets(side: SideTally, lang: Language) -> str:
    return lines(
        _against_the_odds(side.wins, side.bets, side.expected_wins, lang),
        lang.say(
            "In all, **{net}**. Biggest win: **{n}**", net=lang.signed(side.net), n=side.biggest
        ),
    )


def _against_the_odds(wins: int, rounds: int, expected: float, lang: Language) -> str:
    words = phrase("Won **{wins}** of {rounds}; the odds expect **{expected}**.")
    return lang.say(words, wins=wins, rounds=rounds, expected=lang.tenths(expected))


def _luck(stats: Stats) -> str:
    if stats.rounds < _TOO_FEW_TO_TELL:
        return phrase("Too few rounds to call it luck yet.")
    if stats.luck >= 2:
        return phrase("Very good luck: at most one player in forty has as much.")
    if stats.luck >= 1:
        return phrase("A little good luck, as about one player in seven has.")
    if stats.luck > -1:
        return phrase("Ordinary luck: most players land this close to what the odds expect.")
    if stats.luck > -2:
        return phrase("A little bad luck, as about one player in seven has.")
    return phrase("Very bad luck: at most one player in forty has as much.")


def _summed(tallies: Sequence[Tally], lang: Language) -> str:
    if not tallies:
        return lang.say("No rounds yet.")
    return lang.say(
        "**Won {wins} of {rounds}, {net}**",
        wins=sum(tally.wins for tally in tallies),
        rounds=sum(tally.rounds for tally in tallies),
        net=lang.signed(sum(tally.net for tally in tallies)),
    )


def _chart_in_words(stats: Stats, lang: Language) -> str:
    steps, throws = len(stats.trend) - 1, sum(stats.thrown.values())
    span = {"low": lang.signed(min(stats.trend)), "high": lang.signed(max(stats.trend))}
    if stats.days:
        trend = lang.plural(
            "Over the last {n} playing day: lowest {low}, highest {high}.",
            "Over the last {n} playing days: lowest {low}, highest {high}.",
            steps,
            **span,
        )
    else:
        trend = lang.plural(
            "Over the last {n} round: lowest {low}, highest {high}.",
            "Over the last {n} rounds: lowest {low}, highest {high}.",
            steps,
            **span,
        )
    totals = (
        lang.say(
            "`{total}` thrown {times}; fair dice, {fair}",
            total=f"{total:>2}",
            times=stats.thrown.get(total, 0),
            fair=lang.tenths(float(likelihood(total)) * throws),
        )
        for total in TOTALS
        if throws
    )
    return lines(trend, *totals)
