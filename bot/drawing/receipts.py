"""The private word to someone whose move was drawn by some other call than their own."""

from bot.drawing.language import Language
from bot.game import moves
from bot.game.moves import Move
from bot.game.table import PlayerId, Table


def receipt(table: Table, player: PlayerId, move: Move, lang: Language) -> str:
    match move:
        case moves.PlaceBet() if table.round and player in table.round.stakes:
            amount = table.round.stakes[player]
            return lang.say("You bet **{n}**. You can change it until the throw.", n=amount)
        case moves.PlaceBet():
            return lang.say("You are not betting this round.")
        case moves.Join():
            return lang.plural(
                "You are seated, with {n} counter from your purse.",
                "You are seated, with {n} counters from your purse.",
                table.options.stack,
            )
        case moves.Leave() if table.is_seated(player) and not table.is_over:
            return lang.say("Your bet stands, and you will leave when this round is settled.")
        case moves.Leave():
            return lang.say("You have left, and your stack is back in your purse.")
        case moves.Vote():
            return lang.say("Your vote is in.")
        case _:
            return lang.say("Done: see the table.")
