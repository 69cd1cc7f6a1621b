"""What a void does to the winner, a title and the points, in words."""

from collections.abc import Iterator

from bot.drawing.text import Names
from bot.store.moderation.modlog import Details

_MOST_NAMED = 8  # a night can have 200


def consequence_lines(details: Details, names: Names) -> Iterator[str]:
    lang, found = names.lang, details.consequences
    if details.new_winners:
        yield lang.say("That game is now won by {who}.", who=names.bold(*details.new_winners))
    if details.no_winner:
        yield lang.say("That game now has no winner.")
    if found.by_a_die:
        yield lang.say("This leaves a tie for a die to settle, and places and points follow that.")
    if found.through:
        yield lang.say("Now through: {players}.", players=names.bold(*found.through))
    if found.champion:
        yield lang.say("The night's title goes to {player}.", player=names.bold(found.champion))
    if found.rescored:
        yield lang.say("It was scored under older rules, and is scored afresh by today's.")
    if found.points:
        gains = [f"{names(player)} **{lang.signed(n)}**" for player, n in found.points.items()]
        if rest := len(gains[_MOST_NAMED:]):
            gains[_MOST_NAMED:] = [lang.plural("{n} more", "{n} more", rest)]
        yield lang.say("Points: {scores}", scores=lang.series(gains))
    if found.past_season:
        yield lang.say("Season {season} is over, and its title stands.", season=found.past_season)
