"""Bad input gets a private reply that says what to do, and changes nothing."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.answering.throttle import BURST
from tests.rig.simulator import controls_of, private


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


async def test_moves_out_of_turn_say_where_things_stand(sim):
    ann, ben, cat = sim.ann, sim.ben, sim.cat
    assert "/hazard start" in private(await sim.slash(ann, "roll"))
    await sim.start(ann, ben)
    before = dump(sim.path)
    for person, command, options in [
        (ben, "main", {"number": 7}),
        (ann, "roll", {}),
        (ben, "bet", {"amount": "5"}),
        (ben, "hazard pass", {}),
        (ben, "hazard end", {}),
        (ann, "hazard begin", {}),
        (ben, "hazard vote", {"accept": True}),
        (ben, "hazard join", {}),
        (cat, "hazard start", {}),
    ]:
        assert "**Ann** picks the *main* number" in private(
            await sim.slash(person, command, **options)
        )
    assert "/hazard join" in private(await sim.slash(cat, "roll"))
    assert "teammate" in private(await sim.slash(ann, "hazard pass", to=cat))
    assert dump(sim.path) == before


async def test_bad_amounts_are_refused_with_the_limit_and_an_example(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {})
    before = dump(sim.path)
    for amount in (
        "-50",
        "-50x",
        "-1k",
        "0.5",
        "nan",
        "inf",
        "1e999",
        "9223372036854775808",
        "201",
    ):
        reply = private(await sim.slash(sim.ben, "bet", amount=amount))
        assert "up to **200**" in reply
        assert "`max`" in reply
    assert dump(sim.path) == before


async def test_the_command_and_the_form_read_amounts_alike(sim):
    ann, ben = sim.ann, sim.ben
    await sim.start(ann, ben, stack=5000, max_bet=3000)
    await sim.round(ann, {})

    async def by_form(amount):
        return await ben.submit_modal(await sim.tap(ben, "Other…"), {"amount": amount})

    for bet in (by_form, lambda amount: sim.slash(ben, "bet", amount=amount)):
        for typed, amount in (("1k", 1000), ("half", 1500), ("1,000", 1000)):
            await bet(typed)
            assert sim.rounds[0]["bets"][0]["amount"] == amount
        assert "two ways" in private(await bet("1,5k"))


async def test_autocomplete_shows_the_limit(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {})
    choices = await sim.ben.autocomplete(sim.channel, "bet", "amount", "25%")
    assert [choice["value"] for choice in choices] == ["25%", "min", "half", "max", "skip"]
    assert choices[0]["name"] == "25%: bet 50 (your limit is 200)"
    assert await sim.ann.autocomplete(sim.channel, "bet", "amount", "") == []


async def test_old_buttons_drive_neither_the_next_round_nor_the_next_game(sim):
    ann, ben = sim.ann, sim.ben
    await sim.start(ann, ben, rounds=2)
    await sim.round(ann, {ben: 10})
    old, form = controls_of(sim.newest), await sim.tap(ben, "Other…")
    sim.dice.load(7)
    await sim.tap(ann, "Roll")
    await sim.round(ann, {ben: 20})
    assert "Bets closed" in private(await ben.submit_modal(form, {"amount": "99"}))
    for words in ("earlier turn", "earlier game"):
        before = sim.rounds
        for person, label in ((ann, "Roll"), (ben, "Max 200"), (ben, "Other…")):
            assert words in private(await sim.press_old(person, old[label]))
        assert sim.rounds == before
        await sim.slash(ann, "hazard end")
        await sim.start(ann, ben)
        await sim.round(ann, {ben: 10})
    assert "earlier game" in private(await sim.press_old(ben, "hazard:no-side-bet:1:1"))
    assert "not know that button" in private(await sim.press_old(ann, "hazard:from-the-future"))


async def test_another_players_bet_does_not_make_roll_stale(sim):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10})
    roll = controls_of(sim.newest)["Roll"]
    await sim.tap(sim.ben, "Max")
    assert controls_of(sim.newest)["Roll"] == roll


async def test_options_that_cannot_work_seat_nobody(sim):
    for options, words in [
        ({"fixed_bet": 5, "max_bet": 5}, "not both"),
        ({"target": 500}, "starts with 500"),
        ({"stack": 5001}, "/daily"),
    ]:
        assert words in private(await sim.slash(sim.ann, "hazard start", **options))
    assert sim.holdings(sim.ann) == [None]


async def test_missing_permissions_are_named_before_a_table_opens(sim):
    channel = sim.channel_denying("send_messages")
    reply = private(await sim.ann.slash(channel, "hazard start"))
    assert "**Send Messages**" in reply
    reply = private(await sim.ann.slash(sim.channel_denying("embed_links"), "hazard start"))
    assert "I lack **Embed Links** here" in reply
    assert sim.holdings(sim.ann) == [None]


async def test_without_attach_files_dice_and_charts_are_text(sim):
    sim.channel = sim.channel_denying("attach_files")
    await sim.start(sim.ann, sim.ben, begin=False, rounds=1, max_bet=200)
    assert "I lack **Attach Files**" in sim.screen
    sim.dice.favour_first_seat(2)
    await sim.tap(sim.ann, "Begin")
    await sim.round(sim.ann, {sim.ben: 10})
    sim.dice.load(7)
    await sim.env.advance_time(61)
    assert "[3][4] **7**" in sim.screen
    await sim.slash(sim.ann, "stats")
    assert "` 7` thrown 1; fair dice, 0.2" in sim.screen
    assert not any(message.attachments for message in sim.public)


async def test_someone_hammering_is_slowed_down_and_nobody_else_is(sim):
    replies = [private(await sim.slash(sim.cat, "roll")) for _ in range(BURST + 1)]
    assert ["Slow down" in reply for reply in replies] == [False] * BURST + [True]
    await sim.start(sim.ann, sim.ben)
    assert "picks the *main* number" in sim.screen
    await sim.env.advance_time(1)
    assert "5,000" in private(await sim.slash(sim.cat, "balance"))


async def test_an_unexpected_error_gets_an_apology_and_other_tables_play_on(sim, errors):
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10})
    sim.dice.load("no such total")
    assert "Sorry" in private(await sim.tap(sim.ann, "Roll"))
    assert "Traceback" in errors.pop()
    assert sim.rounds[0]["throws"] == []
    sim.channel = sim.server.create_text_channel("next door")
    await sim.start(sim.cat, sim.dan)
    await sim.round(sim.cat, {sim.dan: 10}, 7)
    assert "wins** on the first throw" in sim.screen


async def test_a_private_thread_needs_the_bot_in_it(sim):
    backend, private_thread = sim.env.backend, discord.ChannelType.private_thread.value
    thread = backend.create_thread(
        sim.channel.id, "den", sim.ann.id, type=private_thread, broadcast=False
    )
    denied = Overwrite(
        sim.bot.user.id, 1, allow=0, deny=discord.Permissions(manage_threads=True).value
    )
    backend.set_overwrite(sim.channel.id, denied)
    [sim.channel] = sim.channel.threads
    assert "Mention me" in private(await sim.slash(sim.ann, "hazard start"))
    backend.add_thread_member(thread.id, sim.bot.user.id)
    backend.announce_thread_create(thread)
    await sim.slash(sim.ann, "hazard start")
    assert "a table is open" in sim.screen


async def test_a_target_that_the_teams_outgrow_is_said_at_once_and_dropped_with_a_tap(sim):
    await sim.start(sim.ann, begin=False, variant="teams", target=1200, computers=3)
    assert "no goal" not in sim.screen
    for _ in range(2):
        await sim.tap(sim.ann, "Add computer")
        assert "no goal" in sim.screen
    assert "**Drop target**" in private(await sim.slash(sim.ann, "hazard begin"))
    await sim.tap(sim.ann, "Drop target")
    await sim.tap(sim.ann, "Begin")
    assert (await sim.context()).table.terms.target == 2000


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("pass", "pass: no bet this round"),
        ("20 Counters", "20 Counters: bet 20 "),
        ("-5", "is below zero"),
        ("1,5", "could be read two ways"),
        ("201", "201: 201 is over your limit"),
    ],
)
async def test_enter_on_the_first_suggestion_sends_what_was_typed(sim, typed, reading):
    async def first(person, typed):
        return (await person.autocomplete(sim.channel, "bet", "amount", typed))[0]

    assert "No game is running" in (await first(sim.ben, typed))["name"]
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {})
    suggested = await first(sim.ben, typed)
    assert (suggested["value"], reading in suggested["name"]) == (typed, True)
    assert (await first(sim.ann, typed))["value"] == typed
    assert (await first(sim.ben, ""))["value"] == "min"


async def test_a_suggestions_label_counts_as_its_value(sim):
    """Discord's clients send the label after a paste, or a change of channel."""
    await sim.start(sim.ann, sim.ben)
    await sim.slash(sim.ann, "main", number=7)
    [bet, *_] = await sim.ben.autocomplete(sim.channel, "bet", "amount", "25")
    await sim.slash(sim.ben, "bet", amount=bet["name"])
    assert list((await sim.context()).table.round.stakes.values()) == [25]
    [time] = await sim.mod.autocomplete(sim.channel, "hazard-night open", "when", "fri 8pm")
    said = private(await sim.slash(sim.mod, "hazard-night open", when=time["name"]))
    assert "The night is open" in said


async def test_no_table_opens_in_a_locked_thread(sim):
    backend, denied = sim.env.backend, discord.Permissions(manage_threads=True).value
    thread = backend.create_thread(sim.channel.id, "den", sim.ann.id, broadcast=False)
    backend.set_overwrite(sim.channel.id, Overwrite(sim.bot.user.id, 1, allow=0, deny=denied))
    thread.thread_metadata.locked = True
    backend.announce_thread_create(thread)
    [sim.channel] = sim.channel.threads
    assert "This thread is locked" in private(await sim.slash(sim.ann, "hazard start"))
