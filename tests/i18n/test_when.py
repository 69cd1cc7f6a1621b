import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_datetime
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answering.night.times import suggested_times
from bot.i18n.catalogues import CODES, language
from bot.i18n.language import ENGLISH
from bot.i18n.when import BadTime, Flaw, When, read_when

LONDON = "Europe/London"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(LONDON)).timestamp()


NOW = at("2027-03-03 18:00")  # a Wednesday


def read(typed, code="en", now=NOW):
    """Return the time on London's clocks, or else the flaw."""
    try:
        return f"{read_when(typed, LONDON, now, language(code)).local:%Y-%m-%d %H:%M}"
    except BadTime as bad:
        return bad.flaw


READ_FOR_EVERYONE = {
    "2027-03-03 18:30": ["in 30 minutes", "in half an hour", "in 30m"],
    "2027-03-03 19:00": ["Wednesday at 7pm", "weds 7pm", "in an hour"],
    "2027-03-03 19:30": ["in 1h30", "in 1 hour 30 minutes", "in 1.5 hours", "in 1,5h"],
    "2027-03-03 20:10": ["20.10", "at 20.10.", "2010h"],
    "2027-03-03 20:00": [
        "20:00",
        " 8PM ",
        "8pm today",
        "tonight at 8",
        "20.00",
        "20.00.",
        "２０:００",
    ],
    "2027-03-03 20:30": [
        "8:30 pm",
        "8.30pm",
        "20h30",
        "20h30min",
        "8.30 in the evening",
        "830 tonight",
    ],
    "2027-03-03 21:00": ["9 tonight", "tonight 9", "9 this evening"],
    "2027-03-03 21:15": ["21,15h", "21:15:00"],
    "2027-03-03 22:30": ["tonight 10:30pm", "tonight 10:30"],
    "2027-03-04 00:00": ["12am", "midnight", "at 12 tonight"],
    "2027-03-04 08:30": ["08:30", "8:30am"],
    "2027-03-04 10:30": ["10:30", "1030am"],
    "2027-03-04 20:00": ["tomorrow 20:00", "8pm tomorrow", "thurs 8pm", "8 tomorrow night"],
    "2027-03-05 12:00": ["fri noon", "fri 12pm"],
    "2027-03-05 19:45": ["fri 7.45 p.m."],
    "2027-03-05 20:00": [
        "fri 20:00",
        "8pm on friday",
        "Fri, 5 8pm",
        "in 2 days at 8pm",
        "8 friday evening",
    ],
    "2027-03-05 20:10": ["fri 20.10"],
    "2027-03-05 20:30": ["fri 830pm", "fri 20.30h", "this Friday – 20:30", "<t:1804278600:F>"],
    "2027-03-06 00:00": ["fri midnight"],
    "2027-03-07 22:00": ["7th 10pm"],
    "2027-03-10 17:00": ["wed 17:00"],
    "2027-03-25 20:00": ["25 mar 20:00", "25 20:00", "3/25 8pm", "25-Mar-27 20:00"],
    "2027-03-26 20:00": ["26 fri 8pm", "2027 Mar 26 20:00"],
    "2027-03-20 20:10": ["20.03 20.10", "20.03 20:10"],
    "2027-04-02 20:00": ["fri 2 april 8pm", "April 2nd, 2027 at 8pm", "2/4 20:00", "4/2 20:00"],
    "2027-04-08 20:00": ["2027-04-08 20:00", "2027-04-08T20:00", "2027/4/8 8pm"],
    "2027-04-14 20:00": ["14.04 20:00", "14.04. 20:00", "14/04 20:00", "14.4.27 20:00"],
}


@pytest.mark.parametrize("code", CODES)
def test_figures_and_english_are_read_in_every_language(code):
    meant = {typed: time for time, forms in READ_FOR_EVERYONE.items() for typed in forms}
    assert {typed: read(typed, code) for typed in meant} == meant


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("es", "mañana a las 20:00", "03-04 20:00"),
        ("es", "21:30hs", "03-03 21:30"),
        ("es", "el sábado a las 8 de la mañana", "03-06 08:00"),
        ("es", "manana por la manana a las 9", "03-04 09:00"),
        ("es", "pasado mañana 9 p. m.", "03-05 21:00"),
        ("es", "mar 20:00", "03-09 20:00"),
        ("es", "mar 9 20:00", "03-09 20:00"),
        ("es", "dentro de media hora", "03-03 18:30"),
        ("pt-BR", "sexta 20h", "03-05 20:00"),
        ("pt-BR", "sexta-feira, 12 de março às 20h30", "03-12 20:30"),
        ("pt-BR", "amanhã às 8 da noite", "03-04 20:00"),
        ("pt-BR", "dia 14 ao meio-dia", "03-14 12:00"),
        ("pt-BR", "daqui a 2 horas", "03-03 20:00"),
        ("de", "Freitag 20:00", "03-05 20:00"),
        ("de", "20:00 Uhr", "03-03 20:00"),
        ("de", "am Freitag um 12 Uhr", "03-05 12:00"),
        ("de", "12 Uhr am Freitag", "03-05 12:00"),
        ("de", "morgen früh 9 Uhr", "03-04 09:00"),
        ("de", "am 14. 3. um 20.05", "03-14 20:05"),
        ("de", "heute Abend um 8", "03-03 20:00"),
        ("fr", "vendredi 20h", "03-05 20:00"),
        ("fr", "mar. 20 h 30", "03-09 20:30"),
        ("fr", "après-demain midi", "03-05 12:00"),
        ("fr", "demain après-midi à 3h", "03-04 15:00"),
        ("fr", "le 1er avril à 8h du soir", "04-01 20:00"),
        ("fr", "aujourd'hui 20h", "03-03 20:00"),
    ],
)
def test_the_readers_own_words_are_read(code, typed, meant):
    assert read(typed, code) == f"2027-{meant}"


@pytest.mark.parametrize(
    ("flaw", "code", "typed"),
    [
        (Flaw.UNREADABLE, "en", ["soon", "8", "25:00", "april 20:00", "in 5 moons", " ", "1" * 61]),
        (Flaw.UNREADABLE, "en", ["8 - 10pm", "8-10pm", "fri 5 - 10pm", "4.30 - 10pm", "7 10 pm"]),
        (Flaw.UNREADABLE, "en", ["20:00-22:00", "half past 8", "last fri 8pm", "fri sat 8pm"]),
        (Flaw.UNREADABLE, "en", ["Freitag 20:00", "in 1.30 hours", "20:00 14", "1330pm"]),
        (Flaw.UNREADABLE, "en", ["every 8pm", "every 5th fri 8pm", "weekly 20:00 4"]),
        (Flaw.UNREADABLE, "es", ["de 8 a 10pm", "a las 8 y media", "esta mañana a las 11:00"]),
        (Flaw.UNREADABLE, "de", ["um halb 9 Uhr", "Sonnabend 20 Uhr", "20 15 Uhr", "20-22 Uhr"]),
        (Flaw.UNREADABLE, "fr", ["de 20 à 22h", "midi et demi", "20h moins le quart"]),
        (Flaw.UNREADABLE, "pt-BR", ["meio dia e meia", "6ª 20h", "10 para as 8"]),
        (Flaw.NO_TIME, "en", ["fri", "tomorrow evening", "20.03.", "24.03", "every fri"]),
        (Flaw.NO_TIME, "es", ["viernes 5 por la noche"]),
        (Flaw.NO_TIME, "fr", ["vendredi 5 au soir"]),
        (Flaw.NEVER, "en", ["mon 2027-03-05 20:00", "31/04 20:00", "20:00 am", "tonight 1am"]),
        (Flaw.TWO_WAYS, "en", ["8:00", "3/4 20:00", "next fri 20:00", "2h", "1h30m", "at 10"]),
        (Flaw.TWO_WAYS, "en", ["fri 8.30", "20.03 20.04"]),
        (Flaw.TWO_WAYS, "de", ["12:30 am Freitag"]),
        (Flaw.ZONE, "en", ["20:00 utc", "8pm EST", "20:00+02:00", "20:00 GMT-3"]),
        (Flaw.SKIPPED, "en", ["2027-03-28 01:30"]),
        (Flaw.PAST, "en", ["today 17:00", "2027-03-01 20:00", "in 0 minutes", "1 mar 8pm"]),
        (Flaw.TOO_FAR, "en", ["in 61 days", "2027-05-03 20:00", "9999-12-31 23:59"]),
        (Flaw.TOO_FAR, "en", ["in 999999 weeks", "<t:999999999999>"]),
    ],
)
def test_what_is_not_one_time_in_the_next_sixty_days_is_refused(flaw, code, typed):
    assert {text: read(text, code) for text in typed} == dict.fromkeys(typed, flaw)


EVERY_FRIDAY = {
    "en": [
        "every friday 8pm",
        "Fridays at 20:00",
        "8pm on Fridays",
        "fri 8pm every week",
        "friday nights at 8",
    ],
    "de": [
        "freitags 20 Uhr",
        "jeden Freitag um 20 Uhr",
        "immer freitags um 20:00",
        "freitagabends um 8",
    ],
    "es": ["los viernes a las 20:00", "todos los viernes 20:00", "cada viernes a las 8 pm"],
    "fr": [
        "tous les vendredis à 20h",
        "chaque vendredi 20h",
        "les vendredis 20h",
        "les vendredis soirs à 8h",
    ],
    "pt-BR": ["toda sexta às 20h", "todas as sextas-feiras 20h", "às sextas, 20h"],
}


@pytest.mark.parametrize("code", EVERY_FRIDAY)
def test_a_day_of_every_week_is_read_as_one_that_repeats(code):
    friday = When(at("2027-03-05 20:00"), LONDON, repeats=True)
    texts = [*EVERY_FRIDAY[code], *EVERY_FRIDAY["en"]]
    assert {text: read_when(text, LONDON, NOW, language(code)) for text in texts} == dict.fromkeys(
        texts, friday
    )
    assert not read_when("fri 8pm", LONDON, NOW, language(code)).repeats


def test_german_joins_a_day_to_its_evening_but_sonnabend_is_no_sunday():
    for typed in ("Freitagabend um 8", "Freitag abends um 8"):
        assert read_when(typed, LONDON, NOW, language("de")) == When(at("2027-03-05 20:00"), LONDON)
    assert read("Sonnabend um 8", "de") is Flaw.UNREADABLE


@pytest.mark.parametrize(
    ("night", "typed", "flaw", "days"),
    [
        ("04-10", "sat 9pm", Flaw.TWO_WAYS, ["03-06", "04-10"]),
        ("04-10", "thu 9pm", Flaw.TWO_WAYS, ["03-04", "04-08"]),
        ("04-10", "the 11th 9pm", Flaw.TWO_WAYS, ["03-11", "04-11"]),
        ("05-01", "sun 9pm", Flaw.TOO_FAR, ["03-07"]),
        ("04-10", "sat 6 march 9pm", None, ["03-06"]),
        ("04-10", "tomorrow 9pm", None, ["03-04"]),
        ("03-05", "sun 9pm", None, ["03-07"]),
        ("03-05", "mon 9pm", None, ["03-08"]),  # as its own week's has gone
    ],
)
def test_a_move_is_never_guessed_out_of_the_nights_own_week_or_month(night, typed, flaw, days):
    try:
        found = None, [read_when(typed, LONDON, NOW, ENGLISH, at(f"2027-{night} 20:00"))]
    except BadTime as bad:
        found = bad.flaw, list(bad.readings)
    assert found == (flaw, [When(at(f"2027-{day} 21:00"), LONDON) for day in days])


@pytest.mark.parametrize("typed", ["14.02 20:00", "14.02. 20:00", "14/02 20:00"])
def test_a_date_in_figures_keeps_its_month(typed):
    assert read(typed, now=at("2027-01-01 12:00")) == "2027-02-14 20:00"


# Each language's usual ways, as Babel's patterns. A weekday alone reaches less than a week ahead.
DATES = {
    "en": ["EEEE d MMMM", "MMM d, y", "EEE M/d/y", "y-MM-dd"],
    "es": ["EEEE d 'de' MMMM", "'el' d 'de' MMM 'de' y", "EEE dd/MM"],
    "pt-BR": ["EEEE, d 'de' MMMM", "'dia' d 'de' MMM", "EEE dd/MM/yy"],
    "de": ["EEEE, d. MMMM y", "'am' d. MMM", "EEE dd.MM."],
    "fr": ["EEEE d MMMM", "'le' d MMM y", "EEE dd/MM"],
}
TIMES = {
    "en": ["HH:mm", "'at' h:mm a", "h.mma"],
    "es": ["'a las' HH:mm", "HH:mm'hs'", "h:mm a"],
    "pt-BR": ["'às' HH'h'mm", "HH:mm", "HH'h'mm'min'"],
    "de": ["'um' HH:mm 'Uhr'", "HH.mm 'Uhr'", "HH 'Uhr' mm"],
    "fr": ["'à' HH'h'mm", "HH 'h' mm", "HH:mm"],
}


@pytest.mark.parametrize("code", DATES)
@settings(max_examples=150)
@given(
    today=st.dates(date(2026, 1, 1), date(2029, 1, 1)),
    minutes=st.integers(1, 6 * 24 * 60) | st.integers(1, 60 * 24 * 60),
    data=st.data(),
)
def test_a_moment_written_in_a_usual_way_is_read_back(code, today, minutes, data):
    now = datetime(today.year, today.month, today.day, 18, tzinfo=ZoneInfo("Asia/Tokyo"))
    meant, lang = now + timedelta(minutes=minutes), language(code)
    dates = DATES[code] + (["EEEE", "EEE"] if minutes <= 6 * 24 * 60 else [])
    day, time = (data.draw(st.sampled_from(patterns)) for patterns in (dates, TIMES[code]))
    typed = format_datetime(meant, f"{day} {time}", locale=lang.locale)
    try:
        readings = [read_when(typed, "Asia/Tokyo", now.timestamp(), lang)]
    except BadTime as bad:  # only a date in figures may have two orders
        readings = bad.readings if re.search("d[./]M|M/d", day) else []
    assert meant.timestamp() in [when.moment for when in readings], typed


@pytest.mark.parametrize(
    ("typed", "now", "meant"),
    [
        ("3/4 20:00", NOW, [at("2027-03-04 20:00"), at("2027-04-03 20:00")]),
        ("fri 8:00", NOW, [at("2027-03-05 08:00"), at("2027-03-05 20:00")]),
        ("next fri 8pm", NOW, [at("2027-03-05 20:00"), at("2027-03-12 20:00")]),
        ("31 oct 01:30", at("2027-10-01"), [at("2027-10-31 01:30") + s for s in (0, 3600)]),
    ],
)
def test_autocomplete_offers_each_reading_after_the_refusal(typed, now, meant):
    refusal, *offers = suggested_times(typed, LONDON, now, ENGLISH)
    assert (refusal.name, refusal.value) == (f"“{typed}” could be read two ways.", typed)
    assert len({offer.name.partition("→")[2] for offer in offers}) == 2
    for sent in ([offer.value for offer in offers], [offer.name for offer in offers]):
        assert [read_when(text, LONDON, now, ENGLISH).moment for text in sent] == meant


@pytest.mark.parametrize("code", CODES)
def test_each_example_that_we_give_can_be_read(code):
    lang = language(code)
    described = lang.say(
        "Such as 20:00, fri 8pm or in 30 minutes. Default: when a moderator presses Begin."
    )
    examples = re.split(r", | o[ru]? | oder ", re.search(r"20:00[^.]*", described)[0])
    examples += [choice.value for choice in suggested_times("", LONDON, NOW, lang)]
    assert {read(text, code)[5:] for text in examples} == {
        "03-03 18:30",
        "03-03 20:00",
        "03-05 20:00",
    }


WORDS = ["fri", "in", "8", "pm", ":", "00", "20:00", "-", "/", "2027", "feb", "30", "h", " ", "²"]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map("".join))
def test_autocomplete_has_an_answer_that_fits_for_anything(typed):
    for choice in suggested_times(typed, "America/Argentina/ComodRivadavia", NOW, ENGLISH):
        assert 0 < len(choice.name) <= 100
        assert 0 < len(choice.value) <= 100
