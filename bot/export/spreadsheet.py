"""The record as CSV, one row for each bet, safe to open in a spreadsheet."""

import csv
import shutil
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO, TextIOWrapper
from tempfile import TemporaryFile
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.export.json_export import Identify, identifier
from bot.game.dice import seal_of
from bot.game.judge import Outcome
from bot.store import logbook, rounds
from bot.store.file import Connection
from bot.store.logbook import Act
from bot.store.rounds import RoundRecord

COLUMNS = (
    *("server", "channel", "game", "round", "time_utc", "season", "nicks", "main", "outcome"),
    *("caster", "caster_name", "bettor", "bettor_name", "amount", "winner", "void", "void_reason"),
    *("throws", "seal", "secret"),
)


def write_csv(db: Connection, servers: Sequence[int], out: BinaryIO) -> None:
    # Without the byte order mark, Excel reads names in the machine's own code page.
    text = TextIOWrapper(out, encoding="utf-8-sig", newline="")
    writer, identify = csv.writer(text), identifier(db)
    writer.writerow(COLUMNS)
    for server in servers:
        for record in rounds.of_server(db, server):
            writer.writerows(_rows(db, record, identify))
    text.detach()


def attachment(db: Connection, server: int, limit: int) -> tuple[str, bytes] | None:
    """A server's CSV and its name, zipped if need be; None if it is over the limit even so."""
    with TemporaryFile() as plain:
        write_csv(db, [server], plain)
        size = plain.tell()
        plain.seek(0)
        if size <= limit:
            return "hazard.csv", plain.read()
        packed = BytesIO()
        with (
            ZipFile(packed, "w", ZIP_DEFLATED) as archive,
            archive.open("hazard.csv", "w", force_zip64=size >= 2**31) as member,
        ):
            shutil.copyfileobj(plain, member)
    return ("hazard.zip", packed.getvalue()) if packed.tell() <= limit else None


def _rows(db: Connection, record: RoundRecord, identify: Identify) -> Iterator[Sequence[object]]:
    round_, outcome = record.round, record.outcome
    when = f"{datetime.fromtimestamp(record.at, UTC):%Y-%m-%d %H:%M:%S}" if record.at else ""
    place = _text(str(record.server)), _text(str(record.channel)), record.game, round_.number
    play = when, record.stamp and record.stamp.season, record.nicks, round_.main, outcome
    throws = " ".join("{}+{}".format(*throw.dice) for throw in round_.throws)
    proof = throws, seal_of(round_.secret), record.secret
    for bet in round_.bets:
        winner = ""
        if outcome and outcome is not Outcome.OFF and not bet.void:
            winner = "caster" if outcome.caster_won else "bettor"
        reason = _void_reason(db, record, bet.player) if bet.void else ""
        who = map(_text, (*identify(round_.caster), *identify(bet.player)))
        void = "yes" if bet.void else "no"
        yield (*place, *play, *who, bet.amount, winner, void, _text(reason), *proof)


def _void_reason(db: Connection, record: RoundRecord, bettor: int) -> str:
    entries = logbook.of_round(db, record.server, record.round.number)
    return next(
        (e.reason for e in entries if e.act is Act.VOID and e.subject in (None, bettor)), ""
    )


def _text(value: str) -> str:
    """Mark as text what a spreadsheet might run as a formula, or round as a number."""
    return value if not value or value[0].isalpha() else f"'{value}"
