"""Restarts, silence, and everything that Discord or the disk can do to a table."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import aiohttp
import pytest
from simcord import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from bot.export.verify import verify
from bot.game.table.position import awaited
from bot.game.table.state import is_computer
from bot.sending import failures
from bot.store import file
from tests.rig.manager import export
from tests.rig.simulator import controls_of, open_simulator, private, text_of
from tests.rig.systems import file_limits


@pytest.fixture
async def chance_set(sim):
    """Ann needs a 4 before a 7, with 10 of Ben's against her."""
    await sim.start(sim.ann, sim.ben)
    await sim.round(sim.ann, {sim.ben: 10}, 4)
    return sim


@pytest.fixture
def failing(monkeypatch):
    """Makes the simulator raise whatever a function of the call returns."""

    @contextmanager
    def while_(failure_for):
        def check(backend, method, path):
            if failure := failure_for(method, path):
                raise failure

        with monkeypatch.context() as patch:
            patch.setattr(router, "_check_faults", check)
            yield

    return while_


async def test_an_unclean_stop_and_an_hour_down_lose_nothing(chance_set, tmp_path):
    sim, before = chance_set, chance_set.rounds
    for suffix in ("", "-wal"):  # the files as a kill would leave them
        shutil.copy(f"{sim.path}{suffix}", tmp_path / f"killed.db{suffix}")
    sim.path, table = tmp_path / "killed.db", sim.newest
    await sim.restart(after=3600)
    await sim.env.advance_time(59)
    assert (sim.rounds, sim.live) == (before, [table])
    sim.dice.load(4)
    await sim.tap(sim.ann, "Roll")
    assert sim.holdings(sim.ann, sim.ben) == [(4500, 510), (4500, 490)]


async def test_buttons_and_forms_survive_a_restart_in_every_phase(sim):
    ann, ben = sim.ann, sim.ben
    await sim.slash(ann, "hazard start", main="royal", rounds=1, max_bet=200)
    sim.dice.favour_first_seat(2)
    sim.dice.load(4, 4)
    for person, label in [(ben, "Join"), (ann, "Begin"), (ann, "7"), (ben, "Accept 7")]:
        await sim.restart()
        await sim.tap(person, label)
    form = await sim.tap(ben, "Other…")
    await sim.restart()
    await ben.submit_modal(form, {"amount": "33"})
    for label in ("Roll", "Roll", "Play again"):
        await sim.restart()
        await sim.tap(ann, label)
    assert sim.holdings(ann, ben) == [(4533, 500), (4967, 0)]


@pytest.mark.parametrize("moves_made", range(6))
async def test_silence_in_any_phase_frees_the_channel(sim, moves_made):
    await sim.start(sim.ann, sim.ben, main="royal", begin=False)
    sim.dice.load(4)
    for _ in range(moves_made):
        await sim.play_on(by_buttons=False)
    for _ in range(11):
        await sim.env.advance_time(60)
    assert "Play again" in controls_of(sim.newest)
    held = sim.holdings(sim.ann, sim.ben)
    assert (sum(purse for purse, _ in held), [stack for _, stack in held]) == (10_000, [0, 0])
    await sim.slash(sim.cat, "hazard start")
    assert "a table is open" in sim.screen


async def test_a_clock_updates_the_table_after_every_token_has_expired(sim):
    await sim.slash(sim.owner, "hazard-setup set", turn_seconds=1200)
    await sim.start(sim.ann, sim.ben)
    await sim.env.advance_time(1201)
    assert "**Ann** ran out of time" in sim.screen
    assert sim.live == [sim.newest]


@pytest.mark.parametrize(
    "failure",
    [
        BackendError(500, 0, "oops"),
        BackendError(503, 0, "busy"),
        BackendError(403, 0, "proxy"),
        ConnectionResetError(),
    ],
    ids=["500", "503", "proxy", "reset"],
)
async def test_a_throw_stands_once_though_its_post_fails(chance_set, failing, failure):
    sim = chance_set
    sim.dice.load(4)
    calls = len(sim.env.http_requests)
    with failing(lambda *_: failure):
        await sim.tap(sim.ann, "Roll")
        await sim.env.advance_time(200)
    await sim.env.advance_time(60)
    assert sum("4 came again before 7" in text_of(message) for message in sim.public) == 1
    assert "**Ann** picks the *main* number" in sim.screen
    assert sim.holdings(sim.ann) == [(4500, 510)]
    assert [seat.misses for seat in (await sim.context()).table.seats] == [0, 0]
    posts = [c.json for c in sim.env.http_requests[calls:] if c.json and "nonce" in c.json]
    assert len({post["nonce"] for post in posts if post.get("embeds")}) == 1


async def test_a_failure_that_quotes_the_request_does_not_put_the_token_in_the_log(
    chance_set, failing, caplog
):
    request = aiohttp.RequestInfo("https://example.invalid/hush", "POST", {"Authorization": "hush"})
    with failing(lambda *_: aiohttp.ClientResponseError(request, ())):
        await chance_set.slash(chance_set.ann, "roll")
    assert "ClientResponseError" in caplog.text
    assert "hush" not in caplog.text


async def test_what_was_not_shown_is_shown_after_a_restart(chance_set, failing):
    sim = chance_set
    sim.dice.load(7)
    with failing(lambda *_: ConnectionResetError()):
        await sim.slash(sim.ann, "hazard end")
    await sim.restart()
    await sim.env.advance_time(1)
    assert "Ann **−10**" in sim.screen
    assert "Game over" in sim.screen


async def test_a_result_outlasts_any_outage_at_a_call_a_minute(chance_set, failing):
    sim = chance_set
    with failing(lambda *_: ConnectionResetError()):
        await sim.slash(sim.ann, "hazard end")
        await sim.env.advance_time(300)
        calls = len(sim.env.http_requests)
        for _ in range(30):  # simcord gives each step only 5 real seconds
            await sim.env.advance_time(120)
        assert len(sim.env.http_requests) - calls == 2 * 60  # the round's record, and the result
    await sim.env.advance_time(60)
    assert "Game over" in sim.screen


async def test_a_deleted_message_is_posted_afresh(sim):
    await sim.start(sim.ann, sim.ben, sim.cat)
    await sim.round(sim.ann, {})
    await sim.mod.delete(sim.newest)
    await sim.slash(sim.ben, "bet", amount="10")
    assert "bets **10**" in sim.screen
    await sim.mod.delete(sim.newest)
    await sim.slash(sim.dan, "hazard table")
    assert ("Max 100" in controls_of(sim.newest), sim.pinged()) == (True, [])


async def test_a_deleted_channel_throws_the_round_out_and_returns_stacks(chance_set):
    sim = chance_set
    sim.dice.load(7)
    sim.env.backend.delete_channel(sim.channel.id)
    await sim.env.settle()
    assert sim.holdings(sim.ann, sim.ben) == [(4990, 0), (5010, 0)]


async def test_losing_send_messages_ends_the_table_and_the_posting(chance_set):
    sim = chance_set
    sim.dice.load(7)
    denied = Overwrite(sim.bot.user.id, 1, allow=0, deny=1 << 11)
    sim.env.backend.set_overwrite(sim.channel.id, denied)
    calls = len(sim.env.http_requests)
    await sim.env.advance_time(3600)
    assert sim.holdings(sim.ann, sim.ben) == [(4990, 0), (5010, 0)]
    assert len(sim.env.http_requests) == calls + 1  # the ping


@pytest.mark.parametrize("command", ["hazard table", "hazard start"])
async def test_how_a_lost_game_ended_is_shown_once_the_channel_is_back(chance_set, command):
    sim = chance_set
    sim.dice.load(7)
    sim.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await sim.env.advance_time(600)
    await sim.restart()
    assert "Game over" not in sim.transcript
    await sim.slash(sim.cat, command)
    assert "Ann **−10**" in sim.transcript
    assert "I could no longer post here" in sim.transcript


async def test_a_server_whose_uploads_are_limited_plays_on_in_text(chance_set):
    sim = chance_set
    sim.dice.load(7)
    sim.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=400001)
    await sim.env.advance_time(70)
    assert "[3][4] **7**" in sim.screen
    assert "**Ben** picks the *main* number" in sim.screen
    await sim.env.advance_time(3600)
    await sim.slash(sim.ann, "hazard start")
    assert "Attach Files" not in sim.screen


@pytest.mark.parametrize("code", [10062, 40060])
async def test_when_the_response_fails_the_result_goes_to_the_channel(chance_set, code):
    sim = chance_set
    sim.dice.load(4)
    sim.env.inject_error("POST", "/interactions/*", status=404, code=code)
    await sim.slash(sim.ann, "roll")
    assert "4 came again before 7" in sim.screen
    assert len(sim.rounds[0]["throws"]) == 2


async def test_a_locked_database_says_try_again_and_holds_the_time_against_no_one(
    tmp_path, monkeypatch, errors
):
    monkeypatch.setattr(file.connecting, "BUSY_SECONDS", 0.05)
    async with open_simulator(tmp_path / "hazard.db") as sim:
        await sim.start(sim.ann, sim.ben)
        with closing(sqlite3.connect(sim.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "nothing has changed" in private(await sim.tap(sim.ann, "7"))
            await sim.env.advance_time(66)
        await sim.env.advance_time(50)
        await sim.tap(sim.ann, "7")
        assert "Main number: **7**" in sim.screen
    assert {"is locked by another program" in error for error in errors} == {True}
    errors.clear()


async def test_a_full_disk_writes_nothing_by_half_and_play_resumes(chance_set, errors):
    resource = file_limits()
    sim, before = chance_set, export(chance_set.path)
    sim.dice.load(4, 4)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    room = sim.path.with_name("hazard.db-wal").stat().st_size + 6000  # a page of the many needed
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        result = await sim.tap(sim.ann, "Roll")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "nothing has changed" in private(result)
    assert "disk may be full" in errors.pop()
    assert export(sim.path) == before
    await sim.tap(sim.ann, "Roll")
    assert sim.holdings(sim.ann) == [(4500, 510)]


async def test_an_unreadable_snapshot_ends_that_table_alone_and_can_still_be_voided(sim, errors):
    ann, ben, spoiled = sim.ann, sim.ben, sim.channel
    await sim.start(ann, ben)
    await sim.round(ann, {ben: 10}, 7)
    secret = (await sim.context()).table.round.secret
    sim.channel = sim.server.create_text_channel("next door")
    await sim.start(sim.cat, sim.dan)
    with closing(sqlite3.connect(sim.path)) as db, db:
        db.execute("UPDATE games SET snapshot = replace(snapshot, 'seats', 'stools') WHERE id = 1")
    await sim.restart()
    await sim.env.advance_time(1)
    [logged] = errors
    assert "unreadable snapshot" in errors.pop()
    assert secret not in logged
    with file.reading(sim.path) as db:
        assert "stools" in db.execute("SELECT unreadable FROM games WHERE id = 1").fetchone()[0]
    assert "could not go on" in text_of(spoiled.last_message)
    assert sim.holdings(ann, ben, sim.cat) == [(5010, 0), (4990, 0), (4500, 500)]
    await sim.void(round=1)
    assert sim.holdings(ann, ben) == [(5000, 0), (5000, 0)]


async def test_a_table_whose_clock_keeps_failing_is_refunded_not_left_stalled(chance_set, errors):
    sim = chance_set
    sim.dice.load(*["no such total"] * 5)
    await sim.env.advance_time(200)
    assert len(errors) == 5
    errors.clear()
    assert sim.holdings(sim.ann, sim.ben) == [(5000, 0), (5000, 0)]


async def test_time_disconnected_is_held_against_no_one(chance_set):
    sim = chance_set
    await sim.gateway_says("shard_disconnect", 0)
    await sim.env.advance_time(3600)
    await sim.gateway_says("shard_resumed", 0)
    assert (await sim.context()).table.round.number == 1
    assert f"<t:{sim.env.now().timestamp() + 60:.0f}:R>" in sim.screen


async def test_a_move_during_shutdown_is_refused_not_lost(chance_set):
    await chance_set.bot.manager.close()
    assert "restarting" in private(await chance_set.tap(chance_set.ann, "Roll"))
    assert len(chance_set.rounds[0]["throws"]) == 1


def storm_failure(random, method, path):
    if random.random() >= 0.1:
        return None
    codes = [(500, 0), (502, 0), (503, 0), (429, 0)]
    if path.startswith("/interactions"):
        codes += [(404, 10062), (400, 40060)]
    elif path.startswith("/webhooks"):
        codes += [(404, 10015), (401, 50027)]
    elif method == "PATCH":
        codes += [(404, 10008), (400, 50083), (400, 30046)]
    refusals = [BackendError(status, code, "storm") for status, code in codes]
    return random.choice([*refusals, ConnectionResetError(), TimeoutError()])


@pytest.mark.parametrize("variant", ["classic", "teams", "last-man-standing"])
@pytest.mark.parametrize("by_buttons", [False, True])
async def test_games_end_whole_in_a_storm(sim, failing, variant, by_buttons, monkeypatch):
    # simcord would sit out the shortest pause in real time, and gives up on an action after two.
    monkeypatch.setattr(failures, "RETRY_SECONDS", failures.RETRY_SECONDS[1:])
    random, struck = Random(f"{variant} {by_buttons}"), []

    def strike(method, path):
        struck.append(storm_failure(random, method, path))
        return struck[-1]

    with failing(strike):
        people = sim.ann, sim.ben, sim.cat
        await sim.start(*people, computers=1, rounds=8, variant=variant, max_bet=40)
        while context := await sim.context():
            only_computers = all(map(is_computer, awaited(context.table)))
            if only_computers or not sim.bot.manager.table_clocks.is_ticking(context):
                await sim.env.advance_time(10)
                continue
            ids = controls_of(sim.live[-1]).values()
            assert sim.live[-1].id == context.messages.live_message
            assert any(id_.split(":")[3:4] == [str(context.table.turn)] for id_ in ids)
            await sim.play_on(by_buttons)
        await sim.env.advance_time(200)
    assert sum(map(bool, struck)) >= 3
    assert "Game over" in sim.screen
    settlements = [m.embeds[0].title for m in sim.public if "Dispute" in controls_of(m)]
    assert len(settlements) == len(set(settlements)) == verify(sim.rounds).rounds


@pytest.mark.parametrize("code", [10003, 50001, 50013, 160005])
async def test_each_way_to_lose_a_channel_ends_its_table(chance_set, code):
    sim = chance_set
    sim.dice.load(5, 7)
    sim.env.inject_error("*", "*", status=404 if code == 10003 else 403, code=code, times=None)
    await sim.slash(sim.ann, "roll")
    assert sim.holdings(sim.ann, sim.ben) == [(4990, 0), (5010, 0)]


async def test_a_message_that_discord_calls_invalid_is_not_tried_again(chance_set, errors):
    sim = chance_set
    sim.dice.load(7)
    await sim.env.advance_time(11)
    sim.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await sim.env.advance_time(108)
    assert "failed for good" in errors.pop()
    assert sim.live == []
    await sim.env.advance_time(2)
    assert "**Ben** ran out of time" in sim.screen
