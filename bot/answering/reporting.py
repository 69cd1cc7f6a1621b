"""Purses, boards, statistics, and a person's own data."""

from bot import housekeeping
from bot.answering.presenter import Presenter, answers
from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.explanations import Declined
from bot.drawing.leaderboard import board_message
from bot.drawing.message import Message
from bot.drawing.player_stats import stats_message
from bot.drawing.text import escape, lines, purse_text, relative
from bot.people import Person
from bot.sending.reply import Reply
from bot.store import boards, purses, stats
from bot.store.boards import Board
from bot.store.periods import Period

_STACKS_LISTED = 20
_FORGETTING = (
    "This erases your Discord id, your name and your complaints from this server's Hazard "
    "records. Your purse, rank and statistics are lost for good; the rounds stay, under no name.\n"
    "A keyed hash of your id stays for 7 days. In that time you get one fresh purse at most, one "
    "`/daily` a day, and no seat in a game that you have left."
)


class StandingsPresenter(Presenter):
    @answers
    async def balance(self, reply: Reply, person: Person) -> None:
        held = await self.database.read(purses.holdings, reply.server, person.user)
        stacks = [f"Stack in <#{channel}>: **{n:,}**" for channel, n in held.stacks.items()]
        if len(stacks) > _STACKS_LISTED:
            stacks = [f"Stacks at {len(stacks)} tables: **{sum(held.stacks.values()):,}**"]
        whose = "Your" if person.user == reply.user else f"{escape(person.name)}'s"
        await reply.private(lines(f"{whose} purse: {purse_text(held.purse)}", *stacks))

    @answers
    async def daily(self, reply: Reply) -> None:
        paid = await self.database.write(purses.claim_daily, reply.request, self.manager.now())
        await reply.private(
            f"**+{paid.amount:,}** counters. Your purse: {purse_text(paid.purse)}. "
            f"The next allowance is due {relative(paid.next_due)}."
        )

    @answers
    async def leaderboard(self, reply: Reply, board: Board, period: Period | None) -> None:
        note = None
        if board is Board.PURSE and period:
            note = "*A purse has no period: this is how they stand now.*"
        await self.publish(reply, await self._board(reply, board, period or Period.SEASON, 0, note))

    @answers
    async def turn_board(self, reply: Reply, board: Board, period: Period, page: int = 0) -> None:
        await reply.replace(await self._board(reply, board, period, page))

    @answers
    async def stats(self, reply: Reply, person: Person) -> None:
        found = await self.database.read(stats.of_user, reply.server, person.user)
        if found is None:
            raise Declined(
                f"{escape(person.name)} has no settled rounds here yet. Ask again after one."
            )
        pictures = reply.interaction.app_permissions.attach_files
        await self.publish(reply, await stats_message(found, person.name, pictures))
        if pictures and not reply.answered:  # Discord can refuse uploads that permissions allow
            await self.publish(reply, await stats_message(found, person.name, pictures=False))

    @answers
    async def ask_to_forget(self, reply: Reply) -> None:
        await self.database.read(housekeeping.games_left, reply.request)
        confirm = button("Confirm", ids.ConfirmForget(), Style.danger)
        await reply.private(Message(_FORGETTING, view=panel([confirm])))

    @answers
    async def forget(self, reply: Reply) -> None:
        await self.housekeeping.forget(reply.request)
        await reply.replace("You are forgotten here. If you play again, it is as a new player.")

    async def _board(
        self, reply: Reply, board: Board, period: Period, number: int, note: str | None = None
    ) -> Message:
        page = await self.database.read(
            boards.page, reply.server, self.manager.now(), board, period, number, reply.user
        )
        return board_message(page, reply.request.person.name, note)
