"""The puzzle's part of `hazard check`."""

from collections.abc import Iterator
from datetime import date

from bot.game.puzzle.rounds import digits
from bot.models.puzzles import daily_puzzle
from bot.store.file import Connection

QUERIES = {
    "The puzzle streak of player {} on {} differs from a recount.": """
        SELECT this.player, this.day FROM puzzles AS this LEFT JOIN puzzles AS eve
            ON eve.player = this.player AND eve.day = date(this.day, '-1 day')
        WHERE this.streak != iif(this.ending IS 'solved', 1 + coalesce(eve.streak, 0), 0)""",
    "Player {} has a puzzle on record, but was forgotten or is of another server.": """
        SELECT DISTINCT player FROM puzzles JOIN players ON players.id = player
        WHERE user IS NULL OR players.server != puzzles.server""",
}


def wrong_answers(db: Connection) -> Iterator[str]:
    sql = """SELECT day, mains, min(player) FROM puzzles WHERE ending = 'solved'
        GROUP BY day, mains"""
    for day, mains, player in db.execute(sql).fetchall():
        if mains != digits(daily_puzzle(date.fromisoformat(day)).answer):
            yield f"Player {player} has the puzzle of {day} as solved, but not by its answer."
