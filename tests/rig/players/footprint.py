"""What it costs to start each bot and play one game, for `benchmarks/footprint.py`.

It runs in an empty folder, and prints a line of JSON for each trial.
"""

import asyncio
import json
import os
import sys
from contextlib import chdir, closing
from pathlib import Path
from tempfile import mkdtemp

from tests.rig.players.database import DatabaseReader
from tests.rig.players.load_generator import hosted, play_by_turns
from tests.rig.players.party import Party


async def main(trials):
    # An installed bot finds its modules compiled, whatever this shell has been told.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path("compiled").absolute())
    await _trial()  # which compiles them
    for _ in range(trials):
        print(json.dumps(await _trial()), flush=True)


async def _trial():
    """A first start, which is the dearest: it makes the database, and sends commands and dice."""
    with chdir(mkdtemp(dir=Path.cwd())):
        async with (
            hosted("bot") as (ours, hazard),
            hosted("benchmarks.durable_bot") as (theirs, durable),
        ):
            ours.limits = theirs.limits = None
            await asyncio.gather(ours.quiet(), theirs.quiet())
            cpu = [await bot.cpu_seconds() for bot in (hazard, durable)]
            with closing(DatabaseReader()) as database:
                await play_by_turns([Party(ours, database, 4)], [Party(theirs, None, 1)])
            await ours.quiet()
            assert ours.channel.public[-1].attachments, "The game's result has no chart."
            pids = hazard.process.pid, durable.process.pid
            held, peak = ([_bytes(pid, field) for pid in pids] for field in ("VmRSS", "VmHWM"))
            return {"cpu": cpu, "held": held, "peak": peak}


def _bytes(pid, field):
    """Read one of Linux's figures for a process, and add those of any that it has started."""
    process = Path(f"/proc/{pid}")
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    lists = process.glob("task/*/children")
    children = [child for listed in lists for child in listed.read_text().split()]
    return 1024 * int(status[field].split()[0]) + sum(_bytes(child, field) for child in children)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
