"""Writing down what a night's rules have decided, with the messages and prizes that follow."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.game.night import bracket, entries, schedule
from bot.game.night.events import (
    CalledOff,
    Crowned,
    Decided,
    EntrantsCalled,
    Rescored,
    TimeMoved,
)
from bot.game.night.scoring import scores
from bot.game.night.state import Night, Off, Plan, State
from bot.game.table.state import Parting, PlayerId, Table
from bot.manager.night import notices
from bot.manager.outbox import OutboxWriter
from bot.models.jobs import MoveRole, TellOpener
from bot.models.news import PointsLeader
from bot.models.night_messages import (
    Bracket,
    Card,
    HeatLine,
    Moved,
    Notice,
    Reminder,
    Summons,
    Topic,
    key_of,
)
from bot.models.periods import a_week_on
from bot.store import outbox, players, servers
from bot.store.file import Connection
from bot.store.night import nights, role_holders
from bot.store.standings import boards, points, titles
from bot.store.standings.boards import Board
from bot.store.table import games

PINGS_TO_A_MESSAGE = 80


class NightStatus(NamedTuple):
    """A night as a transaction left it."""

    night: Night
    is_shown: bool  # whatever it waits for, people can see that it does


@dataclass(frozen=True, slots=True)
class NightWriter:
    db: Connection
    server: int
    now: float
    random: Random
    outbox: OutboxWriter
    changed: dict[int, Night]  # by number

    def load(self, number: int) -> Night:
        night = nights.load(self.db, self.server, number)
        assert night is not None
        return night

    def open(self, channel: int, plan: Plan, last: Night | None = None) -> Night:
        """`last` is the one before it in its series."""
        night = Night(nights.next_number(self.db, self.server), channel, plan)
        night = schedule.opened(schedule.following(last, night) if last else night, self.now)
        nights.save(self.db, self.server, night)
        self.show(night)
        return night

    def follow(self, table: Table) -> None:
        """Someone may have left one of a night's tables, or its result may have changed."""
        assert table.heat_info
        before = self.load(table.heat_info.night)
        night = entries.bar(before, [s.player for s in table.seats if s.parting is Parting.KICKED])
        if table.is_over:
            decided = bracket.record(night, table, self.random)
        else:
            decided = Decided(bracket.withdraw(night, bracket.gone_from(night, table)))
        if decided.night != before:
            self.enact(decided)
        elif night.is_live and self.now > (night.active_at or 0) + 60:
            self._store(night)

    def save(self, night: Night) -> None:
        """Write down a change that needs no telling, and draw it."""
        self._store(night)
        if night.takes_entrants:
            self._redraw_card(night)
        self.outbox.update(key_of(night.number, "bracket"), Bracket(night.number))
        self.changed[night.number] = night

    def enact(self, decided: Decided, entry: int | None = None) -> None:
        """Save a night, and tell what has happened. `entry` is the log's, for a moderator's act."""
        night, event = decided
        if night.champion:
            night = self._with_latest_results(night)
        if event:
            notices.drop_outdated(self.outbox, night)
            self._redraw_card(night)
        self.save(night)
        match event:
            case TimeMoved():
                self.ping(night, Moved, night.entrants)
            case EntrantsCalled() if night.entrants:
                self.ping(night, Summons, night.entrants)
            case Crowned():
                self._mark_ended(night)
                self._reward(night, was=None)
                self._open_next(night)
            case Rescored(was):
                self._reward(night, was)
            case CalledOff(still_in):
                self._mark_ended(night)
                for batch in _in_messages(still_in if night.off is Off.CANCELLED else ()):
                    notice = Notice(night.number, Topic.CALLED_OFF, entry=entry, pings=batch)
                    self.announce(night, notice)
                    entry = None  # the reason is given once
                self._open_next(night)

    def show(self, night: Night) -> None:
        """Draw a night's card or bracket afresh, and post it if it has none."""
        self.outbox.want(night.channel, *_main_message(night))
        self.changed[night.number] = night

    def redraw(self, night: Night) -> None:
        """Like `show`, but leave one alone that we have given up posting."""
        self.outbox.update(*_main_message(night))
        self.changed[night.number] = night

    def ping(
        self, night: Night, kind: type[Summons | Reminder | Moved], players: Sequence[PlayerId]
    ) -> None:
        """Say something of a night's time, in as many messages as its pings take."""
        for part, batch in enumerate(_in_messages(players)):
            key = key_of(night.number, "call", kind.__name__, night.wait_id, part)
            self.outbox.want(night.channel, key, kind(night.number, batch))

    def post_line(self, night: Night, heat_index: int, tries: int = 0) -> None:
        key = key_of(night.number, "heat", len(night.stages), heat_index, tries)
        self.outbox.want(night.channel, key, HeatLine(night.number, heat_index, tries))

    def announce(self, night: Night, notice: Notice) -> None:
        if night.off is Off.CHANNEL_LOST:
            self.tell_elsewhere(night, notice)
        else:
            self._post(night.channel, notice)

    def tell_elsewhere(self, night: Night, notice: Notice, tried: int | None = None) -> None:
        """Send a notice to the log channel or, failing that, to the night's opener."""
        notice = replace(notice, pings=())
        log_channel = servers.settings(self.db, self.server).log_channel
        if log_channel and log_channel not in (night.channel, tried):
            self._post(log_channel, notice)
        else:
            self.outbox.add_job(key_of(night.number, "tell", notice.topic), TellOpener(notice))

    def move_role(self, night: int, role: int, player: PlayerId, *, give: bool) -> None:
        if person := players.people(self.db, [player]).get(player):
            # Under this key it replaces an earlier move, whose retry would otherwise undo it.
            key = f"role:{role}:{person.user}"
            self.outbox.add_job(key, MoveRole(night, role, person.user, give))

    def status(self, night: Night) -> NightStatus:
        if night.state is State.CALLING:  # each summons has the Ready button
            calls = self.outbox.under(key_of(night.number, "call"))
            waits = any(row.pending and isinstance(row.spec, Summons) for row in calls)
            return NightStatus(night, not waits)
        key, _ = _main_message(night)
        row = outbox.find(self.db, self.server, key)
        return NightStatus(night, not (row and row.pending))

    def _post(self, channel: int, notice: Notice) -> None:
        if notice.is_final:
            self.outbox.post(channel, notice)
        else:
            self.outbox.want(
                channel, key_of(notice.night, "champion", secrets.token_hex(8)), notice
            )

    def _store(self, night: Night) -> None:
        regulars = night.regulars if night.is_live else {}  # the next night has them, if any does
        nights.save(self.db, self.server, replace(night, regulars=regulars, active_at=self.now))

    def _redraw_card(self, night: Night) -> None:
        self.outbox.update(key_of(night.number, "card"), Card(night.number, night.takes_entrants))

    def _with_latest_results(self, night: Night) -> Night:
        """A night that an earlier release scored lacks what today's points are made of."""
        if points.night_is_outdated(self.db, self.server, night.number):
            for game in games.of_night(self.db, self.server, night.number):
                night = bracket.update_result(night, game.table)
        return night

    def _mark_ended(self, night: Night) -> None:
        stamp = servers.stamp(self.db, self.server, self.now)
        nights.mark_ended(self.db, self.server, night.number, stamp)

    def _reward(self, night: Night, was: PlayerId | None) -> None:
        champion = night.champion
        assert champion
        which = self.db, self.server, night.number, nights.ended(self.db, self.server, night.number)
        points.set_night(*which, scores(night))
        leader, next_week = self._new_leader(), notices.correct_champion(self.outbox, night)
        if not was and schedule.series_goes_on(night):
            next_week = nights.next_number(self.db, self.server)
        if champion != was:
            titles.set_night_champion(*which, champion)
            topic = Topic.NEW_CHAMPION if was else Topic.CHAMPION
            notice = Notice(night.number, topic, champion, leader=leader, next_week=next_week)
            self.announce(night, notice)
            if night.plan.role:
                self._pass_role(night, night.plan.role, champion, by_a_void=was is not None)
        elif leader:
            self.announce(night, Notice(night.number, Topic.NEW_LEADER, leader=leader))

    def _new_leader(self) -> PointsLeader | None:
        season = servers.stamp(self.db, self.server, self.now).season
        if boards.lead(self.db, self.server, season, most=1).board is not Board.POINTS:
            return None  # a night changes nobody's winnings
        lead = boards.new_leader(self.db, self.server, season)
        return PointsLeader(lead.players[0], lead.score) if lead else None

    def _pass_role(self, night: Night, role: int, champion: PlayerId, *, by_a_void: bool) -> None:
        holders = role_holders.of_role(self.db, self.server, role)
        if by_a_void and set(holders.values()) - {night.number}:
            return  # it has been won again since
        for holder in holders.keys() - {champion}:
            role_holders.add(self.db, self.server, role, holder, night.number)
            self.move_role(night.number, role, holder, give=False)
        role_holders.add(self.db, self.server, role, champion, night.number)
        self.move_role(night.number, role, champion, give=True)

    def _open_next(self, night: Night) -> None:
        plan = night.plan
        if not (plan.weekly and plan.when and schedule.series_goes_on(night)):
            return
        local, when = a_week_on(plan.weekly, plan.timezone, plan.when, self.now)
        plan = replace(plan, when=when, weekly=local)
        self.open(night.channel, plan, last=night)


def _in_messages(players: Sequence[PlayerId]) -> list[tuple[PlayerId, ...]]:
    """Share pings out among messages. Even with none, there is one message."""
    firsts = range(0, len(players) or 1, PINGS_TO_A_MESSAGE)
    return [tuple(players[first : first + PINGS_TO_A_MESSAGE]) for first in firsts]


def _main_message(night: Night) -> tuple[str, Card | Bracket]:
    if night.stages:
        return key_of(night.number, "bracket"), Bracket(night.number)
    return key_of(night.number, "card"), Card(night.number, night.takes_entrants)
