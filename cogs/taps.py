"""Buttons, menus and forms: an id in, and out the same call that the slash command makes."""

from collections.abc import Awaitable

import discord
from discord.ext import commands

from bot.answering import Presenters
from bot.answering.amounts import read_amount
from bot.drawing import controls
from bot.drawing.controls import Interaction
from bot.game import moves
from bot.game.moves import Move, NamedStake
from bot.game.table import Team
from bot.manager import DrawnFor
from bot.store.boards import Board
from bot.store.periods import Period


class Taps(commands.Cog):
    def __init__(self, presenters: Presenters) -> None:
        self.presenters = presenters

    @commands.Cog.listener()
    async def on_control(self, interaction: Interaction) -> None:
        parts = controls.read(interaction)
        answer = self._at_table(interaction, parts) or self._elsewhere(interaction, parts)
        await (answer or self.presenters.play.unknown(interaction))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        # discord.py has no dynamic forms, and one that it kept would die with the process.
        if interaction.type is discord.InteractionType.modal_submit:
            await self.on_control(interaction)

    def _at_table(self, interaction: Interaction, parts: list[str]) -> Awaitable[None] | None:
        play = self.presenters.play
        match parts:
            case ["rules"]:
                return play.rules(interaction)
            case ["odds"]:
                return play.odds(interaction)
            case ["again", game]:
                return play.start_again(interaction, int(game))
            case ["more", game]:
                return play.more(interaction, DrawnFor(int(game)))
            case ["bet-form", game, wait]:
                return play.bet_form(interaction, DrawnFor(int(game), int(wait)))
            case ["bet-typed", game, wait, typed]:
                return play.bet(interaction, typed, DrawnFor(int(game), int(wait)))
            case [action, game, *rest] if move := _move_at_any_time([action, *rest]):
                return play.submit(interaction, move, DrawnFor(int(game)))
            case [action, game, wait, *rest] if move := _move_in_turn([action, *rest]):
                return play.submit(interaction, move, DrawnFor(int(game), int(wait)))
        return None

    def _elsewhere(self, interaction: Interaction, parts: list[str]) -> Awaitable[None] | None:
        moderating, standings = self.presenters.moderating, self.presenters.standings
        match parts:
            case ["round", number, page]:
                return moderating.round(interaction, int(number), int(page))
            case ["dispute-form", number]:
                return moderating.dispute_form(interaction, int(number))
            case ["dispute", number, reason]:
                return moderating.dispute(interaction, int(number), reason)
            case ["uphold", dispute]:
                return moderating.uphold(interaction, int(dispute))
            case ["dismiss", dispute]:
                return moderating.dismiss(interaction, int(dispute))
            case ["void", preview]:
                return moderating.confirm_void(interaction, int(preview))
            case ["log", user, page]:
                return moderating.log(interaction, int(user) or None, int(page))
            case ["board", board, period, page]:
                return standings.turn_board(interaction, Board(board), Period(period), int(page))
            case ["board-by", period, board] | ["board-period", board, period]:
                return standings.turn_board(interaction, Board(board), Period(period))
            case ["forget"]:
                return standings.forget(interaction)
            case ["season", ending]:
                return self.presenters.setup.new_season(interaction, int(ending))
        return None


def _move_at_any_time(parts: list[str]) -> Move | None:
    match parts:
        case ["join"]:
            return moves.Join()
        case ["join", team]:
            return moves.Join(Team(team))
        case ["leave"]:
            return moves.Leave()
        case ["end"]:
            return moves.End()
        case ["bench", player]:
            return moves.Bench(int(player))
    return None


def _move_in_turn(parts: list[str]) -> Move | None:
    match parts:
        case ["begin"]:
            return moves.Begin()
        case ["leave"]:
            return moves.Leave()
        case ["computers", "add"]:
            return moves.AddComputer()
        case ["computers", "fill"]:
            return moves.FillSeats()
        case ["computers", "remove"]:
            return moves.RemoveComputer()
        case ["variant", variant]:
            return moves.ChooseRules(variant=variant)
        case ["main-rule", main]:
            return moves.ChooseRules(main=main)
        case ["stakes", stakes]:
            return moves.ChooseStakes(*(int(amount) or None for amount in stakes.split("/")))
        case ["main", main]:
            return moves.CallMain(int(main))
        case ["vote", vote]:
            return moves.Vote(vote == "accept")
        case ["pass"]:
            return moves.PassBox()
        case ["pass", "to", player]:
            return moves.PassBox(int(player))
        case ["bet", "same" | "ante" as named]:
            return moves.PlaceBet(NamedStake(named))
        case ["bet", amount]:
            return moves.PlaceBet(read_amount(amount))
        case ["roll" | "roll-on" as how]:
            return moves.Roll(until_settled=how == "roll-on")
    return None
