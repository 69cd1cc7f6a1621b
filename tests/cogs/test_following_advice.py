"""Whatever command or button a refusal names, using it is not itself refused."""

import ast
import re
from itertools import count
from pathlib import Path

import pytest

import bot
from bot.game.refusals import Objection, Why
from bot.models.denials import Denial
from tests.rig.nights import SimulatedNight
from tests.rig.puzzles import Solver
from tests.rig.simulator import controls_of, open_simulator, private

COMMAND = re.compile(r"`/(hazard\S* [a-z-]+|[a-z]+)(?: ([^`]+))?`")
BUTTON = re.compile(r"[Pp]ress \*\*(.+?)\*\*")


def declined():
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Declined":
                constants = (n.value for n in ast.walk(call) if isinstance(n, ast.Constant))
                yield from (text for text in constants if str(text).endswith("."))


REFUSALS = [*(why.value for why in (*Why, *Objection, *Denial)), *declined()]
ADVISING = [words for words in REFUSALS if COMMAND.search(words) or BUTTON.search(words)]


def says(text, words):
    return re.search(".+?".join(map(re.escape, re.split(r"\{\w+\}", words))), text)


async def lobby(t, **options):
    await t.start(t.ann, begin=False, **options)


async def calling(t, **options):
    await t.start(t.ann, t.ben, **options)


async def outgrown(t):
    await lobby(t, variant="teams", target=1200, computers=3)
    for person in (t.ben, t.cat):
        await t.slash(person, "hazard join")


async def teams(t):
    await t.start(t.ann, t.ben, t.cat, t.dan, variant="teams")


async def settled(t):
    await calling(t)
    await t.round(t.ann, {t.ben: 10}, 7)


async def voided(t):
    await settled(t)
    await t.void()


async def dismissed(t):
    await settled(t)
    await t.slash(t.ben, "hazard dispute", reason="hm")
    await t.press_old(t.mod, "hazard:dismiss:1")


async def setting(t, **changes):
    await t.slash(t.owner, "hazard-setup set", **changes)


async def penniless_on_the_rail(t):
    await t.slash(t.owner, "hazard-setup adjust", player=t.cat, amount=-5000, reason="x")
    await calling(t, variant="gaming-house")
    await t.round(t.ann, {t.ben: 10}, 5)


async def beggared(t):
    await calling(t, rounds=1, stack=5000, fixed_bet=4000)
    await t.round(t.ann, {}, 7)


async def night(t, guests=0):
    await SimulatedNight(t, guests).open(begin=bool(guests))


async def entered(t):
    await night(t)
    await t.slash(t.ann, "hazard-night join")


async def called_off(t):
    await night(t)
    await t.slash(t.mod, "hazard-night cancel", reason="hm")


async def begun_without_ann(t):
    sim_night = SimulatedNight(t, 3)
    await sim_night.open(begin=False)
    await t.slash(t.ann, "hazard-night join")
    await t.slash(t.mod, "hazard-night begin")
    for guest in sim_night.guests:
        await t.slash(guest, "hazard join")
    await t.env.advance_time(61)


async def played(t):
    sim_night = SimulatedNight(t, 4)
    await sim_night.open(variant="classic", rounds=1)
    await sim_night.play_stage()


async def solved_where_posts_fail(t):
    await (await Solver.open(t, t.ann)).solve()
    await t.slash(t.ann, "leaderboard")
    t.env.inject_error("POST", f"/channels/{t.channel.id}/messages", status=403, code=50013)


# How things stand; who asks; and a command with its options, or the id of a button.
CASES = [
    (setting, {}, "ann", "roll", {}),
    (setting, {}, "owner", "hazard-setup set", {}),
    (setting, {}, "ann", "hazard-mod log", {}),
    (setting, {}, "ann", "hazard start", {"stack": 5001}),
    (setting, {"calls": False}, "ann", "hazard call-me", {"on": True}),
    (setting, {"daily": 0}, "ann", "hazard start", {"stack": 5001}),
    (lobby, {}, "owner", "hazard:season:7", {}),
    (lobby, {}, "ann", "hazard begin", {}),
    (lobby, {}, "ann", "hazard start", {}),
    (lobby, {}, "ben", "hazard join", {"team": "red"}),
    (lobby, {"variant": "teams"}, "ann", "hazard begin", {}),
    (lobby, {"target": 1500, "computers": 1}, "ann", "hazard begin", {}),
    (outgrown, {}, "ann", "hazard begin", {}),
    (calling, {}, "cat", "roll", {}),
    (calling, {}, "ann", "roll", {}),
    (calling, {}, "ben", "hazard forget-me", {}),
    (calling, {"main": "thrown"}, "ann", "main", {"number": 7}),
    (teams, {}, "ann", "hazard pass", {"to": "mod"}),
    (settled, {}, "cat", "hazard dispute", {"reason": "hm"}),
    (settled, {}, "mod", "hazard-mod void", {"reason": "hm", "player": "cat"}),
    (settled, {}, "mod", "hazard:void:1", {}),
    (voided, {}, "mod", "hazard-mod void", {"reason": "hm", "round": 1}),
    (dismissed, {}, "mod", "hazard:dismiss:1", {}),
    (penniless_on_the_rail, {}, "cat", "side-bet", {"on": "main", "amount": "max"}),
    (beggared, {}, "ben", "hazard:again:1", {}),
    (setting, {}, "mod", "hazard-night join", {}),
    (night, {}, "mod", "hazard-night open", {}),
    (night, {}, "mod", "hazard-night begin", {}),
    (entered, {}, "ann", "hazard forget-me", {}),
    (night, {"guests": 4}, "ann", "hazard join", {}),
    (night, {"guests": 4}, "ann", "hazard-night join", {}),
    (night, {"guests": 4}, "mod", "hazard-night move", {"when": "20:00"}),
    (begun_without_ann, {}, "ann", "bet", {"amount": "10"}),
    (played, {}, "ann", "hazard:night-join:1", {}),
    (called_off, {}, "ann", "hazard:night-join:1", {}),
    (called_off, {}, "ann", "hazard:night-weekly:1", {}),
    (solved_where_posts_fail, {}, "ann", "hazard:puzzle-share:2026-01-01", {}),
]


async def refusal_in(sim, case):
    prepare, how, who, asked, options = case
    await prepare(sim, **how)
    person = getattr(sim, who)
    if asked.startswith("hazard:"):
        return person, private(await sim.press_old(person, asked))
    people = {key: getattr(sim, options[key]) for key in options.keys() & {"to", "player"}}
    return person, private(await sim.slash(person, asked, **options | people))


async def use(sim, person, command, argument):
    if command == "hazard-setup set":  # which is always advice for an admin
        values = {"moderator_role": sim.server.create_role("Porter"), "calls": True}
        value = values.get(argument, 100)
        return await sim.slash(sim.owner, command, **{argument: value})
    options = {
        "hazard round": lambda: {"number": int(argument)},
        "hazard-mod void": lambda: {"reason": "hm"},
        "hazard-night cancel": lambda: {"reason": "hm"},
        "hazard-night move": lambda: {"when": "20:00"},
        "main": lambda: {"number": 7},
    }
    return await sim.slash(person, command, **options.get(command, dict)())


def refusals_in(result):
    replies = [m for m in (result.response, *result.followups) if m and m.ephemeral]
    return [m.content for m in replies for words in REFUSALS if says(m.content or "", words)]


async def test_following_any_advice_is_not_refused(tmp_path):
    followed, paths = set(), (tmp_path / f"{n}.db" for n in count())
    for case in CASES:
        for nth in count():  # each piece of advice starts from the same refusal
            async with open_simulator(next(paths)) as sim:
                person, text = await refusal_in(sim, case)
                advice = [*COMMAND.findall(text), *BUTTON.findall(text)]
                assert advice, (case, text)
                if isinstance(advice[nth], str):
                    assert advice[nth] in controls_of(sim.newest), text
                    result = await sim.tap(person, advice[nth])
                else:
                    result = await use(sim, person, *advice[nth])
                assert (result.acknowledged, refusals_in(result)) == (True, []), text
            if nth + 1 == len(advice):
                break
        followed |= {words for words in ADVISING if says(text, words)}
    assert set(ADVISING) - followed == set()


@pytest.mark.parametrize("command", ["hazard join", "roll"])
async def test_a_poor_player_is_sent_to_daily_only_when_it_would_pay(sim, command):
    await lobby(sim)
    await sim.slash(sim.owner, "hazard-setup adjust", player=sim.ben, amount=-5000, reason="x")
    await setting(sim, daily=1)
    advice = []
    for change in (None, sim.slash(sim.ben, "daily"), setting(sim, daily=0)):
        if change:
            await change
        advice.append(private(await sim.slash(sim.ben, command)))
    assert ["`/daily`" in text for text in advice] == [True, False, False]
    assert not any("/hazard join" in text for text in advice)


async def test_someone_already_leaving_is_not_told_to_leave(sim):
    await calling(sim)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    await sim.slash(sim.ben, "hazard leave")
    assert "when its round is settled" in private(await sim.slash(sim.ben, "hazard forget-me"))
