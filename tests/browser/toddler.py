"""Somebody of three at a table, and what must hold whatever they do."""

from random import Random

from tests.browser.games import guide
from tests.browser.gestures import GUARD_MS

SCREENS = [(320, 480), (320, 568), (360, 640), (375, 553), (690, 1024)]
GAPS_MS = [150, 300, 420, 480]

TWO_MOVES = "one gesture made two moves"
TWO_ACTS = "one gesture acted twice"
LOST = "a gesture on a control with data-play did nothing"
SECRET_SHOWN = "a secret showed outside its curtain"
OUT_OF_SIGHT = "what is to be tapped is not wholly in sight"

_AT_REST = "[data-play], [data-result], .dialog[open]"


class Toddler:
    """A gesture is a generator that yields after each of its parts. Only one of them may act."""

    def __init__(self, child, game, seed):
        self.child, self.page = child, child.page
        self.secret = guide(game).SECRET
        self.random = Random(seed)
        self.faults = []
        self.secrets_seen = self.moves_made = 0
        self._gestures = self._shuffled_again_and_again()

    def play(self, record, seats, gestures):
        """Make so many gestures at a table that goes on from `record`, or play it to its end."""
        self.table = self.child.device.sit(record, seats)
        self.shared = all(self.table.keys)
        self.looking_alone = self._answered = None
        self.doing = "sitting down"
        for _ in range(gestures):
            self._let_pass(GUARD_MS)
            if self.random.random() < 0.85:  # Otherwise it does not wait for its turn.
                self._wait_for_something_to_tap()
            if self.random.random() < 0.3:
                self.random.choice([self._turn_the_device, self._reload])()
                self._wait_for_something_to_tap()
            if self._look()["over"]:
                return
            self._make(next(self._gestures))

    def _shuffled_again_and_again(self):
        kinds = [self._double_tap] * 3 + [self._hold_enter, self._press_twice]
        kinds += [self._two_fingers, self._slide_and_rest]
        while True:
            yield from self.random.sample(kinds, len(kinds))

    def _make(self, gesture):
        self.child.device.finish_animations()
        targets = self.page.evaluate(_TARGETS)
        playable = [target for target in targets if target["play"]]
        aimed = playable if playable and self.random.random() < 0.85 else targets
        if not aimed:
            return
        target, other = self.random.choice(aimed), self.random.choice(targets)
        self.doing = f"{gesture.__name__[1:]} on {target['name']}"
        before = self._look()
        parts = gesture(target, other)

        next(parts)
        if target["name"] == "ready":
            self.looking_alone = before["seat"]
        acts = int(self._look()["state"] != before["state"])
        for gap in parts:
            self._let_pass(gap)
            earlier = self._look()["state"]
            next(parts)
            acts += self._look()["state"] != earlier
        if acts > 1:
            self._fault(TWO_ACTS)
        elif acts == 0 and target["play"]:
            self._fault(LOST)

        moves = self.child.moves()[before["moves"] :]
        self.moves_made += len(moves)
        if len(moves) > 1 and target["name"] != "lay-all":
            self._fault(TWO_MOVES, moves)

    # Before each part but the first, a gesture yields how long it pauses.

    def _double_tap(self, target, _):
        x, y = target["middle"]
        tap = self.random.choice([self.page.touchscreen.tap] * 3 + [self.page.mouse.click])
        yield tap(x, y)
        yield self.random.choice(GAPS_MS)
        self.child.device.finish_animations()
        yield tap(x + self.random.randint(-10, 10), y + self.random.randint(-10, 10))

    def _hold_enter(self, target, _):
        self._focus(target)
        yield self.page.keyboard.down("Enter")
        for _ in range(2):
            yield 900
            yield self.page.keyboard.down("Enter")
        self.page.keyboard.up("Enter")

    def _press_twice(self, target, _):
        key = self.random.choice(["Enter", "Space"])
        self._focus(target)
        yield self.page.keyboard.press(key)
        yield self.random.choice(GAPS_MS)
        yield self.page.keyboard.press(key)

    def _two_fingers(self, target, other):
        x, y = target["middle"]
        self.child.put_down({0: (x, y), 1: (x, y - 20) if other is target else other["middle"]})
        yield self.child.lift({0: (x, y)})
        yield 60
        yield self.child.lift()

    def _slide_and_rest(self, target, _):
        x, y = target["middle"]
        self.child.put_down({0: (x, y)})
        self.child.slide({0: (x + self.random.choice([-20, 0, 20]), y)})
        self._let_pass(self.random.choice([100, 1200]))
        yield self.child.lift()

    def _focus(self, target):
        self.page.evaluate("index => targets[index].focus()", target["index"])

    def _turn_the_device(self):
        size = self.random.choice(SCREENS)
        self.child.device.resize(self.random.choice([size, size[::-1]]))

    def _reload(self):
        self.page.reload()
        self.page.wait_for_selector(".table")
        self.looking_alone = self._answered = None

    def _let_pass(self, ms):
        """Bots and sockets take no time on the page's clock, so each run goes the same way."""
        sent = len(self.child.moves())
        if sent != self._answered:
            self.child.wait(0)
            self.child.hear_of(self.table.settle()["version"])
            self._answered = sent
        self.child.wait(ms)

    def _wait_for_something_to_tap(self):
        self._let_pass(0)
        self.child.until(_AT_REST)
        self.child.device.finish_animations()
        if hidden := self.page.evaluate(_OUT_OF_SIGHT):
            self._fault(OUT_OF_SIGHT, hidden, self.page.viewport_size)

    def _look(self):
        self.child.wait(0)
        seen = self.page.evaluate(_LOOK, self.secret)
        if seen["everyone_looks"]:
            self.looking_alone = None
        if seen["secret"]:
            self.secrets_seen += 1
            if seen["seat"] != (self.looking_alone if self.shared else 0):
                self._fault(SECRET_SHOWN)
        return seen

    def _fault(self, kind, *details):
        self.faults.append((kind, self.doing, *details))


_IN_SIGHT = """control => {
    const {left, top, right, bottom} = control.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5
        && control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
}"""

# In a sheet it only finds the way out, so that it stays at its table and keeps its pace.
_TARGETS = f"""() => {{
    const buttons = document.querySelectorAll(".dialog header button, button:not(.dialog *)");
    window.targets = [...buttons].filter({_IN_SIGHT});
    return targets.map((button, index) => {{
        const {{x, y, width, height}} = button.getBoundingClientRect();
        const name = button.name || button.title, play = "play" in button.dataset;
        return {{index, name, play, middle: [x + width / 2, y + height / 2]}};
    }});
}}"""

_OUT_OF_SIGHT = f"""() => {{
    const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const next = [...layer.querySelectorAll("[data-play], [name=again], .dialog header button")];
    if (next.length === 0) return ["anything"];
    return next.filter(control => !({_IN_SIGHT})(control)).map(({{name, title}}) => name || title);
}}"""

_LOOK = """secret => {
    const all = selector => [...document.querySelectorAll(selector)];
    const prompt = document.querySelector(".prompt").textContent;
    const moves = network.moves.length;
    return {
        moves,
        over: all("[data-result]").length > 0,
        seat: all(".seat").findIndex(seat => seat.ariaCurrent === "true"),
        secret: Boolean(secret) && all(secret).length > 0,
        everyone_looks: prompt.includes("Everyone can look"),
        state: [
            moves,
            prompt,
            all("dialog[open]").length,
            all(".spot, .control").map(({name, className, ariaDisabled}) =>
                [name, className, ariaDisabled]),
        ],
    };
}"""
