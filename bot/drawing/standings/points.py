"""Points in words: what a game or night scored, or why it scored nothing."""

from bot.drawing.text import Names
from bot.game.night.scoring import ROUNDS_TO_COUNT
from bot.game.night.state import Plan
from bot.game.standings.scoring import FEWEST_PEOPLE, FEWEST_ROUNDS, FEWEST_SETTLED, Shortfall
from bot.game.table.state import Table, is_computer
from bot.i18n.language import Language, phrase
from bot.models.news import PointsLeader

_SHORTFALLS = {
    Shortfall.PEOPLE: (
        phrase("No points: it takes {n} people who each play half the game."),
        FEWEST_PEOPLE,
    ),
    Shortfall.ROUNDS: (phrase("No points: it takes {n} rounds."), FEWEST_ROUNDS),
    Shortfall.SETTLED: (phrase("No points: it takes {n} settled rounds."), FEWEST_SETTLED),
}


def why_no_points(table: Table, shortfall: Shortfall, lang: Language) -> str:
    if sum(not is_computer(seat.player) for seat in table.seats) < FEWEST_PEOPLE:
        return lang.say("For points in the season's standings, play against people.")
    words, fewest = _SHORTFALLS[shortfall]
    return lang.say(words, n=fewest)


def why_none_at_night(plan: Plan, lang: Language) -> str | None:
    if plan.rounds >= ROUNDS_TO_COUNT:
        return None
    return lang.say("No points: it takes {n} rounds at each table.", n=ROUNDS_TO_COUNT)


def leader_line(leader: PointsLeader, names: Names) -> str:
    return names.lang.plural(
        "👑 {player} now leads the season, on {n} point.",
        "👑 {player} now leads the season, on {n} points.",
        leader.points,
        player=names.bold(leader.player),
    )
