"""The record as CSV, one row for each bet or side bet, safe to open in a spreadsheet."""

import csv
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO, StringIO, TextIOWrapper
from itertools import chain, islice
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from bot.export.json_export import Identify, identifier
from bot.game.dice import seal_of
from bot.game.judge import Outcome
from bot.game.table.state import SideBet
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act
from bot.store.table import rounds
from bot.store.table.rounds import RoundRecord

COLUMNS = (
    *("server", "channel", "game", "round", "time_utc", "season", "nicks", "main", "outcome"),
    *("caster", "caster_name", "bettor", "bettor_name", "amount", "winner", "void", "void_reason"),
    *("throws", "seal", "secret", "kind", "on", "wins", "rail"),
)

_PART_ROUNDS = 500
_HEADINGS_BYTES = 400  # the archive's own, and the row of column names


class Attachment(NamedTuple):
    name: str
    data: bytes
    from_round: int | None  # None if it has them all


class _Part(NamedTuple):
    first_round: int
    size: int
    packed: bytes


def write_csv(db: Connection, servers: Sequence[int], out: BinaryIO) -> None:
    # Without the byte order mark, Excel reads names in the machine's own code page.
    text = TextIOWrapper(out, encoding="utf-8-sig", newline="")
    writer, identify = csv.writer(text), identifier(db)
    writer.writerow(COLUMNS)
    for server in servers:
        for record in rounds.of_server(db, server):
            writer.writerows(_rows(db, record, identify))
    text.detach()


def attachment(db: Connection, server: int, limit: int) -> Attachment | None:
    """A server's newest rounds that fit in `limit` bytes, zipped if need be. None if none do."""
    parts, whole = _newest_parts(db, server, limit)
    heading = BOM_UTF8 + _csv([COLUMNS])
    while parts or whole:
        texts = chain([heading], (zlib.decompress(part.packed) for part in reversed(parts)))
        if len(heading) + sum(part.size for part in parts) <= limit:
            name, data = "hazard.csv", b"".join(texts)
        else:
            name, data = "hazard.zip", _zipped(texts)
        if len(data) <= limit:
            return Attachment(name, data, None if whole else parts[-1].first_round)
        parts, whole = parts[:-1], False
    return None


def _newest_parts(db: Connection, server: int, limit: int) -> tuple[list[_Part], bool]:
    """Work back until the limit is reached, so that nothing older is even read.

    Packed apart, the parts take a little more than they will together.
    """
    parts: list[_Part] = []
    identify, room = identifier(db), limit - _HEADINGS_BYTES
    at_a_time = min(_PART_ROUNDS, 1 + limit // 20_000)  # so that a part is a small share of it
    records = (r for r in rounds.newest_first(db, server, at_a_time) if r.round.bets)
    while batch := list(islice(records, at_a_time)):
        text = _csv(row for record in reversed(batch) for row in _rows(db, record, identify))
        part = _Part(batch[-1].round.number, len(text), zlib.compress(text))
        room -= len(part.packed)
        if room < 0:
            return parts, False
        parts.append(part)
    return parts, True


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO(newline="")
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _zipped(texts: Iterable[bytes]) -> bytes:
    packed = BytesIO()
    with (
        ZipFile(packed, "w", ZIP_DEFLATED) as archive,
        archive.open("hazard.csv", "w", force_zip64=True) as member,
    ):
        member.writelines(texts)
    return packed.getvalue()


def _rows(db: Connection, record: RoundRecord, identify: Identify) -> Iterator[Sequence[object]]:
    round_, outcome = record.round, record.outcome
    when = f"{datetime.fromtimestamp(record.at, UTC):%Y-%m-%d %H:%M:%S}" if record.at else ""
    ids = _text(str(record.server)), _text(str(record.channel)), record.game, round_.number
    play = when, record.stamp and record.stamp.season, record.nicks, round_.main, outcome
    throws = " ".join("{}+{}".format(*throw.dice) for throw in round_.throws)
    proof = throws, seal_of(round_.secret), record.secret
    shared = *ids, *play, *map(_text, identify(round_.caster))
    winner = ""
    if outcome and outcome is not Outcome.OFF:
        winner = "caster" if outcome.caster_won else "bettor"
    for bet in round_.all_bets:
        result, kind = (winner, "no", ""), ("bet", "", "", "")
        if isinstance(bet, SideBet):
            result = "", "no", ""
            kind = "side", bet.on.value, str(bet.wins), "yes" if bet.rail else "no"
        if bet.void:
            result = "", "yes", _text(_void_reason(db, record, bet.player))
        yield (*shared, *map(_text, identify(bet.player)), bet.amount, *result, *proof, *kind)


def _void_reason(db: Connection, record: RoundRecord, bettor: int) -> str:
    entries = modlog.of_round(db, record.server, record.round.number)
    return next(
        (e.reason for e in entries if e.act is Act.VOID and e.subject in (None, bettor)), ""
    )


def _text(value: str) -> str:
    """Mark as text what a spreadsheet might run as a formula, or round as a number."""
    return value if not value or value[0].isalpha() else f"'{value}"
