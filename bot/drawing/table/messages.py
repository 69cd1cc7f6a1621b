"""One of a table's messages: a lobby, a round in play, what it leaves behind, or a result."""

from collections.abc import Sequence
from dataclasses import replace

from discord import Embed

from bot.drawing import ids, pillow
from bot.drawing.charts import stacks_chart
from bot.drawing.controls import button, panel
from bot.drawing.dice import Faces
from bot.drawing.gathering.calls import alone_buttons, calling_buttons
from bot.drawing.message import Message
from bot.drawing.moderation.notices import corrected_line, ruling_embed
from bot.drawing.night.card import every_week_button
from bot.drawing.night.heat import gathering_embed, has_final_ahead
from bot.drawing.table.buttons import Rows, gathering_rows, lobby_rows, rematch_rows, round_rows
from bot.drawing.table.lobby import heading_embed, lobby_embed
from bot.drawing.table.result import chart_lines, heat_result_embed, result_embed
from bot.drawing.table.round_in_play import round_embed
from bot.drawing.table.settlement import is_void, settlement_embed
from bot.drawing.text import Names, lines, link_to
from bot.game.events import RoundClosed, TableOpened
from bot.game.night.heats import yet_to_come
from bot.game.table.clocks import MISSES_TO_STAND_UP
from bot.game.table.rematches import still_to_come
from bot.game.table.state import HeatInfo, Lobby, Over, PlayerId
from bot.i18n.catalogues import language
from bot.i18n.language import Language, phrase
from bot.manager import TableContext
from bot.models.news import Corrected, Ping, Redrawn, Ruling
from bot.models.table_messages import MessageKind, TableSpec
from bot.threads import on_own_thread

_chart = on_own_thread(stacks_chart)

_LONGEST_NAME = 16  # in a round, so that a seat keeps to about a line of a phone
_MOST_RULINGS = 2  # of the longest, beside the largest result, within Discord's 6,000 characters
_LAST_MISS = phrase("⚠️ One more missed turn costs {player} their seat.")


def language_of(context: TableContext, spec: TableSpec) -> Language:
    return language(context.tables[spec.game].options.language)


async def draw(
    context: TableContext, spec: TableSpec, epoch: float, pictures: bool, faces: Faces | None = None
) -> Message:
    """`epoch` turns the table's times into the wall clock's."""
    builder = _Builder(
        context,
        spec,
        Names(context.people, language_of(context, spec)),
        pictures,
        epoch,
        faces or {},
    )
    if spec.kind is MessageKind.PING:
        return builder.ping()
    builder.add_news()
    phase = builder.table.phase
    if spec.kind in (MessageKind.RECORD, MessageKind.AMENDED):
        return builder.message()
    if isinstance(phase, Over):
        await builder.add_result(phase)
    elif isinstance(phase, Lobby) and builder.table.heat_info:
        builder.add_gathering(builder.table.heat_info)
    elif isinstance(phase, Lobby):
        builder.add_lobby()
    else:
        builder.add_round()
    return builder.message()


class _Builder:
    """A message in the making."""

    def __init__(
        self,
        context: TableContext,
        spec: TableSpec,
        names: Names,
        pictures: bool,
        epoch: float,
        faces: Faces,
    ) -> None:
        self.context, self.spec, self.names = context, spec, names
        self.pictures, self.epoch, self.faces = pictures, epoch, faces
        self.short_names = replace(names, longest=_LONGEST_NAME)
        self.table, self.lang = context.tables[spec.game], names.lang
        self.content: str | None = None
        self.mentions: list[int] = []
        self.embeds: list[Embed] = []
        self.rows: Rows = []
        self.files: dict[str, bytes] = {}

    def message(self) -> Message:
        # Anyone can ask for the table again, so that must not be a way to ping people.
        notifies, view = not self.spec.tells(Redrawn), panel(*self.rows)
        return Message(
            self.content, self.embeds, view, self.files, self.mentions, notifies, self.epoch
        )

    def ping(self) -> Message:
        players = [p for item in self.spec.news if isinstance(item, Ping) for p in item.players]
        context = self.context
        link = link_to(context.server, context.channel, context.messages.live_message)
        text = self.lang.say(
            "{people}, it is your turn: [go to the table]({link}).",
            people=self._mentions(players),
            link=link,
        )
        warnings = (
            self.lang.say(_LAST_MISS, player=self.names.bold(seat.player))
            for seat in self.table.seated
            if seat.player in players and seat.misses + 1 == MISSES_TO_STAND_UP
        )
        return Message(lines(text, *warnings), mentions=self._users(players))

    def add_news(self) -> None:
        """What stays on the message for good."""
        news, say = self.spec.news, self.lang.say
        entries = [self.context.rulings.get(i.entry) for i in news if isinstance(i, Ruling)]
        self.embeds += [ruling_embed(e, self.names) for e in entries[-_MOST_RULINGS:] if e]
        for new in (item.by for item in news if isinstance(item, Corrected)):
            link = link_to(self.context.server, self.context.channel, new) if new else None
            self.content = corrected_line(link, self.lang)
        if self.spec.kind is MessageKind.RECORD and self.spec.tells(TableOpened):
            self.embeds.append(heading_embed(self.table, news, self.names))
            self.rows = [[button(say("How to play"), ids.Rules())]]
        for closed in [item for item in news if isinstance(item, RoundClosed)][-1:]:
            embed = settlement_embed(self.table, closed, news, self.short_names, self.faces)
            self.embeds.append(embed)
            if not closed.cause:
                number = closed.round.number
                dispute = button(say("Dispute"), ids.OpenDisputeForm(number))
                check = button(say("Check the dice"), ids.CheckDice(number))
                self.rows = [[check] if is_void(closed.round) else [check, dispute]]

    def add_lobby(self) -> None:
        self.embeds.append(lobby_embed(self.table, self.names, self.epoch, self.pictures))
        self.rows = lobby_rows(self.table, self.lang)
        self.rows[-1] += calling_buttons(self.table, self.context.calling, self.lang)
        if invited := still_to_come(self.table):
            self._call(phrase("{people}: another game? Press **Join**."), invited)

    def add_gathering(self, heat_info: HeatInfo) -> None:
        self.embeds.append(gathering_embed(self.table, heat_info, self.names, self.epoch))
        self.rows = gathering_rows(self.table, self.lang)
        self._call(phrase("{people}: this is your table. Press **Here**."), yet_to_come(self.table))

    def add_round(self) -> None:
        phase = self.table.in_round()
        news, tips = self.spec.news, self.context.tips
        self.embeds.append(
            round_embed(self.table, phase, news, self.short_names, self.epoch, self.faces, tips)
        )
        self.rows = round_rows(self.table, phase, self.names)

    async def add_result(self, over: Over) -> None:
        take = self.context.house_takes.get(self.table.game, 0)
        if night := self.context.nights.get(self.table.game):
            embed = heat_result_embed(self.table, over, night, take, self.names)
            if night.plan.weekly and has_final_ahead(night, self.table):
                self.rows = [[every_week_button(night.number, self.lang)]]
        else:
            purses, scores = self.context.purses, self.context.scores.get(self.table.game, {})
            news, shortfall = self.spec.news, self.context.shortfalls.get(self.table.game)
            embed = result_embed(
                self.table, over, news, purses, scores, shortfall, take, self.names
            )
            self.rows = [
                alone_buttons(self.table, over, self.lang),
                *rematch_rows(self.table, self.lang),
            ]
        if self.spec.tells(Ruling):
            embed.title = self.lang.say("Corrected standings")
        self.embeds.append(embed)
        history = self.context.histories.get(self.table.game, {})
        dice = night.heat_at(self.table.game).dice if night else None
        charted = self.pictures and not pillow.fault()
        if charted and (stacks := chart_lines(self.table, history, self.names, dice)):
            self.files["stacks.png"] = await _chart(stacks, self.lang)
            embed.set_image(url="attachment://stacks.png")

    def _call(self, words: str, players: Sequence[PlayerId]) -> None:
        self.content = self.lang.say(words, people=self._mentions(players))
        self.mentions = self._users(players)

    def _users(self, players: Sequence[PlayerId]) -> list[int]:
        return [
            self.context.people[player].user for player in players if player in self.context.people
        ]

    def _mentions(self, players: Sequence[PlayerId]) -> str:
        return self.lang.all_of(f"<@{user}>" for user in self._users(players))
