"""Seeded whole nights under a random mix of faults and kills. `--nights 200` is the full run.

Each seed is a server, and chooses its night and its faults. Twenty share a bot, whose clocks run
fast. The machine's own timing is not seeded, so a failure may take several runs to repeat.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from bot.export.verify import verify
from tests.rig.manager import export, problems
from tests.rig.nights import assert_sound
from tests.rig.players.database import DATABASE
from tests.rig.players.persistent import NightPlayers
from tests.rig.stand_in import until
from tests.rig.stand_in.clock import hurry_test, real
from tests.rig.stand_in.faults import DeletePost, Fail, Hang, LoseAnswer, RateLimit
from tests.rig.stand_in.rate_limits import OLD_SECONDS
from tests.rig.stand_in.world import ANNOUNCEMENTS, TEXT, Person
from tests.sending.wanted_messages import NOT_REPOSTED, contents, is_current, wanted

NIGHTS_TO_A_BOT, SPEED, KILLS = 20, 12, 3
LONGEST_REST = 65  # of the bot's, between tries
CALLS = ("post", "edit", "delete", "respond", "edit_original", "open_thread", "give_role")


def pytest_generate_tests(metafunc):
    first, nights = map(metafunc.config.getoption, ("--first-seed", "--nights"))
    seeds = range(first, first + nights)
    batches = [seeds[n : n + NIGHTS_TO_A_BOT] for n in range(0, nights, NIGHTS_TO_A_BOT)]
    metafunc.parametrize("seeds", batches, ids=lambda seeds: f"{seeds[0]}-{seeds[-1]}")


class SeededServer:
    def __init__(self, discord, database, seed, tally):
        self.discord, self.seed, self.random, self.tally = discord, seed, Random(seed), tally
        self.home = discord.add_channel(kind=self.random.choice((TEXT, ANNOUNCEMENTS)))
        self.server, self.prize = self.home.server, self.home.server.add_prize()
        self.players = NightPlayers(discord, database, self.home, self.random.randint(9, 13))
        self.plot = self.random.choice(
            ("plain", "weekly", "dispute", "cancel", "two nights", "moved")
        )
        self.deleted, self.disputed = [], None  # messages, by someone else; a round's channel
        self.card_deleter = DeletePost(
            lambda call: call.channel is self.home and call.offers("night-begin"),
            times=self.random.choice((0, 0, 1, 2)),
        )
        for fault in (self.card_deleter, *(self._fault() for _ in range(12))):
            discord.inject(fault)

    def __repr__(self):
        return f"seed {self.seed} ({self.plot}, server {self.server.id})"

    @property
    def channels(self):
        return [self.home, *self.server.threads]

    async def play(self):
        players, random = self.players, self.random
        options = {"rounds": random.randint(1, 2), "role": self.prize}
        options["variant"] = random.choice(("classic", "gaming-house"))
        if self.plot == "weekly":
            options |= {"when": "in 1 minute", "weekly": True}
        if self.plot == "moved":
            options |= {"when": "in 2 hours"}
        await asyncio.sleep(random.uniform(0, 60))
        await players.open(**options)
        meddling = asyncio.create_task(self._meddle(Random(random.random())))
        if self.plot == "moved":  # to so soon that the channel's list is reminded at once
            await players.ask_to_be_called(Person("onlooker"))
            await players.play(until=lambda night: len(night.entrants) == len(players.people))
            await players.move("in 2 minutes")
        if self.plot == "cancel":
            await players.play(until=lambda night: night.stages)
            moment = time.monotonic() + random.uniform(0, 90)
            await players.play(until=lambda night: time.monotonic() > moment)
            await players.cancel()
        if self.plot == "dispute":
            await players.play(until=lambda night: any(heat.result for heat in night.heats))
            await asyncio.gather(self._dispute(), players.play())
        await players.play()
        if self.plot == "two nights":  # so that the role has to move
            players.people = players.people[:4]
            await players.open(**options)
            await players.play()
        meddling.cancel()

    def wrongs(self, record):
        """Yield each way in which Discord differs from the export."""
        nights, rounds = (
            [each for each in record[part] if each["server"] == str(self.server.id)]
            for part in ("nights", "rounds")
        )
        must, may = wanted(nights, rounds)
        if self.disputed:
            must[self.home.id, "dispute"] += 1
            must[self.disputed, "ruling"] += 1
        found, excused = Counter(), {what for m in self.deleted for what in contents(m)}
        excused.update(what for what in self._uneditable() if what[1] in NOT_REPOSTED)
        locked = {thread.id for thread in self.server.threads if thread.locked}
        for message in (m for c in self.channels if c.id not in locked for m in c.public):
            if message.author != self.discord.bot:  # which this bot can neither edit nor delete
                excused.update(contents(message))
            elif message.nonce and self.discord.nonces[message.author, message.nonce] != message:
                # Its nonce expired before the next try, whose message may or may not be deleted.
                excused.update(contents(message))
            elif not contents(message):
                yield f"unwanted: {message.id} {message.text[:200]}"
            else:
                found.update(contents(message))
                if not is_current(message, nights, self.discord.people):
                    yield f"stale: {message.id} in {message.channel.id} {message.text[:400]}"
        yield from (f"too many: {what}" for what in found - must - may)
        for what in must - found:
            if what not in excused and what[0] not in locked:
                yield f"missing: {what}"
        champions = [int(night["champion"]) for night in nights if night["champion"]]
        if self.prize.holders != set(champions[-1:]):
            yield f"the role is with {self.prize.holders}, and the champions were {champions}"

    def write_calls(self):
        path = Path(f"seed-{self.seed}.txt").absolute()
        calls = (call for call in self.discord.calls if call.server is self.server)
        path.write_text("".join(f"{call} {call.path} {call.body}\n" for call in calls), "utf-8")
        return path

    def _uneditable(self):
        for call in self.discord.named("edit"):
            if call.server is self.server and (call.status in (400, 403, 429) or call.seconds > 25):
                yield from contents(call)

    def _fault(self):
        random = self.random
        name = random.choice((*CALLS, "post", "edit"))
        rare = name in ("open_thread", "give_role")
        passed, to_pass = [], 0 if rare else random.randrange(15)

        def chooses(call):
            if call.name != name or call.server is not self.server:
                return False
            passed.append(call)
            return len(passed) > to_pass

        faults = [
            Fail(chooses, random.randint(1, 3), random.choice((500, 503))),
            LoseAnswer(chooses, random.randint(1, 2), random.choice((502, 503))),
            Hang(chooses, random.randint(1, 2), random.choice((3, 10, 45))),
        ]
        if name not in ("respond", "edit_original"):
            seconds = random.choice((5, 280 if name == "open_thread" else 45))
            faults.append(RateLimit(chooses, seconds))
        return random.choice(faults)

    async def _meddle(self, random):
        """Do now and then what other people, other bots and time do."""
        while True:
            await asyncio.sleep(random.uniform(5, 60))
            deed = random.choice(("publish", "age", "delete", "archive", "lock"))
            sheets = self.players.cards + self.players.brackets
            tables = [m for channel in self.channels for m in channel.public if m.controls("more")]
            threads = [thread for thread in self.server.threads if not thread.locked]
            if deed == "publish" and sheets and self.home.kind == ANNOUNCEMENTS:
                sheets[-1].published = True
            elif deed == "age" and sheets:
                sheets[-1].posted -= OLD_SECONDS
            elif deed == "delete" and tables:
                self.deleted.append(random.choice(tables))
                self.deleted[-1].delete()
            elif (deed == "archive" or (deed == "lock" and random.random() < 0.2)) and threads:
                await self.discord.archive(random.choice(threads), lock=deed == "lock")
            else:
                continue
            self.tally[deed] += 1

    async def _dispute(self):
        players, database = self.players, self.players.database
        rounds = (r for r in export(DATABASE)["rounds"] if r["server"] == str(self.server.id))
        if not (settled := next((r for r in rounds if r["outcome"] not in (None, "off")), None)):
            return
        number, person = settled["number"], self.discord.people[int(settled["caster"])]
        await players.insist(
            lambda: database.count_logged(self.server, "dispute"),
            lambda: players.type(person, self.home, "hazard dispute", reason="No!", round=number),
        )
        self.disputed = int(settled["channel"])
        await players.insist(
            lambda: database.count_logged(self.server, "dismiss"),
            lambda: players.tap(players.moderator, self.home, "dismiss"),
        )


async def keep_killing(discord, random, tally, bots):
    """Run the bot until cancelled, cutting it off and killing it at first."""
    for life in range(KILLS + 1):
        async with discord.logged_in(HAZARD_LOG_LEVEL="WARNING", seconds=600) as bot:
            bots.append(bot)
            await asyncio.sleep(random.uniform(10, 50))
            if random.random() < 0.5:
                resume = random.random() < 0.5
                tally["resumption" if resume else "new session"] += 1
                await discord.gateway.disconnect()
                await asyncio.sleep(random.uniform(0, 20))
                discord.gateway.reconnect(resume)
            await asyncio.sleep(random.uniform(10, 40))
            if life == KILLS:
                await asyncio.Future()
            await bot.kill()
        tally["kill"] += 1
        print(f"Killed at {time.monotonic():.1f}")
        for fault in discord.faults:  # no call outlives its connection
            if isinstance(fault, Hang) and fault.caught:
                fault.end()
        if random.random() < 0.1:
            tally["new application"] += 1
            discord.change_application()


async def test_nights_end_with_every_wanted_message_there_once(
    discord, database, monkeypatch, seeds
):
    hurry_test(monkeypatch, SPEED)
    tally, bots, discord.delay = Counter(), [], 0.1
    servers = [SeededServer(discord, database, seed, tally) for seed in seeds]

    def wrongs():
        record = export(DATABASE)
        return {server: found for server in servers if (found := list(server.wrongs(record)))}

    async with asyncio.TaskGroup() as group:
        killing = group.create_task(keep_killing(discord, Random(seeds[0]), tally, bots))
        await until(lambda: bots, seconds=60)
        playing = {group.create_task(server.play()): server for server in servers}
        _, stuck = await asyncio.wait(playing, timeout=real(150))
        await until(lambda: len(bots) > KILLS, seconds=120, every=0.1)
        for fault in discord.faults:
            fault.end()
        with suppress(TimeoutError):
            await until(lambda: not wrongs(), seconds=30, every=1)
        await asyncio.sleep(LONGEST_REST)  # in which nothing more may come
        for task in (killing, *stuck):
            task.cancel()

    record = export(DATABASE)
    await asyncio.to_thread(Path("bot.log").write_text, "".join(bot.log for bot in bots))
    tally.update(type(fault).__name__ for fault in discord.faults for _ in fault.caught)
    tally.update(f"night {night['state']}" for night in record["nights"])
    tally.update(what[1] for each in servers for m in each.home.public for what in contents(m))
    print(dict(sorted(tally.items())))
    for server, found in wrongs().items():
        print(server, *found, f"Its calls are in {server.write_calls()}", sep="\n    ")
    assert ([playing[task] for task in stuck], list(wrongs())) == ([], [])
    assert [line for bot in bots for line in bot.log.splitlines() if " ERROR " in line] == []
    assert (problems(DATABASE), verify(record["rounds"]).in_play) == ([], 0)
    for night in record["nights"]:
        assert_sound(night)
