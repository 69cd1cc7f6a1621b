"""`/hazard …`: everything a player does but the moves of a round."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.answering import Presenters
from bot.drawing.controls import Interaction
from bot.drawing.table import options
from bot.game import moves
from bot.game.table.state import Team
from cogs.options import Reason, RoundNumber, Stack, choices, given, languages


class Hazard(commands.GroupCog, name="hazard", description="Play Hazard, the medieval dice game."):
    def __init__(self, presenters: Presenters) -> None:
        self.play = presenters.play
        self.moderating = presenters.moderating
        self.home = presenters.home
        self.calls = presenters.calls
        self.puzzles = presenters.puzzles
        self.standings = presenters.standings

    @app_commands.command()
    @app_commands.choices(
        variant=choices(options.VARIANTS),
        main=choices(options.MAIN_RULES),
        nicks=choices(options.NICKS),
        language=languages(),
    )
    @app_commands.describe(
        variant="The kind of game; gaming-house has side bets. Default: the server's.",
        main="How each round's main is set. Default: whoever has the dice picks it.",
        nicks="With eleven, a first throw of 11 also wins on a main of 5 or 9. Default: classic.",
        stack="Counters that each player brings. Default: the server's stack.",
        fixed_bet="Everyone is in for this much, every round.",
        max_bet="The most that anyone may bet in a round.",
        rounds="End after this many rounds; 0 plays until stopped.",
        target="End when a player or team has this many counters.",
        minutes="End after this many minutes.",
        computers="Computer players to seat.",
        language="The language of the table's public messages. Default: the server's, or else "
        "yours.",
    )
    async def start(
        self,
        interaction: Interaction,
        variant: str | None = None,
        main: str | None = None,
        nicks: str | None = None,
        stack: Stack | None = None,
        fixed_bet: Range[int, 1, 1_000_000] | None = None,
        max_bet: Range[int, 1, 1_000_000] | None = None,
        rounds: Range[int, 0, 1_000] | None = None,
        target: Range[int, 1] | None = None,
        minutes: Range[int, 1, 1_440] | None = None,
        computers: Range[int, 0, 7] = 0,
        language: str | None = None,
    ) -> None:
        """Open a table in this channel."""
        rules = given(variant=variant, main=main, nicks=nicks, language=language)
        stakes = given(stack=stack, fixed_bet=fixed_bet, max_bet=max_bet)
        finish = given(rounds=rounds, target=target, minutes=minutes)
        await self.play.start(interaction, rules | stakes | finish, computers)

    @app_commands.command()
    @app_commands.describe(team="Your side, in a game of teams.")
    async def join(
        self, interaction: Interaction, team: Literal["red", "blue"] | None = None
    ) -> None:
        """Take a seat at this channel's table."""
        await self.play.submit(interaction, moves.Join(Team(team) if team else None))

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        """Give up your seat, and take your stack back to your purse."""
        await self.play.submit(interaction, moves.Leave())

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        """Begin the game (host)."""
        await self.play.submit(interaction, moves.Begin())

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """End the game (host). A round with dice thrown is played out first."""
        await self.play.submit(interaction, moves.End())

    @app_commands.command()
    @app_commands.describe(accept="True to accept the main, false to reject it.")
    async def vote(self, interaction: Interaction, accept: bool) -> None:
        """Vote on the main, at a royal table."""
        await self.play.submit(interaction, moves.Vote(accept))

    @app_commands.command(name="pass")
    @app_commands.describe(to="A teammate to throw in your place.")
    async def pass_box(self, interaction: Interaction, to: discord.User | None = None) -> None:
        """Pass the dice, or hand them to a teammate."""
        if to is None:
            await self.play.submit(interaction, moves.PassBox())
        else:
            await self.play.submit_about(interaction, moves.PassBox, to)

    @app_commands.command()
    @app_commands.describe(player="Who sits out.")
    async def bench(self, interaction: Interaction, player: discord.User) -> None:
        """Sit a player out of the next round's betting (host)."""
        await self.play.submit_about(interaction, moves.Bench, player)

    @app_commands.command()
    async def table(self, interaction: Interaction) -> None:
        """Post the table afresh, with live buttons."""
        await self.play.table(interaction)

    @app_commands.command(name="home")
    async def show_home(self, interaction: Interaction) -> None:
        """Buttons for everything. From a moderator, it is posted for everyone."""
        await self.home.show(interaction)

    @app_commands.command(name="call-me")
    @app_commands.describe(on="True to be pinged for this channel; false to stop in every channel.")
    async def call_me(self, interaction: Interaction, on: bool) -> None:
        """Be pinged when a game here needs players."""
        await (self.calls.turn_on if on else self.calls.turn_off)(interaction)

    @app_commands.command()
    async def learn(self, interaction: Interaction) -> None:
        """Learn to play in a minute, by yourself."""
        await self.puzzles.learn(interaction)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        """How to play, under this table's options."""
        await self.play.rules(interaction)

    @app_commands.command()
    @app_commands.describe(main="One main, with the odds for each chance.")
    async def odds(self, interaction: Interaction, main: Range[int, 5, 9] | None = None) -> None:
        """The exact odds for whoever has the dice."""
        await self.play.odds(interaction, main)

    @app_commands.command(name="round")
    @app_commands.describe(number="The number on the round's messages.")
    async def show_round(self, interaction: Interaction, number: RoundNumber) -> None:
        """A round's record: throws, bets, payments, seal, secret and voids."""
        await self.moderating.round(interaction, number)

    @app_commands.command()
    @app_commands.rename(number="round")
    @app_commands.describe(
        reason="What went wrong. Only you, the moderators and their log channel see this.",
        number="Default: this channel's latest round with a throw.",
    )
    async def dispute(
        self, interaction: Interaction, reason: Reason, number: RoundNumber | None = None
    ) -> None:
        """Ask the moderators to look at a round that you played."""
        await self.moderating.dispute(interaction, number, reason)

    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        """Erase yourself from this server's Hazard records."""
        await self.standings.ask_to_forget(interaction)
