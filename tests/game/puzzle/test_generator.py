"""Puzzles, against a solver that tries every order. `--thorough` tries each day of ten years."""

from datetime import date, timedelta

from bot.game.judge import Outcome
from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.game.puzzle.rounds import PuzzleRound, replay
from bot.models.puzzles import Level, daily_puzzle, practice_puzzle
from tests.rig.puzzles import NICKED, solve, wins

EXAMPLE = (7, 7, 7, 4, 11, 5, 3, 7, 8, 7, 12, 8)
BANDS = [(2, 4), (5, 8), (9, 12), (13, 16), (17, 21), (22, 28), (29, 999)]
JANUARY_2027 = """
    5 8 10 9 10 5 8 10 8 9 11 8
    7 4 10 8 7 6 6 5 9 7 8 5
    9 6 11 9 7 10 10 12 7 8 6 9
    9 6 7 9 3 5 11 4 7 9 8 8
    10 8 9 7 11 10 9 8 5 5 2 5
    7 5 5 11 7 8 9 5 6 6 11 3
    5 9 4 5 8 5 7 3 7 11 5 4
    9 9 11 10 4 2 8 11 10 9 6 5
    6 4 9 7 6 7 7 12 8 10 8 5
    8 3 8 6 7 7 6 5 6 6 8 11
    5 7 9 8 8 3 9 4 7 10 8 11
    6 12 8 9 9 6 7 6 9 8 7 7
    7 9 5 5 9 3 7 6 5 9 5 10
    11 4 8 10 5 4 5 7 5 8 8 6
    6 3 6 5 6 6 8 9 4 6 8 9
    6 7 7 6 5 10 8 5 3 6 8 9
    6 2 3 5 11 6 8 8 5 7 8 7
    4 7 5 11 8 7 4 7 6 8 5 9
    11 6 10 11 6 10 8 6 9 6 10 10
    6 3 7 3 11 6 7 9 6 5 7 8
    8 9 3 6 6 8 8 6 7 6 7 9
    7 9 7 10 5 9 6 10 10 6 8 9
    7 8 7 6 10 4 11 6 8 10 9 12
    5 8 2 5 7 9 10 6 7 9 12 9
    7 8 9 8 4 6 12 6 8 8 8 3
    11 8 6 7 6 12 10 8 5 4 4 6
    9 7 8 8 5 7 10 9 10 4 7 10
    5 9 6 6 11 9 8 10 8 11 5 9
    8 7 7 7 6 7 5 9 6 9 6 5
    5 8 5 8 9 7 2 11 8 7 11 6
    7 6 7 7 4 4 11 7 6 5 9 6
"""


def passes_up_a_nick(throws, answer):
    for played, main in enumerate(answer):
        first = wins(throws, answer[:played])[1][0]
        nicked = {first, *NICKED.get(first, ())}
        if main not in nicked and nicked & set(answer[played:]):
            return True
    return False


def check(puzzle, weekday):
    answers, false_starts = solve(puzzle.throws)
    fewest, most = BANDS[weekday]
    assert (len(puzzle.throws), answers) == (12, [puzzle.answer])
    assert len(wins(*puzzle)[1]) <= 2
    assert fewest <= len(false_starts) <= most
    assert weekday == 1 or passes_up_a_nick(*puzzle) == (weekday > 1)


def test_the_solver_agrees_with_the_manuals_example():
    answers, false_starts = solve(EXAMPLE)
    assert (answers, len(false_starts)) == ([(5, 9, 8, 7, 6)], 40)


def test_the_days_of_ten_years_have_one_answer_and_the_week_hardens(thorough):
    step = 1 if thorough else 26  # which comes to each day of the week twenty times
    days = [date(2027, 1, 1) + timedelta(days=n) for n in range(0, 3653, step)]
    puzzles = {day: daily_puzzle(day) for day in days}
    for day, puzzle in puzzles.items():
        check(puzzle, day.weekday())
    assert len(set(puzzles.values())) == len(days)


def test_no_release_changes_a_days_puzzle():
    pinned = [tuple(map(int, line.split())) for line in JANUARY_2027.strip().splitlines()]
    assert [daily_puzzle(date(2027, 1, day)).throws for day in range(1, 32)] == pinned


def test_practice_is_as_easy_as_a_monday_or_as_hard_as_a_saturday():
    for number in range(20):
        check(practice_puzzle(Level.EASY, number), weekday=0)
        check(practice_puzzle(Level.HARD, number), weekday=5)


def test_each_round_takes_up_the_throws_where_the_last_left_off():
    assert replay(EXAMPLE, (7, 6, 5)).rounds == (
        PuzzleRound(7, (7,), Outcome.NICK),
        PuzzleRound(6, (7, 7), Outcome.CHANCE),
        PuzzleRound(5, (4, 11, 5), Outcome.MAIN),
    )
    assert replay((12, 4, 2), (7, 5, 6)).rounds == (
        PuzzleRound(7, (12,), Outcome.OUT),
        PuzzleRound(5, (4, 2), None),
        PuzzleRound(6, (), None),
    )


def test_a_try_counts_from_its_first_call_and_only_the_last_are_kept():
    progress = Progress().start_again()
    assert progress == Progress()
    for _ in range(7):
        progress = progress.call(EXAMPLE, 7).call(EXAMPLE, 7).start_again()
    for main in (7, 6, 5, 5, 9, 8, 7, 6):
        progress = progress.call(EXAMPLE, main)
    assert progress == Progress(8, (*[(7,)] * 4, (7, 6, 5)), (5, 9, 8, 7, 6), PuzzleEnding.SOLVED)
    assert progress.tries == 9
