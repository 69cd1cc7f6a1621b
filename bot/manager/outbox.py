"""Saying, inside a transaction, which messages should exist and which jobs are to be done."""

import secrets
from dataclasses import dataclass, field, replace

from bot.models.jobs import Job, Task
from bot.models.outbox import Row, Spec, Wanted, nonce_for
from bot.models.table_messages import MessageKind, TableMessages
from bot.store import jobs, outbox
from bot.store.file import Connection
from bot.store.table import channels


@dataclass(frozen=True, slots=True)
class OutboxWriter:
    """The manager hands on `rows` and `jobs` once they are committed."""

    db: Connection
    server: int
    rows: dict[str, Row] = field(default_factory=dict)  # by key
    jobs: list[Job] = field(default_factory=list)

    def want(self, channel: int, key: str, spec: Spec) -> None:
        """Post a message, or redraw the one that has this key."""
        if row := outbox.find(self.db, self.server, key):
            self.change(row, spec)
        else:
            self._save(self._new(channel, key, spec))

    def post(self, channel: int, spec: Spec) -> None:
        """Post a message that nothing will refer to again."""
        self._save(self._new(channel, f"{spec.owner}:once:{secrets.token_hex(8)}", spec))

    def edit(self, channel: int, key: str, spec: Spec, message: int) -> None:
        """Redraw a message whose row has gone."""
        self._save(replace(self._new(channel, key, spec), message=message))

    def update(self, key: str, spec: Spec) -> None:
        """Redraw the message that has this key, unless there is none or we gave up posting it."""
        if (row := outbox.find(self.db, self.server, key)) and (row.pending or row.message):
            self.change(row, spec)

    def change(self, row: Row, spec: Spec | None) -> None:
        self._save(replace(row, spec=spec, version=row.version + 1, pending=True))

    def retire(self, row: Row, remnant: Spec | None = None) -> None:
        """Delete a message that no longer holds or, if people have seen it, leave a `remnant`."""
        if row.pending or row.message:
            self.change(row, remnant if row.message else None)
        else:  # we gave up posting it
            outbox.remove(self.db, row)

    def under(self, prefix: str) -> list[Row]:
        return outbox.under(self.db, self.server, prefix)

    def add_job(self, key: str, task: Task) -> None:
        self.jobs.append(jobs.add(self.db, self.server, key, task))

    def resume(self) -> None:
        """Take up all that was left undone."""
        self.rows.update({row.key: row for row in outbox.pending(self.db, self.server)})
        self.jobs.extend(jobs.of_server(self.db, self.server))

    def want_tables(self, channel: int, messages: TableMessages) -> None:
        """Make a channel's rows those of `messages`. Any that were given up are tried again."""
        channels.save(self.db, self.server, channel, messages)
        version, left = messages.version, dict(messages.rows)
        for spec in messages.specs:
            row = left.pop(spec.number, None)
            if row is None:
                self._save(self._new(channel, channels.key_of(channel, spec), spec, version))
                continue
            shows_table = spec.kind is MessageKind.LIVE
            if row.spec != spec or not row.pending or (shows_table and row.version != version):
                self._save(replace(row, spec=spec, version=version, pending=True))
        for row in left.values():
            self.change(row, None)

    def give_up_tables(self, channel: int) -> None:
        """Stop trying to show a channel's tables, until someone there asks for one."""
        for row in self.under(f"table:{channel}"):
            self._save(replace(row, pending=False))

    def _new(self, channel: int, key: str, spec: Spec, version: int = 1) -> Row:
        nonce = nonce_for(channel, key)
        return Wanted(self.server, channel, key, spec, nonce, version, is_new=True)

    def _save(self, row: Row) -> None:
        outbox.save(self.db, row)
        earlier = self.rows.get(row.key)
        self.rows[row.key] = replace(row, is_new=True) if earlier and earlier.is_new else row
