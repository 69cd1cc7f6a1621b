"""One person's private message for a day's puzzle.

Without `public`, it has no Share, and leads to nothing else that would post in the channel.
"""

from functools import partial

from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.results import streak_mark
from bot.drawing.puzzle.throws import (
    finished,
    in_play,
    main_buttons,
    puzzle_embed,
    start_again_button,
)
from bot.drawing.text import lines, relative, timestamp
from bot.game.puzzle.generator import Puzzle
from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.game.puzzle.rounds import Try, replay
from bot.i18n.language import Language
from bot.manager.puzzle import PuzzleContext
from bot.models.puzzles import Level


def daily_message(
    context: PuzzleContext, puzzle: Puzzle, lang: Language, public: bool, *, is_new: bool = False
) -> Message:
    """Only a message that `is_new` suggests Learn, as any other may have just been the lessons."""
    if context.own.progress.ending:
        return _ended(context, puzzle, lang, public)
    if context.calendar.is_open(context.own.day):
        return _open(context, puzzle, lang, public, is_new)
    if context.own.day == context.calendar.today:
        return _had_before(context, lang, public)
    return _closed(context, puzzle, lang, public)


def confirm_show_me(context: PuzzleContext, asked: ids.AskForAnswer, lang: Language) -> Message:
    warning = lang.say("See the answer? This day's puzzle then ends unsolved.")
    if context.streak and not context.is_excused:
        warning = lines(warning, lang.say("That ends your streak."))
    confirm = ids.ShowAnswer(asked.public, asked.day, *asked.position)
    buttons = [
        button(lang.say("Confirm"), confirm, Style.danger),
        button(lang.say("Keep trying"), ids.TurnToPuzzle(asked.public, asked.day)),
    ]
    return Message(embeds=[puzzle_embed(lang.say("Loaded dice"), warning)], view=panel(buttons))


def todays_puzzle(lang: Language, public: bool, style: Style = Style.secondary) -> Control:
    """Return the button that turns a puzzle's or a lesson's own message to today's."""
    return button(lang.say("Today's puzzle"), ids.TurnToPuzzle(public), style)


def _open(
    context: PuzzleContext, puzzle: Puzzle, lang: Language, public: bool, is_new: bool
) -> Message:
    say, calendar = lang.say, context.calendar
    day, progress = context.own.day, context.own.progress
    here, try_ = (public, day, *progress.position), replay(puzzle.throws, progress.mains)
    moves = [
        start_again_button(try_, ids.StartAgain(*here), lang),
        button(say("Show me"), ids.AskForAnswer(*here)),
    ]
    others = [_practice(lang, public), *_missed_answer(context, lang, public)]
    footer: str | None = say("Tries are unlimited, and fewer is better.")
    note = None
    until = timestamp(calendar.unfinished_until, "t")
    if day == calendar.unfinished:
        note = say(
            "A new day has begun, so this is your last try. You have until {time}.", time=until
        )
        moves, others, footer = [], [todays_puzzle(lang, public)], None
    elif calendar.unfinished:
        note = say(
            "You can finish yesterday's try until {time}, or until you begin this one.", time=until
        )
        back = ids.TurnToPuzzle(public, calendar.unfinished)
        others.insert(0, button(say("Yesterday's puzzle"), back))
    elif context.previous is None:
        if is_new and not progress.tries:
            note = say("New to Hazard? **Learn** takes a minute.")
        style = Style.success if note else Style.secondary
        others.insert(0, button(say("Learn"), ids.Lesson(public), style))
    embed = puzzle_embed(
        " · ".join((_title(context, lang), say("Try {n}", n=progress.position.try_number))),
        note and f"{note}\n",
        in_play(try_, _last_failed(progress, puzzle), lang),
        footer=footer,
    )
    mains = main_buttons(try_, partial(ids.CallInPuzzle, *here))
    return Message(embeds=[embed], view=panel(mains, moves, others))


def _closed(context: PuzzleContext, puzzle: Puzzle, lang: Language, public: bool) -> Message:
    embed = puzzle_embed(
        _title(context, lang),
        lang.say("This day is over, and a new puzzle is waiting."),
        "",
        lang.say("The answer:"),
        finished(replay(*puzzle), lang),
    )
    return Message(embeds=[embed], view=panel([todays_puzzle(lang, public, Style.primary)]))


def _had_before(context: PuzzleContext, lang: Language, public: bool) -> Message:
    why = lang.say("You played this puzzle before you were forgotten, so it does not count again.")
    embed = puzzle_embed(_title(context, lang), why, _next_puzzle(context, lang))
    return Message(embeds=[embed], view=panel([_practice(lang, public)]))


def _ended(context: PuzzleContext, puzzle: Puzzle, lang: Language, public: bool) -> Message:
    say, own, turnout = lang.say, context.own, context.turnout
    assert turnout is not None
    is_today = own.day == context.calendar.today
    board = button(say("Today's board"), ids.TodaysBoard())
    buttons = [board, _practice(lang, public), *_missed_answer(context, lang, public)]
    if own.progress.ending is PuzzleEnding.SOLVED:
        tries = own.progress.tries
        heading = lang.plural("**Solved in {n} try!**", "**Solved in {n} tries!**", tries)
        heading += streak_mark(context.streak, lang)
        if public and not (own.shared or context.is_over):
            buttons.insert(0, button(say("Share"), ids.SharePuzzle(own.day), Style.success))
    else:
        heading = say("The answer:")
    if not is_today:
        buttons.append(todays_puzzle(lang, public))
    embed = puzzle_embed(
        _title(context, lang),
        heading,
        finished(replay(*puzzle), lang),
        "",
        lang.plural(
            "Solved by **{solved}** of {n} player here, **{first_tries}** on the first try.",
            "Solved by **{solved}** of {n} players here, **{first_tries}** on the first try.",
            turnout.played,
            solved=turnout.solved,
            first_tries=turnout.first_tries,
        ),
        _next_puzzle(context, lang) if is_today else None,
        say("Your result is shared.") if own.shared else None,
    )
    return Message(embeds=[embed], view=panel(buttons))


def _practice(lang: Language, public: bool) -> Control:
    return button(lang.say("Practice"), ids.NewPractice(public, Level.EASY))


def _missed_answer(context: PuzzleContext, lang: Language, public: bool) -> list[Control]:
    """Return a button to the last puzzle that they tried, if its day ended before they did."""
    last = context.previous
    if last is None or last.progress.ending or context.calendar.is_open(last.day):
        return []
    label = lang.say("Answer for {day}", day=lang.day(last.day))
    return [button(label, ids.TurnToPuzzle(public, last.day))]


def _next_puzzle(context: PuzzleContext, lang: Language) -> str:
    return lang.say("The next puzzle comes {when}.", when=relative(context.calendar.next_at))


def _title(context: PuzzleContext, lang: Language) -> str:
    return " · ".join((lang.say("Loaded dice"), lang.day(context.own.day)))


def _last_failed(progress: Progress, puzzle: Puzzle) -> Try | None:
    return replay(puzzle.throws, progress.earlier[-1]) if progress.earlier else None
