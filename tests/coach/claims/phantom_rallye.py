from functools import cache, cached_property
from heapq import heapify, heappop, heappush
from itertools import combinations
from math import dist, inf, sqrt

from tests.coach.claims import LUCKY_ROLL, UNLUCKY_ROLL, Claims, marking

CLAIMS = Claims("rallye")
hint, remark = CLAIMS.hint, CLAIMS.remark


@cache
def neighbours(game):
    """Wheels touch where their posts stand one step apart."""
    board = game.options["board"]
    indent, height = (0.5, sqrt(0.75)) if board["lattice"] == "triangle" else (0, 1)
    rows = [row for line in board["posts"].splitlines() if (row := "".join(line.split()))]
    at = {
        f"{'abcdefghij'[x]}{y + 1}": (x + y % 2 * indent, y * height)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != "."
    }
    return {post: {other for other in at if 0 < dist(at[post], at[other]) < 1.1} for post in at}


class Position:
    def __init__(self, state):
        self.state, self.view = state, state.view(None)
        self.around = neighbours(state.game)
        self._trees = cache(self._grow_trees)
        if card := self.view["card"]:
            self.crank, self.ghosts = card["crank"], set(card["ghosts"])
            self.wheels = {self.crank, *self.ghosts, *self.view["gears"]}

    def then(self, move, state):
        return Position(state)

    def builds(self):
        for move in self.state.legal_moves() if self.view["phase"] == "build" else ():
            state = self.state.copy()
            state.apply(move)
            yield Position(state)

    def _drive(self, start):
        """The wheels that a wheel on `start` drives, and those that mesh but go the same way."""
        steps, queue = {start: 0}, [start]
        for wheel in queue:
            for other in self.around[wheel] & self.wheels - steps.keys():
                steps[other] = steps[wheel] + 1
                queue.append(other)
        stuck = {one for one in steps if steps[one] in map(steps.get, self.around[one])}
        return set(steps), stuck

    @cached_property
    def joined(self):
        return self._drive(self.crank)[0] & self.ghosts

    @cached_property
    def stuck(self):
        return self._drive(self.crank)[1]

    @property
    def turning(self):
        return set() if self.stuck else self.joined

    @cached_property
    def _smooth(self):
        """The posts on which a wheel does not jam, or would not."""
        if max(map(len, self.around.values())) <= 4:
            return frozenset(self.around)  # Every ring on a square lattice is even.
        return frozenset(post for post in self.around if not self._drive(post)[1])

    def gears_to(self, ghosts, *, round_jams):
        """The fewest gears more that join these ghosts to the crank."""
        posts = self._smooth if round_jams else frozenset(self.around)
        return self._trees(frozenset(ghosts), posts).get(self.crank, inf)

    def _grow_trees(self, ghosts, posts):
        """For each post, the free posts in the smallest tree that joins it to the ghosts."""
        if len(ghosts) == 1:
            queue = [(0, ghost) for ghost in ghosts if ghost in posts]
        else:
            splits = [
                [self._trees(part, posts) for part in (ghosts & {g}, ghosts - {g})] for g in ghosts
            ]
            queue = [
                (one[post] + rest[post] - (post not in self.wheels), post)
                for one, rest in splits
                for post in one.keys() & rest.keys()
            ]
        heapify(queue)
        sizes = {}
        while queue:
            size, post = heappop(queue)
            if post not in sizes:
                sizes[post] = size
                for other in self.around[post].intersection(posts) - sizes.keys():
                    heappush(queue, (size + (other not in self.wheels), other))
        return sizes


def wakes(before, after):
    return len(after.turning) > len(before.turning)


def loosens(before, after):
    return len(after.stuck) < len(before.stuck)


def nearer(before, afters):
    """Some ghosts are fewer gears away, straight or round the posts that would jam."""
    return any(
        after.gears_to(ghosts, round_jams=way) < before.gears_to(ghosts, round_jams=way)
        for way in (False, True)
        for count in (1, 2, 3)
        for ghosts in combinations(sorted(before.ghosts - before.turning), count)
        for after in afters
    )


def is_build(scene):
    return scene.event["kind"] in ("place", "move")


@hint("roll", "Every turn starts with the die.")
def roll(scene):
    return scene.before.view["phase"] == scene.move == "roll"


@hint("roll-on", "Not all the ghosts turn yet. Roll on!")
def roll_on(scene):
    return scene.move == "roll" and len(scene.before.turning) < 3


@hint("stuck", "A jam! Roll until you can move a stuck gear.")
def stuck(scene):
    return scene.move == "roll" and scene.before.stuck


@hint("crank", "All three ghosts will turn. Crank!")
def crank(scene):
    return scene.move == "crank" and scene.event["cranking"]["repaired"]


@hint("repair", "With this gear, all three ghosts turn!")
def repair(scene):
    return is_build(scene) and len(scene.after.turning) == 3


@hint("join", "With this gear, a ghost wakes up!")
def join(scene):
    return is_build(scene) and wakes(scene.before, scene.after)


@hint("unjam", "Move this gear, and the jam is gone!")
def unjam(scene):
    return scene.event["kind"] == "move" and scene.before.stuck and not scene.after.stuck


@hint("loosen", "Move this gear, and the jam gets smaller.")
def loosen(scene):
    return scene.event["kind"] == "move" and loosens(scene.before, scene.after)


@hint("closer", "This gear brings you nearer to a ghost.")
def closer(scene):
    return is_build(scene) and not scene.after.stuck and nearer(scene.before, [scene.after])


@hint("spare", "This gear wakes no ghost. Park it here.")
def spare(scene):
    return is_build(scene) and not wakes(scene.before, scene.after)


def drove(scene):
    return scene.after.view["scores"][scene.seat] > scene.before.view["scores"][scene.seat]


@remark(*LUCKY_ROLL)
def lucky_roll(scene):
    """The car drove, or a gear on the marked post would get somewhere."""
    now = scene.after
    if drove(scene):
        return [scene.before.turning]
    builds = [built for built in now.builds() if built.wheels - now.wheels == scene.marks]
    at_once = any(wakes(now, built) or loosens(now, built) for built in builds)
    return marking(scene.marks, when=at_once or nearer(now, builds))


@remark(*UNLUCKY_ROLL)
def unlucky_roll(scene):
    """No gear wakes a ghost, clears a jam or shortens the way to the next ghost."""
    now = scene.after
    asleep = now.ghosts - now.turning

    def next_ghost(position):
        return min((position.gears_to({each}, round_jams=True) for each in asleep), default=0)

    def helps(built):
        if now.stuck or built.stuck:
            return not built.stuck
        on_the_way = built.turning == now.turning
        return wakes(now, built) or (on_the_way and next_ghost(built) < next_ghost(now))

    return marking([], when=not drove(scene) and not any(map(helps, now.builds())))


def good_gear(scene, when):
    """The gear and the ghosts that it woke, if another build would have woken fewer."""
    before, after, _, _, event, _ = scene
    chosen = wakes(before, after) and any(wakes(other, after) for other in before.builds())
    return marking({event["target"], *after.turning - before.turning}, when=when and chosen)


@remark(
    "joined-ghost",
    "Good gear! {name} joined a ghost to the crank.",
    "A good gear: {seat} joined a ghost to the crank.",
)
def joined_ghost(scene):
    return good_gear(scene, when=scene.after.joined - scene.before.joined)


@remark(
    "cleared-jam",
    "Well done! {name} cleared the jam.",
    "Well done: {seat} cleared the jam.",
)
def cleared_jam(scene):
    return good_gear(scene, when=unjam(scene))


@remark(
    "repair",
    "Just the right post! {name} mended the machine.",
    "Just the right post: {seat} repaired the machine.",
)
def mended(scene):
    return good_gear(scene, when=repair(scene))
