"""Who reads what in which language."""

import pytest

from bot.drawing.catalogues import language
from tests.rig.nights import Gala
from tests.rig.tavern import controls_of, private, private_message, text_of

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
async def test_a_private_reply_is_in_the_readers_language(tavern, locale, words):
    tavern.set_locale(locale, tavern.ann)
    assert private(await tavern.slash(tavern.ann, "balance")) == words


async def test_a_language_that_we_lack_gives_way_to_the_tables_and_then_the_servers(tavern):
    async def languages(person):
        purse = private(await tavern.slash(person, "balance"))
        return [
            c for c in ("en", "de", "fr") if purse == said(c, "Your purse: **{purse}**", purse=5000)
        ]

    tavern.set_locale("it", tavern.cat)
    await tavern.slash(tavern.owner, "hazard-setup set", language="fr")
    assert await languages(tavern.cat) == ["fr"]
    await tavern.start(tavern.ann, begin=False, language="de")
    assert (await languages(tavern.cat), await languages(tavern.dan)) == (["de"], ["en"])
    [first, *_] = await tavern.cat.autocomplete(tavern.channel, "bet", "amount", "5")
    assert (
        said("de", "You are not seated at this table. Take a seat with `/hazard join`.")[:20]
        in first["name"]
    )
    await tavern.slash(tavern.ann, "hazard end")
    await tavern.slash(tavern.owner, "hazard-setup set", clear="language")
    assert await languages(tavern.cat) == ["en"]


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
async def test_a_table_takes_the_option_the_setting_or_the_hosts(
    tavern, option, setting, host, code
):
    tavern.set_locale(host, tavern.ann)
    if setting:
        await tavern.slash(tavern.owner, "hazard-setup set", language=setting)
    await tavern.start(
        tavern.ann, tavern.ben, begin=False, **({"language": option} if option else {})
    )
    assert is_lobby_in(code, tavern.newest)


async def test_the_host_changes_it_in_private_and_clocks_keep_it_through_a_restart(tavern):
    await tavern.start(tavern.ann, tavern.ben, begin=False)
    assert "Only the host" in private(await tavern.tap(tavern.ben, "🌐 Language"))
    menu = private_message(await tavern.tap(tavern.ann, "🌐 Language"))
    await tavern.choose(tavern.ann, "🌐 Language", "pt-BR", menu)
    assert [is_lobby_in("pt-BR", message) for message in tavern.public] == [True]
    await tavern.slash(tavern.ann, "hazard begin")
    assert "already begun" in private(await tavern.choose(tavern.ann, "🌐 Language", "de", menu))
    await tavern.restart()
    await tavern.env.advance_time(11)
    assert "é hora de jogar" in tavern.pings[0].content


async def test_the_button_has_a_place_in_the_fullest_lobby(tavern):
    await tavern.start(tavern.ann, begin=False, variant="teams", computers=1, target=3000)
    assert [len(row.children) for row in tavern.newest.components] == [5, 5, 1, 1, 1]
    assert "🌐 Language" in controls_of(tavern.newest)


@pytest.mark.parametrize(
    ("chosen", "setting", "code"),
    [("option", "fr", "de"), ("menu", "fr", "de"), (None, "fr", "fr"), (None, None, "de")],
)
async def test_a_rematch_keeps_a_choice_and_else_follows_the_server(tavern, chosen, setting, code):
    tavern.set_locale("de", tavern.ann)
    options = {"language": "de"} if chosen == "option" else {}
    await tavern.start(tavern.ann, tavern.ben, begin=False, **options)
    if chosen == "menu":
        menu = private_message(await tavern.tap(tavern.ann, "🌐 Sprache"))
        await tavern.choose(tavern.ann, "🌐 Sprache", "de", menu)
    await tavern.slash(tavern.ann, "hazard begin")
    await tavern.slash(tavern.ann, "hazard end")
    if setting:
        await tavern.slash(tavern.owner, "hazard-setup set", language=setting)
    await tavern.tap(tavern.ben, said("de", "Play again"))
    assert is_lobby_in(code, tavern.newest)


@pytest.mark.parametrize("has_office", [False, True])
async def test_a_dispute_is_in_its_tables_language_or_in_the_log_the_servers(tavern, has_office):
    office = tavern.server.create_text_channel("log")
    where = {"log_channel": office} if has_office else {}
    await tavern.slash(tavern.owner, "hazard-setup set", language="fr", **where)
    await tavern.start(tavern.ann, tavern.ben, language="de", rounds=1)
    await tavern.round(tavern.ann, {tavern.ben: 10}, 7)
    await tavern.slash(tavern.ben, "hazard dispute", reason="loaded")
    card, code = (office.last_message, "fr") if has_office else (tavern.newest, "de")
    assert "stands" in private(await tavern.tap(tavern.mod, said(code, "Dismiss"), card))
    card = office.last_message if has_office else next(m for m in tavern.public if m.id == card.id)
    verdict = "Dispute #{id} of round {round} was dismissed."
    assert said(code, verdict, id=2, round=1) in text_of(card)
    [whisper] = tavern.ben.user.dm_channel.history()
    assert (
        said("de", "Your Hazard dispute of round {round} was dismissed.", round=1)
        in whisper.content
    )


async def test_a_board_is_in_the_servers_language_or_else_the_askers(tavern):
    tavern.set_locale("de", tavern.ann)
    await tavern.slash(tavern.ann, "leaderboard")
    assert said("de", "Net winnings") in text_of(tavern.newest)
    await tavern.slash(tavern.owner, "hazard-setup set", language="es")
    await tavern.choose(tavern.ann, said("de", "Board"), "games")
    assert said("es", "Games won") in text_of(tavern.newest)


async def test_a_night_and_its_tables_have_the_nights_language(tavern):
    gala = Gala(tavern, 4)
    await tavern.slash(tavern.mod, "hazard-night open", language="fr")
    tavern.set_locale("it", gala.guests[0])
    replies = [private(await tavern.slash(guest, "hazard-night join")) for guest in gala.guests]
    assert ("Tu es sur la liste" in replies[0], "You are on the card" in replies[1]) == (True, True)
    await tavern.slash(tavern.mod, "hazard-night begin")
    titles = {message.embeds[0].title.replace("\xa0", " ") for message in tavern.public}
    assert titles == {f"🌙 Soirée Hazard 1{end}" for end in ("", " : le tableau", " : la finale")}


@pytest.mark.parametrize(("locale", "staked"), [("de", {2: 1000}), ("en-US", {})])
async def test_a_full_stop_splits_thousands_only_for_those_who_write_so(tavern, locale, staked):
    tavern.set_locale(locale, tavern.ben)
    await tavern.start(tavern.ann, tavern.ben, tavern.cat, stack=5000, max_bet=2000, language="de")
    await tavern.round(tavern.ann, {tavern.ben: "1.000"})
    assert (await tavern.scene()).table.round.stakes == staked
