"""Bad input gets a private reply that says what to do, and changes nothing."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.answering.throttle import BURST
from tests.rig.tavern import controls_of, private


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


async def test_moves_out_of_turn_say_where_things_stand(tavern):
    ann, ben, cat = tavern.ann, tavern.ben, tavern.cat
    assert "/hazard start" in private(await tavern.slash(ann, "roll"))
    await tavern.start(ann, ben)
    before = dump(tavern.path)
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
        assert "**Ann** to call a main" in private(await tavern.slash(person, command, **options))
    assert "/hazard join" in private(await tavern.slash(cat, "roll"))
    assert "teammate" in private(await tavern.slash(ann, "hazard pass", to=cat))
    assert dump(tavern.path) == before


async def test_bad_amounts_are_refused_with_the_limit_and_an_example(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {})
    before = dump(tavern.path)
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
        reply = private(await tavern.slash(tavern.ben, "bet", amount=amount))
        assert "up to **200**" in reply
        assert "`max`" in reply
    assert dump(tavern.path) == before


async def test_the_command_and_the_form_read_amounts_alike(tavern):
    ann, ben = tavern.ann, tavern.ben
    await tavern.start(ann, ben, stack=5000, max_bet=3000)
    await tavern.round(ann, {})

    async def by_form(amount):
        return await ben.submit_modal(await tavern.tap(ben, "Other…"), {"amount": amount})

    for bet in (by_form, lambda amount: tavern.slash(ben, "bet", amount=amount)):
        for typed, amount in (("1k", 1000), ("half", 1500), ("1,000", 1000)):
            await bet(typed)
            assert tavern.rounds[0]["bets"][0]["amount"] == amount
        assert "two ways" in private(await bet("1,5k"))


async def test_autocomplete_shows_the_limit(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {})
    choices = await tavern.ben.autocomplete(tavern.channel, "bet", "amount", "25%")
    assert [choice["value"] for choice in choices] == ["25%", "min", "half", "max", "skip"]
    assert choices[0]["name"] == "25%: bet 50 (your limit is 200)"
    assert await tavern.ann.autocomplete(tavern.channel, "bet", "amount", "") == []


async def test_old_buttons_drive_neither_the_next_round_nor_the_next_game(tavern):
    ann, ben = tavern.ann, tavern.ben
    await tavern.start(ann, ben, rounds=2)
    await tavern.round(ann, {ben: 10})
    old, form = controls_of(tavern.newest), await tavern.tap(ben, "Other…")
    tavern.dice.load(7)
    await tavern.tap(ann, "Roll")
    await tavern.round(ann, {ben: 20})
    assert "Bets closed" in private(await ben.submit_modal(form, {"amount": "99"}))
    for _ in ("round 2", "the next game"):
        before = tavern.rounds
        for person, label in ((ann, "Roll"), (ben, "Max 200"), (ben, "Other…")):
            assert "earlier turn" in private(await tavern.press_old(person, old[label]))
        assert tavern.rounds == before
        await tavern.slash(ann, "hazard end")
        await tavern.start(ann, ben)
        await tavern.round(ann, {ben: 10})
    assert "earlier turn" in private(await tavern.press_old(ann, "hazard:from-the-future"))


async def test_another_players_bet_does_not_make_roll_stale(tavern):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10})
    roll = controls_of(tavern.newest)["Roll"]
    await tavern.tap(tavern.ben, "Max")
    assert controls_of(tavern.newest)["Roll"] == roll


async def test_options_that_cannot_work_seat_nobody(tavern):
    for options, words in [
        ({"fixed_bet": 5, "max_bet": 5}, "not both"),
        ({"target": 500}, "starts with 500"),
        ({"stack": 5001}, "/daily"),
    ]:
        assert words in private(await tavern.slash(tavern.ann, "hazard start", **options))
    assert tavern.holdings(tavern.ann) == [None]


async def test_missing_permissions_are_named_before_a_table_opens(tavern):
    channel = tavern.channel_denying("send_messages")
    reply = private(await tavern.ann.slash(channel, "hazard start"))
    assert "**Send Messages**" in reply
    reply = private(await tavern.ann.slash(tavern.channel_denying("embed_links"), "hazard start"))
    assert "I lack **Embed Links** here" in reply
    assert tavern.holdings(tavern.ann) == [None]


async def test_without_attach_files_dice_and_charts_are_text(tavern):
    tavern.channel = tavern.channel_denying("attach_files")
    await tavern.start(tavern.ann, tavern.ben, begin=False, rounds=1)
    assert "I lack **Attach Files**" in tavern.screen
    tavern.dice.favour_first_seat(2)
    await tavern.tap(tavern.ann, "Begin")
    await tavern.round(tavern.ann, {tavern.ben: 10})
    tavern.dice.load(7)
    await tavern.env.advance_time(61)
    assert "threw 3 + 4 = 7" in tavern.screen
    await tavern.slash(tavern.ann, "stats")
    assert "` 7` thrown 1; fair dice, 0.2" in tavern.screen
    assert not any(message.attachments for message in tavern.public)


async def test_someone_hammering_is_slowed_down_and_nobody_else_is(tavern):
    replies = [private(await tavern.slash(tavern.cat, "roll")) for _ in range(BURST + 1)]
    assert ["Slow down" in reply for reply in replies] == [False] * BURST + [True]
    await tavern.start(tavern.ann, tavern.ben)
    assert "to call a main" in tavern.screen
    await tavern.env.advance_time(1)
    assert "5,000" in private(await tavern.slash(tavern.cat, "balance"))


async def test_an_unexpected_error_gets_an_apology_and_other_tables_play_on(tavern, errors):
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {tavern.ben: 10})
    tavern.dice.load("no such total")
    assert "Sorry" in private(await tavern.tap(tavern.ann, "Roll"))
    assert "Traceback" in errors.pop()
    assert tavern.rounds[0]["throws"] == []
    tavern.channel = tavern.server.create_text_channel("next door")
    await tavern.start(tavern.cat, tavern.dan)
    await tavern.round(tavern.cat, {tavern.dan: 10}, 7)
    assert "a *nick*" in tavern.screen


async def test_a_private_thread_needs_the_bot_in_it(tavern):
    backend, private_thread = tavern.env.backend, discord.ChannelType.private_thread.value
    thread = backend.create_thread(
        tavern.channel.id, "den", tavern.ann.id, type=private_thread, broadcast=False
    )
    denied = Overwrite(
        tavern.bot.user.id, 1, allow=0, deny=discord.Permissions(manage_threads=True).value
    )
    backend.set_overwrite(tavern.channel.id, denied)
    [tavern.channel] = tavern.channel.threads
    assert "Mention me" in private(await tavern.slash(tavern.ann, "hazard start"))
    backend.add_thread_member(thread.id, tavern.bot.user.id)
    backend.announce_thread_create(thread)
    await tavern.slash(tavern.ann, "hazard start")
    assert "a table is open" in tavern.screen


async def test_a_target_that_the_teams_outgrow_is_said_at_once_and_dropped_with_a_tap(tavern):
    await tavern.start(tavern.ann, begin=False, variant="teams", target=1200, computers=3)
    assert "no goal" not in tavern.screen
    for _ in range(2):
        await tavern.tap(tavern.ann, "Add computer")
        assert "no goal" in tavern.screen
    assert "**Drop target**" in private(await tavern.slash(tavern.ann, "hazard begin"))
    await tavern.tap(tavern.ann, "Drop target")
    await tavern.tap(tavern.ann, "Begin")
    assert (await tavern.scene()).table.terms.target == 2000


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
async def test_enter_on_the_first_suggestion_sends_what_was_typed(tavern, typed, reading):
    async def first(person, typed):
        return (await person.autocomplete(tavern.channel, "bet", "amount", typed))[0]

    assert "No game is running" in (await first(tavern.ben, typed))["name"]
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.round(tavern.ann, {})
    suggested = await first(tavern.ben, typed)
    assert (suggested["value"], reading in suggested["name"]) == (typed, True)
    assert (await first(tavern.ann, typed))["value"] == typed
    assert (await first(tavern.ben, ""))["value"] == "min"


async def test_a_suggestions_label_counts_as_its_value(tavern):
    """Discord's clients send the label after a paste, or a change of channel."""
    await tavern.start(tavern.ann, tavern.ben)
    await tavern.slash(tavern.ann, "main", number=7)
    [bet, *_] = await tavern.ben.autocomplete(tavern.channel, "bet", "amount", "25")
    await tavern.slash(tavern.ben, "bet", amount=bet["name"])
    assert list((await tavern.scene()).table.round.stakes.values()) == [25]
    [time] = await tavern.mod.autocomplete(tavern.channel, "hazard-night open", "when", "fri 8pm")
    said = private(await tavern.slash(tavern.mod, "hazard-night open", when=time["name"]))
    assert "The night is open" in said


async def test_no_table_opens_in_a_locked_thread(tavern):
    backend, denied = tavern.env.backend, discord.Permissions(manage_threads=True).value
    thread = backend.create_thread(tavern.channel.id, "den", tavern.ann.id, broadcast=False)
    backend.set_overwrite(tavern.channel.id, Overwrite(tavern.bot.user.id, 1, allow=0, deny=denied))
    thread.thread_metadata.locked = True
    backend.announce_thread_create(thread)
    [tavern.channel] = tavern.channel.threads
    assert "This thread is locked" in private(await tavern.slash(tavern.ann, "hazard start"))
