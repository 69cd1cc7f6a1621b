"""The real `hazard doctor` against the stand-in, with each thing that it can find wrong."""

import shutil
import signal
import socket
import sqlite3
from datetime import date, timedelta
from pathlib import Path

import pytest
from discord import Permissions
from discord.http import Route

from bot.app import create_bot
from bot.cli.doctor import Report, examination, machine
from bot.drawing.dice import EMOJI_NAMES
from bot.settings import Settings
from bot.store import applications, file, servers
from bot.store.file import daily, folder
from tests.rig.manager import export, open_manager
from tests.rig.players.database import DATABASE
from tests.rig.players.party import Party
from tests.rig.stand_in import APPLICATION, TOKEN, until, world
from tests.rig.stand_in.clock import hurry_test
from tests.rig.stand_in.faults import Fail, Hang, LoseAnswer
from tests.rig.stand_in.messages import controls_in
from tests.rig.stand_in.process import launch
from tests.rig.stand_in.rate_limits import RateLimits
from tests.rig.stand_in.world import BOT, LONG_AGO
from tests.store.file.mishaps import damage

LOCAL = ["Python", "SQLite", "settings", "database", "backups", "disk", "token"]
REMOTE = ["login", "public bot", "install link", "invite link", "commands", "dice", "servers"]
TABLES = [f"table ({phase})" for phase in ("lobby", "calling", "voting", "betting", "throwing")]


@pytest.fixture
async def discord(discord, monkeypatch):
    """As it is once `hazard run` has sent the commands and the dice."""
    monkeypatch.setenv("HAZARD_START_AFRESH", "1")
    bot = create_bot(Settings())
    await bot.load_commands()
    discord.commands = [
        await command.get_translated_payload(bot.tree, bot.tree.translator)
        for command in bot.tree.get_commands()
    ]
    discord.emojis = {name: {"id": str(n), "name": name} for n, name in EMOJI_NAMES.items()}
    discord.limits = None
    return discord


class Verdict:
    def __init__(self, printed):
        lines = [(line[:5].strip(), *line[5:].split(": ", 1)) for line in printed.splitlines()]
        self.said = {check: words for _, check, words in lines}
        self.failed = {check: words for verdict, check, words in lines if verdict == "FAIL"}
        assert (len(self.said), TOKEN in printed) == (len(lines), False)


async def verdict_of(process):
    status = await process.ended()
    verdict = Verdict(process.printed)
    assert (status, process.log) == (int(bool(verdict.failed)), "")
    return verdict


async def run_doctor(discord, channel=None, **variables):
    """The whole command, in a process of its own."""
    arguments = ("--channel", str(channel)) if channel else ()
    async with discord.hazard("doctor", *arguments, **variables) as process:
        return await verdict_of(process)


async def examine(discord, channel=None, **variables):
    """The same checks in this process, since starting another costs far more than they do."""
    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
        for name, value in ({"DISCORD_TOKEN": TOKEN} | variables).items():
            patch.setenv(name, value)
        await examination.examine(Report(lines.append), channel)
    return Verdict("\n".join(lines))


def installs(*scopes):
    params = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    return {"integration_types_config": {"0": params}}


async def test_a_sound_setup_passes_with_every_message_and_nothing_is_left(discord, tmp_path):
    discord.application |= installs("applications.commands", "bot")
    verdict = await run_doctor(discord, discord.channel.id)
    kinds = [check for check, words in verdict.said.items() if words.startswith("posted")]
    assert verdict.failed == {}
    assert list(verdict.said) == [
        *LOCAL,
        *REMOTE,
        "channel",
        "nights",
        *kinds,
        "thread",
        "delay",
        "rate limits",
    ]
    assert {*TABLES, "settled round", "result", "dispute", "statistics"} < set(kinds)
    assert {"night's card", "bracket", "heat", "heat's result", "champion"} < set(kinds)
    assert any(call.offers("side-bet") for call in discord.calls)
    assert f"client_id={APPLICATION}&scope=bot" in verdict.said["invite link"]
    calls = discord.named("post", "edit", "delete", "sync", "sync_server")
    assert [call.name for call in calls] == ["post", "edit", "delete"] * len(kinds) + [
        "post",
        "delete",
    ]
    assert [thread.archived for thread in discord.channel.server.threads] == [True]
    posts = discord.named("post")
    assert "stacks.png" in {name for post in posts for name in post.files}
    assert any(post.says("<:hazard_die_") for post in posts)
    assert any(post.offers("roll") for post in posts)
    pinged = {
        int(user) for post in posts for user in post.body["allowed_mentions"].get("users", [])
    }
    assert pinged <= {BOT.id}
    assert (discord.channel.messages, list(tmp_path.glob("*"))) == ({}, [])


@pytest.mark.parametrize(
    ("token", "words"),
    [("", "DISCORD_TOKEN is not set"), (f'"{TOKEN}"', "quotes"), ("x" * 32, "Client Secret")],
)
async def test_without_a_token_it_goes_no_further(discord, token, words):
    verdict = await examine(discord, discord.channel.id, DISCORD_TOKEN=token)
    assert (list(verdict.said), list(verdict.failed), discord.calls) == (LOCAL, ["token"], [])
    assert words in verdict.failed["token"]


async def test_a_missing_die_is_named_and_not_uploaded(discord):
    del discord.emojis["hazard_die_4"]
    verdict = await examine(discord)
    assert (list(verdict.failed), discord.named("upload_emoji")) == (["dice"], [])
    assert "emojis hazard_die_4. Start `hazard run`" in verdict.failed["dice"]


async def test_a_bad_setting_is_named(discord):
    verdict = await run_doctor(discord, HAZARD_SHARD_COUNT="many")
    assert "HAZARD_SHARD_COUNT" in verdict.failed["settings"]


def found_by(check, *arguments):
    lines = []
    check(Report(lines.append), *arguments)
    return lines[-1]


def test_an_old_sqlite_fails(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert found_by(machine.check_versions).startswith("FAIL SQLite: Hazard needs SQLite 3.37")


def test_a_disk_without_room_fails(monkeypatch):
    monkeypatch.setattr(daily, "SPARE_BYTES", 10**18)
    assert found_by(machine.check_disk, DATABASE).startswith("FAIL disk: Only")


async def test_a_database_that_cannot_be_used_fails(tmp_path):
    async with open_manager(tmp_path / "books.db") as rig:
        await rig.start(1, 2)
    assert found_by(machine.check_database, Settings(database=rig.path)).startswith("ok ")
    daily.back_up(rig.path, date(2027, 5, 1), days=7)
    shutil.copy(folder.copies(rig.path)[0].path, "backups/lost-2027-05-01.db")
    damage(rig.path)
    (tmp_path / "notes").write_text("Not a database. " * 20)
    for name, words in [
        ("books.db", "is damaged"),
        ("lost.db", "is missing or empty, but has backups"),
        ("notes", "is damaged"),
        ("notes/hazard.db", "cannot be written"),
    ]:
        line = found_by(machine.check_database, Settings(database=name))
        assert (line[:4], words in line) == ("FAIL", True)


@pytest.mark.parametrize("second", [None, Path("stick")])
async def test_backups_that_have_fallen_behind_the_play_fail(rig, second):
    def found(**settings):
        return found_by(
            machine.check_backups, Settings(database=rig.path, backup_folder=second, **settings)
        )

    assert found().startswith("note backup folder" if second else "ok   backups: none yet")
    await rig.start(1, 2)
    Path("stick").mkdir()
    daily.back_up(rig.path, day := folder.day_of(rig.manager.now()), days=7, second=second)
    rig.pass_time(days=1)
    await rig.round(1, {2: 10}, 7)
    assert found().startswith("ok ")  # though by the computer's date it is far older
    rig.pass_time(days=10)
    await rig.round(1, {2: 10}, 7)
    folder.path_for(rig.path, day + timedelta(11), second=second).touch()
    assert (found()[:4], "last 11 days" in found(), found(backups=0)[:2]) == ("FAIL", True, "ok")


def test_a_backups_folder_that_cannot_be_written_fails():
    Path("backups").touch()
    line = found_by(machine.check_backups, Settings(database="hazard.db"))
    assert (line[:4], "cannot be written" in line) == ("FAIL", True)


async def test_another_applications_token_and_another_processs_servers_fail(discord):
    with file.writing(DATABASE) as db:
        applications.make_current(db, APPLICATION)
        for shard in (0, 1):
            servers.ensure(db, shard << 22)
    assert found_by(machine.check_application, DATABASE, APPLICATION + 1).startswith("FAIL")
    failed = (await examine(discord, HAZARD_SHARD_COUNT="2", HAZARD_SHARD_IDS="0")).failed
    assert (list(failed), "`hazard prune`" in failed["shards"]) == (["shards"], True)
    with file.writing(DATABASE) as db:
        applications.make_current(db, APPLICATION + 1)
        servers.mark_present(db, 0)
        servers.mark_present(db, 1 << 22)
    failed = (await examine(discord)).failed
    assert "has not been in 2 of the database's 2 servers" in failed["application"]


async def test_the_thread_is_deleted_if_the_bot_may(discord, monkeypatch):
    monkeypatch.setattr(world, "EVERYDAY", world.EVERYDAY | Permissions(manage_threads=True))
    verdict = await examine(discord, discord.channel.id)
    assert (verdict.said["thread"], discord.channel.server.threads) == ("opened and deleted", [])


async def test_a_rejected_token_fails_the_login(discord):
    verdict = await examine(discord, DISCORD_TOKEN="some.other.token")
    assert list(verdict.said) == [*LOCAL, "login"]
    assert "rejected DISCORD_TOKEN" in verdict.failed["login"]


async def test_an_unreachable_discord_fails_the_login():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with launch(deaf.getsockname()[1], "bot", "doctor") as doctor:
            assert "could not be reached" in (await verdict_of(doctor)).failed["login"]


async def test_an_application_as_the_portal_makes_it(discord):
    discord.application |= installs("applications.commands")
    discord.commands, discord.emojis = [], {}
    discord.servers.clear()
    failed = (await examine(discord)).failed
    assert list(failed) == ["install link", "commands", "dice", "servers"]
    assert "add `bot`" in failed["install link"]
    assert "none yet" in failed["commands"]


@pytest.mark.parametrize(
    ("is_on", "words"), [(True, "anyone can add it"), (False, "only its owner")]
)
async def test_it_says_who_can_add_the_bot(discord, is_on, words):
    discord.application["bot_public"] = is_on
    verdict = await examine(discord)
    assert (verdict.failed, words in verdict.said["public bot"]) == ({}, True)


async def test_every_fault_of_an_application_is_told_in_one_run(discord):
    discord.application |= {
        "custom_install_url": "https://example.invalid/?client_id=9&scope=applications.commands",
        "interactions_endpoint_url": "https://example.invalid",
        "bot_require_code_grant": True,
    }
    doubled, discord.emojis = discord.add_channel().server, {}
    doubled.commands = discord.commands
    discord.commands = [command for command in doubled.commands if command["name"] != "roll"]
    failed = (await examine(discord, channel=5)).failed
    assert list(failed) == ["install link", "interactions", *REMOTE[3:], "channel"]
    assert "differ in /roll;" in failed["commands"]
    assert f"twice in {doubled.id};" in failed["servers"]
    assert "no channel 5" in failed["channel"]


async def test_a_call_that_fails_leaves_the_other_checks_to_run(discord):
    discord.inject(Fail(lambda call: call.name == "list_servers"))
    discord.channel.denied = Permissions(view_channel=True)
    failed = (await examine(discord, discord.channel.id, HAZARD_SYNC_SERVER="5")).failed
    assert "not in HAZARD_SYNC_SERVER" in failed["commands"]
    assert "503" in failed["servers"]
    assert "View Channel" in failed["channel"]


@pytest.mark.parametrize("denied", ["Send Messages", "Embed Links", "Attach Files"])
async def test_a_missing_permission_is_named_and_nothing_is_sent_that_needs_it(discord, denied):
    discord.channel.denied = Permissions(**{denied.lower().replace(" ", "_"): True})
    verdict = await examine(discord, discord.channel.id)
    assert verdict.failed == {"channel": f"In #dice, allow the bot {denied}."}
    assert bool(discord.named("post")) == (denied == "Attach Files")


async def test_what_only_a_night_would_miss_is_named_apart(discord):
    discord.channel.denied = Permissions(create_public_threads=True)
    failed = (await examine(discord, discord.channel.id)).failed
    assert failed == {"nights": "For a night in #dice, allow the bot Create Public Threads."}


async def test_a_voice_chat_needs_connect_and_a_thread_goes_by_its_parent(discord):
    parent = discord.channel
    parent.denied = Permissions(send_messages=True, send_messages_in_threads=True)
    archiving = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
    counts = {"owner_id": "1", "message_count": 0, "member_count": 1}
    thread = {"type": 11, "parent_id": str(parent.id), "thread_metadata": archiving, **counts}
    voice = {"type": 2, "bitrate": 64_000, "user_limit": 0}
    for kind, missing in ((thread, "Send Messages in Threads"), (voice, "Connect")):
        channel = discord.add_channel(parent.server, name="snug")
        channel.as_json = (channel.as_json() | kind).copy
        failed = (await examine(discord, channel.id)).failed
        assert failed == {"channel": f"In #snug, allow the bot {missing}."}


async def test_what_discord_refuses_is_reported_and_what_it_took_is_deleted(discord):
    def of(name, action):
        return lambda call: call.name == name and call.offers(action)

    discord.inject(Fail(of("post", "begin"), status=400, code=50035))
    discord.inject(Fail(of("edit", "again"), status=403, code=200000))
    discord.inject(LoseAnswer(of("post", "vote"), status=503))
    discord.inject(Fail(lambda call: call.name == "delete"))
    discord.inject(Fail(lambda call: call.name == "open_thread", status=403, code=200000))
    failed = (await run_doctor(discord, discord.channel.id)).failed
    assert (list(failed), discord.channel.messages) == (["table (lobby)", "result", "thread"], {})
    assert "Not posted" in failed["table (lobby)"]
    assert "50035" in failed["table (lobby)"]
    assert "Not edited" in failed["result"]


async def test_a_message_that_cannot_be_deleted_is_named(discord):
    discord.inject(Fail(lambda call: call.name == "delete", times=3))
    failed = (await examine(discord, discord.channel.id)).failed
    [left] = discord.channel.messages
    assert f"Delete message {left} by hand" in failed["table (lobby)"]


async def test_stopping_it_leaves_nothing_and_a_slow_discord_fails(discord):
    held = discord.inject(Hang(lambda call: call.name == "post"))
    async with discord.hazard("doctor", "--channel", str(discord.channel.id)) as doctor:
        await until(lambda: held.caught)
        discord.delay = 1.1
        doctor.ask_to_stop(signal.SIGINT)
        held.end()
        failed = (await verdict_of(doctor)).failed
    assert (list(failed), discord.channel.messages) == (["delay", "doctor"], {})
    assert len(discord.named("post")) == 1


async def test_beside_a_running_bot_a_tap_on_any_sample_changes_nothing(discord, hazard, database):
    party = Party(discord, database)
    await party.open()
    await discord.quiet()
    before, lobby, answers = export(DATABASE), discord.channel.public, []
    position, owner = party.position, discord.channel.server.owner
    held = discord.inject(Hang(lambda call: call.name == "edit"))
    async with discord.hazard("doctor", "--channel", str(discord.channel.id)) as doctor:
        await until(lambda: held.caught)
        sample = discord.channel.public[-1]
        held.end()
        assert (await verdict_of(doctor)).failed == {}
    ids = {
        id_.split(":")[1]: id_ for post in discord.named("post") for id_ in controls_in(post.body)
    }
    assert {"join", "roll", "again", "uphold", "board"} < ids.keys()
    for custom_id in ids.values():
        answers.append(await party.answered(await discord.click(owner, sample, custom_id)))
    assert len({tap.original.text for tap in answers}) == 1
    assert all(tap.original.private for tap in answers)
    assert (export(DATABASE), party.position, discord.channel.public) == (before, position, lobby)


async def test_the_rate_limits_that_discord_gave_are_told(discord, monkeypatch):
    hurry_test(monkeypatch, 4)
    discord.limits = RateLimits()
    verdict = await run_doctor(discord, discord.channel.id)
    tried = discord.named("post", "edit", "delete", "open_thread", "archive_thread")
    limits = "post 5 in 4 s, edit 5 in 4 s, delete 3 in 1 s"
    assert verdict.said["rate limits"] == f"{limits}; calls told to wait: 0 of {len(tried)}"
    assert (verdict.failed, discord.rate_limited) == ({}, [])
