"""Running sums of the rounds, for the boards and statistics to read."""

from collections import Counter
from collections.abc import Iterable

from bot.game.judge import Outcome
from bot.game.table import PlayerId, is_computer
from bot.store import rounds
from bot.store.file import Connection
from bot.store.periods import Stamp, keys
from bot.store.rounds import RoundRecord

TABLES = ("totals", "tallies", "thrown")

# ?8 and ?9 are what the round does to a run of wins as caster: 1 extends it, 0 ends it, and
# null leaves it alone. The first is between people, the second with computers too.
_ADD_TO_TOTALS = """
    INSERT INTO totals VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6, ?8 IS 1, ?8 IS 1, ?7, ?9 IS 1, ?9 IS 1)
    ON CONFLICT DO UPDATE SET
        rounds = rounds + ?4, winnings = winnings + ?5, nicks = nicks + ?6, net = net + ?7,
        run = coalesce(?8 * (run + 1), run),
        streak = iif(?8, max(streak, run + 1), streak),
        any_run = coalesce(?9 * (any_run + 1), any_run),
        any_streak = iif(?9, max(any_streak, any_run + 1), any_streak)"""
_ADD_TO_TALLY = """
    INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, 1, ?5 > 0, ?5, max(?5, 0))
    ON CONFLICT DO UPDATE SET
        rounds = rounds + 1, wins = wins + (?5 > 0), net = net + ?5, biggest = max(biggest, ?5)"""
_ADD_THROWS = "INSERT INTO thrown VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET times = times + ?3"
_ADD_GAME = """INSERT INTO totals (server, period, player, games) VALUES (?, ?, ?, 1)
    ON CONFLICT DO UPDATE SET games = games + 1"""
_GAMES_WON = "SELECT games.server, player, day, season FROM winners JOIN games ON games.id = game"


def count_round(db: Connection, record: RoundRecord, only: PlayerId | None = None) -> None:
    if not (record.paid and record.outcome and record.stamp):
        return
    round_, won, periods = record.round, record.outcome.caster_won, keys(record.stamp).values()
    between_people = sum(n for player, n in round_.stakes.items() if not is_computer(player))
    totals, tallies = [], []
    for player, net in record.gains().items():
        if is_computer(player) or only not in (None, player):
            continue
        casting = player == round_.caster
        if casting:
            winnings = between_people if won else -between_people
            thrown = Counter(throw.total for throw in round_.throws)
            db.executemany(_ADD_THROWS, [(player, *tally) for tally in thrown.items()])
        else:
            winnings = 0 if is_computer(round_.caster) else net
        ranked_cast = casting and winnings != 0
        nicked = ranked_cast and record.outcome is Outcome.NICK
        runs = int(won) if ranked_cast else None, int(won) if casting else None
        sums = int(winnings != 0), winnings, int(nicked), net, *runs
        totals += [(record.server, period, player, *sums) for period in periods]
        tallies.append((player, int(casting), record.nicks, round_.main, net))
    db.executemany(_ADD_TO_TOTALS, totals)
    db.executemany(_ADD_TO_TALLY, tallies)


def count_game(db: Connection, server: int, winner: PlayerId, stamp: Stamp) -> None:
    db.executemany(_ADD_GAME, [(server, period, winner) for period in keys(stamp).values()])


def recount(db: Connection, players: Iterable[PlayerId]) -> None:
    """Count these players afresh, since a void can split a streak or join two."""
    for player in {player for player in players if not is_computer(player)}:
        for table in TABLES:
            db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
        for record in rounds.of_player(db, player):
            count_round(db, record, only=player)
        _count_games(db, "WHERE player = ?", player)


def count_everything(db: Connection) -> None:
    for record in rounds.every_closed(db):
        count_round(db, record)
    _count_games(db, "")


def _count_games(db: Connection, which: str, *values: int) -> None:
    for server, winner, day, season in db.execute(f"{_GAMES_WON} {which}", values):
        count_game(db, server, winner, Stamp(day, season))
