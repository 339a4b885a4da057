"""The strongest bot of Phantom Rallye: it looks at what each gear leaves to the next roll."""

from collections.abc import Mapping, Sequence
from random import Random

from spookbox.bots.expert import Judge, Prospect
from spookbox.bots.thinker import best
from spookbox.core.moves import Move
from spookbox.core.state import View
from spookbox.games.phantom_rallye import race
from spookbox.games.phantom_rallye.board import Board
from spookbox.games.phantom_rallye.bot import Hard
from spookbox.games.phantom_rallye.gaps import Round, gaps
from spookbox.games.phantom_rallye.posts import Posts, each
from spookbox.games.phantom_rallye.race import Chances, ToGo

_SHORTLIST = 3
"""How many builds get a closer look."""


class Expert(Hard, Judge):
    def decide(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if self._restless:
            return super().decide(view, moves, rng)
        if view["phase"] == "build":
            search = self._search(view)
            by_glance = sorted(moves, key=lambda build: -search.glance(self._after(build))[0])
            moves = by_glance[:_SHORTLIST]
        prospects = self.weigh(view, moves)
        return best(moves, lambda move: (prospects[move].chance, move != "crank"), rng)

    def weigh(self, view: View, moves: Sequence[Move]) -> Mapping[Move, Prospect]:
        search, gears = self._search(view), self.knowledge.gears
        before = gaps(self._round, gears)

        def prospect(move: Move) -> Prospect:
            if move.args:
                after = self._after(move)
                narrower = gaps(self._round, after)
                chance = race.after_building(narrower, search.before_the_roll(after))[0]
                return Prospect(chance, _purpose(before, narrower))
            mine, theirs = search.before_the_roll(gears)
            if move == "crank" and not any(before):
                return Prospect(mine, "repair")
            if move != "roll":
                return Prospect(1 - theirs, "stop")
            # Rolling on with a machine that works risks a bat, which hands it to the next player.
            return Prospect(mine if any(before) else (5 * mine + 1 - theirs) / 6, "roll-on")

        return {move: prospect(move) for move in moves}

    def _search(self, view: View) -> "_Search":
        """With more than two players, the race is against whichever of the others is ahead."""
        to_go = [self.game.track - space for space in view["scores"]]
        return _Search(self.game.board, self._round, ToGo.nearly(to_go.pop(self.seat), min(to_go)))


def _purpose(before: race.Gaps, after: race.Gaps) -> str:
    if not any(after):
        return "repair"
    if after.count(0) > before.count(0):
        return "join"
    return "closer" if sum(after) < sum(before) else "spare"


class _Search:
    """Expectimax over the next roll and the best gear for it, whichever player gets that roll."""

    def __init__(self, board: Board, round_: Round, to_go: ToGo) -> None:
        self._board = board
        self._round = round_
        self._to_go = to_go

    def glance(self, gears: Posts) -> Chances:
        """Each player's chance if it has just built `gears`, going by their gaps alone."""
        missing = gaps(self._round, gears)
        return race.after_building(missing, race.chances(missing, self._to_go))

    def before_the_roll(self, gears: Posts) -> Chances:
        missing = gaps(self._round, gears)
        standing = self.glance(gears)
        outcomes = []
        for posts in self._board.posts.values() if any(missing) else ():
            mine, theirs = zip(*map(self.glance, self._builds(gears, posts)), strict=True)
            if (outcome := (max(mine), max(theirs))) != standing:
                outcomes.append(outcome)
        if not outcomes:
            return race.chances(missing, self._to_go)
        mine, theirs = zip(*outcomes, strict=True)
        return race.before_the_roll(missing, self._to_go, (sum(mine), sum(theirs)), len(outcomes))

    def _builds(self, gears: Posts, posts: Posts) -> list[Posts]:
        """What a roll of the colour of `posts` can make of the gears."""
        free = each(posts & ~(gears | self._round.card.purple_wheels))
        if (gears & posts).bit_count() < self._board.gears_per_colour:
            return [gears | 1 << post for post in free]
        return [gears ^ 1 << origin | 1 << post for origin in each(gears & posts) for post in free]
