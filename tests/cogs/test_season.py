import pytest

from bot.people import Person
from bot.store import players, points, titles
from bot.store.periods import Stamp
from tests.rig.tavern import private, private_message


async def game(tavern, winner, *others, stake=1):
    await tavern.start(winner, *others, main="seven", fixed_bet=stake, rounds=10)
    for _ in range(10):
        tavern.dice.load(7)
        await tavern.slash(winner, "roll")


async def new_season(tavern):
    asked = await tavern.slash(tavern.owner, "hazard-setup new-season")
    await tavern.tap(tavern.owner, "Confirm", private_message(asked))


async def night(tavern, scores, champion):
    names = {person: f"P{n}" for n, person in enumerate(scores)}

    def write(db):
        server, stamp = tavern.server.id, Stamp("2026-01-01", 1)
        ids = {p: players.enrol(db, server, Person(p.id, name)) for p, name in names.items()}
        points.set_night(db, server, 1, stamp, {ids[p]: n for p, n in scores.items()})
        titles.set_night_champion(db, server, 1, stamp, ids[champion])

    await tavern.bot.database.write(write)


async def test_points_and_not_one_big_throw_win_the_season_until_the_winner_is_forgotten(tavern):
    ann, ben, cat, dan = tavern.ann, tavern.ben, tavern.cat, tavern.dan
    await game(tavern, ann, ben, cat)
    assert "Ann · **520** (+20) · **2** points" in tavern.screen
    assert "Ben · **490** (−10) · **0** points" in tavern.screen
    assert "**Ann** now leads the season, on 2 points." in tavern.screen
    await tavern.start(dan, ben, rounds=1)
    await tavern.round(dan, {ben: 200}, 7)
    assert "point" not in tavern.screen
    assert "now leads" not in tavern.screen
    await new_season(tavern)
    assert "**Ann** wins the season's title.\nIt was decided on points." in tavern.screen
    await tavern.slash(ben, "stats", player=ann)
    assert "Season titles: **1** (season 1)" in tavern.screen
    await tavern.slash(ben, "leaderboard", by="titles")
    assert "Titles · All time\n**1.** Ann · **1**" in tavern.screen
    await tavern.slash(ben, "leaderboard", season=1)
    assert "Season 1\n👑 **Ann** wins the season's title.\n**1.** Dan · **+200**" in tavern.screen
    await tavern.tap(ann, "Confirm", private_message(await tavern.slash(ann, "hazard forget-me")))
    for by in ("points", "titles"):
        await tavern.slash(ben, "leaderboard", by=by, season=1)
        assert "Season 1\nNobody was on this board." in tavern.screen


async def test_a_result_says_when_a_game_is_past_the_days_three_and_follows_a_void(tavern):
    for _ in range(4):
        await game(tavern, tavern.ann, tavern.ben, tavern.cat)
    assert "(+20) · no points: three games have counted today" in tavern.screen
    await tavern.void(round=31)
    assert "Ann · **518** (+18) · purse" in tavern.screen


@pytest.mark.usefixtures("made_up_nights")
async def test_a_past_season_stays_put_through_pages_menus_and_a_restart(tavern):
    people = [tavern.person(f"P{n}") for n in range(12)]
    await night(tavern, {person: 20 - n for n, person in enumerate(people)}, people[1])
    await new_season(tavern)
    await tavern.slash(tavern.ann, "leaderboard", by="points", season=1)
    await tavern.restart()
    await tavern.tap(tavern.ann, "Next ▶")
    assert "**12.** P11 · **9**\n\nAnn, you were not on this board." in tavern.screen
    await tavern.choose(tavern.ann, "Board", "titles")
    assert "Titles · Season 1" in tavern.screen
    assert "**1.** P0 · **1** 🥇\n**1.** P1 · **1**" in tavern.screen
    await tavern.choose(tavern.ann, "Period", "season")
    assert "Titles · Season 2\nNobody is on this board yet." in tavern.screen
    await tavern.press_old(tavern.ann, "hazard:board:winnings:season:0")
    assert "Net winnings · Season 2" in tavern.screen
    await tavern.slash(people[1], "stats")
    assert "Hazard night titles: **1**" in tavern.screen


async def test_a_season_that_cannot_be_shown_is_explained(tavern):
    assert "is in season 1" in private(await tavern.slash(tavern.ann, "leaderboard", season=2))
    both = await tavern.slash(tavern.ann, "leaderboard", season=1, period="week")
    assert "but not both" in private(both)
    await tavern.slash(tavern.ann, "leaderboard", season=1, by="purse")
    assert "A purse has no period" in tavern.screen
