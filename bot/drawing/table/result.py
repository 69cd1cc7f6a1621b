"""A game's last embed: who won, the standings, the evening's score, and anything notable."""

from collections.abc import Mapping, Sequence

from discord import Embed

from bot.drawing.charts import INKS, TEAM_INKS, Ink, Line
from bot.drawing.night.heat import way_to_the_final, who_goes_through
from bot.drawing.standings.points import leader_line, why_no_points
from bot.drawing.table.options import TEAMS, team_score
from bot.drawing.text import GOLD, GREY, Names, lines
from bot.game.night.state import Night
from bot.game.standings.placing import Placing, TieDice, placings
from bot.game.standings.scoring import Shortfall
from bot.game.table import rematches
from bot.game.table.position import variant_of
from bot.game.table.state import MAX_SEATS, Ending, Over, Parting, PlayerId, Table, is_computer
from bot.i18n.language import Language, phrase
from bot.models.news import BestGame, NewLeader, News, PointsLeader
from bot.store.standings.points import Score

_MOST_LISTED = 16  # people can come and go without end, and an embed cannot

_ENDINGS = {
    Ending.ROUNDS: phrase("All the rounds are played."),
    Ending.TARGET: phrase("The target is reached."),
    Ending.MINUTES: phrase("Time is up."),
    Ending.LAST_STANDING: phrase("Nobody is left to play against."),
    Ending.NO_PEOPLE: phrase("The last person went out, so the game stops here."),
    Ending.ALL_LEFT: phrase("The last person has left."),
    Ending.HOST: phrase("The host ended the game."),
    Ending.MODERATOR: phrase("A moderator ended the game."),
    Ending.IDLE: phrase("Nobody had moved for a long while."),
    Ending.CHANNEL_LOST: phrase("I could no longer post here."),
    Ending.NEVER_BEGAN: phrase("The lobby closed before a game began."),
    Ending.FAULT: phrase("Something went wrong with this table, and it could not go on."),
    Ending.NIGHT_OFF: phrase("The night was called off."),
    Ending.NOBODY_CAME: phrase("Nobody came."),
}
_PARTINGS = {
    Parting.LEFT: phrase("left"),
    Parting.KICKED: phrase("removed"),
    Parting.ABSENT: phrase("missed turns"),
}


def result_embed(
    table: Table,
    over: Over,
    news: Sequence[News],
    purses: Mapping[PlayerId, int],
    scores: Mapping[PlayerId, Score],
    shortfall: Shortfall | None,
    house_take: int,
    names: Names,
) -> Embed:
    lang, why = names.lang, names.lang.say(_ENDINGS[over.ending])
    if over.ending in (Ending.NEVER_BEGAN, Ending.FAULT):
        text = lines(why, lang.say("Stacks have gone back to purses."))
        return Embed(title=lang.say("The table is closed"), description=text, colour=GREY)
    in_debt = any(seat.stack < 0 for seat in table.seats)
    text = lines(
        *_verdict(table, over, names),
        why,
        *_standings(table, placings(table), purses, scores, names),
        _house(house_take, lang),
        why_no_points(table, shortfall, lang) if shortfall else None,
        lang.say("A void took back more than was left in a stack, and that purse paid the rest.")
        if in_debt
        else None,
        score_line(rematches.score(table), names) if table.rematch else None,
        *(_notable(item, names) for item in news),
    )
    embed = Embed(title=_title(table, lang), description=text, colour=GOLD)
    return embed.set_footer(text=lang.say("Your purse keeps your counters between games."))


def heat_result_embed(
    table: Table, over: Over, night: Night, house_take: int, names: Names
) -> Embed:
    """Draw a heat's result. The bracket has the last word on who won, and no purse changes."""
    assert table.heat_info
    lang, heat_info, heat = names.lang, table.heat_info, night.heat_at(table.game)
    rows = placings(table, heat.dice)
    text = lines(
        who_goes_through(heat_info, heat, names),
        lang.say(_ENDINGS[over.ending]),
        *_standings(table, rows, {}, {}, names),
        _house(house_take, lang),
        lang.say("🎲 A die each settled the tie.") if any(row.dice for row in rows) else None,
        way_to_the_final(night, table, lang),
    )
    return Embed(title=_title(table, lang), description=text, colour=GOLD)


def score_line(score: Mapping[PlayerId, int], names: Names) -> str | None:
    wins = [f"{names(player)} {n}" for player, n in score.items()][:MAX_SEATS]
    return names.lang.say("Wins tonight: {wins}", wins=names.lang.series(wins)) if wins else None


def chart_lines(
    table: Table, history: Mapping[PlayerId, list[int]], names: Names, dice: TieDice | None = None
) -> list[Line]:
    rows = placings(table, dice)
    inks = _inks(rows)
    return [
        Line(row.rank, names.plain(player), history[player], inks[player])
        for row in rows
        if (player := row.seat.player) in inks and row.rank and len(history.get(player, ())) > 1
    ]


def _title(table: Table, lang: Language) -> str:
    return lang.plural(
        "🏆 Game over, after {n} round", "🏆 Game over, after {n} rounds", table.played
    )


def _inks(rows: Sequence[Placing]) -> dict[PlayerId, Ink]:
    """A colour for each who stayed and is placed: in teams, a shade of their team's own."""
    palettes = {None: iter(INKS)} | {team: iter(inks) for team, inks in TEAM_INKS.items()}
    seats = (row.seat for row in rows if row.rank and not row.left)
    return {seat.player: next(palettes[seat.team]) for seat in seats}


def _standings(
    table: Table,
    rows: Sequence[Placing],
    purses: Mapping[PlayerId, int],
    scores: Mapping[PlayerId, Score],
    names: Names,
) -> list[str]:
    lang, inks, start = names.lang, _inks(rows), table.options.stack

    def line(row: Placing) -> str:
        seat = row.seat
        swatch = inks[seat.player].swatch if seat.player in inks else "▫️"
        rank = f"**{row.rank}.** " if row.rank else ""
        parts = (
            f"{swatch} {rank}{names(seat.player)}",
            f"**{lang.number(seat.stack)}** ({lang.signed(seat.stack - start)})",
            f"🎲 {'-'.join(map(str, row.dice))}" if row.dice else None,
            _remark(table, row, lang),
            _points(scores.get(seat.player), lang)
            if scores and not is_computer(seat.player)
            else None,
            lang.say("purse {n}", n=purses[seat.player]) if seat.player in purses else None,
        )
        return " · ".join(filter(None, parts))

    rows = [row for row in rows if row.seat.has_played or not row.left]
    listed, rest = rows[:_MOST_LISTED], rows[_MOST_LISTED:]
    gain = lang.signed(sum(row.seat.stack - start for row in rest))
    others = lang.plural(
        "▫️ {n} more who left ({gain})", "▫️ {n} more who left ({gain})", len(rest), gain=gain
    )
    return [*map(line, listed), *([others] if rest else [])]


def _house(take: int, lang: Language) -> str | None:
    """Say why the gains and losses do not come to nothing."""
    if take > 0:
        return lang.say("The house took {n} from the seats in side bets.", n=take)
    return lang.say("The house paid the seats {n} in side bets.", n=-take) if take else None


def _remark(table: Table, row: Placing, lang: Language) -> str | None:
    if row.left:
        return lang.say(_PARTINGS[row.seat.parting]) if row.seat.parting else None
    if row.seat.player in table.no_shows:
        return lang.say("never came")
    if table.heat_info:
        return None if row.rank else lang.say("made no move")
    if row.played:
        return None
    if row.seat.was_voided:
        return lang.say("bets voided")
    return lang.say("made no bet") if row.seat.rounds_moved else lang.say("did not play")


def _points(score: Score | None, lang: Language) -> str:
    if score is None:
        return lang.say("no points: played under half the game")
    if not score.counts:
        return lang.say("no points: three games have counted today")
    return lang.plural("**{n}** point", "**{n}** points", score.points)


def _verdict(table: Table, over: Over, names: Names) -> list[str]:
    lang, winners = names.lang, over.winners
    if not winners:
        return [lang.say("**Nobody wins.**")]
    if variant_of(table).has_teams:
        totals, won = variant_of(table).side_totals(table), {table.seat(p).team for p in winners}
        [first, *level] = (lang.say(label) for team, label in TEAMS.items() if team in won)
        return [
            lang.say("**The teams share the win.**")
            if level
            else lang.say("**{team} wins!**", team=first),
            team_score({team: totals.get(team, 0) for team in TEAMS}, lang),
        ]
    if len(winners) == 1:
        return [lang.say("{player} wins!", player=names.bold(*winners))]
    return [lang.say("{players} share the win!", players=names.bold(*winners))]


def _notable(item: News, names: Names) -> str | None:
    lang = names.lang
    match item:
        case BestGame(player, gain):
            return lang.say(
                "⭐ A record for this server's full games of two or more people, nights aside: "
                "{gain} by {player}.",
                gain=lang.signed(gain),
                player=names.bold(player),
            )
        case NewLeader(player, winnings):
            return lang.say(
                "👑 {player} now leads the season, on {winnings} from people.",
                player=names.bold(player),
                winnings=lang.signed(winnings),
            )
        case PointsLeader():
            return leader_line(item, names)
        case _:
            return None
