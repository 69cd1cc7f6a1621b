"""`hazard demo`, played in Chromium at the width of a phone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.stand_in import ROOT

# Chromium would otherwise try its maker's servers; only the demo's address may resolve.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no chromium on the PATH.")
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    env = os.environ | {"PYTHONPATH": str(ROOT), "HAZARD_SHARD_COUNT": "none of its business"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
                page = browser.new_page(viewport={"width": 390, "height": 844})
                page.goto(address)
                yield page
        finally:
            demo.terminate()
        assert demo.wait(30) == 0
    assert list(Path().iterdir()) == []


def test_one_tap_begins_and_taps_alone_reach_a_settlement(page):
    channel = page.locator("#channel-message-list")
    newest = channel.locator("> article").last
    expect(newest).to_contain_text("Seated, 3 of 8", timeout=30_000)
    settlement = channel.get_by_text(re.compile(r"Round 1: caster (wins|loses)"))
    moves = newest.get_by_role("button", name=re.compile(r"^(Begin|7|Max|Roll on)$"))
    for _ in range(200):
        if settlement.count():
            break
        if re.search("the host|@Visitor", newest.inner_text()) and moves.count():
            moves.first.dispatch_event("click")
        page.wait_for_timeout(500)
    expect(channel).to_contain_text(" pays ")
    expect(newest.get_by_role("button", name="More…")).to_be_in_viewport(timeout=30_000)
    dice = channel.locator("img.embed-image").last
    expect(dice).to_have_js_property("naturalHeight", 72, timeout=30_000)
    expect(page.locator("#viewer-picker option")).to_have_text(["Visitor", "Friend", "Moderator"])
    assert (
        page.evaluate(
            "(t => t.scrollWidth - t.clientWidth)(document.querySelector('#channel-timeline'))"
        )
        == 0
    )
