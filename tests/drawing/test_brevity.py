"""A table is short enough to read at a glance, and at its very longest it still fits Discord."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.drawing.dice import EMOJI_NAMES
from bot.drawing.table.lobby import lobby_embed
from bot.drawing.table.messages import draw
from bot.drawing.table.round_in_play import round_embed
from bot.drawing.table.settlement import settlement_embed
from bot.drawing.text import Names
from bot.game import moves
from bot.game.computers import choose
from bot.game.events import RoundClosed
from bot.game.table.mains import MAIN_RULES
from bot.game.table.position import awaited, last_orders
from bot.game.table.state import Backing
from bot.i18n.catalogues import CODES
from bot.i18n.language import ENGLISH
from bot.manager import TableContext
from bot.models.people import Person
from bot.models.table_messages import MessageKind, TableMessages, TableSpec
from bot.models.tips import tips_for
from tests.rig.limits import assert_fits
from tests.rig.rules import ANN, RulesRig

FACES = {face: f"<:{name}:{10**19}>" for face, name in EMOJI_NAMES.items()}
PEOPLE = {n: Person(n, name) for n, name in enumerate(("Alys", "Bran", "Cole", "Dale"), 1)}
NAMES = Names(PEOPLE, ENGLISH)


def count(embed):
    """Numbers are words, and so are those of a countdown. Symbols and dice are not."""
    text = " ".join(filter(None, (embed.title, embed.description, embed.footer.text)))
    text = re.sub(r"<:\w+:\d+>", "", re.sub(r"<t:\d+:R>", "in 20 seconds", text))
    return sum(any(map(str.isalnum, word)) for word in text.split())


def play_through(game, random):
    """Yield after each move of a game played as the computers would, a throw at a time."""
    while not game.table.is_over:
        if waited := awaited(game.table):
            move = choose(game.table, waited[0], random)
            if isinstance(move, moves.Roll):
                game.roll(random.randint(1, 6) + random.randint(1, 6))
            else:
                game.move(waited[0], move)
        else:
            game.wait(10)
        yield


MOST_WORDS = {  # in a classic game, and in a gaming house
    "lobby of 1": (45, 57),
    "lobby of 2": (56, 58),
    "lobby of 4": (54, 60),
    "calling": (28, 28),
    "voting": (40, 40),
    "betting": (42, 44),
    "throwing": (43, 49),
    "settled": (27, 30),
    "last orders": (0, 70),
}


def screens(variant, main):
    for people in (1, 2, 4):
        game = RulesRig(begin=False, people=people, variant=variant, main=main)
        yield f"lobby of {people}", lobby_embed(game.table, NAMES, epoch=0, pictures=True)
    for seed in range(10):
        game = RulesRig(people=4, variant=variant, main=main)
        for _ in play_through(game, Random(seed)):
            table = game.table
            if table.round and len(table.round.throws) <= 3:
                kind = "last orders" if last_orders(table) else table.phase.kind
                yield kind, round_embed(table, table.phase, (), NAMES, epoch=0, faces=FACES)
            for closed in game.told(RoundClosed):
                if len(closed.round.throws) <= 3:
                    yield "settled", settlement_embed(table, closed, [closed], NAMES, FACES)


@pytest.mark.parametrize(("variant", "main"), [*product(("classic", "gaming-house"), MAIN_RULES)])
def test_four_seats_keep_to_their_words(variant, main):
    for kind, embed in screens(variant, main):
        assert count(embed) <= MOST_WORDS[kind][variant != "classic"], embed.description


@pytest.mark.parametrize("code", CODES)
async def test_eight_of_the_longest_names_with_a_million_each_and_a_full_rail_fit(code):
    # Every character is escaped, and they differ only at the end, so that none can be cut short.
    people = {n: Person(n, "*" * 30 + f"{n:02}") for n in range(1, 15)}
    options = {"variant": "gaming-house", "stack": 1_000_000, "rounds": 6, "language": code}
    game = RulesRig(begin=False, people=8, **options)

    async def check(kind=MessageKind.LIVE, news=()):
        table, spec = game.table, TableSpec(1, game.table.game, kind, tuple(news))
        context = TableContext(1, 1, TableMessages(table.game), {table.game: table}, people, {}, {})
        context = replace(context, tips=sorted({each for _, each in tips_for(table)}))
        assert_fits(await draw(context, spec, 2e9, pictures=False, faces=FACES))

    await check()
    game.move(ANN, moves.Begin())
    for _ in range(6):
        await check()
        game.move(game.caster, moves.CallMain(7))
        while (waited := awaited(game.table)) != [game.caster]:
            game.move(waited[0], moves.PlaceBet(moves.NamedStake.LEAST))
            await check()
        game.roll(5)
        for player in people:
            game.move(player, moves.PlaceSideBet(Backing.CHANCE, 200_000, True))
            await check()
        game.wait(10)
        for _ in range(20):
            game.roll(10)
        await check()
        game.roll(7)
        await check(MessageKind.RECORD, game.told(RoundClosed))
        if not game.table.is_over:
            game.give_stacks(*[1_000_000] * 8)
