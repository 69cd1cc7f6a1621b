import pytest

from bot.game import moves
from bot.game.refusals import Why
from bot.models.denials import Denial
from bot.models.periods import Period
from bot.store.moderation import modlog
from bot.store.moderation.modlog import Change
from bot.store.standings import boards
from bot.store.standings.boards import Board
from tests.rig.manager import MODERATOR, SERVER, export
from tests.rig.rules import ANN, BEN, CAT, refused


async def board(rig, by):
    page = await rig.database.read(boards.page, SERVER, rig.manager.now(), by, Period.ALL, 0, 0)
    return {place.user: place.score for place in page.standings}


async def test_voiding_the_round_in_play_gives_the_same_caster_a_new_one(rig):
    await rig.start(ANN, BEN)
    await rig.round(ANN, {BEN: 10}, 4)
    await rig.void(1)
    old, new = export(rig.path)["rounds"]
    assert (old["outcome"], old["bets"][0]["void"], bool(old["secret"])) == ("off", True, True)
    assert (new["number"], new["caster"], new["main"]) == (2, str(ANN), None)
    assert (await rig.context()).table.played == 0


async def test_with_one_bet_voided_the_round_goes_on_without_it(rig):
    await rig.start(ANN, BEN, CAT)
    await rig.round(ANN, {BEN: 10, CAT: 20})
    await rig.void(1, BEN)
    with refused(Why.SITTING_OUT):
        await rig.move(BEN, moves.PlaceBet(10))
    rig.dice.load(7)
    await rig.move(ANN, moves.Roll())
    assert await rig.holdings(ANN, BEN, CAT) == [(4500, 520), (4500, 500), (4500, 480)]


async def test_a_bet_and_then_its_round_are_each_reversed_once(rig):
    await rig.start(ANN, BEN, CAT)
    await rig.round(ANN, {BEN: 10, CAT: 20}, 7)
    await rig.void(1, BEN)
    with refused(Why.ALREADY_VOID):
        await rig.void(1, BEN)
    entry = await rig.void(1)
    assert entry.details.changes == (Change(ANN, stack=-20), Change(CAT, stack=20))
    assert await rig.holdings(ANN, BEN, CAT) == [(4500, 500)] * 3
    assert export(rig.path)["rounds"][0]["outcome"] == "nick"


async def test_a_winner_who_has_lost_it_all_pays_from_the_purse_even_into_debt(rig):
    await rig.start(ANN, BEN, CAT, stack=5000, max_bet=5000)
    await rig.round(ANN, {BEN: 1000, CAT: 0}, 7)
    await rig.round(ANN, {BEN: 3000, CAT: 3000}, 2)
    entry = await rig.void(1)
    assert entry.details.changes == (Change(ANN, purse=-1000, debt=1000), Change(BEN, stack=1000))
    assert await rig.holdings(ANN, BEN) == [(-1000, 0), (0, 8000)]
    with refused(Denial.PURSE_TOO_SMALL, purse=-1000):
        await rig.start(ANN, channel=101)


async def test_a_winner_who_has_left_pays_from_the_purse(rig):
    await rig.start(ANN, BEN, CAT)
    await rig.round(ANN, {BEN: 50, CAT: 0}, 7)
    await rig.move(ANN, moves.Leave())
    await rig.void(1)
    assert await rig.holdings(ANN, BEN) == [(5000, 0), (4500, 500)]


async def test_a_player_who_was_out_is_in_again(rig):
    await rig.start(ANN, BEN, CAT, max_bet=500)
    for _ in range(2):
        await rig.round(ANN, {BEN: 250, CAT: 0}, 7)
    await rig.void(2)
    await rig.round(ANN, {BEN: 250})
    assert (await rig.context()).table.round.stakes == {BEN: 250}


async def swing(rig):
    """Ann has 600 and the box, and would have 300 without round 2."""
    await rig.start(ANN, BEN, max_bet=500)
    await rig.round(ANN, {BEN: 200}, 2)
    await rig.round(BEN, {ANN: 300}, 2)


async def test_once_betting_has_closed_only_the_bets_need_be_covered(rig):
    await swing(rig)
    await rig.round(ANN, {BEN: 300}, 4)
    assert (await rig.void(2)).details.also_voided is None
    rig.dice.load(7)
    await rig.move(ANN, moves.Roll())
    assert await rig.holdings(ANN, BEN) == [(4500, 0), (5500, 0)]


async def test_nobody_wins_by_rounds_that_are_void(rig):
    await rig.start(ANN, BEN, CAT, rounds=2)
    await rig.round(ANN, {BEN: 10, CAT: 10}, 7)
    await rig.round(ANN, {BEN: 10, CAT: 0}, 2)
    await rig.void(1)
    assert await board(rig, Board.GAMES) == {BEN: 1}
    await rig.void(2)
    assert await board(rig, Board.GAMES) == {}


async def test_whoever_had_their_only_bet_voided_is_not_placed(rig):
    await rig.start(ANN, BEN, CAT, rounds=2)
    await rig.round(ANN, {BEN: 10, CAT: 10}, 7)
    await rig.void(1, CAT)
    await rig.round(ANN, {BEN: 10, CAT: 0}, 2)
    assert await board(rig, Board.GAMES) == {ANN: 1, BEN: 1}


@pytest.mark.parametrize(("bet", "thrown"), [(1, ()), (301, (4,))])
async def test_a_round_that_the_stacks_no_longer_cover_is_voided_too(rig, bet, thrown):
    await swing(rig)
    await rig.round(ANN, {BEN: bet}, *thrown)
    channel, preview = await rig.preview(2)
    assert preview.entry.details.also_voided == 3
    assert (await rig.confirm(channel, preview)).details == preview.entry.details
    assert [(r["number"], r["outcome"]) for r in export(rig.path)["rounds"]][2:] == [
        (3, "off"),
        (4, None),
    ]


async def test_a_caster_left_with_nothing_passes_the_box(rig):
    await rig.start(ANN, BEN, CAT, max_bet=500)
    await rig.round(ANN, {BEN: 250, CAT: 250}, 7)
    await rig.round(ANN, {BEN: 250, CAT: 250}, 2)
    await rig.move(BEN, moves.PassBox())
    await rig.move(CAT, moves.PassBox())
    await rig.void(1)
    table = (await rig.context()).table
    assert (table.seat(ANN).stack, table.round.caster) == (0, BEN)


async def test_a_finished_games_winner_and_the_boards_follow_a_void(rig):
    await rig.start(ANN, BEN, rounds=2)
    await rig.round(ANN, {BEN: 100}, 7)
    await rig.round(ANN, {BEN: 30}, 2)
    assert await board(rig, Board.GAMES) == {ANN: 1}
    entry = await rig.void(1)
    assert entry.details.new_winners == (BEN,)
    assert await board(rig, Board.GAMES) == {BEN: 1}
    assert await board(rig, Board.WINNINGS) == {BEN: 30, ANN: -30}
    assert await board(rig, Board.NICKS) == {}
    assert await rig.holdings(ANN, BEN) == [(4970, 0), (5030, 0)]
    assert await rig.context() is None


async def test_a_void_of_an_old_game_leaves_the_new_one_alone(rig):
    await rig.start(ANN, BEN, rounds=1)
    await rig.round(ANN, {BEN: 100}, 7)
    await rig.start(ANN, BEN)
    await rig.void(1)
    assert await rig.holdings(ANN, BEN) == [(4500, 500), (4500, 500)]
    assert (await rig.context()).table.game == 2


async def test_a_computers_purse_is_the_bank(rig):
    await rig.start(ANN, computers=1, rounds=1, fixed_bet=40)
    await rig.round(ANN, {}, 7)
    await rig.void(1)
    assert await rig.holdings(ANN) == [(5000, 0)]


async def test_exactly_the_previewed_round_is_voided_as_it_now_stands(rig):
    await rig.start(ANN, BEN)
    await rig.round(ANN, {BEN: 10}, 4)
    channel, preview = await rig.preview(1)
    rig.dice.load(4)
    await rig.move(ANN, moves.Roll())
    await rig.round(ANN, {BEN: 30}, 7)
    await rig.confirm(channel, preview)
    assert await rig.holdings(ANN, BEN) == [(4500, 530), (4500, 470)]


async def test_voiding_a_loss_joins_the_streaks_on_either_side(rig):
    await rig.start(ANN, BEN)
    for total in (7, 7, 2):
        await rig.round(ANN, {BEN: 1}, total)
    await rig.move(BEN, moves.PassBox())
    await rig.round(ANN, {BEN: 1}, 7)
    assert await board(rig, Board.STREAK) == {ANN: 2}
    await rig.void(3)
    assert await board(rig, Board.STREAK) == {ANN: 3}


async def test_there_is_nothing_to_void_in_a_round_called_off_or_a_bet_not_made(rig):
    await rig.start(ANN, BEN)
    await rig.round(ANN, {BEN: 0})
    with refused(Why.NOTHING_TO_VOID):
        await rig.void(1)
    for user in (ANN, 77):
        with refused(Why.NO_SUCH_BET):
            await rig.void(2, user)


async def test_a_preview_says_when_it_would_call_the_round_off_and_end_the_game(rig):
    await rig.start(ANN, BEN, rounds=1)
    await rig.round(ANN, {BEN: 10})
    details = (await rig.preview(1, BEN))[1].entry.details
    assert (details.calls_off, details.ends_game) == (True, True)
    assert await rig.context() is not None


async def test_a_round_voided_along_with_another_is_logged_with_the_moderators_stake(rig):
    await rig.start(ANN, BEN, MODERATOR, max_bet=500)
    await rig.round(ANN, {BEN: 200, MODERATOR: 0}, 7)
    await rig.round(ANN, {BEN: 300, MODERATOR: 350}, 4)
    assert (await rig.void(1)).details.actor_played
    [entry] = await rig.database.read(modlog.of_round, SERVER, 2)
    assert (entry.reason, entry.details.actor_played) == ("cocked dice", True)
