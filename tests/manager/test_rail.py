"""Side bets in the books: holds, races, voids, and everything that can end a round."""

import csv
import io
import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from bot.drawing.moderation.round_record import dispute_card, record_message
from bot.drawing.table.messages import draw
from bot.export.spreadsheet import write_csv
from bot.export.streaming import NotVerified
from bot.export.verify import verify
from bot.game import moves
from bot.game.moves import NoSideBet, PlaceSideBet
from bot.game.refusals import Why
from bot.game.table.state import Backing
from bot.i18n.catalogues import CODES, language
from bot.manager.erasing import require_free
from bot.manager.moderation import admin, disputes, rulings
from bot.manager.table import decisions
from bot.models.denials import Denial
from bot.models.periods import Period
from bot.store.standings import boards, stats
from bot.store.standings.boards import Board
from tests.manager.test_races import together
from tests.rig.limits import assert_fits, in_language
from tests.rig.manager import CHANNEL, MODERATOR, SERVER, export, open_manager, problems
from tests.rig.rules import refused

CHANCE, MAIN = Backing
ANN, BEN, RAIL = 1, 2, 7
UNTOUCHED = [(4500, 500), (4500, 500), (5000, 0)]


async def to_the_chance(rig, caster=ANN, other=BEN, channel=CHANNEL, **options):
    await rig.start(caster, other, channel=channel, variant="gaming-house", **options)
    await rig.round(caster, {other: 10}, 5, channel=channel)


async def with_side_bets(rig, **options):
    await to_the_chance(rig, **options)
    await rig.move(BEN, PlaceSideBet(MAIN, 30))
    await rig.move(RAIL, PlaceSideBet(CHANCE, 50))


async def decide(rig, total):
    await rig.tick()
    rig.dice.load(total)
    await rig.move(ANN, moves.Roll())


async def test_a_stake_is_held_at_once_and_follows_each_change(rig):
    await to_the_chance(rig)
    held = []
    for move in (PlaceSideBet(CHANCE, 50), PlaceSideBet(MAIN, 99), NoSideBet()):
        await rig.move(RAIL, move)
        player = export(rig.path)["players"][-1]
        held.append((player["purse"], player["stacks"]))
    assert held == [(4950, 50), (4901, 99), (5000, 0)]


@pytest.mark.parametrize(
    ("total", "holdings"),
    [(5, [(4500, 510), (4500, 460), (5075, 0)]), (7, [(4500, 490), (4500, 530), (4950, 0)])],
)
async def test_it_survives_a_restart_settles_where_it_came_from_and_voids(rig, total, holdings):
    await with_side_bets(rig)
    await rig.restart()
    await decide(rig, total)
    assert await rig.holdings(ANN, BEN, RAIL) == holdings
    assert problems(rig.path) == []
    await rig.void(1)
    assert await rig.holdings(ANN, BEN, RAIL) == UNTOUCHED


async def test_a_stake_from_the_rail_goes_back_there_though_they_have_since_sat_down(rig):
    await with_side_bets(rig)
    await rig.move(RAIL, moves.Join())
    await decide(rig, 5)
    assert await rig.holdings(RAIL) == [(4575, 500)]


async def test_one_purse_cannot_be_staked_on_a_rail_and_spent_at_another_table(rig):
    await rig.database.write(admin.change_settings, SERVER, {"starting_purse": 500})
    await to_the_chance(rig)
    await rig.start(3, channel=101, begin=False)
    bet, join = PlaceSideBet(CHANCE, 50), moves.Join()
    racing = (
        rig.move(7, bet),
        rig.move(7, join, 101),
        rig.move(8, join, 101),
        rig.move(8, bet),
    )
    assert await together(*racing) == ["done", Denial.PURSE_TOO_SMALL, "done", Why.PURSE_UNDER_UNIT]


async def test_two_rails_share_one_purse(rig):
    await rig.database.write(admin.change_settings, SERVER, {"starting_purse": 500})
    await to_the_chance(rig, max_bet=400)
    await to_the_chance(rig, 3, 4, channel=101, max_bet=400)
    tap = PlaceSideBet(CHANCE, 400, to_fit=True)
    await together(*(rig.move(RAIL, tap, channel) for channel in (100, 101)))
    assert [r["side_bets"][0]["amount"] for r in export(rig.path)["rounds"]] == [400, 100]


@pytest.mark.parametrize(
    ("order", "second", "purse"), [(1, "done", 5075), (-1, Why.NO_CHANCE_YET, 5000)]
)
async def test_a_tap_is_wholly_before_the_deciding_throw_or_refused(rig, order, second, purse):
    await to_the_chance(rig)
    await rig.tick()
    rig.dice.load(5)
    racing = [rig.move(RAIL, PlaceSideBet(CHANCE, 50)), rig.move(ANN, moves.Roll())][::order]
    assert await together(*racing) == ["done", second]
    assert await rig.holdings(RAIL) == [(purse, 0)]


async def test_voiding_one_player_voids_both_of_their_bets_and_no_others(rig):
    await with_side_bets(rig)
    await decide(rig, 5)
    assert (await rig.void(1, BEN)).details.both_bets
    assert await rig.holdings(ANN, BEN, RAIL) == [(4500, 500), (4500, 500), (5075, 0)]
    entry = await rig.void(1, RAIL)
    assert [(c.stack, c.purse) for c in entry.details.changes if c.player] == [(0, -75)]
    with refused(Why.ALREADY_VOID):
        await rig.void(1)


async def test_a_void_in_play_returns_the_stake_and_bars_another(rig):
    await with_side_bets(rig)
    entry = await rig.void(1, RAIL)
    assert [(bet.amount, bet.rail) for bet in entry.details.returned_aside] == [(50, True)]
    with refused(Why.SIDE_BET_VOIDED):
        await rig.move(RAIL, PlaceSideBet(CHANCE, 50))
    await rig.void(1)
    assert await rig.holdings(ANN, BEN, RAIL) == UNTOUCHED


async def test_a_void_that_uncovers_a_side_bet_voids_the_round_in_play(rig):
    await rig.start(ANN, BEN, variant="gaming-house", max_bet=500)
    await rig.round(ANN, {BEN: 100}, 7)
    await rig.round(ANN, {BEN: 10}, 5)
    await rig.move(ANN, PlaceSideBet(CHANCE, 500))
    await rig.move(RAIL, PlaceSideBet(CHANCE, 50))
    assert (await rig.void(1)).details.also_voided == 2
    assert await rig.holdings(ANN, BEN, RAIL) == UNTOUCHED


async def test_a_moderators_ending_returns_the_rails_stakes(rig):
    await with_side_bets(rig)
    await rig.act(rulings.end, rig.request(MODERATOR), "closing time")
    assert await rig.holdings(ANN, BEN, RAIL) == [(5000, 0)] * 3


async def test_a_lost_channel_throws_the_round_out_and_pays_the_rail(rig):
    await with_side_bets(rig)
    rig.dice.load(5)
    await rig.manager.lose(SERVER, CHANNEL)
    assert await rig.holdings(ANN, BEN, RAIL) == [(5010, 0), (4960, 0), (5075, 0)]


async def test_an_unreadable_snapshot_returns_a_held_stake_and_can_still_be_voided(rig, errors):
    await rig.start(ANN, BEN, 3, variant="gaming-house")
    for number in (1, 2):
        await rig.round(ANN, {BEN: 10, 3: 0}, 5)
        for user in (3, RAIL):
            await rig.move(user, PlaceSideBet(CHANCE, 50))
        if number == 1:
            await decide(rig, 5)
    await rig.database.write(lambda db: db.execute("UPDATE games SET snapshot = '{'").close())
    await rig.act(decisions.resume)
    assert "unreadable" in errors.pop()
    assert await rig.holdings(3, RAIL) == [(5075, 0)] * 2
    await rig.void(1)
    assert await rig.holdings(ANN, BEN, 3, RAIL) == [(5000, 0)] * 4


async def test_forgetting_waits_for_a_held_stake(rig):
    await with_side_bets(rig)
    with refused(Denial.STAKE_HELD, channel=CHANNEL):
        await rig.database.read(require_free, rig.request(RAIL))
    await decide(rig, 7)
    assert await rig.database.read(require_free, rig.request(RAIL)) is None


async def test_the_rail_can_dispute_its_round(rig):
    await with_side_bets(rig)
    assert await rig.database.read(disputes.disputable, rig.request(RAIL), 1)


async def test_side_bets_count_in_stats_but_never_in_winnings(rig):
    await with_side_bets(rig)
    await decide(rig, 5)
    ben, rail = [await rig.database.read(stats.of_user, SERVER, user) for user in (BEN, RAIL)]
    assert (ben.net, ben.trend, ben.side) == (-40, [0, -40], (1, 0, 0.6, -30, 0))
    assert (rail.net, rail.rounds, rail.trend, rail.side) == (75, 0, [0, 75], (1, 1, 0.4, 75, 75))
    which = Board.WINNINGS, Period.ALL, 0, ANN
    board = await rig.database.read(boards.page, SERVER, rig.manager.now(), *which)
    assert {place.user: place.score for place in board.standings} == {ANN: 10, BEN: -10}


async def test_the_export_and_the_spreadsheet_have_each_side_bet(rig):
    await with_side_bets(rig)
    await decide(rig, 5)
    assert export(rig.path)["rounds"][0]["side_bets"] == [
        {"user": "2", "on": "main", "amount": 30, "wins": 20, "void": False, "rail": False},
        {"user": "7", "on": "chance", "amount": 50, "wins": 75, "void": False, "rail": True},
    ]
    out = io.BytesIO()
    await rig.database.read(write_csv, [SERVER], out)
    rows = list(csv.reader(io.StringIO(out.getvalue().decode())))
    assert [[row[13], row[14], *row[-4:]] for row in rows] == [
        ["amount", "winner", "kind", "on", "wins", "rail"],
        ["10", "caster", "bet", "", "", ""],
        ["30", "", "side", "main", "20", "no"],
        ["50", "", "side", "chance", "75", "yes"],
    ]


@pytest.mark.parametrize(
    ("alter", "words"),
    [
        (lambda r: r["side_bets"][1].update(wins=76), "side bet 2 is not at the odds of 3 to 2"),
        (lambda r: r["side_bets"][1].update(on="main"), "odds of 2 to 3"),
        (lambda r: r["side_bets"][0].update(amount=0, wins=0), "side bet 1"),
        (lambda r: r["side_bets"].append(r["side_bets"][0]), "two side bets"),
        (lambda r: r.update(throws=[]), "no chance"),
    ],
)
async def test_verify_checks_each_against_the_odds(rig, alter, words):
    await with_side_bets(rig)
    [round_] = export(rig.path)["rounds"]
    assert verify([round_]).in_play == 1
    alter(round_)
    with pytest.raises(NotVerified, match=words):
        verify([round_])


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("UPDATE side_bets SET wins = 80 WHERE rail", "does not pay the side bet"),
        ("UPDATE side_bets SET rail = 0", "does not pay the side bet"),
        ("UPDATE side_bets SET void = 1 WHERE rail", "side bet and its reversal"),
        ("DELETE FROM side_bets WHERE rail", "payments of side bets"),
        ("UPDATE side_tallies SET won = 2", "side_tallies"),
        (
            "UPDATE games SET snapshot = replace(snapshot, '\"rail\":true', '\"rail\":false')",
            "rail",
        ),
    ],
)
async def test_check_finds_damage(tmp_path, damage, words):
    async with open_manager(tmp_path / "hazard.db") as rig:
        await with_side_bets(rig)
        await decide(rig, 5)
        await rig.round(ANN, {BEN: 10}, 5)
        await rig.move(RAIL, PlaceSideBet(CHANCE, 50))
    with closing(sqlite3.connect(rig.path, isolation_level=None)) as db:
        db.execute(damage)
    assert words in "\n".join(problems(rig.path))


@pytest.mark.parametrize("settled", [False, True])
async def test_everything_fits_with_long_names_great_stakes_and_a_great_rail(rig, settled):
    seats, rail = range(1, 9), range(100, 220)
    rig.names = {user: f"{user:_>32}" for user in (*seats, *rail, MODERATOR)}
    await rig.database.write(admin.change_settings, SERVER, {"starting_purse": 10**9})
    await rig.start(*seats, variant="gaming-house", stack=10**6, rounds=1)
    await rig.round(ANN, dict.fromkeys(seats[1:], 50_000), 5)
    await together(*(rig.move(user, PlaceSideBet(MAIN, Fraction(1))) for user in (*seats, *rail)))
    await rig.tick()
    for total in [9] * 25 + [7] * settled:
        rig.dice.load(total)
        await rig.move(ANN, moves.Roll())
    contexts = [rig.shown[CHANNEL]]
    for user in rail[:3]:
        request = rig.request(user)
        dispute = await rig.act(disputes.raise_dispute, request, 1, "_" * 500)
    story = await rig.database.read(disputes.history, SERVER, 1)
    for lang in map(language, reversed(CODES)):  # English last
        assert_fits(dispute_card(dispute, story, lang, confide=True))
        pages = [record_message(story, n, lang, ANN, moderates=True) for n in range(16)]
        for page in pages:
            assert_fits(page)
    assert sum(page.embeds[0].description.count(" put ") for page in pages) == 128
    await rig.void(1, reason="_" * 500)
    for context in (
        in_language(s, code) for s in (*contexts, rig.shown[CHANNEL]) for code in CODES
    ):
        for spec in context.messages.specs:
            assert_fits(await draw(context, spec, epoch=0, pictures=False))
