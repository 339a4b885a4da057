"""Playing a game through the page: a head that chooses the moves, and hands that make them."""

import re
from collections.abc import Callable
from typing import NamedTuple

import spookbox
from tests.browser.games import guide


class Brain:
    """Chooses for the people at a table as a good player would, from what each has witnessed."""

    def __init__(self, table):
        self.table = table
        shown = table.show()
        game = spookbox.load(shown["game"], len(shown["seats"]), **shown["options"])
        self.game = game.name
        self.bots = [spookbox.make_bot("hard", game, seat, 1) for seat in range(game.players)]
        self.heard = [0] * game.players
        self.view = shown["view"]

    def choose(self):
        """A move for whoever is to act, among those that have a control."""
        seat = self.table.show()["actor"]
        shown = self.table.show(self.table.keys[seat], since=self.heard[seat])
        self.heard[seat], self.view = shown["version"], shown["view"]
        for event in shown["events"]:
            self.bots[seat].observe(event)
        move = self.bots[seat].choose(shown["view"], shown["legal"])
        # Phantom Rallye's `stop` has no control, because a failed crank costs no more.
        return move if guide(self.game).taps(move) else "crank"


class Hands(NamedTuple):
    use: Callable
    controls_for: Callable


def by_tapping(device, name):
    return Hands(device.touch, lambda *move: map(device.control, guide(name).taps(*move)))


def by_keyboard(device, name):
    def tab_to_and_press(control):
        target = control.element_handle()
        for _ in range(100):
            if target.evaluate("element => element === document.activeElement"):
                assert target.evaluate("element => element.matches(':focus-visible')")
                device.page.keyboard.press("Enter")
                return
            behind = target.evaluate("e => e.compareDocumentPosition(document.activeElement) == 4")
            device.page.keyboard.press("Shift+Tab" if behind else "Tab")
        raise AssertionError(f"the Tab key never reaches {control}")

    return Hands(tab_to_and_press, by_tapping(device, name).controls_for)


def by_screen_reader(device, name):
    """Finds controls by their role and name in the accessibility tree, and activates them."""

    def named(pattern):
        whole = re.compile(f"^{pattern}$", re.IGNORECASE)
        return device.page.get_by_role("button", name=whole, disabled=False)

    return Hands(
        lambda control: control.evaluate("element => element.click()"),
        lambda *move: map(named, guide(name).spoken(*move)),
    )


def make_move(hands, move, view=None):
    for control in hands.controls_for(move, view):
        hands.use(control)


def play_out(device, brain, hands):
    while device.settle(hands.use):
        make_move(hands, brain.choose(), brain.view)
