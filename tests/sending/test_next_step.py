"""What to do next for a message, and what a failure means: both are plain tables."""

from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.models.outbox import Wanted, nonce_for
from bot.models.table_messages import MessageKind, TableSpec
from bot.sending.failures import Failure, Stuck, classify, pause_after
from bot.sending.message_state import (
    MessageState,
    PendingCall,
    Progress,
    Step,
)

LIVE, RECORD = (TableSpec(1, 1, kind) for kind in (MessageKind.LIVE, MessageKind.RECORD))
POST, EDIT, DELETE, WAIT, DONE = Step
OURS, ANOTHER = 50, 60  # messages


def state(spec=LIVE, message=None, calls="", sent=1, pending=True, making=EDIT, **known):
    """Version 2 is wanted. `calls` are those on their way, each with version `sent`."""
    wanted = Wanted(1, 1, "key", spec, "nonce", version=2, pending=pending, message=message)
    on_their_way = [
        PendingCall(making, replace(wanted, version=sent), progress=Progress[call.upper()])
        for call in calls.split()
    ]
    return MessageState(wanted, calls=on_their_way, **known)


@pytest.mark.parametrize(
    ("known", "step"),
    [
        (state(), POST),
        (state(maybe_posted=True), POST),
        (state(calls="busy"), WAIT),
        (state(calls="hung"), WAIT),
        (state(calls="written_off", maybe_posted=True), POST),
        (state(pause=object()), WAIT),
        (state(pending=False), DONE),
        (state(message=OURS), EDIT),
        (state(message=OURS, shown=1), EDIT),
        (state(message=OURS, shown=2), DONE),
        (state(message=OURS, shown=2, calls="written_off"), WAIT),
        (state(message=OURS, calls="busy"), WAIT),
        (state(message=OURS, calls="hung"), EDIT),
        (state(message=OURS, calls="hung hung"), WAIT),
        (state(message=OURS, calls="written_off hung"), EDIT),
        (state(message=OURS, calls="hung", sent=2), EDIT),
        (state(RECORD, OURS, calls="hung"), EDIT),
        (state(RECORD, OURS, calls="hung", sent=2), WAIT),
        (state(None, OURS, calls="hung", sent=2), WAIT),
        (state(None), DONE),
        (state(None, calls="busy"), WAIT),
        (state(None, maybe_posted=True), POST),
        (state(None, OURS), DELETE),
        (state(None, OURS, calls="hung"), DELETE),
        (state(None, OURS, shown=2), DONE),
    ],
)
def test_the_next_step(known, step):
    assert known.next_step() is step


@pytest.mark.parametrize(
    ("known", "clicked", "can_post", "step"),
    [
        (state(), None, True, POST),
        (state(), ANOTHER, True, POST),
        (state(), None, False, WAIT),
        (state(maybe_posted=True), None, True, WAIT),
        (state(calls="busy"), None, True, WAIT),
        (state(calls="hung"), None, True, POST),
        (state(RECORD, calls="hung"), None, True, WAIT),
        (state(message=OURS), OURS, False, EDIT),
        (state(message=OURS, calls="hung hung"), OURS, True, EDIT),
        (state(message=OURS, calls="busy"), OURS, True, WAIT),
        (state(message=OURS, calls="busy", making=POST), OURS, True, EDIT),
        (state(message=OURS, shown=2), OURS, True, WAIT),
        (state(message=OURS), ANOTHER, True, WAIT),
        (state(message=OURS), None, True, WAIT),
        (state(None, OURS), OURS, True, WAIT),
    ],
)
def test_what_an_interaction_can_carry(known, clicked, can_post, step):
    assert known.step_by_interaction(clicked, can_post=can_post) is step


def refusal(status, code):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@pytest.mark.parametrize(
    ("error", "of_an_edit", "of_another_call"),
    [
        (refusal(503, 0), Failure.TRANSIENT, Failure.TRANSIENT),
        (refusal(429, 0), Failure.TRANSIENT, Failure.TRANSIENT),
        (refusal(403, 40333), Failure.TRANSIENT, Failure.TRANSIENT),
        (ConnectionResetError(), Failure.TRANSIENT, Failure.TRANSIENT),
        (discord.RateLimited(3600), Failure.UNEDITABLE, Failure.TRANSIENT),
        (Stuck(), Failure.UNEDITABLE, Failure.TRANSIENT),
        (refusal(429, 30046), Failure.UNEDITABLE, Failure.UNEDITABLE),
        (refusal(403, 50005), Failure.UNEDITABLE, Failure.UNEDITABLE),
        (refusal(404, 10008), Failure.DELETED, Failure.DELETED),
        (refusal(404, 10003), Failure.CHANNEL_LOST, Failure.CHANNEL_LOST),
        (refusal(403, 50013), Failure.CHANNEL_LOST, Failure.CHANNEL_LOST),
        (refusal(403, 200000), Failure.REFUSED, Failure.REFUSED),
        (refusal(400, 200000), Failure.REFUSED, Failure.REFUSED),
        (refusal(403, 40004), Failure.REFUSED, Failure.REFUSED),
        (refusal(400, 50035), Failure.REJECTED, Failure.REJECTED),
        (KeyError(), Failure.REJECTED, Failure.REJECTED),
    ],
)
def test_what_a_failure_means(error, of_an_edit, of_another_call):
    assert (classify(error, editing=True), classify(error)) == (of_an_edit, of_another_call)


def test_pauses_grow_to_a_minute_unless_discord_names_one():
    assert [pause_after(failures) for failures in range(7)] == [0, 2, 10, 20, 40, 60, 60]
    assert pause_after(1, discord.RateLimited(280)) == 280


def test_a_nonce_is_never_that_of_a_repost_or_of_another_channel():
    nonces = {nonce_for(*post) for post in [(1, "a", 0), (1, "a", 1), (2, "a", 0), (1, "b", 0)]}
    assert (len(nonces), {len(nonce) for nonce in nonces}) == (4, {25})
