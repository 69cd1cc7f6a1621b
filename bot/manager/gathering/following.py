"""Keeping a lobby's calls and its host's ping true to the table, and counting who came."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.game.events import GameOver, JoinedLate, RolledOff
from bot.game.table.hosts import is_fetching
from bot.game.table.state import MAX_SEATS, Lobby, Table
from bot.manager.outbox import OutboxWriter
from bot.models.gathering_messages import Call, CallState, HostPing
from bot.models.news import News, Redrawn
from bot.store import calls
from bot.store.file import Connection

MOST_IGNORED = 10


def prefix_of(game: int) -> str:
    return f"lobby:{game}"


def follow(
    outbox: OutboxWriter, channel: int, before: Table, table: Table, news: Sequence[News]
) -> None:
    kinds = set(map(type, news))
    if kinds & {RolledOff, JoinedLate} or isinstance(table.phase, Lobby):
        calls.note_playing(outbox.db, (seat.player for seat in table.people))
    if kinds & {RolledOff, GameOver} or isinstance(table.phase, Lobby):
        _follow_calls(outbox, before, table, kinds)
        _follow_host(outbox, channel, before, table)
    if GameOver in kinds:  # and no sooner, as they may yet join late
        calls.drop_those_ignoring(outbox.db, outbox.server, MOST_IGNORED)


def _follow_calls(
    outbox: OutboxWriter, before: Table, table: Table, kinds: set[type[News]]
) -> None:
    for row in outbox.under(prefix_of(table.game)):
        if not isinstance(call := row.spec, Call) or call.is_final:
            continue
        went = (p for p in call.called if before.is_seated(p) and not table.is_seated(p))
        followed = replace(
            call,
            caller=call.caller if table.is_seated(call.caller) else table.host,
            language=table.options.language,
            state=_state_of(table, kinds),
            came_and_went=tuple(sorted({*call.came_and_went, *went})),
        )
        if row.message:  # nobody has ignored a call that is yet to be posted
            _count_absent(outbox.db, followed, table)
        if followed != call or Redrawn in kinds:  # a lobby that has moved needs a new link
            outbox.change(row, followed)


def _count_absent(db: Connection, call: Call, table: Table) -> None:
    absent = (p for p in call.called if not table.is_seated(p) and p not in call.came_and_went)
    if call.state is CallState.BEGUN:
        calls.note_ignored(db, absent)
    elif call.state is CallState.CLOSED:
        calls.note_ignored_unbegun(db, absent, call.at)


def _state_of(table: Table, kinds: set[type[News]]) -> CallState:
    if RolledOff in kinds:
        return CallState.BEGUN
    if table.is_over:
        return CallState.CLOSED
    return CallState.OPEN if len(table.seated) < MAX_SEATS else CallState.FULL


def _follow_host(outbox: OutboxWriter, channel: int, before: Table, table: Table) -> None:
    prefix = f"{prefix_of(table.game)}:host"
    if not is_fetching(table):
        for row in outbox.under(prefix):
            if isinstance(ping := row.spec, HostPing) and not ping.is_final:
                outbox.change(
                    row, replace(ping, heir=table.host) if table.host != ping.host else None
                )
    elif not is_fetching(before):
        ping = HostPing(table.game, table.host, table.options.language)
        outbox.want(channel, f"{prefix}:{secrets.token_hex(8)}", ping)
