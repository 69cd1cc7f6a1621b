"""A month of twelve people in three time zones, which no moderator tends after its first day."""

from datetime import UTC, datetime, timedelta

from tests.rig.nights import SimulatedNight
from tests.rig.puzzles import solved
from tests.rig.simulator import controls_of, private, private_message, text_of

EVENINGS = {"Mexico": 1, "Tokyo": 10, "Berlin": 19}  # by UTC; the server keeps Berlin's days
DAYS = [datetime(2026, 1, 2, tzinfo=UTC) + timedelta(days=n) for n in range(32)]
OUTAGE = DAYS[12:14]  # a Wednesday and a Thursday
FRIDAY = 4


class Month:
    def __init__(self, sim):
        self.sim, self.night = sim, SimulatedNight(sim, 0)
        self.zones = {zone: [sim.person(f"{zone} {n}") for n in range(4)] for zone in EVENINGS}
        self.any_time = self.zones["Tokyo"][3]
        self.pings = []  # who, and at what hour

    def until(self, moment):
        return (moment - self.sim.env.now()).total_seconds()

    async def go_to(self, moment):
        self.note_pings()
        await self.sim.env.advance_time(self.until(moment))
        self.note_pings()

    def note_pings(self):
        self.pings += [(who, self.sim.env.now()) for who in self.sim.pinged()[len(self.pings) :]]

    async def ask_for_calls(self, zone, home):
        for person in self.zones[zone]:
            reply = private_message(await self.sim.tap(person, "Call me", home))
            if person is not self.any_time:
                await self.sim.tap(person, "Only around this time of day", reply)

    async def play(self, zone, day):
        """One of them calls, and those of that zone who are pinged come."""
        sim, host = self.sim, self.zones[zone][day.day % 4]
        await sim.slash(host, "hazard start", main="seven", fixed_bet=10, rounds=10)
        await sim.tap(host, "Call players")
        call = sim.public[-1]
        for person in self.zones[zone][: 2 + day.day % 3]:
            if f"<@{person.id}>" in call.content:
                await sim.tap(person, "Join", call)
        await sim.slash(host, "hazard begin")
        while context := await sim.context():
            caster = sim.people[context.people[context.table.round.caster].user]
            await sim.slash(caster, "roll", until_settled=True)

    async def hold_night(self, evening):
        await self.go_to(evening + timedelta(minutes=46))  # just after its reminder
        await self.go_to(evening + timedelta(hours=1, seconds=5))
        [ping] = [message for message in self.sim.public if "Ready" in controls_of(message)][-1:]
        for person in self.zones["Berlin"]:
            await self.sim.tap(person, "Ready", ping)
        await self.sim.env.advance_time(121)
        await self.night.play_stage()


async def test_a_month_runs_by_itself_through_an_outage(sim):
    month = Month(sim)
    await sim.slash(sim.owner, "hazard-setup set", timezone="Europe/Berlin")
    await sim.slash(sim.mod, "hazard home")
    home = sim.public[-1]
    await sim.slash(
        sim.mod, "hazard-night open", when="fri 21:00", weekly=True, rounds=6, variant="classic"
    )
    for person in month.zones["Berlin"]:
        receipt = private_message(await sim.slash(person, "hazard-night join"))
        await sim.tap(person, "Every week", receipt)

    for day in DAYS:
        if day == OUTAGE[0]:
            await month.go_to(day - timedelta(hours=1))
            await sim.restart(after=2 * 24 * 3600)
        for turn, (zone, hour) in enumerate(EVENINGS.items() if day not in OUTAGE else ()):
            await month.go_to(evening := day + timedelta(hours=hour))
            if day == DAYS[0]:
                await month.ask_for_calls(zone, home)
            await solved(sim, month.zones[zone][0])
            if zone == "Berlin" and day.weekday() == FRIDAY:
                await month.hold_night(evening)
            elif day.day % 3 == turn:
                await month.play(zone, day)
    month.note_pings()

    [crowning] = [m for m in sim.public if text_of(m).startswith("🏁")]
    assert crowning.created_at.replace(microsecond=0) == datetime(2026, 1, 31, 23, tzinfo=UTC)
    assert "wins the season's title.\nIt was decided on points" in text_of(crowning)
    assert [night["state"] for night in month.night.records] == 5 * ["over"] + ["open"]

    for zone, people in month.zones.items():
        standings = private(await sim.tap(people[0], "Standings", home))
        assert f"Your puzzle streak: **{len(DAYS) - len(OUTAGE)}** days" in standings
        for person in people:
            hours = {when.hour for who, when in month.pings if who is person}
            if person is month.any_time:
                assert hours >= set(EVENINGS.values())
            else:
                assert hours
                assert hours <= {EVENINGS[zone], EVENINGS[zone] + 1}
    assert {who for who, _ in month.pings} == {p for each in month.zones.values() for p in each}
