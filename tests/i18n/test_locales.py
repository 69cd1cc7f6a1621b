"""We keep little of Babel's data, and say what it would have said with all of it."""

import discord
import pytest
from babel import Locale, core
from babel.numbers import get_decimal_symbol

from bot.i18n import catalogues
from bot.i18n.amounts import DECIMAL_POINT, read_amount
from bot.i18n.locales import locale_of, own_name


def test_each_language_has_its_own_name():
    names = ["English", "Deutsch", "Español", "Français", "Português (Brasil)"]
    assert [own_name(code) for code in ("en", "de", "es", "fr", "pt-BR")] == names


def test_our_locale_has_no_currencies_though_babel_still_has():
    with pytest.raises(KeyError):
        _ = locale_of("de").currencies
    assert Locale("de").currencies["EUR"] == "Euro"


def test_babels_tables_are_let_go_and_no_bet_brings_them_back():
    assert hasattr(core, "_global_data")
    core.get_global("likely_subtags")
    catalogues.load_all()
    assert read_amount("1,5k", discord.Locale.swedish) == 1500
    assert core._global_data is None


def test_the_locales_with_a_decimal_point_are_those_that_babel_knows():
    marks = {it.value: get_decimal_symbol(Locale.parse(it.value, sep="-")) for it in discord.Locale}
    assert {code for code, mark in marks.items() if mark != ","} == DECIMAL_POINT
