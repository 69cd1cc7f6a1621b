"""Buttons, menus and forms: an id in, and out the same call that the slash command makes."""

from collections.abc import Awaitable
from typing import Any

from discord import InteractionType
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing import ids
from bot.drawing.controls import Interaction
from bot.drawing.gathering import ids as gathering_ids
from bot.drawing.puzzle import ids as puzzle_ids
from bot.models.periods import Period


class Taps(commands.Cog):
    def __init__(self, presenters: Presenters) -> None:
        self.presenters = presenters

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            id_ = _read(interaction.data)
            answer = (
                self._at_table(interaction, id_)
                or self._on_record(interaction, id_)
                or self._at_night(interaction, id_)
                or self._in_puzzle(interaction, id_)
                or self._gathering(interaction, id_)
                or self._elsewhere(interaction, id_)
            )
            await (answer or self.presenters.play.unknown(interaction))
            await self.presenters.calls.note_tap(interaction)

    def _at_table(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        play = self.presenters.play
        match id_:
            case ids.Rule() | ids.ChooseLanguage() if move := ids.move_for(id_):
                return play.choose_rule(interaction, move, id_.drawn_for)
            case ids.InGame() if move := ids.move_for(id_):
                return play.submit(interaction, move, id_.drawn_for)
            case ids.OpenBetForm():
                return play.bet_form(interaction, id_)
            case ids.BetForm(amount=str(typed)):
                return play.bet(interaction, typed, id_.drawn_for)
            case ids.More():
                return play.more(interaction, id_.drawn_for)
            case ids.AskToEnd():
                return play.ask_to_end(interaction, id_.drawn_for)
            case ids.MoreRules():
                return play.more_rules(interaction, id_.drawn_for)
            case ids.Play():
                return play.play(interaction)
            case ids.PlayAgain():
                variant = "gaming-house" if id_.how == "side-bets" else None
                return play.play_again(interaction, id_.game, variant, at_once=id_.how != "wait")
            case ids.Rules():
                return play.rules(interaction)
            case ids.Odds():
                return play.odds(interaction)
        return None

    def _on_record(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        moderating = self.presenters.moderating
        match id_:
            case ids.RoundPage():
                return moderating.round(interaction, id_.number, id_.page)
            case ids.CheckDice():
                return moderating.check_dice(interaction, id_.number)
            case ids.OpenDisputeForm():
                return moderating.dispute_form(interaction, id_.number)
            case ids.DisputeForm(reason=str(reason)):
                return moderating.dispute(interaction, id_.number, reason)
            case ids.Uphold():
                return moderating.uphold(interaction, id_.dispute)
            case ids.Dismiss():
                return moderating.dismiss(interaction, id_.dispute)
            case ids.AskWhy():
                return moderating.dismiss_form(interaction, id_.dispute)
            case ids.DismissForm(reason=str(reason)):
                return moderating.dismiss(interaction, id_.dispute, reason)
            case ids.CloseAsUpheld():
                return moderating.close_as_upheld(interaction, id_.dispute)
            case ids.ReadDispute():
                return moderating.read_dispute(interaction, id_.dispute)
            case ids.ConfirmVoid():
                return moderating.confirm_void(interaction, id_.preview)
            case ids.LogPage():
                return moderating.log(interaction, id_.user or None, id_.page)
        return None

    def _at_night(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        nights = self.presenters.nights
        match id_:
            case ids.JoinNight():
                return nights.join(interaction, id_.night)
            case ids.EveryWeek():
                return nights.join_every_week(interaction, id_.night)
            case ids.LeaveNight():
                return nights.leave(interaction, id_.night)
            case ids.BeginNight():
                return nights.begin(interaction, id_.night)
            case ids.MyTable():
                return nights.my_table(interaction, id_.night)
        return None

    def _in_puzzle(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        puzzles = self.presenters.puzzles
        match id_:
            case puzzle_ids.OpenPuzzle():
                return puzzles.open(interaction, public=id_.public)
            case puzzle_ids.TurnToPuzzle():
                return puzzles.turn_to(interaction, id_)
            case puzzle_ids.CallInPuzzle():
                return puzzles.call(interaction, id_)
            case puzzle_ids.StartAgain():
                return puzzles.start_again(interaction, id_)
            case puzzle_ids.AskForAnswer():
                return puzzles.ask_for_answer(interaction, id_)
            case puzzle_ids.ShowAnswer():
                return puzzles.show_answer(interaction, id_)
            case puzzle_ids.SharePuzzle():
                return puzzles.share(interaction, id_.day)
            case puzzle_ids.TodaysBoard():
                return self.presenters.standings.todays_puzzle_board(interaction)
            case puzzle_ids.NewPractice() | puzzle_ids.Practice():
                return puzzles.practise(interaction, id_)
            case puzzle_ids.OpenLessons():
                return puzzles.learn(interaction, public=id_.public)
            case puzzle_ids.Lesson():
                return puzzles.lesson(interaction, id_)
        return None

    def _gathering(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        calls, home = self.presenters.calls, self.presenters.home
        match id_:
            case gathering_ids.CallMe():
                return calls.turn_on(interaction)
            case gathering_ids.NotInThisChannel():
                return calls.turn_off_here(interaction)
            case gathering_ids.CallTime():
                return calls.choose_time(interaction, around_now=id_.when == "now")
            case gathering_ids.AnswerCall():
                return self.presenters.play.answer_call(interaction, id_.game)
            case gathering_ids.StopCallingMe():
                return calls.turn_off(interaction)
            case gathering_ids.CallPlayers():
                return calls.call_players(interaction, id_.drawn_for)
            case gathering_ids.StillHere():
                return self.presenters.play.still_here(interaction, id_.drawn_for)
            case gathering_ids.PlayComputers():
                return calls.play_computers(interaction, id_.game)
            case gathering_ids.Standings():
                return home.standings(interaction, id_.on)
            case gathering_ids.ClaimDaily():
                return home.claim_daily(interaction, id_.on)
        return None

    def _elsewhere(self, interaction: Interaction, id_: ids.Id | None) -> Awaitable[None] | None:
        standings = self.presenters.standings
        match id_:
            case ids.BoardPage():
                return standings.turn_board(
                    interaction, id_.board, id_.period, id_.page, id_.season
                )
            case ids.ChooseBoard() | ids.ChoosePeriod() if id_.board and id_.period:
                return standings.turn_board(interaction, id_.board, id_.period)
            case ids.ChoosePastBoard() if id_.board:
                return standings.turn_board(interaction, id_.board, Period.SEASON, 0, id_.season)
            case ids.ConfirmForget():
                return standings.forget(interaction)
            case ids.ConfirmSeason():
                return self.presenters.setup.new_season(interaction, id_.ending)
        return None


def _read(data: Any) -> ids.Id | None:
    typed = [
        field["value"]
        for holder in data.get("components", [])
        for field in holder.get("components") or [holder["component"]]
    ]
    return ids.read(data["custom_id"], [*data.get("values", []), *typed])
