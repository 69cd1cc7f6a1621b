"""A night's points: who is told of them, and what a void does to them."""

from tests.rig.nights import SimulatedNight
from tests.rig.simulator import controls_of, private, private_message, text_of

CHAMPION = "🏆 Champion of Hazard night 1"


def nick(sim_night, guest):
    return f"Guest {sim_night.guests.index(guest)}"


async def six_rounds(sim, last_stakes):
    """Play a final whose first caster nicks five times and is then out. Return them in order."""
    sim_night = SimulatedNight(sim, 4)
    await sim_night.open(variant="classic", rounds=6)
    assert "No points" not in text_of(sim_night.card)
    sim.dice.favour_first_seat(4)
    await sim_night.gather(sim.channel.id)
    context = await sim.context()
    caster, *others = (sim.people[context.people[s.player].user] for s in context.table.seats)
    for _ in range(5):
        await sim.round(caster, dict.fromkeys(others, 1), 7)
    await sim.round(caster, dict(zip(others, last_stakes, strict=True)), 2)
    return sim_night, caster, others


async def test_a_night_tells_everyone_their_points_and_announces_the_new_leader(sim):
    sim_night, last, (first, second, third) = await six_rounds(sim, (30, 20, 10))
    [notice] = sim_night.titled(CHAMPION)
    assert text_of(notice).splitlines()[3:7] == [
        f"🥇 {nick(sim_night, first)} · **3** points",
        f"🥈 {nick(sim_night, second)} · **2** points",
        f"🥉 {nick(sim_night, third)} · **1** point",
        f"**4.** {nick(sim_night, last)} · **0** points",
    ]
    assert list(controls_of(notice)) == ["My points"]
    assert f"**{nick(sim_night, first)}** now leads the season, on 3 points." in text_of(notice)
    assert private(await sim.tap(third, "My points", notice)) == "You scored **1** point."
    assert "did not play" in private(await sim.tap(sim.ann, "My points", notice))

    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "now leads" not in sim.screen


async def test_a_night_too_short_for_points_says_so_before_and_after(sim):
    sim_night, why = SimulatedNight(sim, 4), "No points: it takes 6 rounds at each table."
    await sim_night.open(variant="classic", rounds=1)
    assert why in text_of(sim_night.card)
    await sim_night.play_stage()
    assert why in text_of(*sim_night.titled(CHAMPION))


async def test_a_series_last_message_enters_people_for_next_week(sim):
    sim_night, elsewhere = SimulatedNight(sim, 4), sim.server.create_text_channel("snug")
    await sim_night.open(when="fri 20:00", weekly=True, variant="classic", rounds=1)
    await sim.mod.slash(elsewhere, "hazard-night open")  # which takes the next number
    await sim_night.play(sim.channel.id)
    await sim.restart()

    said = private(await sim.tap(sim.ann, "Join next week", *sim_night.titled(CHAMPION)))

    assert "You are on the card" in said
    assert [night["entrants"] for night in sim_night.records[1:]] == [[], [str(sim.ann.id)]]


async def test_a_voids_preview_and_notice_give_the_title_and_the_points(sim):
    sim_night, _, (first, second, _) = await six_rounds(sim, (30, 20, 10))
    told = len(sim.public)
    preview = await sim.slash(sim.mod, "hazard-mod void", reason="late", round=6, player=first)
    assert (sim_night.record["champion"], len(sim.public)) == (str(first.id), told)
    foreseen = private(preview)  # before Confirm rewrites it
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    assert sim_night.record["champion"] == str(second.id)
    for text in (foreseen, "\n".join(map(text_of, sim.public[told:]))):
        assert f"The night's title goes to **{nick(sim_night, second)}**." in text
        assert f"{nick(sim_night, first)} **−2**" in text


async def test_the_champions_card_follows_a_void_or_links_to_the_new_champions(sim):
    sim_night, _, (first, second, third) = await six_rounds(sim, (30, 20, 10))
    [card] = sim_night.titled(CHAMPION)
    await sim.void(round=6, player=second)
    [redrawn] = sim_night.titled(CHAMPION)
    assert (redrawn.id, f"🥈 {nick(sim_night, third)} " in text_of(redrawn)) == (card.id, True)

    await sim.restart()
    await sim.void(round=6, player=first)

    [new] = sim_night.titled(CHAMPION)
    [old] = (message for message in sim.public if message.id == card.id)
    assert old.content.startswith("⚖️ A void has corrected this result.")
    assert old.content.endswith(f"/{sim.channel.id}/{new.id})")
    assert (old.embeds, controls_of(old), list(controls_of(new))) == ([], {}, ["My points"])
    assert sim.told.count("wins the final!") == 1


async def test_a_preview_does_not_guess_what_a_die_will_decide(sim):
    _, _, (first, *_) = await six_rounds(sim, (30, 20, 20))
    said = private(await sim.slash(sim.mod, "hazard-mod void", reason="x", round=6, player=first))
    assert "a tie for a die to settle" in said
    assert "title" not in said
