"""On a shared screen, nothing of the result shows until everyone looks."""

import pytest

from tests.browser.games import peek_a_boo as boo
from tests.browser.games import peek_and_push as push

# The signs of an ending: on the board, at the seats, beside them, and for a screen reader.
WATCH = """
    window.signs = new Set();
    new MutationObserver(() => {
        const shown = ".boo-scores, .seat-crown, [data-result], [aria-label*='bat 3']";
        for (const sign of document.querySelectorAll(shown)) signs.add(sign.cloneNode().outerHTML);
        const told = document.querySelector("[role=log]")?.textContent;
        if (/row 1|moon 3/i.test(told)) signs.add(told);
    }).observe(document, {subtree: true, childList: true, attributes: true});
"""


def last_guess(device):
    device.sit(boo.record(*boo.UNMASKED, "name yellow", "guess blue red black", expert=True))
    device.tap("ready", "blue", "red", "black")


def declaration(device):
    seats = [{"kind": "here", "helpers": ["notebook"]}, "here"]
    device.sit(push.record("peek b1", "peek a2"), seats)
    device.touch(device.button("Notebook"))
    device.tap("ready")
    device.touch(device.button("Close"))
    device.tap("declare", "row 1", "same-symbol", "yes")


def peek_at_the_move_limit(device):
    device.sit(push.record(move_limit=1))
    device.tap("a1", "ready", "go-on")


@pytest.mark.parametrize("end", [last_guess, declaration, peek_at_the_move_limit])
def test_the_ending_waits_until_everyone_looks(device, end):
    device.context.add_init_script(WATCH)
    end(device)
    for _ in ("at once", "after a reload"):
        device.says("Everyone can look again!")
        assert device.page.evaluate("[...signs]") == []
        device.page.reload()
    device.tap("go-on")
    assert not device.settle()
    assert len(device.page.evaluate("[...signs]")) > 1
