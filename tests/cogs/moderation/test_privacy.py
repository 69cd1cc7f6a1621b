"""A complaint, a name and a channel's business reach only those whom they are for."""

import discord
import pytest

from bot.answering.standings import FORGETTING, FORGOTTEN
from bot.i18n.catalogues import language
from tests.rig.simulator import controls_of, private, private_message, text_of


@pytest.fixture
async def disputed(sim):
    """Ben has disputed round 1, in #dice."""
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 20}, 7)
    await sim.slash(sim.ben, "hazard dispute", reason="Dan loaded them", round=1)
    return sim


def channel_moderated_by(sim, person):
    allowed = discord.PermissionOverwrite(manage_messages=True)
    return sim.server.create_text_channel("art", overwrites={person: allowed})


async def forget(sim, person):
    await sim.tap(person, "Confirm", private_message(await sim.slash(person, "hazard forget-me")))


async def test_the_log_has_only_the_channels_that_its_reader_moderates(disputed):
    sim, dan = disputed, disputed.dan
    assert "for moderators" in private(await sim.slash(dan, "hazard-mod log"))
    art = channel_moderated_by(sim, dan)
    assert "Nothing here" in private(await dan.slash(art, "hazard-mod log"))
    await sim.owner.slash(art, "hazard-setup set", daily=1234)
    for asked_in in (art, sim.channel):
        log = private(await dan.slash(asked_in, "hazard-mod log"))
        assert ("1,234" in log, "loaded" in log) == (True, False)
    assert "loaded" in private(await sim.mod.slash(art, "hazard-mod log"))


async def test_the_logs_pages_are_full_whatever_is_hidden_between_their_entries(sim):
    art = channel_moderated_by(sim, sim.dan)
    for daily in range(1, 8):
        await sim.owner.slash(art, "hazard-setup set", daily=daily)
        await sim.slash(sim.owner, "hazard-setup set", bet_seconds=30 + daily)
    first = private_message(await sim.slash(sim.dan, "hazard-mod log"))
    assert [text_of(first).count(name) for name in ("`daily`", "`bet_seconds`")] == [5, 0]
    second = private(await sim.tap(sim.dan, "Older ▶", first))
    assert [second.count(name) for name in ("`daily`", "`bet_seconds`")] == [2, 0]


async def test_a_card_in_the_log_channel_has_no_complaint_but_opens_it(disputed):
    sim, mod_log = disputed, disputed.server.create_text_channel("mod-log")
    await sim.slash(sim.owner, "hazard-setup set", log_channel=mod_log)
    await sim.slash(sim.cat, "hazard dispute", reason="cocked", round=1)
    card = mod_log.last_message
    assert ("cocked" in text_of(card), "Raised by" in text_of(card)) == (False, False)
    assert "for moderators" in private(await sim.tap(sim.dan, "Read it", card))
    assert "Raised by **Cat**.\n“cocked”" in private(await sim.tap(sim.mod, "Read it", card))


async def test_the_notice_of_one_bets_void_does_not_say_that_its_player_complained(disputed):
    sim = disputed
    asked = await sim.slash(sim.mod, "hazard-mod void", reason="x", player=sim.ben, round=1)
    assert "This upholds 1 dispute." in private(asked)
    await sim.tap(sim.mod, "Confirm", private_message(asked))
    [notice] = (text for text in map(text_of, sim.public) if "voided **Ben**'s bet" in text)
    assert "dispute" not in notice


async def test_the_log_of_someone_who_never_played_is_not_the_banks(sim):
    await sim.start(sim.ann, sim.ben, variant="gaming-house")
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await sim.slash(sim.cat, "side-bet", on="main", amount="2")
    await sim.env.advance_time(15)
    sim.dice.load(4)
    await sim.slash(sim.ann, "roll")
    await sim.void(round=1)
    assert "The bank" in private(await sim.slash(sim.mod, "hazard-mod log"))
    assert "Nothing here" in private(await sim.slash(sim.mod, "hazard-mod log", player=sim.dan))


async def test_someone_who_never_played_is_taken_out_of_reasons(disputed):
    sim = disputed
    await sim.slash(sim.mod, "hazard-mod end", reason="it is late")
    await forget(sim, sim.dan)
    log = private(await sim.slash(sim.mod, "hazard-mod log"))
    assert ("“… loaded them”" in log, "“it is late”" in log) == (True, True)


async def test_a_rematch_does_not_wait_for_someone_who_is_forgotten(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 20}, 7)
    await sim.tap(sim.ann, "Play again")
    assert "Cat" in text_of(sim.newest)
    await forget(sim, sim.cat)
    assert not any(name in text_of(sim.newest) for name in ("Cat", "former", str(sim.cat.id)))
    await sim.tap(sim.ben, "Join")
    assert "Begin" not in controls_of(sim.newest)


async def test_a_rounds_record_keeps_its_rulings_from_those_who_cannot_see_its_channel(sim):
    hall, hidden = sim.channel, discord.PermissionOverwrite(view_channel=False)
    sim.channel = sim.server.create_text_channel("snug", overwrites={sim.dan: hidden})
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.void(reason="Ann was drunk", round=1)
    for reader in (sim.cat, sim.dan):
        record = private(await reader.slash(hall, "hazard round", number=1))
        assert ("**Void.**" in record, "drunk" in record) == (True, reader is sim.cat)
    sim.env.backend.delete_channel(sim.channel.id)  # and with it, any sign of who could see it
    await sim.env.settle()
    for reader in (sim.ben, sim.dan, sim.mod):
        record = private(await reader.slash(hall, "hazard round", number=1))
        assert ("drunk" in record) == (reader is not sim.dan)


@pytest.mark.parametrize(
    ("code", "streak", "messages"),
    [
        ("en", "streak", "messages"),
        ("de", "serie", "nachrichten"),
        ("es", "racha", "mensajes"),
        ("fr", "série", "messages"),
        ("pt-BR", "sequência", "mensagens"),
    ],
)
def test_forgetting_says_what_goes_and_what_stays(code, streak, messages):
    say = language(code).say
    goes, stays, _ = say(FORGETTING).lower().splitlines()
    done = say(FORGOTTEN).lower()
    assert (streak in goes, messages in stays, messages in done, "7" in done) == (True,) * 4
