"""The review of a finished game: its secrets, its chart and its turning points."""

import json
import re

import pytest
from playwright.sync_api import expect

import spookbox
from tests.browser.checks import (
    assert_accessible,
    assert_fits_every_screen,
    assert_nothing_is_cut_off,
)
from tests.browser.games import peek_a_boo as boo
from tests.browser.games import peek_and_push as push
from tests.browser.games import phantom_rallye as rallye


def ask_for_review(device, record):
    asked = []
    device.page.on("request", lambda request: asked.append(request.url))
    device.sit(record)
    link = device.page.get_by_role("link", name="Watch it again")
    link.wait_for()
    assert not [url for url in asked if "review" in url]
    device.touch(link)
    return device.page.get_by_role("slider", name="Chance of winning")


def refuse_reviews(device):
    busy = {"code": "busy", "detail": "all workers are busy"}
    device.page.route("**/review", lambda route: route.fulfill(status=503, json=busy))


def named(device, pattern):
    return device.page.get_by_role("button", name=re.compile(pattern))


def test_face_down_tiles_can_be_read_and_a_mark_jumps_to_a_lapse(device):
    moves = ["peek a1", "peek a3", "peek b1", "push row 3 left", "declare row 1 same-number"]
    slider = ask_for_review(device, push.record(*moves))
    expect(device.button("B2: star 2 (face down)")).to_be_visible()

    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("Move 5 of 5: .* 0%, .* 100%"))
    slider.press("ArrowLeft")
    expect(slider).to_be_focused()
    expect(device.button("A3: bat 2 (face down)")).to_be_visible()
    expect(device.button("C3: bat 1")).to_be_visible()

    device.touch(slider)
    expect(slider).not_to_have_value("4")
    device.touch(named(device, "^One to remember"))
    device.says("had seen a clue that this line won’t fit")
    expect(slider).to_have_value("5")


def test_everyone_under_a_sheet_is_shown_wherever_they_go(device):
    slider = ask_for_review(device, boo.record(*boo.EXPERTS, players=4))
    expect(named(device, "^Space 13: the real ghost.*yellow candle")).to_be_visible()
    expect(named(device, r"^Space 2: .*moon.*\(face down\)")).to_be_visible()
    expect(named(device, "^Space 1: a child.*red candle")).to_be_visible()
    assert_accessible(device)
    assert_fits_every_screen(device)

    slider.fill("1")
    device.touch(device.button("Next"))
    expect(named(device, "^Space 2: a child.*red candle")).to_be_visible()
    slider.fill(str(int(slider.get_attribute("max")) - 2))
    device.touch(device.button("Next"))
    device.control("go-on").wait_for()
    expect(device.page.locator("[name=disc]")).to_have_accessible_name(re.compile("yellow candle"))
    device.tap("go-on")
    device.touch(named(device, "brave guess, and it was right"))
    device.says("brave guess")


def test_the_gear_that_mended_the_machine_is_praised(device):
    ask_for_review(device, rallye.record(*rallye.REPAIRED, "crank", track=4))
    expect(named(device, "^D3.*free")).to_be_visible()
    mark = named(device, "^A good move: Just the right post")
    device.touch(mark)
    device.says("mended the machine")
    expect(mark).to_have_attribute("aria-current", "true")
    expect(named(device, "^D3.*a gear")).to_be_visible()
    assert_accessible(device)
    assert_fits_every_screen(device)
    assert_nothing_is_cut_off(device)


@pytest.mark.parametrize("reviewed", [True, False], ids=["reviewed", "the review fails"])
def test_a_finished_game_can_be_stepped_through_and_downloaded(device, reviewed):
    if not reviewed:
        refuse_reviews(device)
    game = push.record("push row 3 left", "peek a1", "declare row 1 same-symbol")
    device.sit(game)
    device.touch(device.page.get_by_role("link", name="Watch it again"))
    device.touch(device.button("Next"))
    expect(device.button("C3: bat 1")).to_be_visible()
    device.touch(device.button("Next"))
    expect(device.button("A1: moon 1")).to_be_visible()
    device.tap("go-on")
    device.touch(device.button("One move back"))
    expect(device.page.get_by_role("slider")).to_have_value("1")
    expect(device.page.get_by_text("Chance of winning")).to_have_count(int(reviewed))
    expect(device.page.get_by_text("No chances to show")).to_have_count(int(not reviewed))
    assert_accessible(device)
    assert_fits_every_screen(device)

    with device.page.expect_download() as download:
        device.touch(device.page.get_by_role("link", name="Download this game"))
    saved = json.loads(download.value.path().read_text("utf-8"))
    assert saved == spookbox.replay(game).record()


def test_a_voided_key_does_not_keep_the_review_shut(device):
    table = device.sit(push.record("declare row 1 same-symbol"))
    device.keep({"tables": [{"id": table.id, "keys": ["voided", table.keys[0]]}]})
    device.open(f"t/{table.id}?replay")
    expect(device.page.get_by_role("slider", name="Chance of winning")).to_be_visible()


def test_a_running_game_cannot_be_stepped_through(device):
    refuse_reviews(device)
    table = device.sit(push.record("peek a1"))
    device.open(f"t/{table.id}?replay")
    expect(device.page.get_by_role("alert")).to_have_text("The game is not over yet.")
