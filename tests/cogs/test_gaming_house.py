"""The gaming house as people see it, from a seat and from the rail."""

import re
from fractions import Fraction

import pytest

from bot.drawing.help import odds_embed
from bot.drawing.language import ENGLISH
from tests.game.test_side_bets import ODDS
from tests.rig.rules import Sitting
from tests.rig.tavern import controls_of, private, private_message, text_of

BACKS = ["Back 5: 50 wins 75", "Back 5: 100 wins 150", "Back 7: 48 wins 32", "Back 7: 99 wins 66"]


async def to_the_chance(tavern, chance=5, main=7, **options):
    await tavern.start(tavern.ann, tavern.ben, variant="gaming-house", **options)
    await tavern.round(tavern.ann, {tavern.ben: 10}, chance, main=main)


async def throw(tavern, total):
    await tavern.env.advance_time(10)
    tavern.dice.load(total)
    await tavern.tap(tavern.ann, "Roll")


def staked(tavern):
    return [(bet["on"], bet["amount"], bet["rail"]) for bet in tavern.rounds[0]["side_bets"]]


@pytest.mark.parametrize(
    ("main", "chance", "call"),
    [
        (7, 5, "Five to seven: 3 to 2 against the caster."),
        (5, 7, "Seven to five: 3 to 2 on the caster."),
        (6, 8, "Eight to six: even money."),
    ],
)
async def test_the_groom_porter_calls_the_odds(tavern, main, chance, call):
    await to_the_chance(tavern, chance, main)
    assert call in tavern.screen


async def test_one_tap_from_a_seat_and_one_from_the_rail_all_on_the_rounds_message(tavern):
    await to_the_chance(tavern)
    message = tavern.newest.id
    assert list(controls_of(tavern.newest)) == [*BACKS, "No bet", "Join", "More…"]
    assert "which comes first, **5** or **7**?" in tavern.screen
    await tavern.tap(tavern.ben, BACKS[2])
    receipt = private(await tavern.tap(tavern.cat, BACKS[0]))
    assert "**50** from your purse on 5, to win **75**" in receipt
    assert "Side bets: Ben **48** on 7" in tavern.screen
    assert "The rail: Cat **50** on 5" in tavern.screen
    await tavern.env.advance_time(10)
    assert (tavern.newest.id, len(tavern.newest.components)) == (message, 3)
    await throw(tavern, 5)
    result = text_of(tavern.public[-2])
    assert "Side bets: Ben loses **48**\n👀 The rail: Cat wins **75**" in result
    assert tavern.holdings(tavern.ben, tavern.cat) == [(4500, 442), (5075, 0)]


async def test_the_buttons_last_the_round_and_no_longer(tavern):
    await to_the_chance(tavern)
    first = controls_of(tavern.newest)[BACKS[0]]
    await throw(tavern, 9)
    assert controls_of(tavern.newest)[BACKS[0]] == first
    await throw(tavern, 5)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 5)
    assert "That round ended" in private(await tavern.press_old(tavern.cat, first))
    assert [round_["side_bets"] for round_ in tavern.rounds] == [[], []]


async def test_someone_who_cannot_afford_the_label_is_told_what_they_staked(tavern):
    await to_the_chance(tavern, stack=41, max_bet=40)
    told = private(await tavern.tap(tavern.ben, "Back 5: 40 wins 60"))
    assert "cannot spare 40" in told
    assert "**30** on 5, to win **45**" in told


async def test_side_bets_never_ping(tavern):
    await tavern.slash(tavern.owner, "hazard-setup set", bet_seconds=60)
    await to_the_chance(tavern)
    await tavern.env.advance_time(29)
    assert "which comes first" in tavern.screen
    assert not any("<@" in message.content for message in tavern.public)


async def test_a_crowded_rail_is_one_line(tavern):
    await to_the_chance(tavern)
    for person, back in zip((tavern.cat, tavern.dan, tavern.mod), BACKS, strict=False):
        await tavern.tap(person, back)
    assert "The rail: 2 back 5 with **150** · 1 backs 7 with **48**\n" in tavern.screen
    await throw(tavern, 5)
    assert "The rail: 2 win **225** in all · 1 loses **48**\n" in text_of(tavern.public[-2])


async def test_bad_input_says_what_would_work_and_takes_nothing(tavern):
    await to_the_chance(tavern)
    for typed, words in {
        "50": "**48** or **51**",
        "500": "up to **99**",
        "lots": "try `99`",
        "1%": "least side bet on 7 is **3**",
    }.items():
        assert words in private(await tavern.slash(tavern.cat, "side-bet", on="main", amount=typed))
    assert "`/side-bet`" in private(await tavern.slash(tavern.ben, "bet", amount="5"))
    assert (staked(tavern), tavern.holdings(tavern.cat)) == ([], [None])
    await tavern.slash(tavern.cat, "side-bet", on="main", amount="half")
    assert staked(tavern) == [("main", 48, True)]


async def test_each_suggestion_says_what_choosing_it_does(tavern):
    async def suggested(typed, **filled):
        found = await tavern.cat.autocomplete(tavern.channel, "side-bet", "amount", typed, **filled)
        return [choice["name"] for choice in found]

    await to_the_chance(tavern)
    assert await suggested("30", on="main") == [
        "30: back 7 with 30, to win 20",
        "min: back 7 with 3, to win 2",
        "half: back 7 with 48, to win 32",
        "max: back 7 with 99, to win 66",
        "skip: no side bet this round",
    ]
    assert (await suggested("50", on="main"))[0].endswith("Try 48 or 51.")
    assert await suggested("50") == ["50: fill in on to see what it wins"]


async def test_last_orders_ring_and_shut_the_doors(tavern):
    await tavern.start(tavern.ann, tavern.ben, variant="gaming-house", rounds=6)
    for _ in range(3):
        assert "🔔" not in tavern.screen
        await tavern.round(tavern.ann, {tavern.ben: 1}, 7)
    assert "🔔 **Last orders!** Three rounds to go. The limits are doubled." in tavern.screen
    assert not {"Join", "Pass"} & controls_of(tavern.newest).keys()
    await tavern.tap(tavern.ann, "7")
    assert {"Stay 66", "Max 132"} <= controls_of(tavern.newest).keys()
    assert "to stay or raise" in tavern.screen
    assert "Up to 200" in private(await tavern.slash(tavern.cat, "hazard rules"))


async def test_a_classic_lobby_mentions_it_and_the_menu_has_it(tavern):
    await tavern.start(tavern.ann, begin=False)
    assert "pick **Gaming house**" in tavern.screen
    await tavern.choose(tavern.ann, "Variant", "gaming-house")
    assert "**Side bets.** Up to 100" in tavern.screen
    assert "**Last orders.**" in tavern.screen


@pytest.mark.parametrize(
    ("picked", "again"), [(None, "**Classic.**"), ("gaming-house", "**Gaming")]
)
async def test_the_servers_variant_is_the_default_until_a_host_picks_one(tavern, picked, again):
    shown = private(await tavern.slash(tavern.owner, "hazard-setup set", variant="gaming-house"))
    assert "gaming-house" in shown
    await tavern.start(tavern.ann, tavern.ben, begin=False)
    assert "**Gaming house.**" in tavern.screen
    if picked:
        await tavern.choose(tavern.ann, "Variant", picked)
    await tavern.slash(tavern.ann, "hazard begin")
    await tavern.slash(tavern.ann, "hazard end")
    result = tavern.newest
    await tavern.slash(tavern.owner, "hazard-setup set", variant="classic")
    await tavern.tap(tavern.ann, "Play again", result)
    assert again in tavern.screen


def test_the_odds_page_has_all_thirty_prices():
    embed = odds_embed(Sitting(variant="gaming-house").table, None, ENGLISH)
    assert {
        int(field.name[-1]): {
            int(chance): str(Fraction(int(wins), int(stake)))
            for chance, wins, stake in re.findall(r"(\d+)\*\* pays (\d) to (\d)", field.value)
        }
        for field in embed.fields
    } == ODDS


async def test_the_rail_is_in_balances_records_disputes_previews_and_statistics(tavern):
    cat = tavern.cat
    await to_the_chance(tavern)
    await tavern.tap(cat, BACKS[0])
    assert "Staked from the rail: **50**" in private(await tavern.slash(cat, "balance"))
    assert "side bet waiting" in private(await tavern.slash(cat, "hazard forget-me"))
    await throw(tavern, 5)
    record = private(await tavern.slash(cat, "hazard round", number=1))
    assert "Cat (rail) put 50 on 5, and won **75**" in record
    assert "Side bets" in text_of((await tavern.slash(cat, "stats")).response)
    await tavern.slash(cat, "hazard dispute", reason="I meant 7", round=1)
    assert any("Cat (rail) put 50 on 5" in text_of(message) for message in tavern.public)
    preview = await tavern.slash(tavern.mod, "hazard-mod void", reason="x", round=1, player=cat)
    assert re.search(r"Cat.*−75", private(preview))
    await tavern.tap(tavern.mod, "Confirm", private_message(preview))
    assert tavern.holdings(tavern.ann, cat) == [(4500, 510), (5000, 0)]
