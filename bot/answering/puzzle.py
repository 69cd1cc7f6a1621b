"""The daily puzzle, practice and the lessons, each played in one private message."""

from collections.abc import Callable
from datetime import date

from bot.answering.posting import await_posts, require_bot_may_post
from bot.answering.presenter import Presenter, answers
from bot.drawing.message import Message
from bot.drawing.puzzle import ids
from bot.drawing.puzzle.daily import confirm_show_me, daily_message
from bot.drawing.puzzle.lessons import lesson_message
from bot.drawing.puzzle.practice import practice_message
from bot.game.puzzle.progress import Progress, PuzzleEnding
from bot.manager import puzzle, puzzle_sharing
from bot.manager.puzzle import PuzzleContext
from bot.models.denials import Declined
from bot.models.puzzles import daily_puzzle, practice_puzzle
from bot.sending.reply import Reply
from bot.threads import on_own_thread

puzzle_of = on_own_thread(daily_puzzle)
# Two threads, so that a move in a puzzle that has been made waits for no new one.
_new_practice, _old_practice = on_own_thread(practice_puzzle), on_own_thread(practice_puzzle)


class PuzzlePresenter(Presenter):
    @answers
    async def open(self, reply: Reply, *, public: bool = True) -> None:
        await reply.private(await _draw(await self._context(reply), reply, public, is_new=True))

    @answers
    async def turn_to(self, reply: Reply, tapped: ids.TurnToPuzzle) -> None:
        await self._redraw(reply, tapped.day, tapped.public)

    @answers
    async def call(self, reply: Reply, tapped: ids.CallInPuzzle) -> None:
        throws = (await puzzle_of(tapped.day)).throws
        await self._move(reply, tapped, lambda progress: progress.call(throws, tapped.main))

    @answers
    async def start_again(self, reply: Reply, tapped: ids.StartAgain) -> None:
        await self._move(reply, tapped, Progress.start_again)

    @answers
    async def ask_for_answer(self, reply: Reply, tapped: ids.AskForAnswer) -> None:
        context = await self._context(reply, tapped.day)
        if context.calendar.is_open(tapped.day) and context.own.progress.is_at(tapped.position):
            await reply.replace(confirm_show_me(context, tapped, reply.lang))
        else:
            await reply.replace(await _draw(context, reply, tapped.public))

    @answers
    async def show_answer(self, reply: Reply, tapped: ids.ShowAnswer) -> None:
        await self._move(reply, tapped, Progress.give_up)

    @answers
    async def share(self, reply: Reply, day: date) -> None:
        require_bot_may_post(reply)
        await puzzle_of(day)  # or the database's thread would have to make it, for the squares
        code = await self.public_language_code(reply)
        await self.manager.act(reply.server, puzzle_sharing.share, reply.request, day, code)
        await await_posts(self.reconcilers, reply.channel)
        context = await self._context(reply, day)
        if context.own.progress.ending is PuzzleEnding.SOLVED and not context.own.shared:
            raise Declined(
                reply.lang.say(
                    "Discord would not let me post here. You can still share it: use `/puzzle` "
                    "in another channel."
                )
            )
        await reply.replace(await _draw(context, reply, public=True))

    @answers
    async def practise(self, reply: Reply, tapped: ids.Practice | ids.NewPractice) -> None:
        practice_of = _old_practice
        if isinstance(tapped, ids.NewPractice):
            practice_of = _new_practice
            tapped = ids.Practice(tapped.public, tapped.level, reply.interaction.id, mains="")
        made = await practice_of(tapped.level, tapped.number)
        await reply.replace(practice_message(tapped, made, reply.lang))

    @answers
    async def learn(self, reply: Reply, *, public: bool = True) -> None:
        await reply.private(lesson_message(ids.Lesson(public), reply.lang))

    @answers
    async def lesson(self, reply: Reply, tapped: ids.Lesson) -> None:
        await reply.replace(lesson_message(tapped, reply.lang))

    async def _move(
        self, reply: Reply, tapped: ids.InPuzzle, change: Callable[[Progress], Progress]
    ) -> None:
        if await self.manager.act(
            reply.server, puzzle.move, reply.request, tapped.day, tapped.position, change
        ):
            self.manager.heartbeat.keep_up(reply.server)
        await self._redraw(reply, tapped.day, tapped.public)

    async def _redraw(self, reply: Reply, day: date | None, public: bool) -> None:
        await reply.replace(await _draw(await self._context(reply, day), reply, public))

    async def _context(self, reply: Reply, day: date | None = None) -> PuzzleContext:
        now = self.manager.now()
        return await self.database.read(puzzle.context, reply.server, reply.user, now, day)


async def _draw(
    context: PuzzleContext, reply: Reply, public: bool, is_new: bool = False
) -> Message:
    made = await puzzle_of(context.own.day)
    return daily_message(context, made, reply.lang, public, is_new=is_new)
