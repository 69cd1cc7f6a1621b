"""SIGKILL at random moments. `--crashes 200` is the full run."""

import asyncio
import shutil
import sys
from collections import Counter
from random import Random

from bot.manager.export.verify import verify
from bot.store import file
from tests.rig.doomed import CHANNELS, NIGHT_CHANNELS
from tests.rig.manager import export, open_manager, problems
from tests.rig.nights import NightRig, assert_sound
from tests.rig.stand_in import ROOT

LIVES_PER_DATABASE = 10  # so that checking the whole of it stays quick


async def kill_mid_play(path, life, random):
    """Return each acknowledged interaction, with the number of dice throws that it made."""
    command = sys.executable, "-m", "tests.rig.doomed", str(path), str(life)
    process = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        heard = [await process.stdout.readline() for _ in range(random.randint(1, 150))]
        await asyncio.sleep(random.random() / 100)
    finally:
        process.kill()
    heard += (await process.stdout.read()).splitlines()
    assert await process.wait() == -9
    return dict(map(int, line.split()) for line in heard)


async def test_a_kill_at_any_moment_loses_no_acknowledged_move(tmp_path, request):
    random = Random(6)
    for life in range(request.config.getoption("--crashes")):
        if life % LIVES_PER_DATABASE == 0:
            path, acknowledged = tmp_path / f"{life}.db", {}
        acknowledged |= await kill_mid_play(path, life, random)
        # The next life gets the files exactly as they were left; we examine a copy.
        copy = tmp_path / "copy.db"
        for leftover in tmp_path.glob("copy.db*"):
            leftover.unlink()
        for suffix in ("", "-wal"):
            shutil.copy(f"{path}{suffix}", f"{copy}{suffix}")
        assert problems(copy) == []
        with file.reading(copy) as db:
            assert acknowledged.keys() <= {
                row[0] for row in db.execute("SELECT id FROM interactions")
            }
        salts = Counter(
            int(t["salt"]) for round_ in export(copy)["rounds"] for t in round_["throws"]
        )
        assert {move: salts[move] for move in acknowledged} == acknowledged
        async with open_manager(copy, first_interaction=10**12) as rig:
            for channel in CHANNELS:
                for _ in range(200):
                    if not await rig.play_on(channel):
                        break
                assert await rig.context(channel) is None
            for night_rig in (NightRig(rig, channel) for channel in NIGHT_CHANNELS):
                if await night_rig.night():
                    await night_rig.play_out()
        record = export(copy)
        for night in record["nights"]:
            assert_sound(night)
        tables = [t["game"] for n in record["nights"] for stage in n["stages"] for t in stage]
        assert sorted(tables) == sorted({r["game"] for r in record["rounds"] if r["night"]})
        assert (verify(record["rounds"]).in_play, sum(p["stacks"] for p in record["players"])) == (
            0,
            0,
        )
