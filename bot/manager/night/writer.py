"""Writing down what a night's rules have decided, with the errands and prizes that follow."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.game.night import bracket, series
from bot.game.night.scoring import scores
from bot.game.night.state import Night, Plan, State
from bot.game.table.state import PlayerId, Table
from bot.models.jobs import (
    Announce,
    Draw,
    MoveRole,
    OpenThread,
    PostHeat,
    Sheet,
    Summon,
    Task,
    Word,
)
from bot.models.periods import a_week_on
from bot.store import jobs, players, servers
from bot.store.file import Connection
from bot.store.night import nights, role_holders
from bot.store.standings import points, titles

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
    changed: dict[int, Night]  # by number

    def load(self, number: int) -> Night:
        night = nights.load(self.db, self.server, number)
        assert night is not None
        return night

    def open(self, channel: int, plan: Plan, called_off_before: int = 0) -> Night:
        number = nights.next_number(self.db, self.server)
        night = Night(number, channel, plan, called_off_before=called_off_before)
        nights.save(self.db, self.server, night)
        self.owe(night, Draw(Sheet.CARD))
        return night

    def follow(self, table: Table) -> None:
        """Someone may have left one of a night's tables, or its result may have changed."""
        assert table.heat_info
        night = self.load(table.heat_info.night)
        if table.is_over:
            after = bracket.record(night, table.game, bracket.result_of(table), self.random)
        else:
            after = bracket.withdraw(night, bracket.gone_from(night, table))
        if after != night:
            self.save(night, after)

    def save(self, before: Night, night: Night, entry: int | None = None) -> None:
        """`entry` is the log's, if a moderator has called the night off."""
        nights.save(self.db, self.server, night)
        if night.state is not before.state:
            self._drop_errands(night)
        if before.takes_entrants or night.state is not before.state:
            self.owe(night, Draw(Sheet.CARD))
        if night.stages:
            self.owe(night, Draw(Sheet.BRACKET))
        if (before.state, night.state) == (State.OPEN, State.CALLING):
            for first in range(0, len(night.entrants), PINGS_TO_A_MESSAGE):
                self.owe(night, Summon(night.entrants[first : first + PINGS_TO_A_MESSAGE]))
        has_ended = before.is_live and not night.is_live
        if has_ended:
            stamp = servers.stamp(self.db, self.server, self.now)
            nights.mark_ended(self.db, self.server, night.number, stamp)
        if night.champion:
            self._reward(night, night.champion, before.champion)
        elif has_ended:
            self.owe(night, Announce(Word.CALLED_OFF, entry=entry))
        if has_ended and series.goes_on(night):
            self._open_next(night)
        self.changed[night.number] = night

    def owe(self, night: Night, task: Task) -> None:
        jobs.add(self.db, self.server, night, task)
        self.changed[night.number] = night

    def move_role(self, night: Night, role: int, player: PlayerId, *, give: bool) -> None:
        if person := players.people(self.db, [player]).get(player):
            # One that is still being retried would otherwise undo this.
            jobs.drop(self.db, self.server, MoveRole(role, person.user, not give))
            self.owe(night, MoveRole(role, person.user, give))

    def watch(self, night: Night) -> NightStatus:
        tasks = [errand.task for errand in jobs.of_night(self.db, self.server, night)]
        if night.state is State.CALLING:  # each ping has the Ready button
            return NightStatus(night, not any(isinstance(task, Summon) for task in tasks))
        return NightStatus(night, Draw(Sheet.BRACKET if night.stages else Sheet.CARD) not in tasks)

    def _drop_errands(self, night: Night) -> None:
        """Those that made sense only in the state that it has left."""
        for errand in jobs.of_night(self.db, self.server, night):
            if isinstance(errand.task, Summon | PostHeat | OpenThread):
                jobs.remove(self.db, errand.id)

    def _reward(self, night: Night, champion: PlayerId, was: PlayerId | None) -> None:
        which = self.db, self.server, night.number, nights.ended(self.db, self.server, night.number)
        points.set_night(*which, scores(night))
        if champion != was:
            titles.set_night_champion(*which, champion)
            self.owe(night, Announce(Word.NEW_CHAMPION if was else Word.CHAMPION, champion))
            if night.plan.role:
                self._pass_role(night, night.plan.role, champion, by_a_void=was is not None)

    def _pass_role(self, night: Night, role: int, champion: PlayerId, *, by_a_void: bool) -> None:
        holders = role_holders.of_role(self.db, self.server, role)
        if by_a_void and set(holders.values()) - {night.number}:
            return  # it has been won again since
        for holder in holders.keys() - {champion}:
            role_holders.add(self.db, self.server, role, holder, night.number)
            self.move_role(night, role, holder, give=False)
        role_holders.add(self.db, self.server, role, champion, night.number)
        self.move_role(night, role, champion, give=True)

    def _open_next(self, night: Night) -> None:
        assert night.plan.weekly
        timezone = servers.settings(self.db, self.server).timezone
        local, when = a_week_on(night.plan.weekly, timezone, self.now)
        plan = replace(night.plan, when=when, weekly=local)
        self.open(night.channel, plan, series.called_off_in_a_row(night))
