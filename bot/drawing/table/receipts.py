"""The private word to someone whose move was drawn by some other call than their own."""

from collections.abc import Iterator

from bot.drawing.table.side_bets import number_backed
from bot.game import moves
from bot.game.moves import Move
from bot.game.table.state import PlayerId, Round, SideBet, Table
from bot.i18n.language import Language, phrase


def receipt(table: Table, player: PlayerId, move: Move, lang: Language) -> str:
    match move:
        case moves.PlaceBet() if table.round and player in table.round.stakes:
            amount = table.round.stakes[player]
            return lang.say("You bet **{n}**. You can change it until the throw.", n=amount)
        case moves.PlaceBet():
            return lang.say("You are not betting this round.")
        case moves.PlaceSideBet() if table.round and (bet := table.round.side_bet_of(player)):
            return " ".join(_side_bet(table.round, bet, move, lang))
        case moves.PlaceSideBet() | moves.NoSideBet():
            return lang.say("You have no side bet this round.")
        case moves.Join() if table.heat_info:
            return lang.say("You are here, with a stack from the bank.")
        case moves.Join():
            return lang.plural(
                "You are seated, with {n} counter from your purse.",
                "You are seated, with {n} counters from your purse.",
                table.options.stack,
            )
        case moves.Leave() if table.is_seated(player) and not table.is_over:
            return lang.say("Your bet stands, and you will leave when this round is settled.")
        case moves.Leave() if table.heat_info:
            return lang.say("You have left the night.")
        case moves.Leave() if all(seat.player != player for seat in table.seats):
            return lang.say("You have left the lobby.")
        case moves.Leave():
            return lang.say("You have left, and your stack is back in your purse.")
        case moves.Vote():
            return lang.say("Your vote is in.")
        case _:
            return lang.say("Done: see the table.")


def is_needed(table: Table, player: PlayerId, move: Move) -> bool:
    """Whether the table, however it is drawn, leaves them something to be told."""
    if not (isinstance(move, moves.PlaceSideBet) and table.round):
        return False
    bet = table.round.side_bet_of(player)
    return bool(bet and (bet.rail or _was_cut(bet, move)))


def _side_bet(
    round_: Round, bet: SideBet, move: moves.PlaceSideBet, lang: Language
) -> Iterator[str]:
    if _was_cut(bet, move):
        yield lang.say("You cannot spare {n}, so you staked the most that you can.", n=move.stake)
    words = (
        phrase("You put **{n}** from your purse on {number}, to win **{wins}** if it comes first.")
        if bet.rail
        else phrase("You put **{n}** on {number}, to win **{wins}** if it comes first.")
    )
    yield lang.say(words, n=bet.amount, number=number_backed(round_, bet.on), wins=bet.wins)
    yield lang.say("You can change it until the next throw.")


def _was_cut(bet: SideBet, move: moves.PlaceSideBet) -> bool:
    return move.or_less and bet.amount != move.stake
