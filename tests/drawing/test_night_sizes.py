"""The largest night, with the longest names, stays within Discord's limits."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.drawing.night.bracket import bracket_message, heat_message
from bot.drawing.night.card import card_message, length
from bot.drawing.night.notices import notice_message
from bot.drawing.night.pings import moved_message, reminder_message, summons_message
from bot.game.night import bracket, entries, waits
from bot.game.night.state import Night, Off, Plan, Result
from bot.game.table.state import Ending
from bot.i18n.catalogues import CODES, language
from bot.manager.night.contexts import NightContext
from bot.models.night_messages import Notice, Topic
from bot.models.people import Person
from bot.store.servers import ServerSettings
from tests.rig.limits import assert_fits

LONGEST_ID = 2**63 - 1


def stopped(heat):
    places = {player: place for place, player in enumerate(heat.players, 1)}
    result = Result(Ending.CHANNEL_LOST, dict.fromkeys(heat.players, 1), (), places)
    return replace(heat, result=result, through=heat.players[: heat.qualifiers])


@pytest.mark.parametrize("letter", ["*", "🎲", "א_", "a"])
def test_two_hundred_long_names_fit(letter):
    people = {n: Person(LONGEST_ID - n, f"{n:03}{letter * 29}"[:32]) for n in range(1, 201)}
    plan = Plan(1, when=2e9, weekly="2033-05-18T03:33:20", role=LONGEST_ID)
    night, random, games = Night(9999, 1, plan, entrants=tuple(people)), Random(0), count(1)

    def drawn(draw, night, *details):
        for lang in map(language, reversed(CODES)):  # English last
            message = draw(NightContext(1, night, people, ServerSettings()), *details, lang)
            assert_fits(message)
            text = message.content or message.embeds[0].description
            assert length(text) <= (2000 if message.content else 4096)
        return text

    assert drawn(card_message, night).endswith(" more")
    drawn(card_message, replace(entries.call(night).night, ready=night.entrants))
    pings = night.entrants[:80]
    for draw in (summons_message, reminder_message, moved_message):
        assert drawn(draw, night, pings).count("<@") == 80
    drawn(moved_message, replace(night, plan=replace(plan, when=2e9 + 60)), pings)
    cancelled = bracket.call_off(night, Off.CANCELLED).night
    drawn(notice_message, cancelled, Notice(night.number, Topic.CALLED_OFF, pings=pings))
    night = entries.begin(night, random).night
    while night.is_live:
        for place in range(len(night.heats)):
            drawn(heat_message, night, place)
            night = bracket.seat(night, place, game := next(games), LONGEST_ID)
        assert drawn(bracket_message, night).count("<#") == game
        night = replace(night, stages=(*night.stages[:-1], tuple(map(stopped, night.heats))))
        text = drawn(bracket_message, night)
        assert f"🏁 **{night.heats[-1].through[0]:03}" in text.replace("\u2068", "")
        night = waits.after_wait(night, random).night
    drawn(notice_message, night, Notice(night.number, Topic.CHAMPION, night.champion))
