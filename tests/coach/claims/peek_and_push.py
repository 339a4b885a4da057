from copy import copy
from itertools import combinations

from tests.coach.claims import LUCKY_FIND, LUCKY_GUESS, UNLUCKY_GUESS, Claims, marking

CLAIMS = Claims("push")
hint, remark = CLAIMS.hint, CLAIMS.remark


def fits(tiles, pattern=None):
    symbols, numbers = len({tile[:-1] for tile in tiles}), len({tile[-1] for tile in tiles})
    holding = {
        "same-symbol": symbols == 1,
        "same-number": numbers == 1,
        "different-symbols": symbols == len(tiles),
        "different-numbers": numbers == len(tiles),
    }
    return holding[pattern] if pattern else any(holding.values())


class Position:
    def __init__(self, state):
        size = state.game.options["size"]
        rows = [[f"{column}{row + 1}" for column in "abcde"[:size]] for row in range(size)]
        diagonals = [[row[n] for n, row in enumerate(each)] for each in (rows, rows[::-1])]
        self._cells = [cell for row in rows for cell in row]
        self._lines = [*rows, *zip(*rows, strict=True), *diagonals]
        self.state, self.tiles, self._seen = state, {}, [set(), set()]

    def then(self, move, state):
        after, event = copy(self), state.event(None)
        after.state, after.tiles = state, dict(self.tiles)
        after._seen = [set(seen) for seen in self._seen]
        if event["kind"] == "deal":
            after.tiles[self._cells[len(self.tiles)]] = move.split()[1]
        elif event["kind"] == "peek":
            after._seen[event["actor"]].add(self.tiles[event["cell"]])
        elif event["kind"] == "push":
            cells = event["cells"]
            after.tiles |= {cell: self.tiles[cells[n - 1]] for n, cell in enumerate(cells)}
            after._seen = [seen | {event["tile"]} for seen in self._seen]
        return after

    def unknown(self, seat):
        """Who has seen all tiles but one knows that one too."""
        unseen = set(self.tiles.values()) - self._seen[seat]
        return unseen if len(unseen) > 1 else set()

    def lines(self):
        """The tiles of each line, and the cells that they lie on."""
        return {frozenset(map(self.tiles.get, cells)): set(cells) for cells in self._lines}

    def winning(self, seat):
        """The lines that fit, and of which the seat knows every tile."""
        unknown, lines = self.unknown(seat), self.lines()
        return {line: lines[line] for line in lines if not line & unknown and fits(line)}

    def outcomes(self, seat, line, pattern=None):
        """Whether the line may fit, may not, or either, for all that the seat knows."""
        unknown, found = self.unknown(seat), set()
        for others in combinations(sorted(unknown), len(line & unknown)):
            found.add(fits([*(line - unknown), *others], pattern))
            if len(found) == 2:
                break
        return found


def declaration(scene, *, right, could_be):
    event = scene.event
    if event["kind"] != "declare" or right not in (None, event["right"]):
        return []
    outcomes = scene.before.outcomes(scene.seat, set(event["tiles"]), event["pattern"])
    return marking(event["cells"], when=outcomes == could_be)


def peeked(scene):
    return scene.before.tiles[scene.event["cell"]] if scene.event["kind"] == "peek" else None


def only_in(position, other):
    return position.lines().keys() - other.lines().keys()


@hint("look", "You do not know this tile yet. Peek!")
def look(scene):
    return peeked(scene) in scene.before.unknown(scene.seat)


@hint("wait", "Peek again. That gives nothing away.")
def wait(scene):
    return peeked(scene) and not look(scene)


@hint("build", "This push could give you a line.")
def build(scene):
    before, after, seat, *_ = scene
    known = {line for line in before.lines() if not line & before.unknown(seat)}
    gained = [line for line in after.lines().keys() - known if not line & after.unknown(seat)]
    return stir(scene) and any(True in before.outcomes(seat, line) for line in gained)


@hint("break", "Careful! Spoil a line before it is found.")
def spoil(scene):
    before, after, seat, *_ = scene
    return any(
        len(line & before.unknown(1 - seat)) <= 1 and True in before.outcomes(seat, line)
        for line in only_in(before, after)
    )


@hint("stir", "Mix the tiles up. New lines may come!")
def stir(scene):
    return only_in(scene.after, scene.before)


@hint("sure", "You have seen enough. This line wins!")
@remark(
    "sure-line",
    "Well spotted! {name} knew that this line fits.",
    "Well spotted: {seat} knew that this line fits.",
)
def sure(scene):
    return declaration(scene, right=True, could_be={True})


@hint("dare", "This line is a gamble, but so is waiting.")
def dare(scene):
    return declaration(scene, right=None, could_be={True, False})


@remark(*LUCKY_GUESS)
def lucky_guess(scene):
    return declaration(scene, right=True, could_be={True, False})


@remark(*UNLUCKY_GUESS)
def unlucky_guess(scene):
    return declaration(scene, right=False, could_be={True, False})


@remark(
    "forgot-tile",
    "Tricky! {name} had seen a clue that this line won’t fit.",
    "Tricky to remember: {seat} had seen that this line cannot fit.",
)
def forgot_tile(scene):
    return declaration(scene, right=False, could_be={False})


@remark(*LUCKY_FIND)
def lucky_find(scene):
    before, after, seat, *_ = scene
    return [
        cells
        for line, cells in after.winning(seat).items()
        if peeked(scene) in line and before.outcomes(seat, line) == {True, False}
    ]


@remark(
    "unlucky-push",
    "This push gave away a line, but {name} could not know.",
    "This push helped the other side, which {seat} could not know.",
)
def unlucky_push(scene):
    before, after, seat, *_ = scene
    gifts = after.winning(1 - seat)
    if before.winning(1 - seat) or any(before.outcomes(seat, line) == {True} for line in gifts):
        return []
    return [*gifts.values()] if stir(scene) else []


@remark(
    "built-line",
    "Clever! {name} pushed a line together.",
    "Clever: {seat} pushed a line together.",
)
def built_line(scene):
    before, after, seat, *_ = scene
    new = only_in(after, before)
    return [after.lines()[line] for line in new if before.outcomes(seat, line) == {True}]


@remark(
    "broke-line",
    "Just in time! Next, {name} breaks up this line.",
    "Just in time, {seat} broke up a line that both knew.",
    marks_before=True,
)
def broke_line(scene):
    before, after, seat, *_ = scene
    both_knew = before.winning(0).keys() & before.winning(1).keys()
    broken = both_knew & only_in(before, after)
    return [] if after.winning(1 - seat) else [before.lines()[line] for line in broken]


@remark(
    "missed-line",
    "Tricky! {name} had already seen a line that fits.",
    "Tricky to remember: {seat} had seen a line that fits.",
    marks_before=True,
)
def missed_line(scene):
    could_declare = any(move.startswith("declare") for move in scene.before.state.legal_moves())
    missed = could_declare and not scene.event.get("right")
    return [*scene.before.winning(scene.seat).values()] if missed else []
