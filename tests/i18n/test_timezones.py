from datetime import UTC, datetime, timedelta

import pytest

from bot.answering.moderation.configuring import checked_timezone
from bot.i18n.language import ENGLISH
from bot.i18n.timezones import matching_timezones
from bot.models.denials import Declined
from bot.models.periods import local_time, next_midnight

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *[(typed, 8) for typed in ("GMT+8", "utc +8", "+8", "+0800", "(GMT+08:00)", "ＵＴＣ＋８")],
        *[(typed, -3) for typed in ("UTC-3", "gmt − 3", "-03:00")],
        *[(typed, 5.5) for typed in ("+05:30", "UTC+5.5", "GMT+530", "+5.30", "UTC+5h30")],
        *[(typed, 0) for typed in ("UTC+0", "gmt", "GMT-0", "-00:00")],
        ("UTC-3:30", -3.5),
        ("+5.75", 5.75),
        ("UTC+14", 14),
        ("Etc/GMT+8", -8),
        ("etc/gmt-1", 1),
    ],
)
def test_a_zone_means_what_people_mean_whether_sent_or_picked(typed, hours):
    zone = checked_timezone(typed, ENGLISH)
    assert local_time(NOON, zone).utcoffset() == timedelta(hours=hours)
    assert matching_timezones(typed)[0] == zone == checked_timezone(zone, ENGLISH)


@pytest.mark.parametrize("typed", ["UTC+15", "GMT-13", "+5:99", "GMT 8", "8", "GMT+"])
def test_what_is_no_offset_is_refused_and_never_offered_a_backwards_name(typed):
    with pytest.raises(Declined):
        checked_timezone(typed, ENGLISH)
    assert not any(zone.startswith(("Etc/GMT+", "Etc/GMT-")) for zone in matching_timezones(typed))


@pytest.mark.parametrize(
    ("typed", "place", "hours"), [("EST", "America/New_York", -5), (" mst", "America/Denver", -7)]
)
def test_a_name_with_no_summer_time_is_refused_for_the_places_that_use_it(typed, place, hours):
    with pytest.raises(Declined, match=f"no summer time.*`{place}`"):
        checked_timezone(typed, ENGLISH)
    stored, offered = typed.strip().upper(), matching_timezones(typed)
    assert (offered[0], stored in offered) == (place, False)
    for zone in (stored, *offered[:3]):
        assert local_time(NOON, zone).utcoffset() == timedelta(hours=hours)


def test_days_turn_at_an_offsets_midnight():
    assert next_midnight(NOON, checked_timezone("+05:30", ENGLISH)) == NOON + 6.5 * 3600
