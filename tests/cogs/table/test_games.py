"""Whole games, through the real cogs."""

import hashlib
import re

from bot.export.verify import verify
from tests.rig.simulator import controls_of, private, private_message


async def test_a_game_by_commands_from_start_to_the_leaderboard(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat, rounds=3)
    assert sim.holdings(ann) == [(4500, 500)]
    await sim.round(ann, {ben: 20, cat: "half"}, 7)
    nets = "🎲 Ann **+70**\nBen **−20**\nCat **−50**"
    assert f"**Ann wins** on the first throw.\n[3][4] **7**\n{nets}" in sim.screen
    assert "🎲 Ann **570** 👑\n▫️ Ben **480**\n▫️ Cat **450**" in sim.screen
    await sim.round(ann, {ben: "max", cat: "skip"}, 8, 3, 6, main=6)
    nets = "🎲 Ann **−100**\nBen **+100**"  # in the order of the seats, whoever won
    told = "**Ann loses**: 6 came before another 8.\nThrows: 8 → 3 → [3][3] **6**"
    assert f"{told}\n{nets}\n" in sim.screen
    await sim.round(ben, {ann: 5, cat: 10}, 9, 9)
    told = "**Ben wins**: 9 came again before 7.\nThrows: 9 → [4][5] **9**"
    assert f"{told}\nAnn **−5**\n🎲 Ben **+15**\nCat **−10**\n" in sim.screen
    assert "**Ben** wins!" in sim.screen
    assert "**1.** Ben · **595** (+95)" in sim.screen
    assert "**Ben** now leads the season, on +95 from people" in sim.screen
    assert "stacks.png" in [file.filename for file in sim.newest.attachments]
    assert sim.holdings(ann, ben, cat) == [(4965, 0), (5095, 0), (4940, 0)]
    await sim.slash(cat, "leaderboard")
    assert "**1.** Ben · **+95** 🥇\n**2.** Ann · **−35** 🥈\n**3.** Cat · **−60**" in sim.screen


async def test_a_game_by_buttons_alone_and_play_again(sim):
    ann, ben = sim.ann, sim.ben
    await sim.slash(ann, "hazard start", rounds=3, nicks="eleven", max_bet=200)
    await sim.tap(ben, "Join")
    sim.dice.favour_first_seat(2)
    sim.dice.load(11, 4, 5, 4, 3)
    for person, label in [(ann, "Begin"), (ann, "5"), (ben, "50"), (ann, "Roll"), (ann, "7")]:
        await sim.tap(person, label)
    for person, label in [(ben, "Same again"), (ann, "Roll on"), (ann, "Pass"), (ben, "9")]:
        await sim.tap(person, label)
    await ann.submit_modal(await sim.tap(ann, "Other…"), {"amount": " 17 "})
    await sim.tap(ben, "Roll")
    assert sim.holdings(ann, ben) == [(5117, 0), (4883, 0)]
    await sim.tap(ben, "Play again")
    assert "It begins by itself with **Ann** back" in sim.screen
    assert "Eleven nicks" in sim.screen
    assert "after 3 rounds" in sim.screen


async def test_every_combination_plays_to_its_end_through_a_restart_and_a_void(sim, combination):
    by_buttons = combination["nicks"] == "eleven"
    await sim.start(sim.ann, sim.ben, computers=2, rounds=3, **combination)
    while not any(round_["outcome"] not in (None, "off") for round_ in sim.rounds):
        assert await sim.play_on(by_buttons)
    await sim.restart()
    await sim.void()
    await sim.play_out(by_buttons)
    assert "Game over" in sim.screen
    assert any(bet["void"] for round_ in sim.rounds for bet in round_["bets"])
    assert verify(sim.rounds).throws >= 2


async def test_last_man_standing_plays_to_a_survivor(sim):
    await sim.start(sim.ann, sim.ben, variant="last-man-standing", stack=10)
    await sim.tap(sim.ann, "7")
    assert {"Min 2", "Max 4"} <= {*controls_of(sim.newest)}
    await sim.play_out(by_buttons=True)
    assert "has no counters left, and is out" in sim.screen
    assert sorted(sim.holdings(sim.ann, sim.ben)) == [(4990, 0), (5010, 0)]


async def test_the_table_says_whose_move_by_when_what_wins_and_every_bet(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat)
    due = int(sim.env.now().timestamp()) + 60
    assert f"**Ann** picks the *main* number · ⏱ <t:{due}:R>" in sim.screen
    await sim.round(ann, {}, main=6)
    assert "Ann's first throw wins on **6**, **12**; loses on **2**, **3**, **11**." in sim.screen
    betting = f"👉 **Betting against Ann** · ⏱ closes <t:{due - 40}:R>"
    assert betting in sim.screen
    await sim.slash(ben, "bet", amount="20")
    assert betting in sim.screen  # a first bet does not move the clock
    assert "▫️ Ben **500** · bets **20**\n⏳ Cat **500**\n" in sim.screen
    await sim.tap(cat, "Skip")
    sim.dice.load(4)
    await sim.tap(ann, "Roll")
    assert "**Ann needs 4 before 6** · 38% likely\n[2][2] **4**\n" in sim.screen
    assert f"👉 **Ann**'s throw · ⏱ <t:{due}:R>" in sim.screen
    seats = "🎲 Ann **500**\n▫️ Ben **500** · bets **20** on 6\n▫️ Cat **500** · no bet"
    assert seats in sim.screen


async def test_a_lone_bettor_is_named_and_a_clock_that_changes_says_why(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.tap(sim.ann, "7")
    assert "👉 **Ben**, bet against Ann? · ⏱ closes" in sim.screen
    due = int(sim.env.now().timestamp()) + 60
    await sim.env.advance_time(21)
    assert f"⏱ with no bet, the dice pass <t:{due}:R>" in sim.screen


async def test_passes_do_not_pile_up_and_a_latecomer_has_a_button_on_the_table(sim):
    await sim.start(sim.ann, sim.ben, sim.cat)
    for person in (sim.ann, sim.ben, sim.cat, sim.ann):
        await sim.tap(person, "Pass")
    assert re.findall(r"(\w+)\*\* passed", sim.screen) == ["Ann"]
    await sim.tap(sim.dan, "Join late")
    await sim.tap(sim.ben, "7")
    assert ("passed" in sim.screen, "⏳ Dan **500**" in sim.screen) == (False, True)


async def test_the_seal_comes_before_the_bets_and_the_secret_only_after(sim, caplog):
    caplog.set_level("DEBUG", "bot")
    await sim.start(sim.ann, sim.ben)
    secret = (await sim.context()).table.round.secret
    seal = hashlib.sha256(bytes.fromhex(secret)).hexdigest()
    assert sim.screen.endswith(f"Dice sealed: {seal[:16]}")
    more = private_message(await sim.tap(sim.cat, "More…"))
    assert seal in private(await sim.tap(sim.cat, "Check the dice", more))
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await sim.slash(sim.ben, "hazard round", number=1)
    await sim.slash(sim.ben, "hazard dispute", reason="too soon")
    assert secret not in f"{sim.env.http_requests} {sim.rounds} {caplog.text}"
    sim.dice.load(4)
    thrown = await sim.slash(sim.ann, "roll")
    assert secret not in sim.transcript
    assert secret in private(await sim.tap(sim.cat, "Check the dice", sim.settled))
    place = f"server={sim.server.id} channel={sim.channel.id} game=1 round=1"
    assert f"{place}: closed as chance" in caplog.text
    salt = str(thrown.response.message.interaction_metadata.id)
    assert sim.rounds[0]["throws"][-1]["salt"] == salt


async def test_the_host_sets_the_rules_from_the_lobbys_menus(sim):
    ann, ben = sim.ann, sim.ben
    await sim.start(ann, ben, begin=False)
    assert "Only the host" in private(await sim.choose(ben, "Variant", "teams"))
    await sim.choose(ann, "Variant", "teams")
    await sim.choose_rule(ann, "How the main is set", "royal")
    await sim.choose_rule(ann, "Stakes", "25/0")
    await sim.tap(ben, "Join blue")
    await sim.slash(ann, "hazard join", team="blue")
    assert "Two teams of 2 need 2 more" in private(await sim.slash(ann, "hazard begin"))
    await sim.tap(ann, "Fill with computers")
    await sim.tap(ann, "Add computer")
    await sim.tap(ann, "Remove computer")
    rules = private(await sim.tap(ben, "How to play"))
    for words in (
        "Teams",
        "Royal main",
        "other team bets",
        "Every bet is 25",
        "first team to 1,500",
    ):
        assert words in sim.screen
        assert words in rules
    assert "can reject it" in rules
    assert "Chaucer" in rules
    sim.dice.load_roll_off(1, 6, 1, 1)
    await sim.tap(ann, "Begin")
    await sim.choose(ann, "Hand the dice to a teammate", "2")
    assert "**Ann** handed the dice to **Ben**" in sim.screen
    await sim.tap(ben, "6")
    assert "**🔴 Red** **1,000**\n" in sim.screen


async def test_more_holds_leaving_benching_and_ending(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat)
    onlookers = private_message(await sim.tap(sim.dan, "More…"))
    assert list(controls_of(onlookers)) == ["How to play", "Odds", "Check the dice", "Join"]
    await sim.tap(sim.dan, "Join", onlookers)
    guests = private_message(await sim.tap(ben, "More…"))
    assert list(controls_of(guests)) == ["How to play", "Odds", "Check the dice", "Leave"]
    await sim.tap(ben, "Leave", guests)
    assert "**Ben** left, with 500 counters" in sim.screen
    hosts = private_message(await sim.tap(ann, "More…"))
    await sim.choose(ann, "Bench someone for a round", "3", hosts)
    assert "Cat **500** · sitting out" in sim.screen
    assert "only once" in private(await sim.slash(ann, "hazard bench", player=cat))
    question = private_message(await sim.tap(ann, "End game", hosts))
    assert await sim.context()
    await sim.tap(ann, "End game", question)
    assert sim.holdings(ann, ben, cat) == [(5000, 0)] * 3


async def test_odds_are_exact_and_follow_the_round(sim):
    odds = private(await sim.slash(sim.ann, "hazard odds"))
    assert (
        "Main 7\nThe first throw wins on **7** or **11**, and loses on **2**, **3** or **12**"
        in odds
    )
    assert "**49.3%** (244/495)" in odds
    await sim.start(sim.ann, sim.ben, nicks="eleven")
    await sim.round(sim.ann, {sim.ben: 1}, 4)
    odds = private(await sim.slash(sim.cat, "hazard odds", main=5))
    assert "**54.8%** (3107/5670)" in odds
    assert "from here\nThe caster wins **33.3%** (1/3)" in odds


async def test_threads_and_channels_each_have_their_own_table(sim):
    parent = sim.bot.get_channel(sim.channel.id)
    await (await parent.send("Dice?")).create_thread(name="side table")
    for channel in (sim.channel, sim.channel.threads[0]):
        await sim.ann.slash(channel, "hazard start", stack=100)
    assert private(await sim.slash(sim.ann, "balance")).count("**100**") == 2
    assert sim.holdings(sim.ann) == [(4800, 200)]


async def test_a_game_that_beats_the_record_says_so(sim):
    for stake in (10, 30):
        await sim.start(sim.ann, sim.ben, rounds=1)
        await sim.round(sim.ann, {sim.ben: stake}, 7)
        assert ("full games of two or more people" in sim.screen, "now leads" in sim.screen) == (
            stake == 30,
            stake == 10,
        )


async def test_a_duel_says_what_must_be_bet(sim):
    await sim.start(sim.ann, begin=False)
    assert "500 counters each.\n" in sim.screen
    await sim.slash(sim.ben, "hazard join")
    assert "With only two playing, you must bet 100 to 200" in sim.screen
    await sim.slash(sim.cat, "hazard join")
    assert "Bet up to 100" in sim.screen
    sim.dice.favour_first_seat(3)
    await sim.tap(sim.ann, "Begin")
    await sim.slash(sim.cat, "hazard leave")
    await sim.tap(sim.ann, "7")
    assert "Two play this round" in sim.screen
    assert "**Ben** must bet against Ann" in sim.screen
    assert "Ben **500** · minimum **50**" in sim.screen
    assert list(controls_of(sim.newest))[:3] == ["Min 50", "75", "Max 100"]
    await sim.slash(sim.dan, "hazard join")
    assert "Two play this round" in sim.screen
    assert "Dan **500** · sitting out" in sim.screen
