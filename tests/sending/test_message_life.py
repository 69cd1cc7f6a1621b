"""How soon and how often a message is tried. That it ends up right is for `test_every_order.py`."""

from dataclasses import replace

import pytest

from bot.models.outbox import Wanted, nonce_for
from bot.sending.channel_order import ready_calls
from bot.sending.failures import Failure
from bot.sending.message_life import (
    Failed,
    Hung,
    Landed,
    MessageState,
    ReportFailure,
    Settle,
    Store,
    advance,
    next_call,
)
from tests.sending import every_order
from tests.sending.every_order import CALL, CARD, HEADING, RECORD, TABLE

OURS, ANOTHER, TAP = 50, 60, 70  # two messages, and an interaction
ERRORS = {
    "fails": every_order.NO_ANSWER,
    "sticks": every_order.STUCK,
    "429": every_order.TOO_BUSY,
    "404": every_order.GONE,
    "old": every_order.TOO_OLD,
    "refused": every_order.BLOCKED,
}
SPECS = {"table": TABLE, "record": RECORD, "heading": HEADING, "card": CARD, "none": None}


def live(spec, story="", message=OURS, key="key"):
    """Return a message's state after a story, and the effects of its last word.

    A word is an event, and is about the newest call, unless it ends in another's number.
    """
    state, effects = MessageState(Wanted(1, 1, key, spec, "n", message=message, is_new=True)), []
    for word, _, number in (each.partition("#") for each in story.split()):
        row = state.row
        call = next((c for c in reversed(state.calls) if number in ("", str(c.number))), None)
        if word in SPECS:
            event = replace(row, spec=SPECS[word], version=row.version + 1)
        elif word in ERRORS:
            event = Failed(call, ERRORS[word], is_live=row.spec is TABLE)
        else:
            event = {
                "begins": next_call(state, {}),
                "tapped": next_call(state, {row.message: TAP}),
                "hangs": Hung(call),
                "lands": Landed(call, OURS),
                "waits": "pause over",
                "closed": replace(row, pending=False),
                "moved": "moved",
                "outdated": "outdated",
            }[word]
        assert event, f"no call can begin at {word}"
        state, effects = advance(state, event)
    return state, effects


@pytest.mark.parametrize(
    ("spec", "message", "story", "kind"),
    [
        (TABLE, None, "", "post"),
        (TABLE, None, "begins table", None),
        (TABLE, None, "begins hangs table", None),
        (TABLE, None, "begins hangs sticks", None),
        (TABLE, None, "begins hangs sticks waits", "post"),
        (TABLE, None, "begins lands", None),
        (TABLE, None, "closed", None),
        (TABLE, None, "none", None),
        (TABLE, None, "begins 429 waits none", None),
        (TABLE, None, "begins fails waits none", "post"),
        (CARD, None, "begins lands", "edit"),
        (CARD, OURS, "begins old begins lands", None),
        (TABLE, OURS, "begins table", None),
        (TABLE, OURS, "begins hangs", "edit"),
        (TABLE, OURS, "begins hangs begins hangs table", None),
        (TABLE, OURS, "begins hangs begins hangs#1", None),
        (TABLE, OURS, "begins hangs begins lands sticks#1", None),
        (TABLE, OURS, "begins hangs begins lands lands", None),
        (TABLE, OURS, "begins hangs begins 404#1", "post"),
        (TABLE, OURS, "begins hangs begins 404 begins lands fails#1", None),
        (TABLE, OURS, "begins hangs table begins hangs lands#1 begins hangs lands#2", "edit"),
        (TABLE, OURS, "begins hangs record", "edit"),
        (RECORD, OURS, "begins hangs", None),
        (HEADING, OURS, "begins old", "delete"),
        (HEADING, OURS, "begins 404", None),
        (CALL, OURS, "begins old", None),
        (TABLE, OURS, "begins hangs none", "delete"),
        (TABLE, OURS, "none begins hangs", None),
        (TABLE, OURS, "none begins refused", None),
        (TABLE, OURS, "begins fails", None),
        (TABLE, OURS, "begins fails moved", "edit"),
        (TABLE, OURS, "begins fails tapped lands table", "edit"),
        (TABLE, OURS, "begins refused moved", None),
        (CARD, OURS, "begins fails moved", None),
        (TABLE, OURS, "tapped fails", "edit"),
        (TABLE, OURS, "begins lands outdated", "edit"),
        (TABLE, OURS, "begins lands table begins outdated lands", None),
    ],
)
def test_the_next_call_by_the_channel(spec, message, story, kind):
    call = next_call(live(spec, story, message)[0], {})
    assert (call and call.kind) == kind


@pytest.mark.parametrize(
    ("spec", "message", "story", "can_edit", "is_used"),
    [
        (TABLE, None, "", None, True),
        (TABLE, None, "", ANOTHER, False),
        (CARD, None, "", None, False),
        (TABLE, None, "begins", None, False),
        (TABLE, None, "begins hangs", None, True),
        (TABLE, None, "begins hangs record", None, False),
        (TABLE, None, "begins 429", None, True),
        (TABLE, None, "begins fails", None, False),
        (TABLE, OURS, "", OURS, True),
        (TABLE, OURS, "", ANOTHER, False),
        (TABLE, OURS, "", None, False),
        (TABLE, OURS, "begins table", OURS, False),
        (TABLE, OURS, "begins hangs begins hangs", OURS, True),
        (TABLE, OURS, "begins lands", OURS, False),
        (TABLE, OURS, "none", OURS, False),
    ],
)
def test_what_an_interaction_is_used_for(spec, message, story, can_edit, is_used):
    call = next_call(live(spec, story, message)[0], {can_edit: TAP})
    assert bool(call and call.interaction == TAP) is is_used


@pytest.mark.parametrize(
    ("story", "seconds"),
    [
        ("begins fails", 2),
        ("begins fails waits begins fails", 10),
        ("begins fails waits begins lands table begins fails", 2),
        ("begins 404", 0),
        ("begins 404 begins lands table begins 404", 2),
        ("begins 404 begins lands table begins lands table begins 404", 0),
        ("begins closed fails", 0),
    ],
)
def test_pauses_grow_until_a_call_works(story, seconds):
    assert live(TABLE, story)[0].pause == seconds


@pytest.mark.parametrize(
    ("spec", "story", "why"),
    [
        (CARD, "begins refused", Failure.REFUSED),
        (TABLE, "begins refused waits " * 4 + "begins refused", Failure.REFUSED),
        (TABLE, "begins refused waits " * 4 + "begins lands table begins refused", None),
        (CARD, "begins 404 begins lands begins 404 waits begins lands begins 404", Failure.DELETED),
        (CARD, "begins 404 begins lands begins 404", None),
        (CALL, "begins old", Failure.UNEDITABLE),
    ],
)
def test_when_a_message_is_given_up(spec, story, why):
    _, effects = live(spec, story)
    assert [effect.why for effect in effects if isinstance(effect, Settle)] == [why] * bool(why)


def test_a_failure_counts_though_its_call_is_no_longer_awaited():
    """Or calls that each hang and then fail would go on putting each other in doubt."""
    state, effects = live(CARD, "begins hangs card begins hangs lands#1 begins old#2")
    assert (list(map(type, effects)), state.row.message) == ([ReportFailure, Store], None)


def test_a_message_is_shown_though_every_call_hangs_before_it_lands():
    state, effects = live(TABLE, "begins hangs begins hangs lands#1")
    assert (list(map(type, effects)), next_call(state, {})) == ([Settle], None)


def test_a_post_that_lands_after_its_nonce_has_expired_is_deleted():
    state, _ = live(TABLE, "begins hangs sticks waits begins lands", message=None)
    after, [effect] = advance(state, Landed(state.calls[0], ANOTHER))
    assert (type(effect), after.row.message) == (Store, OURS)
    assert (effect.old.message, effect.old.spec) == (ANOTHER, None)


def test_a_response_that_was_turned_away_is_not_looked_for_and_its_post_pings():
    call = next_call(live(TABLE, "tapped 429", message=None)[0], {})
    assert (call.row.interaction, call.notifies) == (None, True)


@pytest.mark.parametrize(
    ("first", "second", "ready"),
    [
        ((CARD, "", None), (CARD, "", None), ["first"]),
        ((CARD, "", None), (TABLE, "", None), ["second"]),
        ((CARD, "", None), (CARD, "", OURS), ["first", "second"]),
        ((CARD, "begins fails", None), (CARD, "", None), ["second"]),
        ((RECORD, "begins fails", None), (TABLE, "", None), []),
        ((RECORD, "tapped", None), (TABLE, "", None), []),
        ((RECORD, "begins hangs", None), (TABLE, "", None), ["second"]),
        ((CARD, "begins", OURS), (CARD, "", ANOTHER), []),
        ((CARD, "begins", OURS), (None, "", ANOTHER), ["second"]),
        ((RECORD, "begins hangs", OURS), (CARD, "", ANOTHER), ["second"]),
        ((RECORD, "tapped", OURS), (CARD, "", ANOTHER), ["second"]),
    ],
)
def test_posts_keep_their_order_and_calls_of_a_kind_go_one_at_a_time(first, second, ready):
    states = [live(*first, "first")[0], live(*second, "second")[0]]
    assert [call.row.key for call in ready_calls(states, {})] == ready


def test_a_nonce_is_never_that_of_a_repost_or_of_another_channel():
    nonces = {nonce_for(*post) for post in [(1, "a", 0), (1, "a", 1), (2, "a", 0), (1, "b", 0)]}
    assert (len(nonces), {len(nonce) for nonce in nonces}) == (4, {25})
