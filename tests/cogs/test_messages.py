"""One message to a round, and no needless pings."""

import pytest

from bot.game.dice import seal_of
from tests.rig.tavern import controls_of, private, private_message, text_of


def titles(tavern):
    return [message.embeds[-1].title for message in tavern.public]


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_a_lively_game_is_a_heading_a_message_to_a_round_and_a_result(tavern, by_buttons):
    await tavern.start(tavern.ann, tavern.ben, tavern.cat, tavern.dan, rounds=3, main="royal")
    while await tavern.play_on(by_buttons):
        assert tavern.live in ([tavern.newest], [])
        assert len(tavern.newest.components) <= 3
    rounds = [f"Round {n} of 3 `#{n}`" for n in (1, 2, 3)]
    assert titles(tavern) == ["🎲 A game of Hazard", *rounds, "🏆 Game over, after 3 rounds"]
    assert (tavern.pinged(), "<t:" in tavern.transcript) == ([], False)
    for record, round_ in zip(tavern.public[1:], tavern.rounds, strict=False):
        assert list(controls_of(record)) == ["Check the dice", "Dispute"]
        assert tavern.transcript.count(seal_of(round_["secret"])) == 1
        assert [file.filename for file in record.attachments] == [
            "dice-{}-{}.png".format(*round_["throws"][-1]["dice"])
        ]


async def test_a_tap_is_one_call_and_one_more_when_it_opens_a_round(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    tavern.dice.load(4, 5, 4)
    taps, calls = [(tavern.ann, "7"), (tavern.ben, "Max"), *[(tavern.ann, "Roll")] * 3], []
    for person, label in taps:
        before = len(tavern.env.http_requests)
        await tavern.tap(person, label)
        calls.append(len(tavern.env.http_requests) - before)
    assert calls == [1, 1, 1, 1, 2]


async def test_a_typed_roll_is_answered_in_public_and_the_table_moves_down_to_it(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10})
    tavern.dice.load(4, 5, 4)
    for words in ("**4** is now the *chance*", "Before it: 4", "**Ann wins 10**"):
        answer = (await tavern.slash(tavern.ann, "roll")).response
        assert (words in text_of(answer), answer.ephemeral) == (True, False)
    assert titles(tavern)[1:] == ["Round 1 of 10 `#1`", "Round 2 of 10 `#2`"]


async def test_rounds_are_counted_within_the_game_and_passing_keeps_the_message(tavern):
    await tavern.start(tavern.ann, tavern.ben, rounds=1)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 7)
    await tavern.start(tavern.ann, tavern.ben, rounds=0)
    table = tavern.newest
    await tavern.tap(tavern.ann, "Pass")
    assert (tavern.newest, titles(tavern)[-1]) == (table, "Round 1 `#2`")
    assert "**Ann** passed the dice" in tavern.screen


async def test_a_picture_is_uploaded_only_when_it_changes(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10})
    tavern.dice.load(4, 5)
    await tavern.tap(tavern.ann, "Roll")
    [first] = tavern.newest.attachments
    await tavern.tap(tavern.cat, "Join")
    await tavern.slash(tavern.dan, "hazard join")
    assert tavern.newest.attachments == [first]
    assert tavern.newest.embeds[0].thumbnail.url == "attachment://dice-2-2.png"
    await tavern.tap(tavern.ann, "Roll")
    assert [file.filename for file in tavern.newest.attachments] == ["dice-2-3.png"]


async def test_someone_awaited_for_ten_seconds_is_pinged_once_until_the_turn_is_over(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat)
    await tavern.tap(ann, "7")
    await tavern.tap(ben, "Max")
    await tavern.env.advance_time(4)
    assert tavern.pinged() == []
    calls = len(tavern.env.http_requests)
    await tavern.env.advance_time(7)
    assert len(tavern.env.http_requests) == calls + 1
    [ping] = tavern.pings
    assert (tavern.pinged(), tavern.newest.jump_url in ping.content) == ([cat], True)
    await tavern.restart()
    await tavern.env.advance_time(12)
    assert (tavern.pinged(), tavern.pings) == ([cat], [ping])
    await tavern.tap(cat, "Skip")
    assert tavern.pings == []
    await tavern.env.advance_time(11)
    assert tavern.pinged() == [cat, ann]


async def test_asking_for_the_table_again_is_no_way_to_ping(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    for _ in range(3):
        await tavern.env.advance_time(11)
        await tavern.slash(tavern.cat, "hazard table")
    assert (tavern.pinged(), tavern.pings, len(tavern.public)) == ([tavern.ann], [], 2)


async def test_controls_keep_their_ids_but_for_roll_and_show_only_what_can_be_used(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat)
    await tavern.tap(ann, "7")
    betting = controls_of(tavern.newest)
    assert list(betting) == ["20", "50", "Max 100", "Skip", "Other…", "Join", "More…"]
    for person in (ben, cat):
        await tavern.tap(person, "Max")
    bets_in = controls_of(tavern.newest)
    assert betting.items() < bets_in.items()
    tavern.dice.load(4)
    await tavern.tap(ann, "Roll")
    assert list(controls_of(tavern.newest)) == ["Roll", "Roll on", "Join", "More…"]
    assert "earlier turn" in private(await tavern.press_old(ann, bets_in["Roll"]))


async def test_where_limits_differ_the_seats_give_them(tavern):
    await tavern.start(tavern.ann, tavern.ben, tavern.cat, max_bet=500)
    await tavern.round(tavern.ann, {tavern.ben: 250, tavern.cat: 0}, 7)
    await tavern.tap(tavern.ann, "7")
    assert "Max" in controls_of(tavern.newest)
    assert (
        "Ben · 250 · 500 behind · limit 250\n⏳ Cat · 500 · 250 behind · limit 375" in tavern.screen
    )


async def test_with_three_rows_taken_a_teammate_is_nominated_under_more(tavern):
    ann, ben = tavern.ann, tavern.ben
    await tavern.start(ann, ben, tavern.cat, tavern.dan, variant="teams", main="seven")
    for person in (ben, tavern.dan):
        await tavern.tap(person, "Max")
    assert len(tavern.newest.components) == 3
    more = private_message(await tavern.tap(ann, "More…"))
    await tavern.choose(ann, "Hand the dice to a teammate", "3", more)
    assert "handed the dice to **Cat**, so the bets went back" in tavern.screen


async def test_only_the_first_round_teaches(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    assert "on the first throw, but loses on any later one" in text_of(tavern.newest)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 7)
    assert "loses on" not in text_of(tavern.newest)


async def test_the_standings_list_leavers_and_so_add_up(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    await tavern.start(ann, ben, cat, rounds=2)
    await tavern.round(ann, {ben: 10, cat: 30}, 7)
    await tavern.slash(cat, "hazard leave")
    await tavern.round(ann, {ben: 5}, 2)
    assert (
        "🟨 **1.** Ann · **535** (+35) · purse 5,035\n🟦 **2.** Ben · **495** (−5) · purse 4,995\n"
        "▫️ Cat · **470** (−30) · left · purse 4,970"
    ) in tavern.screen


async def test_a_refused_choice_puts_the_menu_back(tavern):
    await tavern.start(tavern.ann, tavern.ben, begin=False)
    lobby, calls = text_of(tavern.newest), len(tavern.env.http_requests)
    assert "Only the host" in private(await tavern.choose(tavern.ben, "Variant", "teams"))
    assert tavern.env.http_requests[calls].json["type"] == 7  # the message is updated
    assert (text_of(tavern.newest), "Variant" in controls_of(tavern.newest)) == (lobby, True)


async def test_long_names_are_cut_in_a_round_unless_that_makes_two_alike(tavern):
    names = "Bartholomew the Magnificent", "Guinevere of the North", "Guinevere of the South"
    await tavern.start(*map(tavern.person, names))
    assert "🎲 Bartholomew the… · 500" in text_of(tavern.newest)
    assert all(name in text_of(tavern.newest) for name in names[1:])


async def test_voters_are_told_why_a_main_stands(tavern):
    await tavern.start(tavern.ann, tavern.ben, main="royal")
    for main in "7596":
        await tavern.tap(tavern.ann, main)
        await tavern.tap(tavern.ben, "Reject")
    assert "**8** is the last main left" in tavern.screen
