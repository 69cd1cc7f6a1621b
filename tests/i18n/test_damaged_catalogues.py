"""An owner's slip in a catalogue is named at the start, and costs no more than it must."""

import pytest

from bot.drawing.table.options import VARIANTS
from bot.i18n import catalogues
from bot.i18n.catalogues import FILES, language
from bot.i18n.catalogues.reading import read_translations
from cogs.sync import registered

GERMAN = FILES["de"].read_text(encoding="utf-8")
CHAMPION, IN_GERMAN = "🏆 {player} is the champion.", "🏆 {player} ist Champion."
ROLL = "Wirf die Würfel, wenn du sie hast."


@pytest.fixture
def path(tmp_path):
    return tmp_path / "de.po"


def edited(old, new):
    assert f'msgstr "{old}"' in GERMAN
    return GERMAN.replace(f'msgstr "{old}"', f'msgstr "{new}"')


@pytest.mark.parametrize("code", FILES)
def test_our_own_catalogues_are_sound(code, caplog):
    read_translations(FILES[code])
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("english", "old", "new", "cause"),
    [
        (CHAMPION, IN_GERMAN, "🏆 {Spieler} ist Champion.", "of the English: {player}"),
        (CHAMPION, IN_GERMAN, "🏆 Jemand ist Champion.", "of the English: {player}"),
        (CHAMPION, IN_GERMAN, "🏆 {player:d} ist Champion.", "of the English: {player}"),
        (CHAMPION, IN_GERMAN, "🏆 {player ist Champion.", "no partner"),
        ("Throw the dice, when you have them.", ROLL, "W" * 101, "only 100 characters"),
        (
            VARIANTS["classic"].rule,
            "Alle spielen für sich: Setze gegen die Person, die würfelt.",
            "A" * 101,
            "only 100 characters",
        ),
        ("Begin", "Starten", "S" * 81, "only 45 characters"),
        ("Begin", "Starten", " ", "blank"),
    ],
)
def test_a_damaged_entry_is_named_and_left_in_english(path, caplog, english, old, new, cause):
    path.write_text(edited(old, new), "utf-8")

    say = read_translations(path).gettext

    assert (say(english), say("Join")) == (english, "Mitspielen")
    [warning] = caplog.messages
    line = GERMAN.split("\n").index(f'msgid "{english}"') + 1
    assert f"{english!r}, at {path}:{line}" in warning
    assert cause in warning


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (GERMAN.encode("cp1252", "replace"), "Save the file as UTF-8"),
        (GERMAN.encode("utf-16"), "Save the file as UTF-8"),
        (edited("Starten", "Los\ngeht es").encode(), "not a part of any entry: 'geht es\"'"),
        (GERMAN.replace("(n != 1)", "(n !! 1)").encode(), "cannot be read"),
    ],
    ids=["windows-1252", "utf-16", "a broken line", "a broken plural rule"],
)
def test_a_damaged_file_is_named_and_left_in_english(path, caplog, saved, cause):
    path.write_bytes(saved)
    assert read_translations(path).gettext("Join") == "Join"
    [warning] = caplog.messages
    assert str(path) in warning
    assert cause in warning


def test_a_file_from_notepad_is_read(path, caplog):
    path.write_text(GERMAN, "utf-8-sig", newline="\r\n")
    assert (read_translations(path).gettext(CHAMPION), caplog.messages) == (IN_GERMAN, [])


def test_a_spare_copy_is_no_language(tmp_path):
    for name in ("de.po", "de - Copy.po", "de_old.po", "pt_BR.po"):
        (tmp_path / name).touch()
    assert list(catalogues.files_in(tmp_path)) == ["de", "pt-BR"]


async def test_the_bot_starts_and_names_a_description_that_is_too_long(sim, path, caplog):
    path.write_text(edited(ROLL, "W" * 101), "utf-8")
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(FILES, "de", path)
            language.cache_clear()
            await sim.restart()
    finally:
        language.cache_clear()
    [roll] = (command for command in await registered(sim.bot, None) if command["name"] == "roll")
    assert roll["description_localizations"]["de"] == "Throw the dice, when you have them."
    assert len([line for line in caplog.messages if str(path) in line]) == 1
