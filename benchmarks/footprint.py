"""What `hazard run` asks of a small machine: the CPU to start, and the memory after one game."""

from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from benchmarks.end_to_end import generate
from benchmarks.figures import Figure, Sizes

MOST_MEMORY = 1.6  # times the durable bot's


async def figures(folder: Path, sizes: Sizes) -> AsyncIterator[Figure]:
    trials = [line async for line in generate(folder, "tests.rig.players.footprint", sizes.starts)]

    def both(key: str) -> tuple[float, float]:
        ours, theirs = zip(*(trial[key] for trial in trials), strict=True)
        return median(ours), median(theirs)

    (ours, theirs), (peak, _) = both("held"), both("peak")
    detail = f"{ours / 1e6:.1f} MB against {theirs / 1e6:.1f} MB; {peak / 1e6:.1f} MB at its peak"
    name = "memory after a game, to the durable bot's"
    yield Figure(name, ours / theirs, "x", detail, at_most=MOST_MEMORY)
    ours, theirs = both("cpu")
    detail = f"{ours:.2f} s against {theirs:.2f} s"
    yield Figure("CPU to start, to the durable bot's", ours / theirs, "x", detail)
