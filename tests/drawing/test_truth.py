"""What the lobby, the table, the rules and the odds say is what the rules then do."""

import re
from copy import copy
from fractions import Fraction
from itertools import product

import pytest

from bot.drawing import ids
from bot.drawing.table.buttons import round_rows
from bot.drawing.table.help import odds_embed, rules_embed
from bot.drawing.table.lobby import lobby_embed
from bot.drawing.table.round_in_play import round_embed
from bot.drawing.text import Names
from bot.game import moves
from bot.game.counters import Purpose, Transfer
from bot.game.events import CapRaised, RoundClosed
from bot.game.refusals import Refused
from bot.game.table.mains import MAIN_RULES
from bot.game.table.position import awaited
from bot.game.table.state import Ending
from bot.game.table.variants import VARIANTS
from bot.i18n.language import ENGLISH
from tests.game.test_odds_and_dice import CASTER_WINS
from tests.rig.rules import ANN, RulesRig

NAMES, ONLOOKER = Names({}, ENGLISH), 99
STAKES = [{}, {"fixed_bet": 100}, {"max_bet": 300}, {"rounds": 7, "nicks": "eleven"}]
TABLES = [
    {"variant": variant, "main": main, "people": people, **stakes}
    for variant, main, people, stakes in product(VARIANTS, MAIN_RULES, (4, 8), STAKES)
]

pytestmark = pytest.mark.parametrize(
    "options", TABLES, ids=lambda options: "-".join(map(str, options.values()))
)


def words(embed):
    fields = (f"{field.name}\n{field.value}" for field in embed.fields)
    return "\n".join((embed.description or "", *fields)).replace("*", "")


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", text)]


def claim(pattern, text):
    """The figures in the sentence that says this, or None if none does."""
    found = re.search(pattern, text)
    return numbers(found[0]) if found else None


def set_main(game, main):
    """Whether this main can come to be the round's, by any means that the table has."""
    if game.phase.kind == "calling":
        try:
            game.move(game.caster, moves.CallMain(main))
        except Refused:
            game.roll(main)
    while game.phase.kind == "voting":
        game.move(awaited(game.table)[0], moves.Vote(True))
    return game.phase.main == main


def bet_the_least(game):
    while game.phase.kind == "betting" and (waited := awaited(game.table)) != [game.caster]:
        game.move(waited[0], moves.PlaceBet(moves.NamedStake.LEAST))


def first_throws(game):
    """The totals that then win for the caster, and those that lose."""
    bet_the_least(game)
    won = {}
    for total in range(2, 13):
        trial = copy(game)
        trial.roll(total)
        for closed in trial.told(RoundClosed):
            won[total] = closed.outcome.caster_won
    return [[total for total in won if won[total] is wanted] for wanted in (True, False)]


def test_the_stakes_are_as_the_lobby_and_the_buttons_say(options):
    game = RulesRig(begin=False, **options)
    lobby = words(lobby_embed(game.table, NAMES, epoch=0, pictures=True))
    game.move(ANN, moves.Begin())
    set_main(game, 7)
    limits, placed = game.phase.limits.values(), game.table.round.stakes.values()
    most, has_choice = sorted({*limits}), list(limits) != list(placed)
    if claimed := claim(r"Every bet is [\d or]+\.", lobby):
        assert (claimed, has_choice) == (sorted({*placed}), False)
    elif claimed := claim(r"must bet \d+ to [\d or]+", lobby):
        assert (claimed, has_choice) == ([max(placed), *most], True)
    else:
        assert (claim(r"Bet up to [\d or]+ a round", lobby), list(placed)) == (most, [])
    assert ("all that a player has" in lobby) == (sum(limits) == 500)
    labels = [c.get("label", "") for row in round_rows(game.table, game.phase, NAMES) for c in row]
    assert (f"Max {most[0]}" in labels) == (has_choice and len(most) == 1)
    rules = words(rules_embed(game.table, NAMES))
    assert ("other team bets" in rules) == (len(limits) < options["people"] - 1)
    listed = None if "fixed_bet" in options else list(limits)
    assert claim(r"The most that each may bet: .*", rules) == listed


def test_each_main_wins_and_loses_as_the_table_the_rules_and_the_odds_say(options):
    opened = RulesRig(**options)
    rules, odds = (
        words(rules_embed(opened.table, NAMES)),
        words(odds_embed(opened.table, None, ENGLISH)),
    )
    for main, exact in zip(range(5, 10), CASTER_WINS[opened.table.options.nicks], strict=False):
        game = copy(opened)
        in_rules = re.search(rf"Main {main}: wins on (.*), loses on (.*)", rules)
        in_odds = re.search(rf"Main {main}\n.* wins on (.*), and loses on (.*)\n.*\((.*)\)", odds)
        if not set_main(game, main):
            assert (in_rules, in_odds) == (None, None)
            continue
        table = words(round_embed(game.table, game.phase, (), NAMES, epoch=0, faces={}))
        at_table = re.search(
            rf"Main number: (?:.*=\s)?{main}\n.* wins on (.*); loses on (.*)", table
        )
        said = [[numbers(found[1]), numbers(found[2])] for found in (in_rules, in_odds, at_table)]
        assert (said, Fraction(in_odds[3])) == ([first_throws(game)] * 3, Fraction(exact))
    assert ("A thrown main" in odds) == (options["main"] == "thrown")


def test_the_game_rises_and_ends_as_the_lobby_and_the_rules_say(options):
    game = RulesRig(begin=False, **options)
    lobby = words(lobby_embed(game.table, NAMES, epoch=0, pictures=True))
    game.move(ANN, moves.Begin())
    finish = lobby.splitlines()[3]
    rises, terms = [], game.table.terms
    while not game.table.is_over and game.table.played < 25:
        rules = words(rules_embed(game.table, NAMES))
        assert finish in rules
        set_main(game, 7)
        stakes = claim(r"(Every bet is|must bet [\d,]+ to|Bet up to) \d[\d,]*", rules)
        cover = -(-game.stacks[game.caster] // len(game.phase.limits))
        assert max(game.phase.limits.values()) == min(stakes[-1], cover)
        bet_the_least(game)
        game.give_stacks(*[500] * options["people"])  # so that only its length can end it
        game.roll(2)
        rises += [game.table.played] * len(game.told(CapRaised))
    by_rounds = game.table.is_over and game.phase.ending is Ending.ROUNDS
    if not game.table.is_over or by_rounds:
        assert claim(r"after \d+ rounds", finish) == ([game.table.played] if by_rounds else None)
        assert claim(r"double every \d+ rounds", lobby) == (rises[:1] or None)
    assert claim(r"first (team )?to [\d,]+", finish) == (terms.target and [terms.target])
    assert claim(r"after \d+ minutes", finish) == (terms.minutes and [terms.minutes])


def test_side_bets_and_last_orders_are_as_the_rules_the_odds_and_the_buttons_say(options):
    game = RulesRig(**options)
    promised, compulsory = words(rules_embed(game.table, NAMES)), []
    while not game.table.is_over and game.table.played < 25:
        set_main(game, 7)
        belled = "🔔" in words(round_embed(game.table, game.phase, (), NAMES, epoch=0, faces={}))
        compulsory.append(belled and len(game.table.round.stakes) == len(game.phase.limits))
        bet_the_least(game)
        game.roll(5)
        rules = words(rules_embed(game.table, NAMES))
        odds = words(odds_embed(game.table, None, ENGLISH))
        rows = round_rows(game.table, game.phase, NAMES)
        backs = [c for row in rows for c in row if ": +" in c.get("label", "")]
        limit = claim(r"Side bets\. Up to \d+", rules)
        assert bool(backs) == bool(limit) == ("side bet" in odds)
        if not backs:
            break
        stakes = []
        for back in backs:
            (shown, number, gain), trial = numbers(back["label"]), copy(game)
            _, pays, per = claim(rf"A side bet on {number} wins .*", odds)
            trial.move(ONLOOKER, ids.move_for(ids.read(back["custom_id"])))
            stakes.append(stake := trial.table.round.side_bet_of(ONLOOKER).amount)
            trial.wait(10)
            trial.roll(number)
            paid = [t.amount for t in trial.told(Transfer) if t.purpose is Purpose.SIDE_BET]
            assert paid == [stake * pays / per]
            assert (shown, gain) == (stake, paid[0])
        assert max(stakes) == limit[0]
        game.give_stacks(*[500] * options["people"])
        game.wait(10)
        game.roll(7)
    last_orders = "In the last three rounds everyone must bet" in promised
    assert compulsory[-4:] == ([False, True, True, True] if last_orders else [False])
