import pytest

from bot.denials import Denial
from bot.game import moves
from bot.game.refusals import Why
from bot.store import boards, logbook
from bot.store.boards import Board
from bot.store.logbook import Change
from bot.store.periods import Period
from tests.rig.house import MODERATOR, SERVER, export
from tests.rig.rules import ANN, BEN, CAT, refused


async def board(house, by):
    page = await house.database.read(boards.page, SERVER, house.manager.now(), by, Period.ALL, 0, 0)
    return {place.user: place.score for place in page.places}


async def test_voiding_the_round_in_play_gives_the_same_caster_a_new_one(house):
    await house.start(ANN, BEN)
    await house.round(ANN, {BEN: 10}, 4)
    await house.void(1)
    old, new = export(house.path)["rounds"]
    assert (old["outcome"], old["bets"][0]["void"], bool(old["secret"])) == ("off", True, True)
    assert (new["number"], new["caster"], new["main"]) == (2, str(ANN), None)
    assert (await house.scene()).table.played == 0


async def test_with_one_bet_voided_the_round_goes_on_without_it(house):
    await house.start(ANN, BEN, CAT)
    await house.round(ANN, {BEN: 10, CAT: 20})
    await house.void(1, BEN)
    with refused(Why.SITTING_OUT):
        await house.move(BEN, moves.PlaceBet(10))
    house.dice.load(7)
    await house.move(ANN, moves.Roll())
    assert await house.holdings(ANN, BEN, CAT) == [(4500, 520), (4500, 500), (4500, 480)]


async def test_a_bet_and_then_its_round_are_each_reversed_once(house):
    await house.start(ANN, BEN, CAT)
    await house.round(ANN, {BEN: 10, CAT: 20}, 7)
    await house.void(1, BEN)
    with refused(Why.ALREADY_VOID):
        await house.void(1, BEN)
    entry = await house.void(1)
    assert entry.details.changes == (Change(ANN, stack=-20), Change(CAT, stack=20))
    assert await house.holdings(ANN, BEN, CAT) == [(4500, 500)] * 3
    assert export(house.path)["rounds"][0]["outcome"] == "nick"


async def test_a_winner_who_has_lost_it_all_pays_from_the_purse_even_into_debt(house):
    await house.start(ANN, BEN, CAT, stack=5000, max_bet=5000)
    await house.round(ANN, {BEN: 1000, CAT: 0}, 7)
    await house.round(ANN, {BEN: 3000, CAT: 3000}, 2)
    entry = await house.void(1)
    assert entry.details.changes == (Change(ANN, purse=-1000, debt=1000), Change(BEN, stack=1000))
    assert await house.holdings(ANN, BEN) == [(-1000, 0), (0, 8000)]
    with refused(Denial.PURSE_TOO_SMALL, purse=-1000):
        await house.start(ANN, channel=101)


async def test_a_winner_who_has_left_pays_from_the_purse(house):
    await house.start(ANN, BEN, CAT)
    await house.round(ANN, {BEN: 50, CAT: 0}, 7)
    await house.move(ANN, moves.Leave())
    await house.void(1)
    assert await house.holdings(ANN, BEN) == [(5000, 0), (4500, 500)]


async def test_a_player_who_was_out_is_in_again(house):
    await house.start(ANN, BEN, CAT, max_bet=500)
    for _ in range(2):
        await house.round(ANN, {BEN: 250, CAT: 0}, 7)
    await house.void(2)
    await house.round(ANN, {BEN: 250})
    assert (await house.scene()).table.round.stakes == {BEN: 250}


async def swing(house):
    """Ann has 600 and the box, and would have 300 without round 2."""
    await house.start(ANN, BEN, max_bet=500)
    await house.round(ANN, {BEN: 200}, 2)
    await house.round(BEN, {ANN: 300}, 2)


async def test_once_betting_has_closed_only_the_bets_need_be_covered(house):
    await swing(house)
    await house.round(ANN, {BEN: 300}, 4)
    assert (await house.void(2)).details.also_voided is None
    house.dice.load(7)
    await house.move(ANN, moves.Roll())
    assert await house.holdings(ANN, BEN) == [(4500, 0), (5500, 0)]


async def test_nobody_wins_by_rounds_that_are_void(house):
    await house.start(ANN, BEN, CAT, rounds=2)
    await house.round(ANN, {BEN: 10, CAT: 10}, 7)
    await house.round(ANN, {BEN: 10, CAT: 0}, 2)
    await house.void(1)
    assert await board(house, Board.GAMES) == {BEN: 1}
    await house.void(2)
    assert await board(house, Board.GAMES) == {}


async def test_whoever_had_their_only_bet_voided_is_not_placed(house):
    await house.start(ANN, BEN, CAT, rounds=2)
    await house.round(ANN, {BEN: 10, CAT: 10}, 7)
    await house.void(1, CAT)
    await house.round(ANN, {BEN: 10, CAT: 0}, 2)
    assert await board(house, Board.GAMES) == {ANN: 1, BEN: 1}


@pytest.mark.parametrize(("bet", "thrown"), [(1, ()), (301, (4,))])
async def test_a_round_that_the_stacks_no_longer_cover_is_voided_too(house, bet, thrown):
    await swing(house)
    await house.round(ANN, {BEN: bet}, *thrown)
    channel, preview = await house.preview(2)
    assert preview.entry.details.also_voided == 3
    assert (await house.confirm(channel, preview)).details == preview.entry.details
    assert [(r["number"], r["outcome"]) for r in export(house.path)["rounds"]][2:] == [
        (3, "off"),
        (4, None),
    ]


async def test_a_caster_left_with_nothing_passes_the_box(house):
    await house.start(ANN, BEN, CAT, max_bet=500)
    await house.round(ANN, {BEN: 250, CAT: 250}, 7)
    await house.round(ANN, {BEN: 250, CAT: 250}, 2)
    await house.move(BEN, moves.PassBox())
    await house.move(CAT, moves.PassBox())
    await house.void(1)
    table = (await house.scene()).table
    assert (table.seat(ANN).stack, table.round.caster) == (0, BEN)


async def test_a_finished_games_winner_and_the_boards_follow_a_void(house):
    await house.start(ANN, BEN, rounds=2)
    await house.round(ANN, {BEN: 100}, 7)
    await house.round(ANN, {BEN: 30}, 2)
    assert await board(house, Board.GAMES) == {ANN: 1}
    entry = await house.void(1)
    assert entry.details.new_winners == (BEN,)
    assert await board(house, Board.GAMES) == {BEN: 1}
    assert await board(house, Board.WINNINGS) == {BEN: 30, ANN: -30}
    assert await board(house, Board.NICKS) == {}
    assert await house.holdings(ANN, BEN) == [(4970, 0), (5030, 0)]
    assert await house.scene() is None


async def test_a_void_of_an_old_game_leaves_the_new_one_alone(house):
    await house.start(ANN, BEN, rounds=1)
    await house.round(ANN, {BEN: 100}, 7)
    await house.start(ANN, BEN)
    await house.void(1)
    assert await house.holdings(ANN, BEN) == [(4500, 500), (4500, 500)]
    assert (await house.scene()).table.game == 2


async def test_a_computers_purse_is_the_bank(house):
    await house.start(ANN, computers=1, rounds=1, fixed_bet=40)
    await house.round(ANN, {}, 7)
    await house.void(1)
    assert await house.holdings(ANN) == [(5000, 0)]


async def test_exactly_the_previewed_round_is_voided_as_it_now_stands(house):
    await house.start(ANN, BEN)
    await house.round(ANN, {BEN: 10}, 4)
    channel, preview = await house.preview(1)
    house.dice.load(4)
    await house.move(ANN, moves.Roll())
    await house.round(ANN, {BEN: 30}, 7)
    await house.confirm(channel, preview)
    assert await house.holdings(ANN, BEN) == [(4500, 530), (4500, 470)]


async def test_voiding_a_loss_joins_the_streaks_on_either_side(house):
    await house.start(ANN, BEN)
    for total in (7, 7, 2):
        await house.round(ANN, {BEN: 1}, total)
    await house.move(BEN, moves.PassBox())
    await house.round(ANN, {BEN: 1}, 7)
    assert await board(house, Board.STREAK) == {ANN: 2}
    await house.void(3)
    assert await board(house, Board.STREAK) == {ANN: 3}


async def test_there_is_nothing_to_void_in_a_round_called_off_or_a_bet_not_made(house):
    await house.start(ANN, BEN)
    await house.round(ANN, {BEN: 0})
    with refused(Why.NOTHING_TO_VOID):
        await house.void(1)
    for user in (ANN, 77):
        with refused(Why.NO_SUCH_BET):
            await house.void(2, user)


async def test_a_preview_says_when_it_would_call_the_round_off_and_end_the_game(house):
    await house.start(ANN, BEN, rounds=1)
    await house.round(ANN, {BEN: 10})
    details = (await house.preview(1, BEN))[1].entry.details
    assert (details.calls_off, details.ends_game) == (True, True)
    assert await house.scene() is not None


async def test_a_round_voided_along_with_another_is_logged_with_the_moderators_stake(house):
    await house.start(ANN, BEN, MODERATOR, max_bet=500)
    await house.round(ANN, {BEN: 200, MODERATOR: 0}, 7)
    await house.round(ANN, {BEN: 300, MODERATOR: 350}, 4)
    assert (await house.void(1)).details.actor_played
    [entry] = await house.database.read(logbook.of_round, SERVER, 2)
    assert (entry.reason, entry.details.actor_played) == ("cocked dice", True)
