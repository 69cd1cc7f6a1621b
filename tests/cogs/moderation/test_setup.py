import csv
import io
from datetime import datetime

import pytest
import simcord

from tests.rig.simulator import private, private_message, text_of


async def change(sim, **settings):
    return private(await sim.slash(sim.owner, "hazard-setup set", **settings))


async def test_the_defaults_are_shown(sim):
    shown = private(await sim.slash(sim.owner, "hazard-setup show"))
    assert (
        "`starting_purse` 5,000\n`stack` 500\n`daily` 500\n`bet_seconds` 20\n`turn_seconds` 60"
        in shown
    )
    assert "`timezone` UTC, where it is now " in shown
    assert "`log_channel` none\n`moderator_role` none" in shown


async def test_settings_take_effect_but_a_running_game_keeps_its_own(sim):
    ann, ben = sim.ann, sim.ben
    await change(sim, starting_purse=900, stack=100, daily=7, bet_seconds=8, turn_seconds=30)
    await sim.slash(ann, "daily")
    await sim.start(ann, ben, sim.cat)
    await change(sim, stack=200, turn_seconds=600, bet_seconds=300)
    await sim.slash(sim.dan, "hazard join")
    assert sim.holdings(ann, sim.dan) == [(807, 100), (800, 100)]
    await sim.round(ann, {ben: 5})
    sim.dice.load(7)
    await sim.env.advance_time(8 + 30 + 1)
    assert "wins** on the first throw" in sim.screen


@pytest.mark.parametrize("typed", ["america/new_york", " AMERICA / New York "])
async def test_a_time_zone_is_read_in_any_case(sim, typed):
    assert "America/New\\_York" in await change(sim, timezone=typed)


async def test_an_offset_is_answered_with_the_time_there(sim):
    def clock(reply):
        return datetime.strptime(reply.split("it is now ")[1][:5] + "Z", "%H:%M%z")

    here = clock(await change(sim, timezone="UTC"))
    there = clock(await change(sim, timezone="GMT+5:30"))
    assert (there - here).seconds // 60 in (330, 331)  # a minute may turn between the two


async def test_bad_settings_are_refused_with_the_cause(sim):
    assert "`Europe/Paris`" in await change(sim, timezone="paris", daily=1)
    assert "do not know the time zone" in await change(sim, timezone="../../etc/passwd")
    assert "above the `starting_purse` of 5,000" in await change(sim, stack=5001)
    assert "above the `starting_purse` of 499" in await change(sim, starting_purse=499)
    assert "**Send Messages**" in await change(
        sim, log_channel=sim.channel_denying("send_messages")
    )
    assert "at least one" in await change(sim)
    with pytest.raises(simcord.OptionError):  # Discord itself refuses, and names the range
        await change(sim, turn_seconds=0)
    assert "`daily` 500" in private(await sim.slash(sim.owner, "hazard-setup show"))
    zones = await sim.owner.autocomplete(sim.channel, "hazard-setup set", "timezone", "LOND")
    assert [zone["value"] for zone in zones] == ["Europe/London"]


async def test_an_adjustment_is_logged_never_overdraws_and_is_no_winnings(sim):
    async def adjust(amount):
        options = {"player": sim.ann, "amount": amount, "reason": "prize"}
        return private(await sim.slash(sim.owner, "hazard-setup adjust", **options))

    assert "**5,250**" in await adjust(250)
    assert "cannot be taken" in await adjust(-5251)
    assert "above 0" in await adjust(0)
    assert "**0**" in await adjust(-5250)
    assert "by −5,250" in private(await sim.slash(sim.mod, "hazard-mod log"))
    assert sim.holdings(sim.ann, sim.owner) == [(0, 0), None]
    await sim.slash(sim.ann, "leaderboard")
    assert "Nobody is on this board" in sim.screen


async def test_a_new_season_announces_the_last_and_keeps_the_history(sim):
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    asks = [await sim.slash(sim.owner, "hazard-setup new-season") for _ in range(2)]
    await sim.tap(sim.owner, "Confirm", private_message(asks[0]))
    assert "Season 2 begins\nSeason 1 ends with:\n**1.** Ann · **+10**" in sim.screen
    again = await sim.tap(sim.owner, "Confirm", private_message(asks[1]))
    assert "Season 2 has already begun" in private(again)
    await sim.slash(sim.ann, "leaderboard")
    assert "Nobody is on this board" in sim.screen
    await sim.slash(sim.ann, "leaderboard", period="all")
    assert "Ann · **+10**" in sim.screen


async def test_the_spreadsheet_has_a_row_for_each_bet_and_no_formula(sim):
    sly = sim.person("=1+1")
    await sim.start(sly, sim.ben, sim.cat)
    await sim.round(sly, {sim.ben: 10, sim.cat: 20}, 4, 7)
    await sim.void(reason='@SUM(1,"2")', player=sim.cat)
    message = private_message(await sim.slash(sim.owner, "hazard-setup export"))
    assert "One row for each bet" in text_of(message)
    data = await message.attachments[0].read()
    assert data.startswith(b"\xef\xbb\xbf")
    columns = "caster", "caster_name", "bettor_name", "amount", "winner", "void_reason", "throws"
    rows = [
        [row[c] for c in columns] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    ]
    assert rows == [
        [f"'{sly.id}", "'=1+1", "Ben", "10", "bettor", "", "2+2 3+4"],
        [f"'{sly.id}", "'=1+1", "Cat", "20", "", '\'@SUM(1,"2")', "2+2 3+4"],
    ]


async def test_a_spreadsheet_that_discord_will_not_take_points_to_the_command_line(sim):
    sim.env.inject_error("POST", "*", status=413, code=40005, times=2)
    await sim.slash(sim.owner, "hazard-setup export")
    assert f"hazard export --server {sim.server.id} --format csv" in str(sim.env.http_requests[-1])


async def test_a_setting_cannot_be_both_given_and_cleared(sim):
    both = {"log_channel": sim.channel, "clear": "log_channel", "daily": 1234}
    assert "but not both" in private(await sim.slash(sim.owner, "hazard-setup set", **both))
    shown = private(await sim.slash(sim.owner, "hazard-setup show"))
    assert ("`log_channel` none" in shown, "1,234" in shown) == (True, False)
