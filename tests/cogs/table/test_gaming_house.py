"""The gaming house as people see it, from a seat and from the rail."""

import re
from fractions import Fraction

import pytest

from bot.drawing.table.help import odds_embed
from bot.i18n.language import ENGLISH
from tests.game.round.test_side_bets import ODDS
from tests.rig.rules import RulesRig
from tests.rig.simulator import controls_of, private, private_message, text_of

BACKS = ["Bet 50 on 5: +75", "Bet 100 on 5: +150", "Bet 48 on 7: +32", "Bet 99 on 7: +66"]


async def to_the_chance(sim, chance=5, main=7, **options):
    await sim.start(sim.ann, sim.ben, variant="gaming-house", **options)
    await sim.round(sim.ann, {sim.ben: 10}, chance, main=main)


async def throw(sim, total):
    await sim.env.advance_time(10)
    sim.dice.load(total)
    await sim.tap(sim.ann, "Roll")


def staked(sim):
    return [(bet["on"], bet["amount"], bet["rail"]) for bet in sim.rounds[0]["side_bets"]]


async def test_one_tap_from_a_seat_and_one_from_the_rail_all_on_the_rounds_message(sim):
    await to_the_chance(sim)
    message = sim.newest.id
    moves = ["No side bet", "Odds", "Roll", "Roll on", "More…", "Join late"]
    assert list(controls_of(sim.newest)) == [*BACKS, *moves]
    assert "**Side bet?** · ⏱ **Roll** unlocks <t:" in sim.screen
    assert "**48** on 7, to win **32**" in private(await sim.tap(sim.ben, BACKS[2]))
    receipt = private(await sim.tap(sim.cat, BACKS[0]))
    assert "**50** from your purse on 5, to win **75**" in receipt
    assert "Ben **500** · bets **10** · side **48** on 7" in sim.screen
    assert "The rail: Cat **50** on 5" in sim.screen
    await sim.env.advance_time(10)
    assert (sim.newest.id, len(sim.newest.components)) == (message, 3)
    await throw(sim, 5)
    result = text_of(sim.public[-2])
    assert "🎲 Ann **+10**\nBen **−58**\n👀 The rail: Cat **+75**" in result
    assert sim.holdings(sim.ben, sim.cat) == [(4500, 442), (5075, 0)]


async def test_the_buttons_last_the_round_and_no_longer(sim):
    await to_the_chance(sim)
    first = controls_of(sim.newest)[BACKS[0]]
    await throw(sim, 9)
    assert controls_of(sim.newest)[BACKS[0]] == first
    await throw(sim, 5)
    await sim.round(sim.ann, {sim.ben: 10}, 5)
    assert "That round ended" in private(await sim.press_old(sim.cat, first))
    assert [round_["side_bets"] for round_ in sim.rounds] == [[], []]


async def test_someone_who_cannot_afford_the_label_is_told_what_they_staked(sim):
    await to_the_chance(sim)
    await sim.slash(sim.owner, "hazard-setup adjust", player=sim.cat, amount=-4969, reason="x")
    told = private(await sim.tap(sim.cat, "Bet 50 on 5: +75"))
    assert "cannot spare 50" in told
    assert "**30** from your purse on 5, to win **45**" in told


async def test_the_countdown_is_a_deadline_only_where_the_throw_comes_by_itself(sim):
    await sim.start(sim.ann, computers=1, variant="gaming-house")
    await sim.tap(sim.ann, "Pass")
    await sim.env.advance_time(1)
    sim.dice.load(4)
    await sim.tap(sim.ann, "Max")
    await sim.env.advance_time(1)
    assert "**Side bet?** · ⏱ closes <t:" in sim.screen


async def test_side_bets_never_ping(sim):
    await sim.slash(sim.owner, "hazard-setup set", bet_seconds=60)
    await to_the_chance(sim)
    await sim.env.advance_time(29)
    assert "Side bet?" in sim.screen
    assert not any("<@" in message.content for message in sim.public)


async def test_five_on_the_rail_are_named_and_more_are_counted(sim):
    await to_the_chance(sim)
    for person, back in zip((sim.cat, sim.dan, sim.mod, sim.owner), BACKS, strict=True):
        await sim.tap(person, back)
    await sim.tap(sim.person("Eve"), BACKS[1])
    assert "Owner **99** on 7 · Eve **100** on 5\n" in sim.screen
    await sim.tap(sim.person("Fay"), BACKS[3])
    assert "The rail: 3 back 5 with **250** · 3 back 7 with **246**\n" in sim.screen
    await throw(sim, 5)
    nets = "Dan **+150** · Eve **+150** · Cat **+75** · Owner **−99** · Fay **−99** · 1 other"
    assert f"The rail: {nets}\n" in text_of(sim.settled)


async def test_a_caster_who_wins_the_round_and_loses_more_on_the_side_is_shown_down(sim):
    await to_the_chance(sim)
    await sim.tap(sim.ann, BACKS[2])
    await sim.tap(sim.ben, BACKS[0])
    assert "🎲 Ann **500** · side **48** on 7\n" in sim.screen
    assert "Ben **500** · bets **10** · side **50** on 5\n" in sim.screen
    await throw(sim, 5)
    told = "**Ann wins**: 5 came again before 7.\nThrows: 5 → [2][3] **5**\n"
    told += "With side bets:\n🎲 Ann **−38**\nBen **+65**\n"
    assert told in text_of(sim.settled)
    assert sim.holdings(sim.ann, sim.ben) == [(4500, 462), (4500, 565)]


async def test_bad_input_says_what_would_work_and_takes_nothing(sim):
    await to_the_chance(sim)
    for typed, words in {
        "50": "**48** or **51**",
        "500": "up to **99**",
        "lots": "try `99`",
        "1%": "least side bet on 7 is **3**",
    }.items():
        assert words in private(await sim.slash(sim.cat, "side-bet", on="main", amount=typed))
    assert "`/side-bet`" in private(await sim.slash(sim.ben, "bet", amount="5"))
    assert (staked(sim), sim.holdings(sim.cat)) == ([], [None])
    await sim.slash(sim.cat, "side-bet", on="main", amount="half")
    assert staked(sim) == [("main", 48, True)]


async def test_each_suggestion_says_what_choosing_it_does(sim):
    async def suggested(typed, **filled):
        found = await sim.cat.autocomplete(sim.channel, "side-bet", "amount", typed, **filled)
        return [choice["name"] for choice in found]

    await to_the_chance(sim)
    assert await suggested("30", on="main") == [
        "30: back 7 with 30, to win 20",
        "min: back 7 with 3, to win 2",
        "half: back 7 with 48, to win 32",
        "max: back 7 with 99, to win 66",
        "skip: no side bet this round",
    ]
    assert (await suggested("50", on="main"))[0].endswith("Try 48 or 51.")
    assert await suggested("50") == ["50: fill in on to see what it wins"]


async def test_last_orders_ring_and_shut_the_doors(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house", rounds=6)
    for _ in range(3):
        assert "🔔" not in sim.screen
        await sim.round(sim.ann, {sim.ben: 1}, 7)
    assert "🔔 **Last orders!** Three rounds to go. The top bet is **132**." in sim.screen
    assert "Side bets go up to **200**." in sim.screen
    assert not {"Join late", "Pass"} & controls_of(sim.newest).keys()
    await sim.tap(sim.ann, "7")
    assert {"Min 66", "Max 132"} <= controls_of(sim.newest).keys()
    assert "**Ben** must bet against Ann · " in sim.screen
    assert "Up to 200" in private(await sim.slash(sim.cat, "hazard rules"))


async def test_the_lobbys_menu_has_it(sim):
    await sim.start(sim.ann, begin=False)
    await sim.choose(sim.ann, "Variant", "gaming-house")
    assert "Mid-round side bets, max 100." in sim.screen
    assert "**Last orders.**" in private(await sim.tap(sim.ben, "How to play"))


@pytest.mark.parametrize(("picked", "again"), [(None, "**Classic**"), ("gaming-house", "**Gaming")])
async def test_the_servers_variant_is_the_default_until_a_host_picks_one(sim, picked, again):
    shown = private(await sim.slash(sim.owner, "hazard-setup set", variant="gaming-house"))
    assert "gaming-house" in shown
    await sim.start(sim.ann, sim.ben, begin=False)
    assert "**Gaming house**" in sim.screen
    if picked:
        await sim.choose(sim.ann, "Variant", picked)
    await sim.slash(sim.ann, "hazard begin")
    await sim.slash(sim.ann, "hazard end")
    result = sim.newest
    await sim.slash(sim.owner, "hazard-setup set", variant="classic")
    await sim.tap(sim.ann, "Play again", result)
    assert again in sim.screen


def test_the_odds_page_has_all_thirty_prices():
    embed = odds_embed(RulesRig(variant="gaming-house").table, None, ENGLISH)
    assert {
        int(field.name[-1]): {
            int(chance): str(Fraction(int(wins), int(stake)))
            for chance, wins, stake in re.findall(r"(\d+)\*\* pays (\d) to (\d)", field.value)
        }
        for field in embed.fields
    } == ODDS


async def test_the_rail_is_in_balances_records_disputes_previews_and_statistics(sim):
    cat = sim.cat
    await to_the_chance(sim)
    await sim.tap(cat, BACKS[0])
    assert "Staked from the rail: **50**" in private(await sim.slash(cat, "balance"))
    assert "side bet waiting" in private(await sim.slash(cat, "hazard forget-me"))
    await throw(sim, 5)
    record = private(await sim.slash(cat, "hazard round", number=1))
    assert "Cat (rail) put 50 on 5, and won **75**" in record
    assert "Side bets" in text_of((await sim.slash(cat, "stats")).response)
    await sim.slash(cat, "hazard dispute", reason="I meant 7", round=1)
    assert any("Cat (rail) put 50 on 5" in text_of(message) for message in sim.public)
    preview = await sim.slash(sim.mod, "hazard-mod void", reason="x", round=1, player=cat)
    assert re.search(r"Cat.*−75", private(preview))
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    assert sim.holdings(sim.ann, cat) == [(4500, 510), (5000, 0)]


async def test_no_button_moves_between_the_chance_and_the_end_of_the_round(sim):
    def layout():
        return [[control.label for control in row.children] for row in sim.newest.components]

    def disabled():
        return [c.label for row in sim.newest.components for c in row.children if c.disabled]

    await to_the_chance(sim)
    foot = ["Roll", "Roll on", "More…", "Join late"]
    assert layout() == [[*BACKS, "No side bet"], ["Odds"], foot]
    at_first = layout()
    assert disabled() == ["Roll", "Roll on"]
    await sim.env.advance_time(10)
    assert (layout(), disabled()) == (at_first, [])
    await throw(sim, 4)
    await sim.tap(sim.ben, "No side bet")
    assert (layout(), disabled()) == (at_first, [])


@pytest.mark.parametrize("options", [{}, {"fixed_bet": 10}])
async def test_no_side_bet_stands_in_a_row_that_had_an_amount_or_roll(sim, options):
    def rows_with(*actions):
        """Count from the foot, as that is what stays put on a screen."""
        rows = enumerate(reversed(sim.newest.components))
        return {n for n, row in rows for c in row.children if c.custom_id.split(":")[1] in actions}

    await sim.start(sim.ann, sim.ben, sim.cat, variant="gaming-house", **options)
    await sim.tap(sim.ann, "7")
    aimed_at = rows_with("bet")
    if not options:
        await sim.tap(sim.ben, "Max")
        await sim.env.advance_time(21)  # so that Cat is late, and can still bet
        assert rows_with("bet") == aimed_at != set()
    aimed_at |= (roll := rows_with("roll"))
    sim.dice.load(5)
    await sim.tap(sim.ann, "Roll")
    assert rows_with("roll") == roll != set()
    assert rows_with("side-bet") == {2}
    assert 2 not in aimed_at


async def test_a_newcomer_bets_from_the_purse_and_cannot_win_by_it(sim):
    await to_the_chance(sim)
    await sim.slash(sim.cat, "hazard join")
    assert "from your purse" in private(await sim.tap(sim.cat, BACKS[0]))
    await sim.env.advance_time(10)
    await throw(sim, 5)
    assert sim.holdings(sim.cat) == [(4575, 500)]


@pytest.mark.parametrize("options", [{"fixed_bet": 10}, {"computers": 1}])
async def test_with_no_row_of_amounts_roll_stays_next_to_the_foot(sim, options):
    others = [] if "computers" in options else [sim.ben]
    await sim.start(sim.ann, *others, variant="gaming-house", **options)
    await sim.tap(sim.ann, "7")
    await sim.env.advance_time(1)
    assert sim.newest.components[-2].children[0].label == "Roll"
    sim.dice.load(5)
    await sim.tap(sim.ann, "Roll")
    assert [row.children[0].label[:4] for row in sim.newest.components] == ["Bet ", "Roll", "No s"]
