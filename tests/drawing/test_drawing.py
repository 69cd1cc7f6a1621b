import re
from io import BytesIO
from typing import get_args

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from bot.answering.throttle import BURST, Throttle
from bot.drawing.charts import INKS, Line, stacks_chart, stats_chart
from bot.drawing.dice import face_picture
from bot.drawing.explanations import explain
from bot.drawing.table import options
from bot.drawing.text import escape
from bot.game.judge import NICKS
from bot.game.odds import caster_wins
from bot.game.refusals import Objection, Refused, Why
from bot.game.table.mains import MAIN_RULES
from bot.game.table.variants import VARIANTS
from bot.i18n.catalogues import CODES, language
from bot.i18n.language import ENGLISH
from bot.models.denials import Denial
from bot.models.news import News
from bot.store.standings.stats import Stats, Tally


@pytest.mark.parametrize(
    "name",
    [
        "_a_",
        "**b",
        "[x](y)",
        "[**x**](y)",
        "`",
        "~~s~~",
        "a\\",
        "# big",
        "> q",
        "- l",
        "1. l",
        "<b>",
    ],
)
def test_a_name_renders_as_typed_and_leaves_its_neighbour_alone(name):
    markdown = MarkdownIt().enable("strikethrough")
    tokens = markdown.parse(f"{escape(name)} and {escape(name)}")
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(t.type, t.content) for t in tokens[1].children] == [("text", f"{name} and {name}")]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("שלום", "\u2068שלום\u2069"),
        ("a\u202eb\u2069", "ab"),
        ("||x||", r"\|\|x\|\|"),
        ("<t:1:R>", r"\<t:1:R>"),
        ("https://x.y", r"https\://x.y"),
    ],
)
def test_what_is_particular_to_discord_is_disarmed(name, shown):
    assert escape(name) == shown


@pytest.mark.parametrize("why", [*Why, *Objection, *Denial])
def test_every_refusal_has_words(why):
    facts = "amount ante channel counters due limit main purse round season seats seconds short"
    facts += " size stack start target lower most number unit upper fewest entered"
    refusal = Refused(why, **dict.fromkeys(facts.split(), 2))
    assert explain(refusal, ENGLISH).endswith(".")
    # A table says none of these, so a newcomer would not know them.
    assert not re.search(r"caster|\bbox\b|nominat", explain(refusal, ENGLISH))


def test_every_option_has_words_and_their_figures_are_the_computed_ones():
    worded = options.VARIANTS, options.MAIN_RULES, options.NICKS
    assert list(map(list, worded)) == list(map(list, (VARIANTS, MAIN_RULES, NICKS)))
    before, after = (ENGLISH.percent(caster_wins(5, nicks)) for nicks in ("classic", "eleven"))
    assert f"from {before} to {after}" in options.NICKS["eleven"].rule


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_number_of_pips(face):
    picture = Image.open(BytesIO(face_picture(face))).convert("L")
    grid = [(x, y) for x in (35, 64, 93) for y in (35, 64, 93)]
    assert sum(picture.getpixel(point) < 128 for point in grid) == face


@pytest.mark.parametrize("steps", [[0], [-5], [10**9, -(10**9)], [1, -1] * 3000])
def test_charts_are_opaque_whatever_the_history(steps):
    trend = [0]
    for step in steps:
        trend.append(trend[-1] + step)
    stats = Stats([Tally(True, "classic", 7, 1, 1, 1, 1)], 1, 0, 0, {7: 1}, trend, [])
    lines = [
        Line(place, name, trend, INKS[place - 1])
        for place, name in enumerate(["Ann", "日本", "W" * 32] * 2, 1)
    ]
    for chart in (stats_chart(stats, ENGLISH), stacks_chart(lines, ENGLISH)):
        picture = Image.open(BytesIO(chart))
        assert (picture.mode, picture.width) == ("RGB", 640)
        assert (0xFD, 0xCB, 0x58) in {colour for _, colour in picture.getcolors(1 << 20)}


@pytest.mark.parametrize(
    ("name", "is_drawn"),
    [("Zoë Łuk", True), ("Ωμέγα", True), ("Жанна", True), ("日本", False), ("שלום", False)],
)
def test_a_chart_names_those_whose_letters_it_has(name, is_drawn):
    named, nameless = (stacks_chart([Line(1, n, [1, 2], INKS[0])], ENGLISH) for n in (name, ""))
    assert (named != nameless) == is_drawn


@pytest.mark.parametrize("code", CODES)
def test_no_title_runs_off_a_chart(code):
    stats = Stats([Tally(True, "classic", 7, 1, 1, 1, 1)], 1, 0, 0, {7: 1}, [0, 1], [])
    lines, lang = [Line(1, "Ann", range(1000), INKS[0])], language(code)
    for chart in (stats_chart(stats, lang), stacks_chart(lines, lang)):
        picture = Image.open(BytesIO(chart))
        assert len(picture.crop((634, 0, 640, picture.height)).getcolors()) == 1


def test_the_throttle_allows_a_burst_then_two_a_second_and_any_awaited_move():
    now = [0.0]
    throttle = Throttle(lambda: now[0])
    assert sum(throttle.allows(1) for _ in range(500)) == BURST
    now[0] += 10
    assert sum(throttle.allows(1) for _ in range(500)) == 20
    for _ in range(500):
        assert throttle.allows(2)
        throttle.refund(2)


def test_every_kind_of_news_is_stored_under_a_name_of_its_own():
    assert len({kind.__name__ for kind in get_args(News)}) == len(get_args(News))
