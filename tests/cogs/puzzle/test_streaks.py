"""A streak is broken only by the player: not by the bot's absence, or by a change of zone."""

import shutil

import pytest

from tests.rig.manager import problems
from tests.rig.puzzles import Solver, go_to, solved
from tests.rig.simulator import text_of

HOUR = 3600


@pytest.fixture
async def sim(sim):
    """Ann has solved Monday's."""
    await go_to(sim, "2026-01-05T12:00")
    await solved(sim, sim.ann)
    return sim


async def stop(sim, hours):
    with sim.env.time_context():  # or the bot would stop by the real date
        await sim.restart(after=hours * HOUR)


async def kill(sim, hours):
    killed = sim.path.with_stem(f"{sim.path.stem}-killed")
    for suffix in ("", "-wal"):  # the files as a kill would leave them
        shutil.copy(f"{sim.path}{suffix}", f"{killed}{suffix}")
    sim.path = killed
    await stop(sim, hours)


async def lose_the_line(sim, hours):
    await sim.gateway_says("shard_disconnect", 0)
    await sim.env.advance_time(hours * HOUR)
    await sim.gateway_says("shard_resumed", 0)


async def freeze(sim, hours):
    sim.env.backend.clock.advance(hours * HOUR)  # which fires no timer on the way
    await sim.env.advance_time(1)


async def streak_after_solving(sim):
    """The board, until then, must agree."""
    await sim.slash(sim.ben, "leaderboard", by="puzzle")
    streak = int((await solved(sim, sim.ann)).text.split("🔥 ")[1].split("-")[0])
    assert (f"Ann · **{streak - 1}** day" if streak > 1 else "Nobody") in text_of(sim.newest)
    return streak


@pytest.mark.parametrize("away", [stop, kill, lose_the_line, freeze])
@pytest.mark.parametrize(("hours", "streak"), [(5, 1), (6.1, 2)])
async def test_a_missed_day_breaks_it_unless_the_bot_was_away_for_most_of_it(
    sim, away, hours, streak
):
    for moment in ("2026-01-06T02:40", "2026-01-06T15:20"):
        await go_to(sim, moment)
        await away(sim, hours)
    await go_to(sim, "2026-01-07T12:00")
    assert await streak_after_solving(sim) == streak


@pytest.mark.parametrize("away", [stop, lose_the_line])
async def test_the_time_before_a_short_absence_is_no_part_of_it(sim, away):
    await go_to(sim, "2026-01-06T00:00")
    for _ in range(2):
        await sim.env.advance_time(0.9 * HOUR)
        await away(sim, 5.9)
    await go_to(sim, "2026-01-07T12:00")
    assert await streak_after_solving(sim) == 1


async def test_on_a_day_mostly_lost_a_solve_adds_to_it_and_show_me_costs_nothing(sim):
    await kill(sim, 3 * 24 + 6)  # straight after the solve, until Thursday evening
    assert await streak_after_solving(sim) == 2
    await kill(sim, 24)
    ann = await Solver.open(sim, sim.ann)
    await ann.tap("Show me")
    assert "streak" not in ann.text
    await ann.tap("Confirm")
    await go_to(sim, "2026-01-10T12:00")
    assert await streak_after_solving(sim) == 3


async def test_a_day_that_a_change_of_zone_skips_or_ends_is_excused_and_no_other(sim):
    await sim.slash(sim.owner, "hazard-setup set", timezone="Pacific/Pago_Pago")
    await go_to(sim, "2026-01-06T10:30")  # late on Monday there
    await sim.slash(sim.owner, "hazard-setup set", timezone="Pacific/Kiritimati")  # Wednesday
    await sim.restart()
    assert await streak_after_solving(sim) == 2
    await sim.slash(sim.owner, "hazard-setup set", timezone="UTC")
    await go_to(sim, "2026-01-08T20:00")
    await sim.slash(sim.owner, "hazard-setup set", timezone="Asia/Tokyo")  # which ends Thursday
    assert await streak_after_solving(sim) == 3
    await go_to(sim, "2026-01-11T00:00")
    assert await streak_after_solving(sim) == 1


async def test_a_day_that_was_had_in_full_is_not_excused_by_going_back_to_it(sim):
    await go_to(sim, "2026-01-07T02:00")
    assert await streak_after_solving(sim) == 1
    for zone in ("America/New_York", "Europe/Berlin"):  # back to Tuesday, and on to Wednesday
        await sim.slash(sim.owner, "hazard-setup set", timezone=zone)
    assert problems(sim.path) == []
