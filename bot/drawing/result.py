"""A game's last embed: who won, the standings, and anything notable."""

from collections.abc import Sequence

from discord import Embed

from bot.drawing.charts import SWATCHES
from bot.drawing.text import GOLD, GREY, Names, count, figure, lines, signed
from bot.drawing.wording import TEAMS
from bot.game.clocks import IDLE_TURNS
from bot.game.placing import placings
from bot.game.position import variant_of
from bot.game.table import Ending, Over, Seat, Table
from bot.news import BestGame, NewLeader, News

_ENDINGS = {
    Ending.ROUNDS: "All the rounds are played",
    Ending.TARGET: "The target is reached",
    Ending.MINUTES: "Time is up",
    Ending.LAST_STANDING: "Nobody is left to play against",
    Ending.NO_PEOPLE: "No person is left with counters",
    Ending.ALL_LEFT: "Everyone has left",
    Ending.HOST: "The host ended the game",
    Ending.MODERATOR: "A moderator ended the game",
    Ending.IDLE: f"Nobody had moved for {IDLE_TURNS} turns",
    Ending.CHANNEL_LOST: "I could no longer post here",
    Ending.NEVER_BEGAN: "The lobby closed before a game began",
    Ending.FAULT: "Something went wrong with this table, and it could not go on",
}


def standings(table: Table) -> list[tuple[int, Seat]]:
    return [(row.place, row.seat) for row in placings(table) if row.place and not row.left]


def result_embed(table: Table, over: Over, news: Sequence[News], names: Names) -> Embed:
    why = f"{_ENDINGS[over.ending]}. Stacks have gone back to purses."
    if not over.winners:
        return Embed(title="The table is closed", description=why, colour=GREY)
    rows = [
        f"{swatch} **{place}.** {names(seat.player)}{f' ({seat.team})' if seat.team else ''} · "
        f"**{figure(seat.stack)}** ({signed(seat.stack - table.options.stack)})"
        for swatch, (place, seat) in zip(SWATCHES, standings(table), strict=False)
    ]
    notable = (_notable(item, names) for item in news)
    text = lines(*_verdict(table, over, names), why, "", *rows, *notable)
    title = f"🏆 Game over, after {count(table.played, 'round')}"
    return Embed(title=title, description=text, colour=GOLD)


def _verdict(table: Table, over: Over, names: Names) -> list[str]:
    if not variant_of(table).has_teams:
        if len(over.winners) > 3:
            return [f"**{len(over.winners)} players** share the win."]
        return [f"{names.bold(*over.winners)} {'share the win' if over.winners[1:] else 'wins'}!"]
    totals = variant_of(table).side_totals(table)
    teams = {table.seat(player).team for player in over.winners}
    score = " · ".join(f"{label} {figure(totals.get(team, 0))}" for team, label in TEAMS.items())
    winning = [label for team, label in TEAMS.items() if team in teams]
    return ["**The teams share the win.**" if winning[1:] else f"**{winning[0]} wins!**", score]


def _notable(item: News, names: Names) -> str | None:
    match item:
        case BestGame(player, gain):
            return f"⭐ A record: {names.bold(player)}'s {signed(gain)} is this server's best game."
        case NewLeader(player, winnings):
            return (
                f"👑 {names.bold(player)} now leads the season, on {signed(winnings)} from people."
            )
        case _:
            return None
