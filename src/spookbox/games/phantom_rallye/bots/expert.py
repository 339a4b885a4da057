"""The strongest bot of Phantom Rallye: it looks at what each gear leaves to the next roll."""

from collections.abc import Mapping, Sequence
from random import Random

from spookbox.bots.knowledge_bot import Evaluation, best
from spookbox.core.moves import Move
from spookbox.core.state import View

from ..boards.gaps import Round, gaps
from ..rules.board import Board
from ..rules.posts import Posts, each
from . import race
from .heuristic import Hard
from .race import Chances, ToGo

_SHORTLIST = 3
"""How many builds get a closer look."""


class Expert(Hard):
    def decide(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if self._restless:
            return super().decide(view, moves, rng)
        if view["phase"] == "build":
            search = self._search(view)
            by_glance = sorted(moves, key=lambda build: -search.glance(self._after(build))[0])
            moves = by_glance[:_SHORTLIST]
        evaluations = self.evaluate(view, moves)
        return best(moves, lambda move: (evaluations[move].chance, move != "crank"), rng)

    def evaluate(self, view: View, moves: Sequence[Move]) -> Mapping[Move, Evaluation]:
        search, gears = self._search(view), self.knowledge.gears
        before = gaps(self._round, gears)

        def evaluation(move: Move) -> Evaluation:
            if move.args:
                after = self._after(move)
                narrower = gaps(self._round, after)
                chance = race.after_building(narrower, search.before_the_roll(after))[0]
                return Evaluation(chance, _purpose(before, narrower))
            mine, theirs = search.before_the_roll(gears)
            if move == "crank" and not any(before):
                return Evaluation(mine, "repair")
            if move != "roll":
                return Evaluation(1 - theirs, "stop")
            # Rolling on with a machine that works risks a bat, which hands it to the next player.
            return Evaluation(mine if any(before) else (5 * mine + 1 - theirs) / 6, "roll-on")

        return {move: evaluation(move) for move in moves}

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
        unchanged = self.glance(gears)
        outcomes = []
        for posts in self._board.posts.values() if any(missing) else ():
            mine, theirs = zip(*map(self.glance, self._builds(gears, posts)), strict=True)
            if (outcome := (max(mine), max(theirs))) != unchanged:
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
