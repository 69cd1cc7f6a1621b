"""Everything that it takes to draw a channel's table messages."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.game.events import RoundClosed
from bot.game.night.state import Night
from bot.game.standings.scoring import Shortfall
from bot.game.table.state import NOBODY, PlayerId, Table
from bot.models.news import NewLeader, News, PointsLeader, Ruling
from bot.models.people import People
from bot.models.table_messages import MessageKind, TableMessages
from bot.models.tips import Tip, tips_for
from bot.store import calls, ledger, players
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Entry
from bot.store.night import nights
from bot.store.standings import points, stats
from bot.store.standings.points import Score
from bot.store.table import channels, games, rounds, tips
from bot.store.table.games import Game


@dataclass(frozen=True, slots=True)
class TableContext:
    server: int
    channel: int
    messages: TableMessages
    tables: dict[int, Table]  # by game: the latest, and any that a message tells of
    people: People
    rulings: dict[int, Entry]
    histories: dict[int, dict[PlayerId, list[int]]]  # of the stacks, for each result
    news: Sequence[News] = ()  # of the change that made this context
    purses: dict[PlayerId, int] = field(default_factory=dict)  # of those in a result
    scores: dict[int, dict[PlayerId, Score]] = field(default_factory=dict)  # for each result
    nights: dict[int, Night] = field(default_factory=dict)  # for each result at a night
    shortfalls: dict[int, Shortfall | None] = field(default_factory=dict)  # if it scored nothing
    house_takes: dict[int, int] = field(default_factory=dict)  # for each result
    tips: Sequence[Tip] = ()  # that are new to someone whose move it is
    calling: calls.Offer | None = None  # what the latest table offers, if it is a lobby

    def __str__(self) -> str:
        return f"server={self.server} channel={self.channel} game={self.messages.game}"

    @property
    def table(self) -> Table:
        return self.tables[self.messages.game]

    def player(self, user: int) -> PlayerId:
        return next((player for player, who in self.people.items() if who.user == user), NOBODY)


def running(db: Connection, channel: int) -> TableContext | None:
    messages = channels.load(db, channel)
    if messages is None or (game := games.load(db, messages.game)).table.is_over:
        return None
    return gather(db, game, messages)


def gather(
    db: Connection, game: Game, messages: TableMessages, news: Sequence[News] = ()
) -> TableContext:
    tables, rulings, histories, at_night = {messages.game: game.table}, {}, {}, {}
    named: list[PlayerId] = []
    for spec in messages.specs:
        if spec.game not in tables:
            tables[spec.game] = games.load(db, spec.game).table
        if spec.kind is MessageKind.RESULT:
            histories[spec.game] = stats.stack_history(db, tables[spec.game])
            heat_info = tables[spec.game].heat_info
            if heat_info and (night := nights.load(db, game.server, heat_info.night)):
                at_night[spec.game] = night
        for item in spec.news:
            if isinstance(item, Ruling) and (entry := modlog.find(db, game.server, item.entry)):
                rulings[entry.id] = entry
                named += entry.players
            elif isinstance(item, NewLeader | PointsLeader):
                named.append(item.player)
            elif isinstance(item, RoundClosed):
                named += (bet.player for bet in item.round.side_bets)
    for table in tables.values():
        named += (seat.player for seat in table.seats)
        named += (bet.player for bet in table.round.side_bets) if table.round else ()
        named += (*table.rematch.invited, *table.rematch.score) if table.rematch else ()
    people = players.people(db, named)
    paid = {seat.player for over in histories for seat in tables[over].seats} & people.keys()
    purses = {player: ledger.purse(db, game.server, player) or 0 for player in paid}
    scores = {over: points.of_game(db, game.server, over) for over in histories}
    unscored = (Game(game.server, game.channel, tables[g]) for g in scores if not scores[g])
    shortfalls = {each.table.game: points.lacking(db, each) for each in unscored}
    return TableContext(
        game.server,
        game.channel,
        messages,
        tables,
        people,
        rulings,
        histories,
        news,
        purses,
        scores,
        at_night,
        shortfalls,
        house_takes={over: rounds.house_take(db, over) for over in histories},
        tips=tips.unseen(db, tips_for(game.table)),
        calling=calls.offer(db, game.server, game.table),
    )
