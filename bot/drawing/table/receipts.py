"""The private word to someone who has made a move."""

from collections.abc import Iterator
from fractions import Fraction

from bot.drawing.table.last_orders import prospect_lines
from bot.drawing.table.side_bets import number_backed
from bot.game import moves
from bot.game.moves import Move
from bot.game.round.stakes import limits_to_choose
from bot.game.table.position import is_last_round, sits_out
from bot.game.table.state import Betting, PlayerId, Round, SideBet, Table
from bot.i18n.language import Language, phrase


def receipt(before: Table, table: Table, player: PlayerId, move: Move, lang: Language) -> str:
    match move:
        case moves.PlaceBet() if table.round and player in table.round.stakes:
            amount = table.round.stakes[player]
            return lang.say("You bet **{n}**. You can change it until the throw.", n=amount)
        case moves.PlaceBet():
            return lang.say("You are not betting this round.")
        case moves.PlaceSideBet() | moves.NoSideBet():
            return "\n".join(_side_bet_receipt(before, table, player, move, lang))
        case moves.Join() if _must_wait(table, player):
            return " ".join((seat_receipt(table, lang), lang.say("You play from the next round.")))
        case moves.Join():
            return seat_receipt(table, lang)
        case moves.Leave():
            return _leaving(table, player, lang)
        case moves.Vote():
            return lang.say("Your vote is in.")
        case _:
            return lang.say("Done: see the table.")


def is_needed(before: Table, table: Table, player: PlayerId, move: Move) -> bool:
    """Whether the table, however it is drawn, leaves them something to be told."""
    old = _side_bet_of(before, player)
    match move:
        case moves.PlaceBet(Fraction() | moves.NamedStake.LEAST) if isinstance(
            before.phase, Betting
        ):
            # The buttons then show no amounts.
            return len(set(limits_to_choose(before, before.phase).values())) > 1
        case moves.PlaceSideBet() if _side_bet_of(table, player):
            return True  # as the table does not say what it would win
        case moves.PlaceSideBet() | moves.NoSideBet():
            return bool(old and old.rail)
        case _:
            return False


def seat_receipt(table: Table, lang: Language) -> str:
    if table.heat_info:
        return lang.say("You are here, with a stack from the bank.")
    return lang.plural(
        "You are seated, with {n} counter from your purse.",
        "You are seated, with {n} counters from your purse.",
        table.options.stack,
    )


def _must_wait(table: Table, player: PlayerId) -> bool:
    return bool(table.round and sits_out(table.round, player)) and not is_last_round(table)


def _leaving(table: Table, player: PlayerId, lang: Language) -> str:
    if table.round and table.is_seated(player):
        bets = (bet for bet in table.round.all_bets if not bet.void)
        if any(bet.player == player for bet in bets):
            return lang.say("Your bet stands, and you will leave when this round is settled.")
        return lang.say("You will leave when this round is settled.")
    if table.heat_info:
        return lang.say("You have left the night.")
    if all(seat.player != player for seat in table.seats):
        return lang.say("You have left the lobby.")
    if table.seat(player).stack:
        return lang.say("You have left, and your stack is back in your purse.")
    return lang.say("You have left the game.")


def _side_bet_of(table: Table, player: PlayerId) -> SideBet | None:
    return table.round.side_bet_of(player) if table.round else None


def _side_bet_receipt(
    before: Table, table: Table, player: PlayerId, move: Move, lang: Language
) -> Iterator[str]:
    old, bet = _side_bet_of(before, player), _side_bet_of(table, player)
    if bet and table.round and isinstance(move, moves.PlaceSideBet):
        yield " ".join(_side_bet(table.round, bet, move, lang))
    elif old and old.rail:
        yield lang.say("Your side bet is off, and **{n}** is back in your purse.", n=old.amount)
    else:
        yield lang.say("You have no side bet this round.")
    if prospects := prospect_lines(table, player, lang):
        yield lang.say("Your place and counters, as the bets stand:")
        yield from prospects


def _side_bet(
    round_: Round, bet: SideBet, move: moves.PlaceSideBet, lang: Language
) -> Iterator[str]:
    if isinstance(move.stake, int) and bet.amount < move.stake:
        yield lang.say("You cannot spare {n}, so you staked the most that you can.", n=move.stake)
    words = (
        phrase("You put **{n}** from your purse on {number}, to win **{wins}** if it comes first.")
        if bet.rail
        else phrase("You put **{n}** on {number}, to win **{wins}** if it comes first.")
    )
    yield lang.say(words, n=bet.amount, number=number_backed(round_, bet.on), wins=bet.wins)
    yield lang.say("You can change it until the next throw.")
