"""`hazard demo`, played in Chromium at the width of a phone."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from subprocess import PIPE
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.game.night.scoring import ROUNDS_TO_COUNT
from tests.rig.stand_in import ROOT
from tests.rig.systems import WINDOWS

pytestmark = pytest.mark.xdist_group("demo")  # on one worker, so that Chromium starts once

# Chromium would otherwise try its maker's servers; only the demo's address may resolve.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 60_000  # milliseconds, for a busy machine

# Notes all that the status line says, and each picture that the page gives up on, however briefly.
WATCH = """
window.said = new Set();
new MutationObserver(() => {
  for (const each of document.querySelectorAll("#action-status, .media-unavailable"))
    if (each.textContent) said.add(each.textContent);
}).observe(document, { childList: true, subtree: true });
"""

# `hazard`, which gets a Ctrl-C when its input ends. A real one would reach the tests too.
HAZARD = """
import os, signal, threading
from bot.cli.commands import app
def interrupt():
    os.read(0, 1)
    signal.raise_signal(signal.SIGINT)
threading.Thread(target=interrupt, daemon=True).start()
app()
"""


@contextmanager
def running_demo(*options):
    """Yield its address. It must stop cleanly and leave nothing, even in the temporary folder."""
    command = [sys.executable, "-c", HAZARD, "demo", "--no-browser", *options]
    env = os.environ | {"PYTHONPATH": str(ROOT), "HAZARD_SHARD_COUNT": "none of its business"}
    env["TMPDIR"] = str(Path.cwd())
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=env) as demo:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            if WINDOWS:
                demo.stdin.close()
            else:
                demo.terminate()
        assert demo.wait(30) == 0
    assert list(Path().iterdir()) == []


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def page(browser, request):
    phone = {"viewport": {"width": 390, "height": 844}, "timezone_id": "Asia/Tokyo"}
    with (
        running_demo(*getattr(request, "param", ())) as address,
        browser.new_context(**phone) as it,
    ):
        page = it.new_page()
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.add_init_script(WATCH)
        page.goto(address)
        expect(button(page, "Begin").or_(button(page, "Play"))).to_be_visible()
        yield page


def button(where, name):
    return where.get_by_role("button", name=name, exact=True)


def message(page, saying):
    return page.locator("#channel-message-list > article").filter(has_text=saying).last


def send(page, text):
    """As if pasted. The box empties once the bot has answered."""
    box = page.locator("#channel-composer-input")
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")


def view_as(page, name):
    page.select_option("#viewer-picker", label=name)
    page.wait_for_function(
        "() => simcordPreview.ready"
        " && simcordPreview.viewerId === document.getElementById('viewer-picker').value"
    )


def open_lobby(page):
    button(page, "Play").click()
    for seated in (2, 3):
        button(page, "Add computer").click()
        expect(message(page, f"Seated, {seated} of 8")).to_be_visible()


def visitors_move(page):
    """Everyone sees the same buttons, so what the table says must tell which are theirs."""

    def offered(saying, labels):
        name = re.compile(f"^({labels})$")
        return message(page, saying).get_by_role("button", name=name, disabled=False)

    throws = offered("👉 Visitor", "7|Roll|Roll on")
    return offered("⏳ Visitor", r"Max \d+|No side bet").or_(throws)


def play_until(page, goal):
    give_up = time.monotonic() + 3 * PATIENCE / 1000
    while not goal.count():
        assert time.monotonic() < give_up
        # In one step, as the table may move on between finding a button and pressing it.
        visitors_move(page).evaluate_all("(moves) => moves.at(-1)?.click()")
        page.wait_for_timeout(300)


@contextmanager
def news_held_back(page, *, asked_for=False):
    """A request that was never let go would be logged as an error, in some later test."""
    held = []

    def hold(route):
        held.append(route)
        if asked_for:
            route.fetch()

    page.route("**/api/state", hold)
    yield
    for route in held:
        route.continue_()
    page.unroute_all(behavior="ignoreErrors")


def overflow(locator):
    return locator.evaluate(
        "(box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    )


def test_with_no_browser_it_serves_its_page_from_a_temporary_database():
    with running_demo() as address:
        with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
            assert (page.status, page.headers.get_content_type()) == (200, "text/html")
        assert len(list(Path().glob("*/hazard.db"))) == 1


def test_the_first_screen_and_a_reader_who_takes_their_time(page):
    expect(message(page, "is medieval dice")).to_be_in_viewport(ratio=1)
    open_lobby(page)
    lobby = message(page, "a table is open")
    expect(lobby).to_be_in_viewport(ratio=1)
    expect(lobby.locator(".message-author")).to_have_text("Hazard")
    in_tokyo = [(datetime.now(UTC) + timedelta(hours=9, minutes=-ago)) for ago in range(5)]
    lately = "|".join(f"{at.hour % 12 or 12}:{at:%M}" for at in in_tokyo)
    expect(lobby.locator(".message-time")).to_contain_text(re.compile(lately))
    expect(page).to_have_title("Hazard")
    assert page.locator("#channel-timeline").bounding_box()["height"] >= 740
    above, below = (each.bounding_box() for each in lobby.locator(".embed-description p").all())
    assert below["y"] - above["y"] - above["height"] > 10

    view_as(page, "Friend")
    variant = lobby.locator(".select-trigger").first
    variant.click()
    page.get_by_role("option", name="Teams").click()
    expect(message(page, "Only you can see this")).to_contain_text("host")
    expect(variant).to_have_text("Classic")

    view_as(page, "Visitor")
    button(page, "How to play").click()
    expect(page.get_by_text("How to play Hazard")).to_be_in_viewport()
    button(page, "Begin").click()
    ping = message(page, "it is your turn")
    expect(ping.locator("a")).to_have_text("go to the table")
    assert ping.locator("a").get_attribute("href") is None
    expect(page.locator(".message-edited-compact:visible")).to_have_count(0)

    # The page is kept from hearing any news, so the tap is sure to cross some.
    with news_held_back(page, asked_for=True):
        other_tab = page.context.new_page()
        other_tab.goto(page.url)
        view_as(other_tab, "Friend")
        send(other_tab, "Your move!")
        with page.expect_response("**/api/action") as answer:
            visitors_move(page).first.click()
        assert answer.value.json()["settlement"] == "settled"
    assert page.evaluate("[...said]") == []


def test_enter_sends_a_whole_command(page):
    open_lobby(page)
    box, status = page.locator("#channel-composer-input"), page.locator("#action-status")
    box.press_sequentially("/hazard odds 8")
    box.press("Enter")
    expect(box).to_have_value("")
    expect(message(page, "Visitor used /hazard")).to_contain_text("Only you can see this")
    box.fill("/bala")
    page.get_by_role("option", name="/balance").click()
    page.keyboard.press("Enter")
    expect(message(page, "Visitor used /balance")).to_be_in_viewport()
    box.fill("/bet")
    page.get_by_role("option", name="/bet").click()
    page.keyboard.type("25")
    expect(page.locator(".command-suggestion")).to_contain_text("25: ")
    page.keyboard.press("Enter")
    expect(message(page, "Visitor used /bet")).to_contain_text("has not begun")
    box.fill("/hazard sta")
    page.get_by_role("option", name="/hazard start").click()
    page.locator('.command-suggestion[data-value="variant"]').click()
    page.keyboard.type("tea")
    page.keyboard.press("Enter")
    expect(page.locator(".command-option-input")).to_have_value("teams")
    page.keyboard.press("Enter")
    expect(message(page, "already has a table")).to_be_in_viewport()
    send(page, "/daily")
    send(page, "/balance @Friend")
    expect(message(page, "Friend's purse")).to_be_in_viewport()

    for text, advice in {
        "/main 12": "Check “number”, which takes 5 to 9.",
        "/bet": "Check “amount”, which takes some text.",
        "/daily twice": "Write it as /daily",
        "/hazard-setup show, which is long enough to need a second line": "no such command",
    }.items():
        box.fill(text)
        box.press("Enter")
        expect(status).to_contain_text(advice)
        expect(box).to_have_value(text)
        assert overflow(box) == overflow(status) == [0, 0]

    box.fill("/hazard disp")
    page.get_by_role("option", name="/hazard dispute").click()
    page.keyboard.type("a reason that is much wider than the screen of a phone")
    expect(page.locator(".command-pill")).to_be_in_viewport(ratio=1)
    page.get_by_label("Exit command mode").click()

    view_as(page, "Moderator")
    page.reload()
    expect(page.locator("#viewer-picker option:checked")).to_have_text("Moderator")
    send(page, "/hazard-setup set log_channel:#dice moderator_role: @Innkeeper")
    expect(message(page, "Hazard settings").locator(".mention")).to_have_text(
        ["#dice", "@Innkeeper"]
    )
    send(page, "/hazard-mod end to make room for teams")
    send(page, "/hazard start computers:3 variant:teams")
    expect(message(page, "Seated, 4 of 8")).to_contain_text("Join red")
    send(page, "/hazard end")
    send(page, "/hazard start computers:4 variant:Gaming house")
    expect(message(page, "Seated, 5 of 8").locator(".select-trigger").first).to_have_text(
        "Gaming house"
    )

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    view_as(other_tab, "Moderator")
    with news_held_back(page):  # so that it still shows the lobby
        send(other_tab, "/hazard end")
        with page.expect_response("**/api/action"):
            button(page, "Begin").click()
    expect(status).to_have_text("Too late: the table had moved on, so that did nothing.")


def test_taps_alone_play_a_game_and_begin_the_next(page):
    send(page, "/hazard start computers:3 rounds:2")
    button(page, "Begin").click()
    play_until(page, button(page, "Check the dice"))

    settled = message(page, "Check the dice")
    expect(visitors_move(page).first).to_be_in_viewport(ratio=1)
    expect(settled.locator(".embed-description img").last).to_have_js_property("naturalHeight", 128)
    expect(settled.locator(".embed-description")).to_be_in_viewport(ratio=1)
    expect(button(message(page, "Round 2 of 2"), "More…")).to_be_in_viewport(ratio=1)
    assert overflow(page.locator("#channel-timeline"))[0] == 0

    newest = page.locator("#channel-message-list > article").last
    again = button(newest, "Play again")
    play_until(page, again)
    expect(newest.locator("img.embed-image")).to_have_js_property("naturalWidth", 640)  # the chart
    again.click()
    expect(page.get_by_text("A game of Hazard")).to_have_count(2)
    expect(message(page, re.compile(r"Round 1 of 2 #(?!1\D)"))).to_be_in_viewport()
    assert page.evaluate("[...said]") == []


@pytest.mark.parametrize("page", [["--night"]], indirect=True)
def test_the_visitor_plays_their_heat_of_a_night_that_counts(page):
    button(page, "Join").click()
    expect(message(page, "Entered, 13 of 200")).to_contain_text("Visitor")
    button(page, "Begin").click()
    expect(message(page, "Heats · 2 through")).to_be_visible()
    expect(page.locator("#channel-name")).to_contain_text("Night 1, heat")
    button(page, "Here").click()
    expect(visitors_move(page).first).to_be_visible()  # and nobody makes it for them
    send(page, "/hazard table")
    play_until(page, message(page, f"Round 2 of {ROUNDS_TO_COUNT}"))
    view_as(page, "Friend")
    expect(page.locator("#channel-name")).to_have_text("dice")
    expect(message(page, "Heats · 2 through")).to_contain_text("1 table is still playing")
    assert overflow(page.locator("#channel-timeline"))[0] == 0
