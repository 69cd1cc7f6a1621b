"""Who reads what in which language."""

import pytest

from bot.i18n.catalogues import language
from tests.rig.nights import SimulatedNight
from tests.rig.simulator import private, private_message, text_of

LOBBY = "🎲 Hazard: a table is open"


def said(code, english, **values):
    return language(code).say(english, **values).replace("\xa0", " ")


def is_lobby_in(code, message):
    return said(code, LOBBY) in text_of(message)


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("es-419", "Tu bolsa: **5.000**"),
        ("es-ES", "Tu bolsa: **5.000**"),
        ("pt-BR", "Sua carteira: **5.000**"),
        ("de", "Dein Beutel: **5.000**"),
        ("fr", "Ta bourse : **5\u202f000**"),
        ("en-GB", "Your purse: **5,000**"),
        ("ja", "Your purse: **5,000**"),
    ],
)
async def test_a_private_reply_is_in_the_readers_language(sim, locale, words):
    sim.set_locale(locale, sim.ann)
    assert private(await sim.slash(sim.ann, "balance")) == words


async def test_a_language_that_we_lack_gives_way_to_the_tables_and_then_the_servers(sim):
    async def languages(person):
        purse = private(await sim.slash(person, "balance"))
        return [
            c for c in ("en", "de", "fr") if purse == said(c, "Your purse: **{purse}**", purse=5000)
        ]

    sim.set_locale("it", sim.cat)
    await sim.slash(sim.owner, "hazard-setup set", language="fr")
    assert await languages(sim.cat) == ["fr"]
    await sim.start(sim.ann, begin=False, language="de")
    assert (await languages(sim.cat), await languages(sim.dan)) == (["de"], ["en"])
    [first, *_] = await sim.cat.autocomplete(sim.channel, "bet", "amount", "5")
    assert (
        said("de", "You are not seated at this table. Take a seat with `/hazard join`.")[:20]
        in first["name"]
    )
    await sim.slash(sim.ann, "hazard end")
    await sim.slash(sim.owner, "hazard-setup set", clear="language")
    assert await languages(sim.cat) == ["en"]


@pytest.mark.parametrize(
    ("option", "setting", "host", "code"),
    [
        ("fr", "de", "es-ES", "fr"),
        ("en", "de", "es-ES", "en"),
        (None, "de", "es-ES", "de"),
        (None, None, "es-419", "es"),
        (None, None, "ja", "en"),
    ],
)
async def test_a_table_takes_the_option_the_setting_or_the_hosts(sim, option, setting, host, code):
    sim.set_locale(host, sim.ann)
    if setting:
        await sim.slash(sim.owner, "hazard-setup set", language=setting)
    await sim.start(sim.ann, sim.ben, begin=False, **({"language": option} if option else {}))
    assert is_lobby_in(code, sim.newest)


async def test_the_host_changes_it_in_private_and_clocks_keep_it_through_a_restart(sim):
    await sim.start(sim.ann, sim.ben, begin=False)
    assert "Only the host" in private(await sim.tap(sim.ben, "More rules"))
    menu = private_message(await sim.tap(sim.ann, "More rules"))
    await sim.choose(sim.ann, "🌐 Language", "pt-BR", menu)
    assert [is_lobby_in("pt-BR", message) for message in sim.public] == [True]
    await sim.slash(sim.ann, "hazard begin")
    assert "already begun" in private(await sim.choose(sim.ann, "🌐 Language", "de", menu))
    await sim.restart()
    await sim.env.advance_time(11)
    assert "é hora de jogar" in sim.pings[0].content


@pytest.mark.parametrize(
    ("chosen", "setting", "code"),
    [("option", "fr", "de"), ("menu", "fr", "de"), (None, "fr", "fr"), (None, None, "de")],
)
async def test_a_rematch_keeps_a_choice_and_else_follows_the_server(sim, chosen, setting, code):
    sim.set_locale("de", sim.ann)
    options = {"language": "de"} if chosen == "option" else {}
    await sim.start(sim.ann, sim.ben, begin=False, **options)
    if chosen == "menu":
        menu = private_message(await sim.tap(sim.ann, "Mehr Regeln"))
        await sim.choose(sim.ann, "🌐 Sprache", "de", menu)
    await sim.slash(sim.ann, "hazard begin")
    await sim.slash(sim.ann, "hazard end")
    if setting:
        await sim.slash(sim.owner, "hazard-setup set", language=setting)
    await sim.tap(sim.ben, said("de", "Play again"))
    assert is_lobby_in(code, sim.newest)


@pytest.mark.parametrize("has_log", [False, True])
async def test_a_dispute_is_in_its_tables_language_or_in_the_log_the_servers(sim, has_log):
    mod_log = sim.server.create_text_channel("log")
    where = {"log_channel": mod_log} if has_log else {}
    await sim.slash(sim.owner, "hazard-setup set", language="fr", **where)
    await sim.start(sim.ann, sim.ben, language="de", rounds=1)
    await sim.round(sim.ann, {sim.ben: 10}, 7)
    await sim.slash(sim.ben, "hazard dispute", reason="loaded")
    card, code = (mod_log.last_message, "fr") if has_log else (sim.newest, "de")
    assert "stands" in private(await sim.tap(sim.mod, said(code, "Dismiss"), card))
    card = mod_log.last_message if has_log else next(m for m in sim.public if m.id == card.id)
    verdict = "Dispute #{id} of round {round} was dismissed."
    assert said(code, verdict, id=2, round=1) in text_of(card)
    [direct] = sim.ben.user.dm_channel.history()
    assert (
        said("de", "Your Hazard dispute of round {round} was dismissed.", round=1) in direct.content
    )


async def test_a_board_is_in_the_servers_language_or_else_the_askers(sim):
    sim.set_locale("de", sim.ann)
    await sim.slash(sim.ann, "leaderboard")
    assert said("de", "Net winnings") in text_of(sim.newest)
    await sim.slash(sim.owner, "hazard-setup set", language="es")
    await sim.choose(sim.ann, said("de", "Board"), "games")
    assert said("es", "Games won") in text_of(sim.newest)


async def test_a_night_and_its_tables_have_the_nights_language(sim):
    sim_night = SimulatedNight(sim, 4)
    await sim.slash(sim.mod, "hazard-night open", language="fr")
    sim.set_locale("it", sim_night.guests[0])
    replies = [private(await sim.slash(guest, "hazard-night join")) for guest in sim_night.guests]
    assert ("Tu es sur la liste" in replies[0], "You are on the card" in replies[1]) == (True, True)
    await sim.slash(sim.mod, "hazard-night begin")
    titles = {message.embeds[0].title.replace("\xa0", " ") for message in sim.public}
    assert titles == {f"🌙 Soirée Hazard 1{end}" for end in ("", " : le tableau", " : la finale")}


@pytest.mark.parametrize(
    ("locale", "typed", "staked"),
    [("es-419", "1.000", {2: 1000}), ("de", "1,5k", {2: 1500}), ("en-US", "1,5k", {})],
)
async def test_only_a_decimal_comma_depends_on_who_types_it(sim, locale, typed, staked):
    sim.set_locale(locale, sim.ben)
    await sim.start(sim.ann, sim.ben, sim.cat, stack=5000, max_bet=2000, language="de")
    await sim.round(sim.ann, {sim.ben: typed})
    assert (await sim.context()).table.round.stakes == staked
