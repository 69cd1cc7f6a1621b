"""Moving a night, and cancelling one. The simulator begins on Thursday 1 January 2026."""

import pytest

from tests.cogs.night.test_starting import FRIDAY, HOUR, WEEK, card_of, until
from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, text_of


async def friday(sim, size=4, **options):
    sim_night = SimulatedNight(sim, size)
    await sim_night.open(when="fri 20:00", begin=False, **options)
    return sim_night


async def move(sim, when, **options):
    return private(await sim.slash(sim.mod, "hazard-night move", when=when, **options))


async def let_lapse(sim, moment):
    """Nobody presses Ready, so the night is off and a series goes on."""
    await sim.restart(after=until(sim, moment + 1))
    await sim.env.advance_time(5)
    await sim.env.advance_time(121)


async def test_a_move_keeps_the_card_and_pings_its_entrants_once(sim):
    sim_night, saturday = await friday(sim), FRIDAY + 24 * HOUR
    card = sim_night.card

    said = await move(sim, "sat 8pm")
    await sim.restart()

    assert "**Saturday, 3 January 2026, 20:00** (UTC)" in said
    assert (sim_night.card.id, sim.pinged()) == (card.id, sim_night.guests)
    for message in (sim_night.card, *sim.pings):
        assert f"<t:{saturday:.0f}:F>" in text_of(message)
    assert f"<t:{saturday:.0f}:F> by your clock" in said
    await sim.tap(sim_night.guests[0], "Leave", *sim.pings)
    assert "Entered, 3 of 200" in text_of(sim_night.card)


@pytest.mark.parametrize(("when", "hours"), [("fri 18:00", -2), ("fri 22:00", 2)])
async def test_a_moved_night_starts_at_its_new_time_and_no_other(sim, when, hours):
    await friday(sim)
    await move(sim, when)
    await sim.env.advance_time(until(sim, FRIDAY + hours * HOUR - 1))
    assert "is starting" not in sim.told
    await sim.env.advance_time(2)
    assert "is starting" in sim.told


async def test_a_time_with_no_day_never_moves_a_night_to_another_day_by_a_guess(sim):
    await friday(sim)
    assert "Did you mean `2026-01-01 21:00` or `2026-01-02 21:00`?" in await move(sim, "21:00")
    choices = await sim.mod.autocomplete(sim.channel, "hazard-night move", "when", "21:00")
    assert [choice["value"] for choice in choices[1:]] == ["2026-01-01 21:00", "2026-01-02 21:00"]
    await sim.restart(after=22 * HOUR)
    assert "**Friday, 2 January 2026, 21:00**" in await move(sim, "21:00")


async def test_a_card_with_no_time_can_be_given_one_and_no_longer_closes_idle(sim):
    sim_night = SimulatedNight(sim, 1)
    await sim_night.open(begin=False)
    assert "not weekly" in await move(sim, "every fri 20:00")
    await move(sim, "fri 20:00")
    await sim.env.advance_time(2 * HOUR)
    assert sim_night.record["state"] == "open"
    assert list(controls_of(sim_night.card)) == ["Join", "Leave"]


@pytest.mark.parametrize(
    ("when", "hours", "weeks"),
    [
        ("thu 20:00", -24, 1),
        ("sat 20:00", 24, 1),
        ("10 jan 20:00", 192, 2),
        ("9 jan 07:00", 155, 2),
    ],
)
async def test_moving_one_week_leaves_the_series_and_the_card_says_so(sim, when, hours, weeks):
    sim_night = await friday(sim, 0, weekly=True)
    assert "add `series:True`" in await move(sim, when)
    usual = f"<t:{FRIDAY + weeks * WEEK:.0f}:F>"
    assert f"Then every week from {usual}" in card_of(sim_night, 1)
    await let_lapse(sim, FRIDAY + hours * HOUR)
    assert usual in card_of(sim_night, 2)
    assert "and then every week" in card_of(sim_night, 2)


async def test_every_friday_is_for_a_series_and_the_log_says_what_each_move_did(sim):
    refused = await sim.slash(sim.mod, "hazard-night open", when="every friday 8pm")
    assert "add `weekly:True`" in private(refused)
    await sim.slash(sim.mod, "hazard-night open", when="every friday 8pm", weekly=True)
    assert "add `series:True`" in await move(sim, "Fridays at 21:00")
    await move(sim, "Fridays at 21:00", series=True)
    await move(sim, "13 feb 20:00")
    assert "Did you mean `2026-01-03 21:00` or `2026-02-14 21:00`?" in await move(sim, "sat 9pm")
    await move(sim, "13 feb 20:00", series=True)
    await sim.restart()

    log = private(await sim.slash(sim.mod, "hazard-mod log")).splitlines()

    first, second, third = (f"<t:{FRIDAY + later:.0f}:f>" for later in (0, HOUR, 6 * WEEK))
    assert [line for line in log if "night 1" in line or "weeks" in line] == [
        f"**Mod** set night 1 for {third}.",
        "Later weeks moved too.",
        f"**Mod** moved night 1 from {second} to {third}.",
        "Later weeks did not move.",
        f"**Mod** moved night 1 from {first} to {second}.",
        "Later weeks moved too.",
    ]


async def test_moving_a_series_moves_later_weeks_into_the_servers_zone(sim):
    sim_night = await friday(sim, 0, weekly=True)
    await sim.slash(sim.owner, "hazard-setup set", timezone="Asia/Tokyo")
    assert "so are later weeks" in await move(sim, "sat 06:00", series=True)
    await let_lapse(sim, FRIDAY + HOUR)
    assert f"<t:{FRIDAY + HOUR + WEEK:.0f}:F>" in card_of(sim_night, 2)


async def test_adding_series_to_a_move_just_made_pings_nobody_again(sim):
    sim_night = await friday(sim, weekly=True)
    await move(sim, "fri 21:00")
    await move(sim, "fri 21:00", series=True)
    assert sim.pinged() == sim_night.guests
    assert "and then every week" in card_of(sim_night, 1)
    assert "already at that time" in await move(sim, "fri 21:00", series=True)


async def test_a_move_that_is_refused_says_why_and_pings_nobody(sim):
    assert "No night is on" in await move(sim, "21:00")
    await friday(sim)
    refusal = await sim.slash(sim.ann, "hazard-night move", when="21:00")
    assert "for moderators" in private(refusal)
    assert "I cannot read “later”" in await move(sim, "later")
    assert "already at that time" in await move(sim, "fri 8pm")
    assert "not weekly" in await move(sim, "fri 21:00", series=True)
    assert sim.pinged() == []
    [choice] = await sim.mod.autocomplete(sim.channel, "hazard-night move", "when", "sat 8pm")
    assert "Saturday, 3 January" in choice["name"]

    await sim.env.advance_time(until(sim, FRIDAY + 1))
    assert "cannot be moved" in await move(sim, "fri 21:00")


async def test_of_two_moves_that_discord_holds_up_only_the_last_is_told(sim):
    sim_night = await friday(sim)
    sim.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await move(sim, "fri 21:00")
    await move(sim, "fri 22:00")
    sim.env.backend.faults.clear()
    await sim.env.advance_time(120)
    [told] = sim.pings
    assert f"<t:{FRIDAY + 2 * HOUR:.0f}:F>" in told.content
    assert len(told.mentions) == len(sim_night.guests)


async def test_cancelling_pings_the_entrants_once_and_the_card_keeps_its_date(sim):
    sim_night = await friday(sim, weekly=True)
    leaver, *entrants = sim_night.guests
    await sim.slash(leaver, "hazard-night leave")
    join = controls_of(sim_night.card)["Join"]

    await sim.slash(sim.mod, "hazard-night cancel", reason=f"Snow, says <@{sim.ann.id}>")
    await sim.restart()

    assert sim.pinged() == entrants
    assert sim.public[-1].content.startswith("🌙 The night is off: a moderator cancelled it.")
    assert "Snow" in text_of(sim.public[-1])
    assert f"It was set for <t:{FRIDAY:.0f}:F>" in card_of(sim_night, 1)
    assert "was called off" in private(await sim.press_old(sim.ann, join))


async def test_only_the_newest_notice_of_a_nights_time_stands(sim):
    def notices():
        return [(m.content.splitlines()[0][:27], list(controls_of(m))) for m in sim.pings]

    await sim.slash(sim.ann, "hazard call-me", on=True)
    await friday(sim, 2, weekly=True)
    await move(sim, "in 30 minutes")
    await sim.restart(after=16 * 60)
    await sim.env.advance_time(5)
    assert len(sim.pings) == 2
    await move(sim, "fri 22:00")
    await move(sim, "fri 22:00", series=True)

    past = (
        "🌙 Hazard night 1 was lookin",
        ["Stop calling me"],
    )  # which tells Ann why she was pinged
    assert notices() == [past, ("🌙 **Hazard night has a new ", ["Join", "Leave"])]
    assert f"<t:{FRIDAY + 2 * HOUR:.0f}:R>, and then every week" in sim.pings[-1].content
    await sim.restart(after=until(sim, FRIDAY + 2 * HOUR - 60))
    await sim.env.advance_time(65)
    assert notices() == [past, ("🌙 **Hazard night is startin", ["Ready"])]
    await sim.slash(sim.mod, "hazard-night cancel", reason="Snow")
    assert [text for text, _ in notices()] == [past[0]]
    assert "cancelled it" in sim.public[-1].content


async def test_cancelling_between_stages_pings_only_those_still_in(sim):
    sim_night = SimulatedNight(sim, 9)
    await sim_night.open(variant="classic", rounds=1)
    await sim_night.play_stage()
    earlier = len(sim.pinged())
    await sim.slash(sim.mod, "hazard-night cancel", reason="Snow")
    through = [player for heat in sim_night.record["stages"][0] for player in heat["through"]]
    assert [str(guest.id) for guest in sim.pinged()[earlier:]] == through


async def test_a_cancellation_that_goes_to_the_log_channel_pings_nobody_there(sim):
    log = sim.server.create_text_channel("log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=log)
    await friday(sim)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=50013)
    await sim.slash(sim.mod, "hazard-night cancel", reason="Snow")
    assert "cancelled it" in log.last_message.content
    assert "<@" not in log.last_message.content
