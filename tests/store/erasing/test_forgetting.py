"""Forgetting harms nobody else, and pays nothing."""

import pytest

from bot.manager.erasing import RETRY_SECONDS
from bot.models.people import Person
from bot.store import file, players
from bot.store.erasing import reasons
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Act, Details, Entry
from tests.rig.manager import SERVER
from tests.rig.simulator import private, private_message

DAY = 86_400
MAX, BEN, MOD = 1, 2, 3
USER = 123456789012345678


@pytest.fixture
def db(tmp_path):
    with file.writing(tmp_path / "hazard.db") as db, file.transaction(db):
        for person in ((USER, "Max"), (2, "Max Power"), (3, "Mod")):
            players.enrol(db, SERVER, Person(*person))
        yield db


def write(db, act, actor, reason, subject=None, number=None, **details):
    modlog.add(db, SERVER, Entry(act, actor, 0, reason, subject, number, Details(**details)))


def searched(db, user=USER, name="Max"):
    search = reasons.begin(db, SERVER, Person(user, name))
    while not search.finished:
        search = reasons.search(db, search)
    return search


def logged(db):
    return [reason for (reason,) in db.execute("SELECT reason FROM log ORDER BY id")]


@pytest.mark.parametrize(
    ("name", "written", "kept"),
    [
        ("Max", "I pressed max", "I pressed max"),
        ("Max", "Maximum, climax, Max_2", "Maximum, climax, Max_2"),
        ("Max", "Max's dice; MAX! @max", "…'s dice; …! …"),
        ("Max", "Max Power saw Max", "Max Power saw …"),
        ("Max", f"<@{USER}> <@!{USER}> {USER}. {USER}9", f"… … …. {USER}9"),
        ("wife of B.", "WIFE OF b. is Max", "… is …"),
        ("25", "I bet 25, as @25 saw", "I bet 25, as … saw"),
    ],
)
def test_only_whole_mentions_go_from_other_peoples_words(db, name, written, kept):
    write(db, Act.DISPUTE, BEN, written, number=1)
    reasons.erase(db, searched(db, name=name))
    assert logged(db) == [kept]


def test_their_complaint_goes_but_the_same_word_from_another_stays(db):
    write(db, Act.DISPUTE, MAX, "cheating", number=1)
    write(db, Act.KICK, MOD, "rude", subject=MAX)
    write(db, Act.KICK, MOD, "cheating", subject=BEN)
    write(db, Act.DISPUTE, BEN, "cheating", number=3)
    reasons.erase(db, searched(db))
    assert logged(db) == ["", "", "cheating", "cheating"]


def test_a_moderators_name_goes_and_their_reasons_stay(db):
    write(db, Act.KICK, MOD, "rowdy", subject=BEN)
    write(db, Act.END, MOD, "Mod says it is late")
    reasons.erase(db, searched(db, 3, "Mod"))
    assert logged(db) == ["rowdy", "… says it is late"]


def test_every_page_is_searched_and_so_is_what_was_written_meanwhile(db, monkeypatch):
    monkeypatch.setattr(reasons, "BATCH_ROWS", 2)
    for _ in range(5):
        write(db, Act.END, MOD, "for Max")
    search = searched(db)
    write(db, Act.END, MOD, "for Max")
    reasons.erase(db, search)
    assert logged(db) == ["for …"] * 6


def stored(sim):
    return b"".join(path.read_bytes() for path in sim.path.parent.glob("hazard.db*"))


async def forget(sim, person):
    asked = private_message(await sim.slash(person, "hazard forget-me"))
    await sim.tap(person, "Confirm", asked)
    assert sim.holdings(person) == [None]


async def test_five_times_forgotten_is_one_fresh_purse_and_one_allowance_a_day(sim):
    ann, seen = sim.ann, []
    await sim.slash(ann, "daily")
    for _ in range(5):
        await forget(sim, ann)
        assert "had today's allowance" in private(await sim.slash(ann, "daily"))
        seen.append(private(await sim.slash(ann, "balance")))
        await sim.slash(sim.owner, "hazard-setup adjust", player=ann, amount=1, reason="x")
    assert seen == ["Your purse: **5,000**"] + ["Your purse: **0**"] * 4
    await forget(sim, ann)
    assert "your purse has 0" in private(await sim.slash(ann, "hazard start"))
    await sim.env.advance_time(DAY)
    assert "Your purse: **500**" in private(await sim.slash(ann, "daily"))


@pytest.mark.parametrize("kicked", [False, True])
async def test_being_forgotten_is_no_way_back_into_a_game(sim, kicked):
    cat = sim.cat
    await sim.start(sim.ann, sim.ben, cat)
    if kicked:
        await sim.slash(sim.mod, "hazard-mod kick", player=cat, reason="rowdy")
    else:
        await sim.slash(cat, "hazard leave")
    for _ in range(2):
        await forget(sim, cat)
        assert "next one" in private(await sim.slash(cat, "hazard join"))
        await sim.slash(cat, "daily")
        await sim.slash(sim.owner, "hazard-setup adjust", player=cat, amount=1, reason="x")
    await sim.slash(sim.ann, "hazard end")
    await sim.start(sim.ann, begin=False, stack=10)
    await sim.slash(sim.owner, "hazard-setup adjust", player=cat, amount=10, reason="x")
    await sim.slash(cat, "hazard join")
    assert sim.holdings(cat)[0][1] == 10


async def test_a_long_reader_only_puts_off_the_scrub(sim):
    wife = sim.person("Alisoun")
    await sim.slash(wife, "daily")
    with file.reading(sim.path) as db:
        db.execute("SELECT * FROM players").fetchall()
        await forget(sim, wife)
        assert b"Alisoun" in stored(sim)
    await sim.env.advance_time(RETRY_SECONDS + 1)
    assert b"Alisoun" not in stored(sim)


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_hash_leaves_the_files_after_seven_days(sim, restarted):
    for _ in range(2):
        await sim.slash(sim.ann, "daily")
        await forget(sim, sim.ann)
        await sim.env.advance_time(DAY)
    [(mark,)] = await sim.bot.database.read(
        lambda db: db.execute("SELECT hash FROM tombstones").fetchall()
    )
    if restarted:
        await sim.restart()
    await sim.env.advance_time(6 * DAY - 60)
    assert mark in stored(sim)
    await sim.env.advance_time(120)
    assert mark not in stored(sim)
    assert "**5,500**" in private(await sim.slash(sim.ann, "daily"))
