"""Whole games, through the real cogs."""

import hashlib

import pytest

from bot.export.verify import verify
from tests.rig.rules import EVERY_COMBINATION, combination_name
from tests.rig.tavern import controls_of, private, private_message


async def test_a_game_by_commands_from_start_to_the_leaderboard(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat, rounds=3)
    assert tavern.holdings(ann) == [(4500, 500)]
    await tavern.round(ann, {ben: 20, cat: "half"}, 7)
    assert (
        "**Ann wins 70**: 7 on the first throw, a *nick*.\nBen loses **20** · Cat loses **50**"
        in tavern.screen
    )
    assert "🎲 Ann · 570 · leads\n▫️ Ben · 480 · 90 behind" in tavern.screen
    await tavern.round(ann, {ben: "max", cat: "skip"}, 8, 3, 6, main=6)
    assert (
        "**Ann loses 100**: 6, the *main*, came before another 8.\nBen wins **100**"
        in tavern.screen
    )
    await tavern.round(ben, {ann: 5, cat: 10}, 9, 9)
    assert "**Ben wins 15**: 9 came again before 7" in tavern.screen
    assert "**Ben** wins!" in tavern.screen
    assert "**1.** Ben · **595** (+95)" in tavern.screen
    assert "**Ben** now leads the season, on +95 from people" in tavern.screen
    assert "stacks.png" in [file.filename for file in tavern.newest.attachments]
    assert tavern.holdings(ann, ben, cat) == [(4965, 0), (5095, 0), (4940, 0)]
    await tavern.slash(cat, "leaderboard")
    assert "**1.** Ben · **+95** 🥇\n**2.** Ann · **−35** 🥈\n**3.** Cat · **−60**" in tavern.screen


async def test_a_game_by_buttons_alone_and_play_again(tavern):
    ann, ben = tavern.ann, tavern.ben
    await tavern.slash(ann, "hazard start", rounds=3, nicks="eleven")
    await tavern.tap(ben, "Join")
    tavern.dice.favour_first_seat(2)
    tavern.dice.load(11, 4, 5, 4, 3)
    for person, label in [(ann, "Begin"), (ann, "5"), (ben, "50"), (ann, "Roll"), (ann, "7")]:
        await tavern.tap(person, label)
    for person, label in [(ben, "Same again"), (ann, "Roll on"), (ann, "Pass"), (ben, "9")]:
        await tavern.tap(person, label)
    await ann.submit_modal(await tavern.tap(ann, "Other…"), {"amount": " 17 "})
    await tavern.tap(ben, "Roll")
    assert tavern.holdings(ann, ben) == [(5117, 0), (4883, 0)]
    await tavern.tap(ben, "Play again")
    assert "**Ben**, the host" in tavern.screen
    assert "Eleven nicks" in tavern.screen
    assert "after 3 rounds" in tavern.screen


@pytest.mark.parametrize("options", EVERY_COMBINATION, ids=combination_name)
async def test_every_combination_plays_to_its_end_through_a_restart_and_a_void(tavern, options):
    by_buttons = options["nicks"] == "eleven"
    await tavern.start(tavern.ann, tavern.ben, computers=2, rounds=3, **options)
    while not any(round_["outcome"] not in (None, "off") for round_ in tavern.rounds):
        assert await tavern.play_on(by_buttons)
    await tavern.restart()
    await tavern.void()
    await tavern.play_out(by_buttons)
    assert "Game over" in tavern.screen
    assert any(bet["void"] for round_ in tavern.rounds for bet in round_["bets"])
    assert verify(tavern.rounds).throws >= 2


async def test_last_man_standing_plays_to_a_survivor(tavern):
    await tavern.start(tavern.ann, tavern.ben, variant="last-man-standing", stack=10)
    await tavern.tap(tavern.ann, "7")
    assert {"Stay 2", "Max 4"} <= {*controls_of(tavern.newest)}
    await tavern.play_out(by_buttons=True)
    assert "has no counters left, and is out" in tavern.screen
    assert sorted(tavern.holdings(tavern.ann, tavern.ben)) == [(4990, 0), (5010, 0)]


async def test_the_table_says_whose_move_by_when_what_wins_and_every_bet(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat)
    due = int(tavern.env.now().timestamp()) + 60
    assert f"**Ann** to call a main · ⏱ <t:{due}:R>" in tavern.screen
    await tavern.round(ann, {}, main=6)
    assert "Ann wins on **6** or **12** and loses on **2**, **3** or **11**" in tavern.screen
    await tavern.slash(ben, "bet", amount="20")
    assert "▫️ Ben · 500 · tied · bets **20**\n⏳ Cat · 500 · tied\n" in tavern.screen
    await tavern.tap(cat, "Skip")
    tavern.dice.load(4)
    await tavern.tap(ann, "Roll")
    for line in ("2 + 2 = 4", "wins on **4** (38%) and loses on **6**", "covers **20**", "no bet"):
        assert line in tavern.screen
    assert [file.filename for file in tavern.newest.attachments] == ["dice-2-2.png"]


async def test_the_seal_comes_before_the_bets_and_the_secret_only_after(tavern, caplog):
    caplog.set_level("DEBUG", "bot")
    await tavern.start(tavern.ann, tavern.ben)
    secret = (await tavern.scene()).table.round.secret
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() in tavern.screen
    await tavern.round(tavern.ann, {tavern.ben: 10}, 4)
    await tavern.slash(tavern.ben, "hazard round", number=1)
    await tavern.slash(tavern.ben, "hazard dispute", reason="too soon")
    assert secret not in f"{tavern.env.http_requests} {tavern.rounds} {caplog.text}"
    tavern.dice.load(4)
    thrown = await tavern.slash(tavern.ann, "roll")
    assert secret not in tavern.transcript
    assert secret in private(await tavern.tap(tavern.cat, "Check the dice", tavern.settled))
    place = f"server={tavern.server.id} channel={tavern.channel.id} game=1 round=1"
    assert f"{place}: closed as chance" in caplog.text
    salt = str(thrown.response.message.interaction_metadata.id)
    assert tavern.rounds[0]["throws"][-1]["salt"] == salt


async def test_the_host_sets_the_rules_from_the_lobbys_menus(tavern):
    ann, ben = tavern.ann, tavern.ben
    await tavern.start(ann, ben, begin=False)
    assert "Fixed bets prevent that" in tavern.screen
    assert "Only the host" in private(await tavern.choose(ben, "Variant", "teams"))
    await tavern.choose(ann, "Variant", "teams")
    await tavern.choose(ann, "How the main is set", "royal")
    await tavern.choose(ann, "Stakes", "25/0")
    await tavern.tap(ben, "Join blue")
    await tavern.slash(ann, "hazard join", team="blue")
    assert "Two teams of 2 need 2 more" in private(await tavern.slash(ann, "hazard begin"))
    await tavern.tap(ann, "Fill with computers")
    await tavern.tap(ann, "Add computer")
    await tavern.tap(ann, "Remove computer")
    rules = private(await tavern.tap(ben, "How to play"))
    for words in ("Two equal teams", "can reject it", "Every bet is 25", "first team to 1,500"):
        assert words in tavern.screen
        assert words in rules
    assert "Chaucer" in rules
    tavern.dice.load_roll_off(1, 6, 1, 1)
    await tavern.tap(ann, "Begin")
    await tavern.choose(ann, "Hand the dice to a teammate", "2")
    assert "**Ann** handed the dice to **Ben**" in tavern.screen
    await tavern.tap(ben, "6")
    assert "**🔴 Red · 1,000** · tied" in tavern.screen


async def test_more_holds_leaving_benching_and_ending(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat)
    guests = private_message(await tavern.tap(ben, "More…"))
    assert list(controls_of(guests)) == ["How to play", "Odds", "Leave"]
    await tavern.tap(ben, "Leave", guests)
    assert "**Ben** left, with 500 counters" in tavern.screen
    hosts = private_message(await tavern.tap(ann, "More…"))
    await tavern.choose(ann, "Bench someone for a round", "3", hosts)
    assert "Cat · 500 · tied · sitting out" in tavern.screen
    assert "only once" in private(await tavern.slash(ann, "hazard bench", player=cat))
    await tavern.tap(ann, "End game", hosts)
    assert tavern.holdings(ann, ben, cat) == [(5000, 0)] * 3


async def test_odds_are_exact_and_follow_the_round(tavern):
    odds = private(await tavern.slash(tavern.ann, "hazard odds"))
    assert (
        "Main 7\nThe first throw wins on **7** or **11**, and loses on **2**, **3** or **12**"
        in odds
    )
    assert "**49.3%** (244/495)" in odds
    await tavern.start(tavern.ann, tavern.ben, nicks="eleven")
    await tavern.round(tavern.ann, {tavern.ben: 1}, 4)
    odds = private(await tavern.slash(tavern.cat, "hazard odds", main=5))
    assert "**54.8%** (3107/5670)" in odds
    assert "from here\nThe caster wins **33.3%** (1/3)" in odds


async def test_threads_and_channels_each_have_their_own_table(tavern):
    parent = tavern.bot.get_channel(tavern.channel.id)
    await (await parent.send("Dice?")).create_thread(name="side table")
    for channel in (tavern.channel, tavern.channel.threads[0]):
        await tavern.ann.slash(channel, "hazard start", stack=100)
    assert private(await tavern.slash(tavern.ann, "balance")).count("**100**") == 2
    assert tavern.holdings(tavern.ann) == [(4800, 200)]


async def test_a_game_that_beats_the_record_says_so(tavern):
    for stake in (10, 30):
        await tavern.start(tavern.ann, tavern.ben, rounds=1)
        await tavern.round(tavern.ann, {tavern.ben: stake}, 7)
        assert ("A record" in tavern.screen, "now leads" in tavern.screen) == (
            stake == 30,
            stake == 10,
        )
