"""The table says what happened, and what that has changed."""

import re

import pytest

from tests.rig.simulator import controls_of, text_of


@pytest.mark.parametrize(("target", "is_said"), [(1400, True), (1000, False)])
async def test_a_leaver_who_puts_the_target_out_of_reach(sim, target, is_said):
    await sim.start(sim.ann, sim.ben, sim.cat, target=target)
    await sim.slash(sim.cat, "hazard leave")
    assert ("holds only **1,000**, short of the target" in text_of(sim.newest)) == is_said


async def test_a_leavers_stack_that_flips_a_team_game(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, variant="teams")
    await sim.round(sim.ann, {sim.ben: 50, sim.dan: 50}, 7)
    await sim.slash(sim.cat, "hazard leave")
    assert "Without that stack, it is 🔴 Red 600 · 🔵 Blue 900." in text_of(sim.newest)


@pytest.mark.parametrize("called", [False, True])
async def test_a_caster_who_leaves_with_counters_is_not_said_to_be_out(sim, called):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 100, sim.cat: 100}, 7)
    if called:
        await sim.slash(sim.ann, "main", number=7)
    await sim.slash(sim.ann, "hazard leave")
    assert sim.transcript.count("**Ann** left, with 700 counters.") == 1
    assert "is out" not in sim.transcript


@pytest.mark.parametrize("cat_votes", [True, False])
async def test_a_royal_main_that_survives_a_vote_against_it(sim, cat_votes):
    await sim.start(sim.ann, sim.ben, sim.cat, main="royal")
    await sim.slash(sim.ann, "main", number=7)
    await sim.slash(sim.ben, "hazard vote", accept=False)
    await (
        sim.slash(sim.cat, "hazard vote", accept=True) if cat_votes else sim.env.advance_time(21)
    )
    assert text_of(sim.newest).count("**7** stands: it takes a majority") == 1


async def test_a_rise_that_the_stacks_cannot_cover(sim):
    await sim.start(sim.ann, sim.ben, variant="last-man-standing", stack=100)
    for caster, bettor, stake, total in [
        (sim.ann, sim.ben, 40, 7),
        *[(sim.ann, sim.ben, 20, 2), (sim.ben, sim.ann, 20, 2)],
        *[(sim.ann, sim.ben, 20, 7), (sim.ann, sim.ben, 25, 7)],
    ]:
        await sim.round(caster, {bettor: stake}, total)
    assert "rises to 40, but these stacks can cover only **15**" in text_of(sim.newest)


async def test_the_footer_goes_on_saying_that_a_target_is_out_of_reach(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, target=1400)
    assert "First to 1,400\n" in text_of(sim.newest)
    await sim.slash(sim.cat, "hazard leave")
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    assert "First to 1,400, with only 1,000 at the table" in text_of(sim.newest)


async def test_a_fixed_bet_that_the_caster_cannot_cover_is_the_same_after_begin(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, fixed_bet=400, begin=False)
    assert "Every bet is 250." in sim.screen
    sim.dice.favour_first_seat(3)
    await sim.tap(sim.ann, "Begin")
    await sim.slash(sim.ann, "main", number=7)
    assert "400" not in sim.transcript
    assert "Every bet is 250." in sim.transcript
    assert "The top bet is **250**, as Ann can cover no more." in text_of(sim.newest)


async def test_a_pass_on_a_main_of_seven_leaves_one_first_round(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven")
    await sim.slash(sim.ann, "hazard pass")
    assert sim.transcript.count("Round 1 ") == 1
    assert "Not counted `#1`\n**Called off.**\n**Ann** passed the dice." in sim.transcript


async def test_a_round_whose_only_even_bet_was_voided_has_no_winner_of_nothing(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 0}, 5)
    await sim.slash(sim.cat, "side-bet", on="chance", amount="20")
    await sim.void(player=sim.ben)
    await sim.env.advance_time(10)
    sim.dice.load(5)
    await sim.slash(sim.ann, "roll")
    told = text_of(sim.settled)
    assert "\nWith side bets:\nCat **+30**\n**Void:** Ben" in told
    assert "🎲" not in told  # which marks the caster's net


@pytest.mark.parametrize(
    ("variant", "intro", "roll_on"),
    [
        ("classic", "the rest bet", "until you win or lose"),
        ("gaming-house", "the rest bet", "After side bets, **Roll on** throws"),
        ("teams", "the other team bets", "until you win or lose"),
    ],
)
async def test_the_lobby_and_the_lessons_give_this_variants_rule(sim, variant, intro, roll_on):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, variant=variant, begin=False)
    assert intro in sim.screen
    assert "Friends can **Join**, then **Ann** presses **Begin**" in sim.screen
    sim.dice.favour_first_seat(4)
    await sim.tap(sim.ann, "Begin")
    bettors = (sim.ben, sim.dan) if variant == "teams" else (sim.ben, sim.cat, sim.dan)
    await sim.round(sim.ann, dict.fromkeys(bettors, 10), main=8)
    assert ("Roll on" in controls_of(sim.newest)) is (variant != "gaming-house")
    assert roll_on in sim.screen
    assert "your *chance*: repeat it before 8." in sim.screen


async def test_a_result_says_why_someone_has_no_place(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, target=510)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10, sim.dan: 10}, 5)
    await sim.void(player=sim.cat)
    await sim.slash(sim.mod, "hazard join")
    sim.dice.load(5)
    await sim.slash(sim.ann, "roll")
    await sim.void(player=sim.dan)
    remarks = dict(re.findall(r"(\w+) · \*\*500\*\* \(0\) · ([a-z ]+) ·", text_of(sim.newest)))
    assert remarks == {"Cat": "bets voided", "Dan": "bets voided", "Mod": "did not play"}


async def test_the_ping_for_a_third_turn_in_a_row_says_that_the_seat_goes_next(sim):
    await sim.start(sim.ann, sim.ben, main="seven", fixed_bet=1, rounds=0)
    warned = []
    for _ in range(3):
        sim.dice.load(7)
        await sim.env.advance_time(11)
        warned.append("missed turn costs **Ann** their seat" in sim.pings[-1].content)
        await sim.env.advance_time(50)
    assert warned == [False, False, True]
    assert "**Ann** missed 3 turns, and lost their seat" in sim.transcript


async def test_a_result_says_that_computers_won_because_the_last_person_went_out(sim):
    await sim.start(sim.ann, computers=2, fixed_bet=250)
    await sim.round(sim.ann, {}, 2)
    assert "share the win!\nThe last person went out, so the game stops here." in sim.screen


@pytest.mark.parametrize(
    ("total", "house", "after_void"),
    [
        (7, "took 140 from the seats", "took 100 from the seats"),
        (5, "paid the seats 210", "seats 150"),
    ],
)
async def test_a_result_says_what_the_house_took_from_the_stacks(sim, total, house, after_void):
    await sim.start(sim.ann, sim.ben, variant="gaming-house", rounds=1)
    await sim.round(sim.ann, {sim.ben: 33}, 5)
    for person, amount in {sim.ann: "100", sim.ben: "40", sim.cat: "20"}.items():
        await sim.slash(person, "side-bet", on="chance", amount=amount)
    await sim.env.advance_time(10)
    sim.dice.load(total)
    await sim.slash(sim.ann, "roll")
    assert f"The house {house} in side bets." in text_of(sim.newest)
    await sim.void(player=sim.ben)
    assert f"{after_void} in side bets." in text_of(sim.newest)


async def test_a_record_says_that_it_is_among_games_of_people(sim):
    async def win(amount, **options):
        others = [] if options else [sim.ben]
        await sim.start(sim.ann, *others, rounds=1, fixed_bet=amount, **options)
        await sim.round(sim.ann, {}, 7)
        assert f"(+{amount})" in text_of(sim.newest)
        return [line for line in text_of(sim.newest).splitlines() if "⭐" in line]

    assert (await win(100), await win(425, computers=1)) == ([], [])
    assert await win(289) == [
        "⭐ A record for this server's full games of two or more people, nights aside: "
        "+289 by **Ann**."
    ]
