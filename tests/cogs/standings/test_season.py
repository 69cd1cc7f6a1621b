import pytest

from bot.models.people import Person
from bot.models.periods import Stamp
from bot.store import players
from bot.store.standings import points, titles
from tests.rig.simulator import private, private_message, text_of


async def game(sim, winner, *others, stake=1):
    await sim.start(winner, *others, main="seven", fixed_bet=stake, rounds=10)
    for _ in range(10):
        sim.dice.load(7)
        await sim.slash(winner, "roll")


async def new_season(sim):
    asked = await sim.slash(sim.owner, "hazard-setup new-season")
    await sim.tap(sim.owner, "Confirm", private_message(asked))


async def night(sim, scores, champion):
    names = {person: f"P{n}" for n, person in enumerate(scores)}

    def write(db):
        server, stamp = sim.server.id, Stamp("2026-01-01", 1)
        ids = {p: players.enrol(db, server, Person(p.id, name)) for p, name in names.items()}
        points.set_night(db, server, 1, stamp, {ids[p]: n for p, n in scores.items()})
        titles.set_night_champion(db, server, 1, stamp, ids[champion])

    await sim.bot.database.write(write)


async def test_points_and_not_one_big_throw_win_the_season_until_the_winner_is_forgotten(sim):
    ann, ben, cat, dan = sim.ann, sim.ben, sim.cat, sim.dan
    await game(sim, ann, ben, cat)
    assert "Ann · **520** (+20) · **2** points" in sim.screen
    assert "Ben · **490** (−10) · **0** points" in sim.screen
    assert "**Ann** now leads the season, on 2 points." in sim.screen
    await sim.start(dan, ben, rounds=1)
    await sim.round(dan, {ben: 200}, 7)
    assert "now leads" not in sim.screen
    await new_season(sim)
    assert "**Ann** wins the season's title.\nIt was decided on points." in sim.screen
    await sim.slash(ben, "stats", player=ann)
    assert "Season titles: **1** (season 1)" in sim.screen
    await sim.slash(ben, "leaderboard", by="titles")
    assert "Titles\n**1.** Ann · **1**" in sim.screen
    await sim.slash(ben, "leaderboard", by="winnings", season=1)
    assert "Season 1\n👑 **Ann** wins the season's title.\n**1.** Dan · **+200**" in sim.screen
    await sim.tap(ann, "Confirm", private_message(await sim.slash(ann, "hazard forget-me")))
    await sim.slash(ben, "leaderboard", by="points", season=1)
    assert "Season 1\nNobody was on this board." in sim.screen
    await sim.slash(ben, "leaderboard", by="titles")
    assert "Nobody is on this board yet." in sim.screen


async def test_a_result_says_when_a_game_is_past_the_days_three_and_follows_a_void(sim):
    for _ in range(4):
        await game(sim, sim.ann, sim.ben, sim.cat)
    assert "(+20) · no points: three games have counted today" in sim.screen
    for number in (31, 32, 33):
        await sim.void(round=number)
    assert "Ann · **514** (+14) · purse" in sim.screen
    assert "No points: it takes 8 settled rounds." in sim.screen


async def test_a_game_too_short_for_points_says_so(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, rounds=1)
    await sim.round(sim.ann, {sim.ben: 10, sim.cat: 10}, 7)
    assert "No points: it takes 10 rounds." in sim.screen


async def test_the_days_three_games_outlive_being_forgotten_twice(sim):
    async def forget():
        asked = private_message(await sim.slash(sim.ann, "hazard forget-me"))
        await sim.tap(sim.ann, "Confirm", asked)

    for games in (2, 1):
        for _ in range(games):
            await game(sim, sim.ann, sim.ben, sim.cat)
        assert "(+20) · **2** points" in sim.screen
        await forget()
    await sim.slash(sim.ann, "daily")  # her third purse begins empty
    await game(sim, sim.dan, sim.ann, sim.mod)
    assert "Ann · **490** (−10) · no points: three games have counted today" in sim.screen
    await sim.void(round=1)  # of a game that the forgotten player scored in
    await sim.restart(after=24 * 3600)
    await sim.slash(sim.ann, "daily")
    await game(sim, sim.ann, sim.ben, sim.cat)
    assert "(+20) · **2** points" in sim.screen


@pytest.mark.usefixtures("made_up_nights")
async def test_a_past_season_stays_put_through_pages_menus_and_a_restart(sim):
    people = [sim.person(f"P{n}") for n in range(12)]
    await night(sim, {person: 20 - n for n, person in enumerate(people)}, people[1])
    await new_season(sim)
    await sim.slash(sim.ann, "leaderboard", by="points", season=1)
    await sim.restart()
    await sim.tap(sim.ann, "Next ▶")
    assert "**12.** P11 · **9**\n\nAnn, you were not on this board." in sim.screen
    await sim.choose(sim.ann, "Board", "titles")
    assert "Titles\n**1.** P0 · **1** 🥇\n**1.** P1 · **1**" in sim.screen
    await sim.slash(sim.ann, "leaderboard", by="titles", season=2)
    assert "no period: this is how it stands now.*\n**1.** P0 · **1**" in sim.screen
    await sim.press_old(sim.ann, "hazard:board:winnings:season:0")
    assert "Net winnings · Season 2" in sim.screen
    await sim.slash(people[1], "stats")
    assert "Hazard night titles: **1**" in sim.screen


async def test_a_season_that_cannot_be_shown_is_explained(sim):
    assert "is in season 1" in private(await sim.slash(sim.ann, "leaderboard", season=2))
    both = await sim.slash(sim.ann, "leaderboard", season=1, period="week")
    assert "but not both" in private(both)
    await sim.slash(sim.ann, "leaderboard", season=1, by="purse")
    assert "This board has no period" in sim.screen


async def test_a_void_says_what_it_does_to_points_and_that_a_past_title_stands(sim):
    await game(sim, sim.ann, sim.ben, sim.cat)
    await new_season(sim)
    await sim.void(round=1)
    await sim.void(round=2)
    assert "Points:" not in sim.transcript
    preview = await sim.slash(sim.mod, "hazard-mod void", reason="cocked dice", round=3)
    said = "Points: Ann **−2**\nSeason 1 is over, and its title stands."
    assert said in private(preview)
    await sim.tap(sim.mod, "Confirm", private_message(preview))
    assert said in sim.screen
    assert said in private(await sim.slash(sim.mod, "hazard-mod log"))


async def test_a_result_tells_a_latecomer_why_they_scored_nothing(sim):
    await sim.start(sim.ann, sim.ben, sim.cat, main="seven", fixed_bet=1, rounds=10)
    for played in range(10):
        if played == 7:
            await sim.slash(sim.dan, "hazard join")
        sim.dice.load(7)
        await sim.slash(sim.ann, "roll")
    [line] = (line for line in text_of(sim.newest).splitlines() if "no points" in line)
    assert "Dan · " in line
    assert "no points: played under half the game" in line
