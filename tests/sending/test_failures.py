"""What a failure means, and how long to pause after it."""

import discord
import pytest

from bot.sending.failures import Failure, Stuck, classify, pause_after
from tests.sending.every_order import refusal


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
