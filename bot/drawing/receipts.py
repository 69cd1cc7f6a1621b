"""The private word to someone whose command only edited the table."""

from bot.game import moves
from bot.game.moves import Move
from bot.game.table import PlayerId, Table


def receipt(table: Table, player: PlayerId, move: Move) -> str:
    match move:
        case moves.PlaceBet() if table.round and player in table.round.stakes:
            return f"You bet **{table.round.stakes[player]:,}**. You can change it until the throw."
        case moves.PlaceBet():
            return "You are not betting this round."
        case moves.Join():
            return f"You are seated, with {table.options.stack:,} counters from your purse."
        case moves.Leave() if table.is_seated(player):
            return "Your bet stands, and you will leave when this round is settled."
        case moves.Leave():
            return "You have left, and your stack is back in your purse."
        case moves.Vote():
            return "Your vote is in."
        case _:
            return "Done: the table will show it."
