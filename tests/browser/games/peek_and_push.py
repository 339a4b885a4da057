import re

from tests.browser.games import Moment

TITLE = "Peek & Push"
SYMBOLS = ["moon", "star", "bat", "key", "web"]


def record(*moves, size=3, **options):
    """Each row is one symbol and each column one number, and seat 0 starts."""
    deal = [f"deal {symbol}{number + 1}" for symbol in SYMBOLS[:size] for number in range(size)]
    return {
        "format": 1,
        "game": "peek-and-push",
        "options": {"size": size, **options},
        "moves": [*deal, "first 0", *moves],
    }


def taps(move, view=None):
    kind, *words = move.split()
    if kind == "declare":
        return ["declare", " ".join(words[:2]), *words[2:], "yes"]
    return [" ".join(words)]


def spoken(move, view=None):
    kind, *words = move.split()
    if kind == "peek":
        return [f"{words[0]}: face down"]
    if kind == "push":
        return [move]
    line = {"down": ".* from top left", "up": ".* from bottom left"}.get(words[1])
    pattern = re.sub("symbol", "picture", words[2]).replace("-", " ")
    return ["I have a line!", line or " ".join(words[:2]), f"all (the )?{pattern}", "Yes"]


PUSHES = ["push row 1 left", "push column b down", "push row 3 right", "push column a up"]
WITH_NOTEBOOK = [{"kind": "here", "helpers": ["notebook"]}, "easy"]

MOMENTS = {
    "turn": Moment(record(*PUSHES)),
    "second-action": Moment(record(*PUSHES, PUSHES[1], size=4)),
    "largest-grid": Moment(record(*PUSHES, *PUSHES[:2], size=5), seats=WITH_NOTEBOOK),
    "curtain": Moment(record(), ("b2",)),
    "peek": Moment(record(), ("b2", "ready")),
    "look-back": Moment(record(), ("b2", "ready", "go-on")),
    "which-line": Moment(record(*PUSHES, size=4), ("declare",)),
    "which-pattern": Moment(record(*PUSHES), ("declare", "diagonal up")),
    "sure": Moment(record(), ("declare", "row 1", "same-symbol")),
    "draw-is-near": Moment(record(*PUSHES, move_limit=9)),
    "won": Moment(record("declare row 1 same-symbol")),
    "lost": Moment(record("declare row 1 same-number"), seats=["here", "easy"]),
    "drawn": Moment(record(*PUSHES, move_limit=4)),
}

MOVES = [
    (record(), "peek c2"),
    *((record(size=5), push) for push in PUSHES),
    (record(), "declare row 2 same-symbol"),
    (record(size=4), "declare column d same-number"),
    (record(size=5), "declare diagonal up different-symbols"),
    (record(), "declare diagonal down different-numbers"),
    (record(declare="line"), "declare column a"),
]

SHOWPIECE = record(*PUSHES, size=4), "push row 2 right"

TODDLER_STARTS = [record(), record(size=4)]
SECRET = ".cell.peek, .push-notebook .noted"
