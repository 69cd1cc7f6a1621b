from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answering.night.times import suggested_times
from bot.i18n.language import ENGLISH
from bot.i18n.when import BadTime, Flaw, read_when

LONDON = "Europe/London"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(LONDON)).timestamp()


NOW = at("2027-03-03 18:00")  # a Wednesday


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "2027-03-03 20:00"),
        (" 8PM ", "2027-03-03 20:00"),
        ("8:30 pm", "2027-03-03 20:30"),
        ("8.30pm", "2027-03-03 20:30"),
        ("fri 7.45 p.m.", "2027-03-05 19:45"),
        ("8pm on friday", "2027-03-05 20:00"),
        ("20h30", "2027-03-03 20:30"),
        ("tonight 10:30pm", "2027-03-03 22:30"),
        ("7th 10pm", "2027-03-07 22:00"),
        ("08:30", "2027-03-04 08:30"),
        ("fri 20:00", "2027-03-05 20:00"),
        ("Wednesday at 7pm", "2027-03-03 19:00"),
        ("wed 17:00", "2027-03-10 17:00"),
        ("tomorrow 20:00", "2027-03-04 20:00"),
        ("in 30 minutes", "2027-03-03 18:30"),
        ("in an hour", "2027-03-03 19:00"),
        ("2027-04-08 20:00", "2027-04-08 20:00"),
        ("fri 2 april 8pm", "2027-04-02 20:00"),
        ("25 mar 20:00", "2027-03-25 20:00"),
    ],
)
def test_a_time_is_read_in_the_servers_zone(typed, meant):
    assert read_when(typed, LONDON, NOW) == (at(meant), datetime.fromisoformat(meant))


@pytest.mark.parametrize(
    ("flaw", "typed"),
    [
        (Flaw.UNREADABLE, ["soon", "8", "fri", "25:00", "april 20:00", "in 5 moons", " ", "20.00"]),
        (Flaw.TWO_WAYS, ["8:00", "3/4 20:00", "next fri 20:00", "mon 2027-03-05 20:00"]),
        (Flaw.TWO_WAYS, ["7 15 pm", "7 10 pm", "fri 7 10 pm", "tonight 10:30", "2h", "1h30m"]),
        (Flaw.ZONE, ["20:00 utc", "8pm EST", "20:00+02:00"]),
        (Flaw.SKIPPED, ["2027-03-28 01:30"]),
        (Flaw.PAST, ["today 17:00", "2027-03-01 20:00", "in 0 minutes"]),
        (Flaw.TOO_FAR, ["in 61 days", "2027-05-03 20:00", "9999-12-31 23:59", "in 999999 weeks"]),
    ],
)
def test_what_is_not_one_time_in_the_next_sixty_days_is_refused(flaw, typed):
    for text in typed:
        with pytest.raises(BadTime) as caught:
            read_when(text, LONDON, NOW)
        assert (text, caught.value.flaw) == (text, flaw)


def test_the_hour_that_comes_twice_is_refused():
    with pytest.raises(BadTime) as caught:
        read_when("2027-10-31 01:30", LONDON, at("2027-10-01 12:00"))
    assert caught.value.flaw is Flaw.TWO_WAYS


WORDS = ["fri", "in", "8", "pm", ":", "00", "20:00", "-", "/", "2027", "feb", "30", "h", " ", "²"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map("".join))
def test_autocomplete_has_an_answer_that_fits_for_anything(typed):
    for choice in suggested_times(typed, "America/Argentina/ComodRivadavia", NOW, ENGLISH):
        assert 0 < len(choice.name) <= 100
        assert 0 < len(choice.value) <= 100
