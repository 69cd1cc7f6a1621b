from fractions import Fraction

import pytest
from discord import Locale

from bot.game.moves import NamedStake
from bot.i18n.amounts import BadAmount, Flaw, read_amount
from bot.i18n.catalogues import CODES, language

HALF = Fraction(1, 2)


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *[(typed, 25) for typed in ("25", " 25 ", "025", "25.0", "２５")],
        *[(typed, 1000) for typed in ("1,000", "1 000", "1\xa0000", "1\u202f000", "1k", "1 K")],
        *[(typed, HALF) for typed in ("50%", "50 %", "half", "HALF")],
        *[(typed, Fraction(1)) for typed in ("max", "All", "100%")],
        *[(typed, 0) for typed in ("0", "skip", "Skip ")],
        *[(typed, 25) for typed in ("25 counters", "25counters.", "+25", "+ 25", "25.", "25!")],
        *[(typed, 25) for typed in ("٢٥", "۲۵", "२५", "๒๕", "\u200f٢٥")],
        *[(typed, 1000) for typed in ("١٬٠٠٠", "+1,000 counters", "1k counters")],
        *[(typed, HALF) for typed in ("1/2", "2 / 4", "٥٠٪", "half.")],
        *[(typed, Fraction(1)) for typed in ("all in", "All-in!", "1/1")],
        *[(typed, 0) for typed in ("pass", "None", "no bet")],
        *[(typed, Fraction(1)) for typed in ("todo", "tudo", "Alles", "tout")],
        *[(typed, HALF) for typed in ("mitad", "metade", "Hälfte", "halfte", "MOITIÉ", "moitie")],
        *[(typed, 25) for typed in ("25 fichas", "25 Chips", "25 jetons")],
        *[(typed, 1000) for typed in ("1.000", "1.000 counters", "١.٠٠٠")],
        *[
            (typed, 20)
            for typed in ("20 coins", "20 Münzen", "20 monedas", "20 moedas", "20 pièces")
        ],
        *[(typed, HALF) for typed in ("½", " ½ ", "1⁄2", "½ max", "½ máx.", "1/2 Max")],
        ("¾", Fraction(3, 4)),
        ("⅓", Fraction(1, 3)),
        ("1.000.000 Chips", 10**6),
        ("1 counter", 1),
        ("same", NamedStake.SAME_AGAIN),
        ("Min", NamedStake.LEAST),
        ("stay", NamedStake.ANTE),
        ("1.5K", 1500),
        (".5k", 500),
        ("1,000,000", 1_000_000),
        ("12.5%", Fraction(1, 8)),
    ],
)
def test_what_people_type(typed, amount):
    for locale in Locale:
        read = read_amount(typed, locale)
        assert (read, type(read)) == (amount, type(amount))


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("1.000,00", 1000), ("1,5k", 1500), ("12,5 %", Fraction(1, 8))],
)
def test_marks_are_read_as_the_readers_language_writes_them(typed, amount):
    for locale in ("de", "fr", "es-ES", "pt-BR", "it"):
        assert read_amount(typed, Locale(locale)) == amount
    for locale in ("en-US", "es-419", "ja"):
        with pytest.raises(BadAmount):
            read_amount(typed, Locale(locale))


@pytest.mark.parametrize("code", CODES)
def test_a_number_printed_at_any_table_can_be_typed_back_in_any_locale(code):
    lang = language(code)
    for number in (7, 999, 1000, 2500, 12_050, 100_000, 1_234_567):
        for printed in (lang.number(number), lang.signed(number)):
            assert {read_amount(printed, locale) for locale in Locale} == {number}


@pytest.mark.parametrize("typed", ["1,000k", "1.500k", "1,5", "1.000.5"])
def test_a_decimal_comma_does_not_make_a_guess_of_the_rest(typed):
    with pytest.raises(BadAmount):
        read_amount(typed, Locale.german)


@pytest.mark.parametrize(
    ("typed", "flaw"),
    [
        *[(typed, Flaw.TWO_WAYS) for typed in ("1,5k", "1,5", "1,00", "1.500k", "1,000k")],
        *[(typed, Flaw.NEGATIVE) for typed in ("-50", "-50x", "-1k", "−5")],
        *[(typed, Flaw.NOT_WHOLE) for typed in ("0.5", "1.2345k")],
        *[(typed, Flaw.UNKNOWN) for typed in ("nan", "inf", "1e999", "", "2 5", "10²", "1/0")],
        *[(typed, Flaw.UNKNOWN) for typed in ("1½", "½0", "½½", "½k", "½ min", "Ⅹ", "1/2/3")],
        *[(typed, Flaw.UNKNOWN) for typed in ("1 1/2", "25..", "+-5", "counters", "25+", ".")],
        *[(typed, Flaw.TWO_WAYS) for typed in ("1.000k counters", "+1,5")],
        *[(typed, Flaw.OVER_ALL) for typed in ("101%", "3/2")],
        ("1" * 33, Flaw.TOO_LONG),
    ],
)
def test_what_is_refused_and_why(typed, flaw):
    with pytest.raises(BadAmount) as caught:
        read_amount(typed)
    assert caught.value.flaw is flaw
