import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    assert_accessible,
    assert_fits_every_screen,
    assert_nothing_is_cut_off,
)
from tests.browser.games import guide
from tests.browser.games import peek_a_boo as boo
from tests.browser.games import peek_and_push as push
from tests.browser.games import phantom_rallye as rallye
from tests.browser.voices import lend_voices

HAND = "[data-play]:has(.pointing-hand)"
A_ROW_OF_MOONS = [f"peek {cell}" for cell in ("a1", "a3", "b1", "a3", "c1", "a3")]


def helped(*others):
    return {"kind": "here", "helpers": ["hint", *others]}


def follow_the_hand(device, table):
    """Tap where the hand points until the hinted move is made, and return the hint."""
    key, version = table.keys[0], table.show()["version"]
    hint = table.ui("GET", "helpers/hint", key).json()
    for name in guide(table.show()["game"]).taps(hint["move"], table.show()["view"]):
        expect(device.page.locator(HAND)).to_have_attribute("name", name)
        device.tap(name)
    device.page.wait_for_selector("[name=hint][aria-pressed=true]", state="detached")
    device.settle()
    assert table.show(key, since=version)["events"][0]["move"] == hint["move"]
    return hint


@pytest.mark.parametrize(
    ("record", "other_helper", "reason"),
    [
        (boo.record(*boo.EXPERTS[:-1], players=4), "notebook", "It could be this candle."),
        (push.record(*A_ROW_OF_MOONS), "notebook", "This line wins!"),
        (rallye.record(*rallye.NO_RED_LEFT, *rallye.rolled("red"), players=4), "preview", "gear"),
    ],
    ids=["peek-a-boo", "peek-and-push", "phantom-rallye"],
)
def test_the_hand_leads_through_the_hinted_move_on_a_crowded_screen(
    device, record, other_helper, reason
):
    bots = ["easy"] * (record.get("players", 2) - 1)
    table = device.sit(record, [helped(other_helper), *bots])
    device.tap("hint")
    expect(device.page.get_by_role("status").first).to_contain_text(reason)
    expect(device.page.get_by_role("status").first).to_contain_text("Next: ")
    assert_accessible(device)
    assert_fits_every_screen(device, rallye.POST if other_helper == "preview" else 48)
    assert_nothing_is_cut_off(device)
    follow_the_hand(device, table)


def test_a_hint_replaces_a_half_made_move_and_gives_way_to_any_other(device):
    table = device.sit(push.record(), [helped(), "here"])
    hand = device.page.locator(HAND)
    device.tap("declare")
    device.control("hint").press("Enter")
    expect(hand).to_have_count(1)
    expect(device.control("declare")).to_be_visible()
    device.page.keyboard.press("Enter")
    expect(hand).to_have_count(0)

    device.tap("hint")
    arrow = next(a for a in ("row 1 left", "row 2 left") if a != hand.get_attribute("name"))
    device.tap(arrow)
    device.shows(11)
    assert table.show(since=10)["events"][0]["move"] == f"push {arrow}"
    assert device.settle()
    expect(hand).to_have_count(0)
    expect(device.control("hint")).to_have_count(0)


def test_secret_hints_share_one_curtain_a_turn_and_are_not_read_aloud(device):
    lend_voices(device)
    device.keep({"settings": {"pace": 0, "sound": False, "voice": True}})
    # Seat 0 has named a wrong candle, and so is alone in knowing the right one.
    lays = [f"lay {space}" for space in (2, 6, 10, 14)]
    failed = [*boo.UNMASKED, "name red", "place 13", *lays, *boo.GHOST, "joker 13 to 13"]
    device.sit(boo.record(*failed, *boo.GHOST), [helped(), "here"])
    hand, prompt = device.page.locator(HAND), device.page.locator(".prompt")
    device.tap("hint")
    device.control("ready").wait_for()
    assert hand.count() == 0
    device.tap("ready")
    expect(hand).to_have_count(1)
    device.page.wait_for_function("() => said.at(-1)[1] === 'Psst! Follow the hand.'")

    device.tap(
        "hint", "9", "land-on", "14", "hint"
    )  # A landing on another figure, so the turn goes on.
    expect(hand).to_have_count(1)
    expect(device.control("ready")).to_have_count(0)
    shown = prompt.inner_text()
    device.touch(hand)
    expect(device.control("go-on")).to_be_visible()
    assert not any(text in shown for _, text in device.page.evaluate("said"))


def test_the_hint_and_every_level_can_be_chosen_in_the_set_up_and_each_bot_answers(device):
    levels = device.server.http.get("/api/games").json()["levels"]
    for number, level in enumerate(levels):
        device.open("?game=peek-and-push").touch(device.button("Players"))
        if number == 0:
            device.touch(device.page.get_by_label("A light bulb that gives hints"))
        choice = device.page.get_by_role("group", name="How clever?").get_by_role("radio")
        device.touch(choice.nth(number))
        device.page.keyboard.press("Escape")
        device.tap("play")
        assert device.settle()
        table = device.table()
        before = table.show()
        assert [(s["level"], s["helpers"]) for s in before["seats"]] == [
            (None, ["hint"]),
            (level, []),
        ]
        device.tap("row 1 left")
        device.shows(before["version"] + 2)
        assert [e["actor"] for e in table.show(since=before["version"])["events"]] == [0, 1]
