"""Kills of the real bot in mid-play, at tables and nights. `--crashes 200` is the full run."""

import asyncio
import shutil
from collections import Counter
from pathlib import Path
from random import Random

from bot.export.verify import verify
from bot.store import file
from tests.rig.manager import export, problems
from tests.rig.nights import assert_sound
from tests.rig.players.database import DATABASE
from tests.rig.players.persistent import NightPlayers, TablePlayers
from tests.rig.stand_in import until
from tests.rig.stand_in.clock import hurry_test, real
from tests.rig.stand_in.faults import Fault
from tests.rig.stand_in.interactions import UPDATE
from tests.rig.systems import KILLED, kill

LIVES_PER_DATABASE = 10  # so that checking the whole of it stays quick
VARIANTS = ("classic", "teams", "last-man-standing") * 2
COPY = Path("copy.db")


def pytest_generate_tests(metafunc):
    lives = range(metafunc.config.getoption("--crashes"))
    batches = [lives[n : n + LIVES_PER_DATABASE] for n in lives[::LIVES_PER_DATABASE]]
    metafunc.parametrize("lives", batches, ids=lambda lives: f"{lives[0]}-{lives[-1]}")


def acknowledges(call):
    """Return whether a call tells someone that their move is made, by the table or a receipt."""
    if call.name != "respond":
        return False
    return call.body["type"] == UPDATE or call.says("You are on the card")


class Kill(Fault):
    """At the very moment of some acknowledgement, or just after it."""

    def __init__(self, bot, random):
        self._to_pass, self._delay = random.randrange(60), random.choice((0, random.random()))
        super().__init__(acknowledges, times=self._to_pass + 1)
        self._pid = bot.process.pid

    async def before(self):
        if len(self.caught) > self._to_pass:
            await asyncio.sleep(self._delay)
            kill(self._pid)


def assert_nothing_lost(discord, database):
    database.close()  # or copying the file would drop its lock, which is the process's
    # The next life gets the files exactly as they were left, so we examine a copy.
    for leftover in Path().glob(f"{COPY}*"):
        leftover.unlink()
    for suffix in ("", "-wal"):
        shutil.copy(f"{DATABASE}{suffix}", f"{COPY}{suffix}")
    assert problems(COPY) == []
    moves = [call.interaction for call in discord.calls if acknowledges(call)]
    with file.reading(COPY) as db:
        assert {move.id for move in moves} <= {
            row[0] for row in db.execute("SELECT id FROM interactions")
        }
    record = export(COPY)
    salts = Counter(int(throw["salt"]) for r in record["rounds"] for throw in r["throws"])
    entered = {(n["channel"], user) for n in record["nights"] for user in n["entrants"]}
    for move in moves:
        action = move.data["custom_id"].split(":")[1]
        assert action != "roll-on" or salts[move.id]
        assert action != "night-join" or (str(move.channel.id), str(move.person.id)) in entered


async def test_a_kill_at_any_moment_loses_no_acknowledged_move(
    discord, database, monkeypatch, lives
):
    hurry_test(monkeypatch, 10)
    random, last_life = Random(lives[0]), asyncio.Event()
    tables = [TablePlayers(discord, database, discord.add_channel(), 4) for _ in VARIANTS]
    nights = [NightPlayers(discord, database, discord.add_channel(), 9) for _ in range(2)]
    prizes = [night.channel.server.add_prize() for night in nights]

    async def play_games(players, variant):
        while not last_life.is_set():
            await players.play_game(variant=variant, rounds=4, stack=10)

    async def hold_nights(players, prize):
        while not last_life.is_set():
            await players.open(rounds=1, role=prize)
            await players.play()

    async with asyncio.TaskGroup() as group:
        playing = []
        for _ in lives:
            async with discord.logged_in(HAZARD_LOG_LEVEL="INFO") as bot:
                plays = (
                    [*map(play_games, tables, VARIANTS), *map(hold_nights, nights, prizes)]
                    if not playing
                    else []
                )
                playing += map(group.create_task, plays)
                discord.inject(Kill(bot, random))
                assert await bot.ended() == KILLED
            assert "Traceback" not in bot.log
            assert_nothing_lost(discord, database)
        last_life.set()
        async with (
            discord.logged_in(HAZARD_LOG_LEVEL="INFO", seconds=150),
            asyncio.timeout(real(120)),
        ):
            await asyncio.gather(*playing)
            champions = {
                n["channel"]: n["champion"] for n in export(DATABASE)["nights"] if n["champion"]
            }
            for night, prize in zip(nights, prizes, strict=True):
                holders = {int(champions[str(night.channel.id)])}
                await until(lambda prize=prize, holders=holders: prize.holders == holders)

    assert_nothing_lost(discord, database)
    record = export(DATABASE)
    for night in record["nights"]:
        assert_sound(night)
    heats = [heat["game"] for night in record["nights"] for s in night["stages"] for heat in s]
    assert sorted(heats) == sorted({r["game"] for r in record["rounds"] if r["night"]})
    stacks = sum(player["stacks"] for player in record["players"])
    assert (verify(record["rounds"]).in_play, stacks) == (0, 0)
