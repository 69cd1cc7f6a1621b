"""Purses, boards, statistics, and a person's own data."""

from functools import partial

import discord

from bot.answering.presenter import Presenter, answers, answers_anywhere, purse_holder
from bot.drawing import ids
from bot.drawing.controls import Style, button, panel
from bot.drawing.explanations import explain
from bot.drawing.gathering.home import play_button
from bot.drawing.message import Message
from bot.drawing.puzzle.results import puzzle_button
from bot.drawing.standings.leaderboard import board_message
from bot.drawing.standings.stats import stats_message
from bot.drawing.text import debt_note, escape, lines, relative, timestamp
from bot.game.refusals import Refused
from bot.i18n.language import Language, phrase
from bot.manager import erasing
from bot.models.denials import Declined
from bot.models.periods import Period
from bot.sending.reply import Reply
from bot.store import purses, puzzles
from bot.store.moderation import bans
from bot.store.standings import boards, stats
from bot.store.standings.boards import Board

_STACKS_LISTED = 20
FORGETTING = phrase(
    "**Erased for good** in this server: your Discord id, names, complaints, purse, rank, "
    "statistics and puzzle streak, and your requests to be called.\n"
    "**Kept:** your rounds, under no name; messages already posted, with your name; and the "
    "bot's backups, until they are deleted.\n"
    "A keyed hash of your id stays for 7 days. In that time you get one fresh purse in all, one "
    "`/daily` and one puzzle a day, and no seat in a game that you have left."
)
FORGOTTEN = phrase(
    "You are forgotten here, but for messages already posted, the backups, and the hash for 7 "
    "days. If you play again, it is as a new player."
)


class StandingsPresenter(Presenter):
    @answers
    async def balance(self, reply: Reply, member: discord.User | discord.Member) -> None:
        lang, person = reply.lang, purse_holder(member, reply.lang)
        held = await self.database.read(purses.holdings, reply.server, person.user)
        stacks = [
            lang.say("Stack in {channel}: **{stack}**", channel=f"<#{channel}>", stack=stack)
            for channel, stack in held.stacks.items()
        ]
        if len(stacks) > _STACKS_LISTED:
            tables, total = len(stacks), sum(held.stacks.values())
            stacks = [
                lang.plural(
                    "Stack at {n} table: **{total}**",
                    "Stacks at {n} tables: **{total}**",
                    tables,
                    total=total,
                )
            ]
        if person.user == reply.user:
            purse = lang.say("Your purse: **{purse}**", purse=held.purse)
        else:
            name = escape(await self.name_of(reply, person))
            purse = lang.say("{player}'s purse: **{purse}**", player=name, purse=held.purse)
        rail = lang.say("Staked from the rail: **{n}**", n=sum(held.rail.values()))
        debt = debt_note(held.purse, lang)
        await reply.private(lines(purse, debt, *stacks, rail if held.rail else None))

    @answers
    async def daily(self, reply: Reply) -> None:
        view = panel([play_button(reply.lang), puzzle_button(reply.lang)])
        try:
            paid = await self.database.write(purses.claim_daily, reply.request, self.manager.now())
        except Refused as refused:
            await reply.fleeting(Message(explain(refused, reply.lang), view=view))
            return
        receipt = reply.lang.plural(
            "**+{n}** counter. Your purse: **{purse}**. The next allowance is due {when}.",
            "**+{n}** counters. Your purse: **{purse}**. The next allowance is due {when}.",
            paid.amount,
            purse=paid.purse,
            when=relative(paid.next_due),
        )
        await reply.fleeting(Message(lines(receipt, debt_note(paid.purse, reply.lang)), view=view))

    @answers
    async def leaderboard(
        self, reply: Reply, board: Board | None, period: Period | None, season: int | None
    ) -> None:
        note, lang = None, await self.public_language(reply)
        if season and period not in (None, Period.SEASON):
            raise Declined(reply.lang.say("Give a `season` or a `period`, but not both."))
        if board is Board.PUZZLE:
            if season or period is Period.SEASON:
                note = lang.say("*The puzzle has no seasons: these are the streaks as they stand.*")
        elif (period or season) and board and not board.has_period:
            note = lang.say("*This board has no period: this is how it stands now.*")
        message = await self._board(reply, lang, board, period or Period.SEASON, 0, season, note)
        await reply.publish(message)

    @answers
    async def turn_board(
        self, reply: Reply, board: Board, period: Period, page: int = 0, season: int | None = None
    ) -> None:
        lang = reply.lang if reply.clicked_private else await self.public_language(reply)
        await reply.replace(await self._board(reply, lang, board, period, page, season))

    @answers
    async def todays_puzzle_board(self, reply: Reply) -> None:
        await reply.private(
            await self._board(reply, reply.lang, Board.PUZZLE, Period.TODAY, 0, None)
        )

    @answers
    async def stats(self, reply: Reply, member: discord.User | discord.Member) -> None:
        lang, person = reply.lang, purse_holder(member, reply.lang)
        name = await self.name_of(reply, person)
        found = await self.database.read(stats.of_user, reply.server, person.user)
        now = self.manager.now()
        solved = await self.database.read(puzzles.record, reply.server, person.user, now)
        season = await self.database.read(boards.running_season, reply.server, now, person.user)
        if not (found or solved):
            raise Declined(
                lang.say(
                    "{player} has no settled rounds here yet. Ask again after one.",
                    player=escape(name),
                )
            )
        pictures = reply.interaction.app_permissions.attach_files
        lang = await self.public_language(reply)
        draw = partial(stats_message, found, season, name, lang, puzzles=solved)
        await reply.publish(await draw(pictures=pictures))
        if pictures and not reply.answered:  # Discord can refuse uploads that permissions allow
            await reply.publish(await draw(pictures=False))

    @answers_anywhere
    async def ask_to_forget(self, reply: Reply) -> None:
        await self.database.read(erasing.require_free, reply.request)
        confirm = button(reply.lang.say("Confirm"), ids.ConfirmForget(), Style.danger)
        text = lines(reply.lang.say(FORGETTING), await self._ban_stays(reply))
        await reply.private(Message(text, view=panel([confirm])))

    @answers_anywhere
    async def forget(self, reply: Reply) -> None:
        await self.housekeeping.forget(reply.request)
        await reply.replace(lines(reply.lang.say(FORGOTTEN), await self._ban_stays(reply)))

    async def _ban_stays(self, reply: Reply) -> str | None:
        end = await self.database.read(bans.until, reply.server, reply.user, self.manager.now())
        if end is None:
            return None
        return reply.lang.say(
            "Your ban stays until {until}, kept by a keyed hash of your id.",
            until=timestamp(end, "f"),
        )

    async def _board(
        self,
        reply: Reply,
        lang: Language,
        board: Board | None,
        period: Period,
        number: int,
        season: int | None,
        note: str | None = None,
    ) -> Message:
        page = await self.database.read(
            boards.page, reply.server, self.manager.now(), board, period, number, reply.user, season
        )
        viewer = await self.name_of(reply, reply.request.person)
        return board_message(page, viewer, lang, note)
