"""One message to a round, and no needless pings."""

import pytest

from bot.game.dice import seal_of
from bot.store import file
from tests.rig.simulator import controls_of, private, private_message, text_of


def titles(sim):
    return [message.embeds[-1].title for message in sim.public]


@pytest.mark.parametrize("by_buttons", [False, True])
async def test_a_lively_game_is_a_heading_a_message_to_a_round_and_a_result(sim, by_buttons):
    await sim.start(sim.ann, sim.ben, sim.cat, sim.dan, rounds=3, main="royal")
    while await sim.play_on(by_buttons):
        assert sim.live in ([sim.newest], [])
        assert len(sim.newest.components) <= 3
    rounds = [f"Round {n} of 3 `#{n}`" for n in (1, 2, 3)]
    assert titles(sim) == ["🎲 A game of Hazard", *rounds, "🏆 Game over, after 3 rounds"]
    assert (sim.pinged(), "<t:" in sim.transcript) == ([], False)
    for record, round_ in zip(sim.public[1:], sim.rounds, strict=False):
        assert list(controls_of(record)) == ["Check the dice", "Dispute"]
        assert sim.transcript.count(seal_of(round_["secret"])[:16]) == 1
        assert "[{}][{}]".format(*round_["throws"][-1]["dice"]) in text_of(record)
        assert record.attachments == []


async def test_a_tap_is_one_call_and_one_more_when_it_opens_a_round(sim):
    await sim.start(sim.ann, begin=False)
    await sim.tap(sim.ben, "Join")  # which, if typed, has a receipt for his next move to delete
    sim.dice.favour_first_seat(2)
    await sim.tap(sim.ann, "Begin")
    sim.dice.load(4, 5, 4)
    taps, calls = [(sim.ann, "7"), (sim.ben, "Max"), *[(sim.ann, "Roll")] * 3], []
    for person, label in taps:
        before = len(sim.env.http_requests)
        await sim.tap(person, label)
        calls.append(len(sim.env.http_requests) - before)
    assert calls == [1, 1, 1, 1, 2]


async def test_a_typed_roll_is_answered_in_public_and_the_table_moves_down_to_it(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10})
    sim.dice.load(4, 5, 4)
    for words in ("Ann needs 4 before 7", "4 → [2][3] **5**", "Ann **+10**"):
        answer = (await sim.slash(sim.ann, "roll")).response
        assert (words in text_of(answer), answer.ephemeral) == (True, False)
    assert titles(sim)[1:] == ["Round 1 of 10 `#1`", "Round 2 of 10 `#2`"]


async def test_rounds_are_counted_within_the_game_and_passing_keeps_the_message(sim):
    await sim.start(sim.ann, sim.ben, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.start(sim.ann, sim.ben, rounds=0)
    table = sim.newest
    await sim.tap(sim.ann, "Pass")
    assert (sim.newest, titles(sim)[-1]) == (table, "Round 1 `#2`")
    assert "**Ann** passed the dice" in sim.screen


async def test_someone_awaited_for_ten_seconds_is_pinged_once_until_the_turn_is_over(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat)
    await sim.tap(ann, "7")
    await sim.tap(ben, "Max")
    await sim.env.advance_time(4)
    assert sim.pinged() == []
    calls = len(sim.env.http_requests)
    await sim.env.advance_time(7)
    assert len(sim.env.http_requests) == calls + 1
    [ping] = sim.pings
    assert (sim.pinged(), sim.newest.jump_url in ping.content) == ([cat], True)
    await sim.restart()
    await sim.env.advance_time(12)
    assert (sim.pinged(), sim.pings) == ([cat], [ping])
    await sim.tap(cat, "Skip")
    assert sim.pings == []
    await sim.env.advance_time(11)
    assert sim.pinged() == [cat, ann]


async def test_asking_for_the_table_again_is_no_way_to_ping(sim):
    await sim.start(sim.ann, sim.ben)
    for _ in range(3):
        await sim.env.advance_time(11)
        await sim.slash(sim.cat, "hazard table")
    assert (sim.pinged(), sim.pings, len(sim.public)) == ([sim.ann], [], 2)


async def test_controls_keep_their_ids_but_for_roll_and_show_only_what_can_be_used(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat)
    await sim.tap(ann, "7")
    betting = controls_of(sim.newest)
    assert list(betting) == ["20", "50", "Max 100", "Skip", "Other…", "More…", "Join late"]
    for person in (ben, cat):
        await sim.tap(person, "Max")
    bets_in = controls_of(sim.newest)
    assert betting.items() < bets_in.items()
    sim.dice.load(4)
    await sim.tap(ann, "Roll")
    assert list(controls_of(sim.newest)) == ["Roll", "Roll on", "More…", "Join late"]
    assert "earlier turn" in private(await sim.press_old(ann, bets_in["Roll"]))


async def test_where_limits_differ_the_seats_give_them(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, max_bet=500)
    await sim.round(sim.ann, {sim.ben: 250, sim.cat: 0}, 7)
    await sim.tap(sim.ann, "7")
    assert "Max" in controls_of(sim.newest)
    assert "Ben **250** · limit 250\n⏳ Cat **500** · limit 375" in sim.screen


async def test_with_three_rows_taken_a_teammate_is_nominated_under_more(sim):
    ann, ben = sim.ann, sim.ben
    await sim.start(ann, ben, sim.cat, sim.dan, variant="teams", main="seven")
    for person in (ben, sim.dan):
        await sim.tap(person, "Max")
    assert len(sim.newest.components) == 3
    more = private_message(await sim.tap(ann, "More…"))
    await sim.choose(ann, "Hand the dice to a teammate", "3", more)
    assert "handed the dice to **Cat**, so the bets went back" in sim.screen


async def test_the_standings_list_leavers_and_so_add_up(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    await sim.start(ann, ben, cat, rounds=2, max_bet=100)
    await sim.round(ann, {ben: 10, cat: 30}, 7)
    await sim.slash(cat, "hazard leave")
    await sim.round(ann, {ben: 5}, 2)
    assert (
        "🟨 **1.** Ann · **535** (+35) · purse 5,035\n🟦 **2.** Ben · **495** (−5) · purse 4,995\n"
        "▫️ Cat · **470** (−30) · left · purse 4,970"
    ) in sim.screen


async def test_a_refused_choice_puts_the_menu_back(sim):
    await sim.start(sim.ann, sim.ben, begin=False)
    lobby, calls = text_of(sim.newest), len(sim.env.http_requests)
    assert "Only the host" in private(await sim.choose(sim.ben, "Variant", "teams"))
    assert sim.env.http_requests[calls].json["type"] == 7  # the message is updated
    assert (text_of(sim.newest), "Variant" in controls_of(sim.newest)) == (lobby, True)


async def test_long_names_are_cut_in_a_round_unless_that_makes_two_alike(sim):
    names = "Bartholomew the Magnificent", "Guinevere of the North", "Guinevere of the South"
    await sim.start(*map(sim.person, names))
    assert "🎲 Bartholomew the… **500**" in text_of(sim.newest)
    assert all(name in text_of(sim.newest) for name in names[1:])


async def test_voters_are_told_why_a_main_stands(sim):
    await sim.start(sim.ann, sim.ben, main="royal")
    for main in "7596":
        await sim.tap(sim.ann, main)
        await sim.tap(sim.ben, "Reject")
    assert "**8** is the last main left" in sim.screen


@pytest.mark.parametrize("typed", [False, True])
async def test_a_settled_round_keeps_the_id_of_its_message(sim, typed):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10})
    sim.dice.load(7)
    await (sim.slash(sim.ann, "roll") if typed else sim.tap(sim.ann, "Roll"))
    with file.reading(sim.path) as db:
        assert db.execute("SELECT message FROM rounds").fetchall() == [(sim.settled.id,)]
