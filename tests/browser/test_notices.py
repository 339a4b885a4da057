"""A message is shown while its cause holds, with a picture, and is in nobody's way."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.games.peek_and_push import record
from tests.support.players import WIN, Table

NO_ANSWER, OFFLINE, NO_SEAT = "does not answer", "The connection is gone", "no longer has that seat"

CONTROLS = """() => [...document.querySelectorAll("a, button")].map(control => {
    const {x, y, width, height} = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2].map(Math.round);
    return [...middle, control.contains(document.elementFromPoint(...middle))];
})"""


def alert(device):
    return device.page.get_by_role("alert")


def is_silent_on(device, words):
    expect(device.page.locator("body")).not_to_contain_text(words)


@pytest.fixture
def device(new_device):
    return new_device(on_a_cable=True)


@pytest.fixture
def waiting(server):
    return Table.new(server, "peek-and-push", ["here", "open"], size=3)


def test_play_without_a_server_says_so_in_nobodys_way_until_the_server_is_back(device):
    device.open("?game=peek-and-push").control("play").wait_for()
    device.page.evaluate("document.fonts.ready")
    before = device.page.evaluate(CONTROLS)
    device.cable.cut()
    device.tap("play")
    expect(alert(device)).to_contain_text(NO_ANSWER)
    expect(alert(device).locator("svg")).to_be_visible()
    assert device.page.evaluate(CONTROLS) == before
    assert_accessible(device)

    device.cable.mend()
    is_silent_on(device, NO_ANSWER)
    device.tap("play")
    assert device.settle()


def test_a_lost_seat_is_told_of_until_it_is_taken_again(device):
    table = device.sit(record(), only=[1])
    device.cable.cut()
    with table.watch() as screen:
        screen.until(lambda shown: not shown["seats"][1]["connected"])
    table.hand_over(1, "open").raise_for_status()
    device.cable.mend()
    expect(alert(device)).to_contain_text(NO_SEAT)
    device.tap("join")
    expect(device.page.get_by_text("Cat is playing")).to_be_visible()
    assert NO_SEAT not in device.text()


def test_the_lobby_and_its_sheets_say_that_the_server_is_away(device, waiting):
    device.sit_at(waiting, as_maker=True)
    device.page.wait_for_selector(".qr-code path[d]")
    device.cable.cut()
    expect(alert(device)).to_contain_text(OFFLINE)
    device.touch(device.button("Close"))
    device.says(OFFLINE)
    device.touch(device.button("Players"))
    expect(alert(device)).to_contain_text(OFFLINE)
    device.cable.mend()
    is_silent_on(device, OFFLINE)


def test_a_page_that_waits_for_the_server_says_so_and_comes_by_itself(device):
    device.page.route("**/api/**", lambda route: route.abort())
    device.open("?lesson=peek-and-push")
    expect(alert(device)).to_contain_text(NO_ANSWER)
    device.page.unroute("**/api/**")
    assert device.settle()


def test_again_without_a_server_says_so_beside_the_result(device):
    device.sit(record(WIN))
    device.cable.cut()
    device.tap("again")
    expect(device.page.locator("[data-result]")).to_contain_text(NO_ANSWER)
    device.cable.mend()
    is_silent_on(device, NO_ANSWER)


def test_a_refused_move_is_told_of_until_another_is_made(device):
    device.sit(record())
    refusal = {"code": "illegal-move", "detail": "no"}
    device.page.route("**/moves", lambda route: route.fulfill(status=422, json=refusal), times=1)
    device.tap("row 1 left")
    device.says("not allowed")
    device.tap("row 2 left")
    device.says("Peek at a tile")


def test_a_wrong_code_is_told_of_until_it_is_changed(device):
    device.open().touch(device.button("Join with a code"))
    code = device.page.get_by_role("textbox")
    code.fill("BBBBBB")
    code.press("Enter")
    expect(alert(device)).to_contain_text("No game")
    code.press("Backspace")
    expect(alert(device)).to_have_count(0)
