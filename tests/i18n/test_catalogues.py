"""Each catalogue is whole, current, true to its English, and within Discord's limits."""

import ast
import asyncio
import re
from datetime import datetime
from fractions import Fraction
from string import Formatter

import discord
import pytest
from babel.messages import pofile

from bot.cli.extraction import template, update
from bot.drawing.table import options
from bot.i18n.amounts import WORDS, read_amount
from bot.i18n.catalogues import CODES, FILES, code_for, language
from bot.i18n.catalogues.reading import forms
from cogs.sync import differing, registered
from tests.rig.stand_in import ROOT

MEND = "Run `python3 launch.py catalogues`, and translate what it adds; see docs/languages.md."

pytestmark = pytest.mark.xdist_group("catalogues")  # on one worker, which reads the source once
every_catalogue = pytest.mark.parametrize("code", FILES)


@pytest.fixture(scope="module")
def english():
    return asyncio.run(template())


def entries(path):
    with path.open("rb") as file:
        return [message for message in pofile.read_po(file, abort_invalid=True) if message.id]


def pairs(code):
    """Each translated form with its English: the singular first, and then any plurals."""
    for message in entries(FILES[code]):
        first, *plurals = forms(message.string)
        yield forms(message.id)[0], first
        yield from ((forms(message.id)[-1], form) for form in plurals)


@every_catalogue
def test_nothing_is_missing_stale_or_fuzzy(code, english):
    found = entries(FILES[code])
    done = {m.id for m in found if all(forms(m.string)) and not m.fuzzy}
    wanted = {m.id for m in english if m.id}
    assert (wanted - done, {m.id for m in found} - wanted) == (set(), set()), MEND


def test_babel_finds_all_that_is_said(english):
    """It passes over a call inside an f-string, for one."""
    said = {
        node.args[0].value
        for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).split(".")[-1] in ("say", "plural", "phrase")
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(said) > 500
    assert {text for text in said if text not in english} == set()


@every_catalogue
def test_placeholders_commands_and_markup_are_kept(code):
    def bones(text):
        names = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        commands = set(re.findall(r"`(/[a-z -]+?)(?: \w+:[\w-]+| \{\w+\})?`", text))
        links = set(re.findall(r"<[#t][^>]*>|\]\([^)]*\)", text))
        return names, commands, links, text.count("**") % 2, text.count("`") % 2

    assert [text for source, text in pairs(code) if bones(text) != bones(source)] == []


@every_catalogue
def test_a_sentence_calls_a_button_or_a_permission_by_its_label(code, english):
    say, wrong = language(code).say, []
    labels = {m.id: say(m.id) for m in english if isinstance(m.id, str) and m.id}
    # A side bet's button is quoted with figures.
    labels["Bet 50 on 5: +75"] = say(
        "Bet {stake} on {number}: +{wins}", number=5, stake=50, wins=75
    )
    for source, text in pairs(code):
        named = [bold for bold in re.findall(r"\*\*(.+?)\*\*", source) if bold in labels]
        wrong += [text for name in named if f"**{labels[name]}**" not in text]
    assert wrong == []


def test_no_sentence_gives_a_time_of_day_but_as_an_example_to_type(english):
    """Its reader may be in any zone, so it must be a Discord timestamp."""
    texts = (text for message in english if message.id for text in forms(message.id))
    timed = [text for text in texts if re.search(r"\d:\d\d|\d ?[ap]m\b|at (noon|midnight)", text)]
    assert [text for text in timed if "such as" not in text.lower()] == []


def test_each_line_of_a_menu_notes_its_limit(english):
    """`read_translations` holds each translation to it."""
    for line in (*options.VARIANTS.values(), *options.MAIN_RULES.values()):
        assert english[line.rule].auto_comments == ["100 characters at most."]


@pytest.mark.parametrize("code", CODES)
def test_each_word_for_an_amount_means_one_thing_in_all_languages(code):
    for words, stake in WORDS.items():
        for word in language(code).say(words).split(","):
            read = read_amount(word)
            assert (word, read, type(read)) == (word, stake, type(stake))


@pytest.mark.parametrize("code", CODES)
def test_lists_of_any_length_keep_their_items(code):
    lang = language(code)
    for listed in (lang.all_of, lang.any_of, lang.series):
        for items in ("", "1", "12", "123", "1234"):
            assert re.findall(r"\d", listed(items)) == list(items)


@pytest.mark.parametrize(
    ("items", "joined"),
    [
        (["Ana", "Inés"], "Ana e Inés"),
        (["Ana", "Luis y Paz", "**\\_Hilda**"], "Ana, Luis y Paz e **\\_Hilda**"),
        (["Inés", "Hierro"], "Inés y Hierro"),
        (["Ana", "Olga"], "Ana y Olga"),
        (["Ana y Inés"], "Ana y Inés"),
        (["7", "11"], "7 u 11"),
        (["**2**", "**3**", "**11**"], "**2**, **3** u **11**"),
        (["6", "`80`"], "6 u `80`"),
        (["6", "11.000"], "6 u 11.000"),
        (["6", "110"], "6 o 110"),
        (["11", "12"], "11 o 12"),
    ],
)
def test_spanish_changes_and_and_or_before_their_own_sound(items, joined):
    lang = language("es")
    assert (lang.all_of if items[0].startswith(("A", "I")) else lang.any_of)(items) == joined


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("fr", r"\b(de|que|le|la) \**\{(players?|caster|who|actor|host|people|teammate|winner)\}"),
        ("es", r"\b[Tt]ir(ar?|ando|ó)\b|lleva la mesa"),
        ("pt-BR", r"\b[Ll]ances?\b|de fora|comanda a mesa|no vermelho|tirou a chance"),
        ("de", r"Spielhaus|nicht (mehr )?setzen|Zu Blau|Kein Mensch"),
        ("fr", r"Abattage|À table"),
    ],
)
def test_no_sentence_has_what_the_glossary_warns_of(code, fault):
    assert [text for _, text in pairs(code) if re.search(fault, text)] == []


def test_figures_lists_and_plurals_are_written_in_the_languages_own_way():
    german, french = language("de"), language("fr")
    assert (german.signed(-1234), german.percent(Fraction(244, 495))) == ("−1.234", "49,3\xa0%")
    assert (german.all_of("abc"), french.any_of("abc")) == ("a, b und c", "a, b ou c")
    assert german.moment(datetime.fromisoformat("2026-01-02 20:00")).startswith(
        "Freitag, 2. Januar"
    )
    assert [lang.plural("**{n}** point", "**{n}** points", 0) for lang in (german, french)] == [
        "**0** Punkte",
        "**0** point",
    ]


async def test_discord_is_sent_every_description_in_every_language_once(sim):
    theirs = await registered(sim.bot, None)
    locales = {locale.value for locale in discord.Locale if code_for(locale) in FILES}
    assert {"es-ES", "es-419", "pt-BR", "de", "fr"} <= locales

    def size(part):
        """As Discord counts it: the longest of each text."""
        key = "description" if "description" in part else "name"
        translated = part.get(f"{key}_localizations") or {}
        if key == "description":
            assert (set(translated), part.get("name_localizations") or {}) == (locales, {})
        longest = max(map(len, (part[key], *translated.values())))
        assert longest <= 100, translated
        below = (*part.get("options", ()), *part.get("choices", ()))
        return longest + len(str(part.get("value", part["name"]))) + sum(map(size, below))

    assert max(map(size, theirs)) <= 8000
    [roll] = (command for command in theirs if command["name"] == "roll")
    assert roll["description_localizations"]["de"] == language("de").say(roll["description"])
    calls = len(sim.env.http_requests)
    await sim.restart()
    assert [call for call in sim.env.http_requests[calls:] if call.method == "PUT"] == []
    roll["description_localizations"] = roll["description_localizations"] | {"de": "Veraltet."}
    assert await differing(sim.bot.tree, theirs, None) == ["roll"]


def test_updating_begins_a_catalogue_and_marks_what_was_reworded(tmp_path, english):
    assert update(tmp_path / "it.po", english) == len(english)
    text = FILES["de"].read_text(encoding="utf-8")
    (path := tmp_path / "de.po").write_text(
        text.replace('msgid "Your table is open."', 'msgid "Your table is opened."'), "utf-8"
    )
    assert update(path, english) == 1
    assert [(m.id, m.string) for m in entries(path) if m.fuzzy] == [
        ("Your table is open.", language("de").say("Your table is open."))
    ]
