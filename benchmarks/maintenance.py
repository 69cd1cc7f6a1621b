"""Work that goes through one server's whole history, and what it costs everyone else."""

import asyncio
import os
import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Coroutine
from functools import partial
from itertools import count, groupby
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, time
from typing import Any

from benchmarks import history
from benchmarks.figures import Figure, Sizes
from benchmarks.harness import Harness, open_harness
from bot.export import spreadsheet
from bot.game.table.state import Options
from bot.manager import Randomness, Transaction
from bot.manager.erasing import GRACE_SECONDS, Housekeeping
from bot.manager.moderation import voiding
from bot.manager.table import opening
from bot.manager.table.stopwatches import Stopwatches
from bot.models.people import Person, Request
from bot.settings import Settings
from bot.store import file, players, servers
from bot.store.file import Connection
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Entry
from bot.store.servers import ServerSettings
from bot.store.table import rounds

OLD_SERVER = 2  # where the same eight have always played; the harness plays in the other
PLAYERS = 8
LONGEST_WAIT_MS = 300  # a tenth of Discord's three seconds

_OPTIONS = Options(stack=1_000, main="seven", fixed_bet=5, rounds=10)
_FEWEST_ROUNDS = 1_000  # so that a tenth of them has enough of each kind to void
_ROUNDS_A_DAY = 100
_CHANNELS_A_SERVER = 20
_ATTACHMENT_BYTES = 10 << 20
_MODERATOR = Person(99, "moderator")
_interactions = count(1)


async def figures(folder: Path, kept: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    most, paths = max(sizes.rounds, _FEWEST_ROUNDS), []
    for length in (most // 10, most):
        book = partial(_book, length=length, channels=sizes.games)
        path = history.kept(kept / f"{length}-rounds-of-eight-players.db", book)
        paths.append(Path(shutil.copy(path, folder)))
    os.sync()
    async with open_harness(paths[0], PLAYERS) as young, open_harness(paths[1], PLAYERS) as old:
        old.options = {"stack": 5_000, "max_bet": 5, "rounds": 10**6}  # no result to draw
        for _ in range(30):
            await old.step(0)
        yield await _void_ratio(young, old)
        settings = Settings(shard_count=1, shard_ids=None)
        housekeeping = Housekeeping(old.manager, settings, lambda server: server != OLD_SERVER)
        chosen = await old.database.read_at_length(_rounds_to_void)
        yield await wait_during("voids", old, _void_all(old, chosen))
        yield await wait_during("six exports", old, _export(old))
        yield await wait_during("a forgetting", old, _forget(old, housekeeping))
        yield await wait_during("a purge", old, _purge(old, housekeeping))
        await housekeeping.close()


async def _void_ratio(young: Harness, old: Harness) -> Figure:
    chosen = {
        harness: await harness.database.read_at_length(_rounds_to_void) for harness in (young, old)
    }
    medians = {}
    for kind in chosen[old]:
        pairs = zip(chosen[young][kind], chosen[old][kind], strict=False)
        times = [(await _void(young, few), await _void(old, many)) for few, many in pairs]
        medians[kind] = [median(each) * 1e3 for each in zip(*times, strict=True)]
    worst = max(medians, key=lambda kind: medians[kind][1] / medians[kind][0])
    before, after = medians[worst]
    detail = f"worst of {len(medians)} kinds: {worst}; {before:.1f} ms, then {after:.1f} ms"
    return Figure("a void, at ten times the rounds", after / before, "x", detail, at_most=2)


async def wait_during(name: str, harness: Harness, work: Coroutine[Any, Any, str]) -> Figure:
    began, working, waits = perf_counter(), asyncio.create_task(work), []
    while not working.done():
        waits.append(await harness.step(0))
        await asyncio.wait([working], timeout=0.005)
    detail = f"{await working} in {perf_counter() - began:.2f} s; longest of {len(waits):,} moves"
    name = f"another server's move, during {name}"
    return Figure(name, max(waits) * 1e3, "ms", detail, at_most=LONGEST_WAIT_MS)


async def _void(harness: Harness, number: int) -> float:
    """Seconds from asking for the preview until the void is on disk."""
    act, began = harness.manager.act, perf_counter()
    preview = await act(OLD_SERVER, voiding.preview, _request(_MODERATOR), number, None, "cocked")
    await act(OLD_SERVER, voiding.confirm, _request(_MODERATOR), preview.id)
    return perf_counter() - began


async def _void_all(harness: Harness, chosen: dict[str, list[int]]) -> str:
    times = [await _void(harness, number) for numbers in chosen.values() for number in numbers]
    return f"{len(times)} voids"


async def _export(harness: Harness) -> str:
    export = partial(spreadsheet.attachment, server=OLD_SERVER, limit=_ATTACHMENT_BYTES)
    last, *_ = await asyncio.gather(*(harness.database.read_at_length(export) for _ in range(6)))
    assert last is not None
    return f"{len(last.data) / 2**20:.1f} MiB each, from round {last.from_round or 1:,},"


async def _forget(harness: Harness, housekeeping: Housekeeping) -> str:
    await housekeeping.forget(_request(_person(1)))
    assert await harness.database.read(players.find, OLD_SERVER, 1) is None
    return "erased and scrubbed"


async def _purge(harness: Harness, housekeeping: Housekeeping) -> str:
    await harness.database.write(servers.mark_removed, OLD_SERVER, time() - GRACE_SECONDS)
    await housekeeping.logged_in(1)
    await housekeeping.shard_ready(0)
    assert OLD_SERVER not in await harness.database.read(servers.every)
    assert not await harness.database.read(servers.is_purging, OLD_SERVER)
    return "purged and scrubbed"


def _rounds_to_void(db: Connection) -> dict[str, list[int]]:
    """Eight rounds of each kind, and none of them twice."""
    won, casts = {}, defaultdict(list)
    for record in rounds.of_server(db, OLD_SERVER):
        if record.paid and record.outcome:
            won[record.round.number] = record.outcome.caster_won
            casts[record.round.caster].append(record.round.number)
    records = []
    for numbers in casts.values():
        runs = [list(run) for wins, run in groupby(numbers, won.get) if wins]
        records += [run[len(run) // 2] for run in sorted(runs, key=len)[-1:]]
    rest = [number for number in won if number not in records]
    middle = rest[len(rest) // 4 : -PLAYERS]
    return {
        "the record streak": records,
        "the oldest": rest[:PLAYERS],
        "the newest": rest[-PLAYERS:],
        "a win": [number for number in middle if won[number]][:PLAYERS],
        "a loss": [number for number in middle if not won[number]][:PLAYERS],
    }


def _book(db: Connection, length: int, channels: int) -> None:
    """Their games, with an entry in the log for each, and a lobby in every other channel."""
    random, end = Random(4), time()
    with file.transaction(db):
        servers.save_settings(db, OLD_SERVER, ServerSettings(starting_purse=1_000_000))
        eight = [players.enrol(db, OLD_SERVER, _person(user + 1)) for user in range(PLAYERS)]
        for played in range(0, length, 10):
            now = end - 86_400 * (length - played) / _ROUNDS_A_DAY
            history.play_game(db, OLD_SERVER, eight, _OPTIONS, now, random)
            reason = f"{_person(random.randint(1, PLAYERS)).name} nudged the table"
            modlog.add(db, OLD_SERVER, Entry(Act.END, random.choice(eight), now, reason))
        for channel in range(channels):
            server = 10 + channel // _CHANNELS_A_SERVER
            request = Request(-channel, server, 10 + channel, _person(1 + channel))
            opening.start(
                Transaction(db, server, end, 0, Stopwatches(), Randomness()), request, {}, 0
            )


def _person(user: int) -> Person:
    return Person(user, f"player {user}")


def _request(person: Person) -> Request:
    return Request(next(_interactions), OLD_SERVER, 1, person)
