"""A tour of the screens. simcord refuses any that is over Discord's limits."""

import re
from datetime import date
from gettext import NullTranslations

import pytest

from bot.drawing.text import COMPUTERS
from bot.i18n.amounts import read_amount
from bot.i18n.catalogues import FILES, language
from tests.rig.nights import SimulatedNight
from tests.rig.puzzles import Solver
from tests.rig.simulator import controls_of, private_message

SHOWN = ("content", "title", "description", "name", "value", "text", "label", "placeholder")
# Code, mentions, times, addresses and seals.
NOT_WORDS = re.compile(r"`[^`]*`|<[^>]*>|https://\S+|\b[0-9a-f]{16,64}\b")


class Pseudo(NullTranslations):
    """English in Cyrillic letters, so that any Latin word on a screen has escaped translation."""

    def gettext(self, message):
        return re.sub(
            r"(\{\w+\}|`[^`]*`|<[^>]*>)|[a-zA-Z]",
            lambda found: found[1] or chr(ord(found[0].lower()) - ord("a") + 0x430),
            message,
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


async def tour(sim, code):
    ann, ben, cat, dan = people = sim.ann, sim.ben, sim.cat, sim.dan
    mod, owner, slash, sim_night = sim.mod, sim.owner, sim.slash, SimulatedNight(sim, 9)
    sim.set_locale("es-ES" if code == "es" else code, *people, mod, owner, *sim_night.guests)

    async def tap(person, action, message=None):
        """By the button's id, which is the same in every language."""
        for each in [message] if message else reversed(sim.public):
            for label, id_ in controls_of(each).items():
                if id_.split(":")[1] == action:
                    return await sim.tap(person, label, each)
        raise AssertionError(action)

    await slash(ann, "roll")
    await sim.start(ann, ben, begin=False, variant="teams", computers=1, target=3000)
    await tap(ann, "languages")
    await slash(ann, "hazard end")

    await sim.start(ann, ben, cat, variant="gaming-house", main="royal", nicks="eleven", rounds=2)
    await slash(ann, "main", number=7)
    await tap(ben, "vote")
    await tap(ben, "bet-form")
    await slash(ben, "bet", amount="?")
    await ben.autocomplete(sim.channel, "bet", "amount", "5")
    await sim.env.advance_time(11)
    for bettor in (ben, cat):
        await tap(bettor, "bet")
    sim.dice.load(5, 9, 5)
    await tap(ann, "roll")
    await dan.autocomplete(sim.channel, "side-bet", "amount", "5")
    for backer in (ben, dan):
        await slash(backer, "side-bet", on="chance", amount="10")
    for command in ("hazard rules", "hazard odds", "balance", "daily"):
        await slash(dan, command)
    await tap(ann, "more")
    await sim.env.advance_time(10)
    await tap(ann, "roll-on")

    await tap(ben, "check-dice")
    await tap(ben, "dispute-form")
    await slash(ben, "hazard dispute", reason="?")
    await tap(mod, "dismiss-form")
    await slash(mod, "hazard-mod log")
    await slash(mod, "hazard-mod kick", player=cat, reason="?")
    await sim.play_out()
    for command in ("leaderboard", "stats"):
        await slash(ann, command)
    await tap(mod, "void", private_message(await tap(mod, "uphold")))
    await tap(ben, "again")
    await slash(mod, "hazard-mod end", reason="?")

    await slash(owner, "hazard-setup set", daily=1)
    await slash(owner, "hazard-setup adjust", player=ann, amount=5, reason="?")
    await slash(owner, "hazard-setup export")
    await tap(owner, "season", private_message(await slash(owner, "hazard-setup new-season")))
    await slash(mod, "hazard-mod ban", player=dan, days=1, reason="?")
    await slash(dan, "hazard start")
    await tap(dan, "forget", private_message(await slash(dan, "hazard forget-me")))
    await slash(mod, "hazard-mod ban", player=dan, days=0, reason="?")
    await slash(mod, "hazard-mod log")
    await ann.slash(sim.channel_denying("embed_links"), "hazard start")

    await puzzle_tour(sim, ann)

    await slash(mod, "hazard home")
    await tap(cat, "call-time", private_message(await tap(cat, "call-me")))
    await tap(ann, "play")
    await tap(ann, "call-players")
    await tap(ann, "call-players")
    await tap(ann, "daily", private_message(await tap(ann, "standings")))
    await sim.env.advance_time(61)
    await tap(ben, "join")
    await tap(cat, "stop-calling")
    await sim.env.advance_time(721)

    await slash(mod, "hazard-night open", when="?")
    await slash(mod, "hazard-night open", when="in 2 hours", weekly=True)
    await tap(ann, "night-weekly", private_message(await sim.slash(ann, "hazard-night join")))
    await slash(ann, "hazard-night leave")
    await slash(mod, "hazard-night move", when="in 30 minutes")
    await sim.env.advance_time(16 * 60)
    await slash(mod, "hazard-night cancel", reason="?")
    await slash(mod, "hazard-night open", variant="classic", rounds=1)
    for guest in sim_night.guests:
        await slash(guest, "hazard-night join")
    await slash(mod, "hazard-night begin")
    await slash(sim_night.guests[0], "hazard-night show")
    for stage in range(2):
        for heat in sim_night.record["stages"][stage]:
            await sim_night.gather(heat["channel"])
            await sim_night.play(heat["channel"])
        await sim.env.advance_time(61)
    assert sim_night.record["champion"]


async def puzzle_tour(sim, person):
    solver = await Solver.open(sim, person, "hazard learn")

    async def tap(action):
        ids = solver.buttons.items()
        await solver.tap(next(label for label, id_ in ids if id_.split(":")[1] == action))

    for mains in ((5, 8), (5, 7), (5,), (5, 9), (6, 5, 9)):
        await solver.tap(*mains)
        await tap("lesson")
    await tap("puzzle-day")
    answer = solver.answer
    await solver.tap(*solver.loser)
    await tap("puzzle-ask")
    await tap("puzzle-day")
    await solver.tap(*answer)
    await tap("puzzle-share")
    await tap("puzzle-board")
    await tap("practice-new")
    await solver.solve()
    await sim.slash(person, "stats")
    await sim.slash(person, "leaderboard", by="puzzle", period="all")
    await sim.slash(person, "leaderboard", by="puzzle", period="week")


def texts(body):
    """All that Discord would show of a call. A choice's `value` is not shown, but a field's is."""
    if isinstance(body, list):
        for each in body:
            yield from texts(each)
    elif isinstance(body, dict):
        for key, value in body.items():
            if isinstance(value, str):
                yield from [value] * (key in SHOWN and (key != "value" or "inline" in body))
            elif key != "attachments":
                yield from texts(value)


@pytest.mark.parametrize("code", FILES)
async def test_every_screen_fits(sim, code, caplog):
    await tour(sim, code)
    assert [record.getMessage() for record in caplog.records if record.levelname == "WARNING"] == []


@pytest.fixture
def pseudo(monkeypatch):
    """It takes the place of German, whose lists it keeps."""
    read_amount("1")  # which learns the real words, for good
    monkeypatch.setattr(language("de"), "_translations", Pseudo())


async def test_no_word_escapes_translation(sim, pseudo):
    before = len(sim.env.http_requests)
    await tour(sim, "de")
    shown = "\n".join(texts([call.json for call in sim.env.http_requests[before:]]))
    assert len(set(shown.splitlines())) > 250
    names = "Ann Ben Cat Dan Mod Owner Guest UTC und oder on"  # `on` is an option, in a suggestion
    languages = "English Deutsch Español Français Português Brasil"
    shown = shown.replace(language("de").day(date(2026, 1, 1)), "")  # which is Babel's
    shown = shown.replace("Donnerstag, 1. Januar", "")  # likewise, in a night's time
    shown = shown.replace("**The Tabard**", "")  # the server, which a direct message names
    words = set(re.findall(r"[A-Za-zÀ-ÿ]{2,}", NOT_WORDS.sub("", shown)))
    assert words - {*names.split(), *languages.split(), *COMPUTERS} == set()
