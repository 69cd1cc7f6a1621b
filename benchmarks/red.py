"""Red-DiscordBot's bank, for comparison, where it happens to be installed. It is no dependency."""

from collections.abc import AsyncIterator, Awaitable, Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from time import perf_counter
from types import SimpleNamespace

from benchmarks.figures import Figure

ACCOUNTS = 10_000
_REPEATS = 7


async def bank(folder: Path) -> AsyncIterator[Figure]:
    if find_spec("redbot") is None:
        print("Red-DiscordBot is not installed, so its bank is not timed.")
        return
    data, red = import_module("redbot.core.data_manager"), import_module("redbot.core.bank")
    storage = {"DATA_PATH": str(folder / "red"), "STORAGE_TYPE": "JSON", "STORAGE_DETAILS": {}}
    vars(data).update(basic_config=data.basic_config_default | storage, _instance_name="benchmark")
    await red._init()
    server = SimpleNamespace(id=1)
    accounts = {
        str(n): {"name": f"player {n}", "balance": 5000 + n, "created_at": 1}
        for n in range(ACCOUNTS)
    }
    await red._config._get_base_group(red._config.MEMBER, "1").set(accounts)
    ann, ben = (SimpleNamespace(id=n, guild=server, display_name=f"player {n}") for n in (1, 2))
    timed: dict[str, Callable[[], Awaitable[object]]] = {
        "a transfer": lambda: red.transfer_credits(ann, ben, 1),
        "a leaderboard": lambda: red.get_leaderboard(10, server),
    }
    for name, work in timed.items():
        times = []
        for _ in range(_REPEATS):
            began = perf_counter()
            await work()
            times.append(perf_counter() - began)
        yield Figure(f"Red-DiscordBot: {name}", median(times) * 1e3, "ms", f"{ACCOUNTS:,} accounts")
