"""`hazard check`: recompute everything that is kept beside the ledger and the rounds."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bot.game.night import bracket
from bot.game.night.scoring import scores
from bot.game.night.state import Night, Off
from bot.game.standings.scoring import VERSION
from bot.store import calls, ledger, puzzles, servers
from bot.store.erasing import purging
from bot.store.file import Connection
from bot.store.night import nights
from bot.store.standings import points, titles, totals
from bot.store.standings.titles import Title
from bot.store.table import games
from bot.store.table.games import UnreadableGame

_EXAMPLES = 5
NO_SUCH_NIGHT = "In server {}, night {} has points or a title on record, but did not end then."
_AT_A_NIGHT = "(SELECT night IS NOT NULL FROM games WHERE games.id = rounds.game)"

# Each query finds rows that should not exist, and its sentence says what they mean.
_QUERIES = {
    "SQLite reports: {}": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "A row of {} refers to a missing row of {}.": """
        SELECT "table", parent FROM pragma_foreign_key_check""",
    "In server {}, the balance of player {} (game {}) differs from the ledger by {}.": """
        SELECT server, player, game, sum(counters) FROM (
            SELECT server, player, game, counters FROM balances
            UNION ALL SELECT server, from_player, from_game, amount FROM ledger
            UNION ALL SELECT server, to_player, to_game, -amount FROM ledger
        ) GROUP BY server, player, game HAVING sum(counters) != 0""",
    "Game {} is over but still holds counters of player {}.": """
        SELECT abs(game), player FROM balances LEFT JOIN games ON games.id = abs(game)
        WHERE game != 0 AND counters != 0 AND (games.id IS NULL OR day IS NOT NULL)""",
    "In server {}, round {}, the ledger does not pay the bet of player {} as recorded.": """
        SELECT rounds.server, number, player FROM bets
        JOIN rounds ON rounds.id = bets.round LEFT JOIN ledger ON ledger.id = payment
        WHERE payment IS NULL AND outcome != 'off' AND NOT void
            OR payment IS NOT NULL AND (
                ledger.amount IS NOT bets.amount OR outcome = 'off'
                OR from_player != iif(outcome IN ('nick', 'chance'), player, caster)
                OR to_player != iif(outcome IN ('nick', 'chance'), caster, player))""",
    # Once they have stood up, computers share the bank, as does everyone at a night. Between
    # them there is nothing to reverse.
    "In server {}, round {}, the void of player {}'s bet and its reversal disagree.": f"""
        SELECT rounds.server, number, player FROM bets
        JOIN rounds ON rounds.id = bets.round LEFT JOIN ledger ON reverses = payment
        WHERE payment IS NOT NULL AND iif(
            ledger.id IS NULL, void AND max(player, caster) > 0 AND NOT {_AT_A_NIGHT},
            NOT void OR ledger.amount != bets.amount)""",
    "Game {} has points on record, but is not one that scores.": """
        SELECT DISTINCT number FROM scores LEFT JOIN games ON games.id = number
        WHERE kind = 'game' AND NOT coalesce(
            for_points AND games.day = scores.day AND games.season = scores.season, 0)""",
    "In server {}, night {} would enter player {} every week, who is not known there.": """
        SELECT server, number, key FROM nights,
            json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.regulars')
        WHERE day IS NULL AND NOT EXISTS (
            SELECT 1 FROM players WHERE players.id = key AND user IS NOT NULL)""",
    "In server {}, season {} has a champion but is not over.": """
        SELECT server, number FROM titles JOIN servers USING (server)
        WHERE kind = 'season' AND number >= servers.season""",
    NO_SUCH_NIGHT: """
        SELECT server, number FROM (
            SELECT server, number, day, season FROM scores WHERE kind = 'night'
            UNION SELECT server, number, day, season FROM titles WHERE kind = 'night'
            EXCEPT SELECT server, number, day, season FROM nights)""",
    "The ledger has {} payments of bets, but the rounds account for {}.": """
        SELECT * FROM (
            SELECT (SELECT count(*) FROM ledger WHERE purpose = 'bet') AS paid,
                (SELECT count(payment) FROM bets) AS recorded
        ) WHERE paid != recorded""",
    "In server {}, round {}, the ledger does not pay the side bet of player {} as recorded.": """
        SELECT rounds.server, number, player FROM side_bets
        JOIN rounds ON rounds.id = side_bets.round LEFT JOIN ledger ON ledger.id = payment
        WHERE payment IS NULL AND outcome != 'off' AND NOT void
            OR payment IS NOT NULL AND (outcome NOT IN ('chance', 'main') OR iif(
                outcome = backing,
                (from_player, from_game, to_player, to_game, ledger.amount)
                    IS NOT (0, 0, player, iif(rail, 0, game), wins),
                (from_player, from_game, to_player, to_game, ledger.amount)
                    IS NOT (player, iif(rail, -game, game), 0, 0, side_bets.amount)))""",
    "In server {}, round {}, the void of player {}'s side bet and its reversal disagree.": f"""
        SELECT rounds.server, number, player FROM side_bets
        JOIN rounds ON rounds.id = side_bets.round LEFT JOIN ledger ON reverses = payment
        WHERE payment IS NOT NULL AND iif(
            ledger.id IS NULL, void AND player > 0 AND (rail OR NOT {_AT_A_NIGHT}),
            NOT void OR ledger.amount != iif(outcome = backing, wins, side_bets.amount))""",
    "The ledger has {} payments of side bets, but the rounds account for {}.": """
        SELECT * FROM (
            SELECT (SELECT count(*) FROM ledger WHERE purpose = 'side-bet') AS paid,
                (SELECT count(payment) FROM side_bets) AS recorded
        ) WHERE paid != recorded""",
    **puzzles.QUERIES,
    **calls.QUERIES,
}

# A server that is half purged cannot add up. Views of the tables' own names leave it out.
_PURGING = "server IN (SELECT server FROM servers WHERE purging)"
_OUTSIDE_PURGES = {
    **dict.fromkeys(("ledger", "balances", "rounds", "winners"), f"NOT {_PURGING}"),
    **dict.fromkeys(("scores", "titles", "puzzles"), f"NOT {_PURGING}"),
    **dict.fromkeys(
        ("bets", "side_bets"), f"round NOT IN (SELECT id FROM main.rounds WHERE {_PURGING})"
    ),
}


def problems(db: Connection) -> Iterator[str]:
    """List what is unsound in the books. The connection is good for nothing else afterwards."""
    if purging.under_way(db):
        for table, which in _OUTSIDE_PURGES.items():
            db.execute(f"CREATE TEMP VIEW {table} AS SELECT * FROM main.{table} WHERE {which}")
    for sentence, query in _QUERIES.items():
        for row in db.execute(f"{query} LIMIT {_EXAMPLES}").fetchall():
            yield sentence.format(*row)
    yield from _table_problems(db)
    yield from islice(_score_problems(db), _EXAMPLES)
    yield from islice(_night_problems(db), _EXAMPLES)
    yield from islice(puzzles.wrong_answers(db), _EXAMPLES)
    yield from _total_problems(db)


def _table_problems(db: Connection) -> Iterator[str]:
    for server in servers.every(db):
        for game in games.running(db, server):
            if isinstance(game, UnreadableGame):
                yield f"Game {game.game} cannot be read; the bot will end it and return its stacks."
                continue
            table = game.table
            stacks = {seat.player: seat.stack for seat in table.seats if seat.in_play}
            if stacks != ledger.stacks_in(db, server, table.game):
                yield f"The stacks at the table of game {table.game} differ from the ledger's."
            bets = table.round.standing_side_bets if table.round else []
            held = {bet.player: bet.amount for bet in bets if bet.rail}
            if held != ledger.held_in(db, server, table.game):
                yield f"The stakes on the rail of game {table.game} differ from the ledger's."


def _score_problems(db: Connection) -> Iterator[str]:
    for server in servers.every(db):
        for game in games.every_for_points(db, server, VERSION):
            kept = points.of_game(db, server, game.table.game)
            if {player: score.points for player, score in kept.items()} != points.earned(db, game):
                yield f"The points of game {game.table.game} differ from a recount of its result."


def _night_problems(db: Connection) -> Iterator[str]:
    for server in servers.every(db):
        try:
            for night in nights.every(db, server):
                for part in _miscounted(db, server, night):
                    yield f"In server {server}, night {night.number} differs from its {part}."
        except ValueError:
            yield f"In server {server}, a night cannot be read."


def _miscounted(db: Connection, server: int, night: Night) -> Iterator[str]:
    if night.off is Off.FAULT:  # it has lost its snapshot, and keeps whatever it had scored
        return
    champions = [night.champion] if night.champion else []
    if titles.holders(db, server, Title.NIGHT, night.number) != champions:
        yield "title"
    if points.night_is_outdated(db, server, night.number):  # only its sums can be checked
        return
    kept = points.of_night(db, server, night.number)
    if {player: score.points for player, score in kept.items()} != scores(night):
        yield "points"
    for heat in (heat for heats in night.stages for heat in heats):
        with suppress(UnreadableGame):  # which is reported if it is running
            table = games.load(db, heat.game).table if heat.game else None
            result = bracket.result_of(table, heat.dice) if table and table.is_over else None
            if heat.result != result:
                yield f"game {heat.game}"


def _total_problems(db: Connection) -> Iterator[str]:
    # Temporary tables of the same names take the writes, on disk and outside the database.
    for table in totals.TABLES:
        [(sql,)] = db.execute("SELECT sql FROM main.sqlite_schema WHERE name = ?", (table,))
        db.execute(sql.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))
        # Without the indexes, each cast would search every total so far.
        indexes = "SELECT sql FROM main.sqlite_schema WHERE type = 'index' AND tbl_name = ?"
        for (sql,) in db.execute(indexes, (table,)).fetchall():
            db.execute(sql.replace("INDEX ", "INDEX temp.", 1))
    try:
        for sums in (totals, points, titles):
            sums.count_everything(db)
    except (ValueError, TypeError) as error:
        yield f"A round on record cannot be read ({type(error).__name__})."
        return
    for table in totals.TABLES:
        kept = f"""SELECT * FROM main.{table}
            WHERE player NOT IN (SELECT id FROM players WHERE {_PURGING})"""
        recounted = f"SELECT * FROM temp.{table}"
        query = f"""SELECT player FROM ({kept} EXCEPT {recounted})
            UNION SELECT player FROM ({recounted} EXCEPT {kept}) LIMIT {_EXAMPLES}"""
        for (player,) in db.execute(query).fetchall():
            yield f"The {table} of player {player} differ from a recount of the rounds."
