"""Finds the repair that takes the fewest gears, or proves that there is none."""

from itertools import islice

from ..rules.board import Board, Card
from ..rules.gears import neighbours, turn_crank
from ..rules.posts import Posts, each
from .spans import spans

WORK_LIMIT = 10_000
"""How many half-built machines a solver examines, over all its cards, before it gives up."""


class TooHard(ValueError):
    """The work limit was reached before there was an answer."""


class Solver:
    def __init__(self, board: Board, work_limit: int = WORK_LIMIT) -> None:
        self._board = board
        self._work_limit = work_limit
        self._work = 0

    def repair(self, card: Card, gears: Posts = 0) -> Posts | None:
        """The posts with a gear in a working machine, or None if the box cannot make one.

        As few as possible of them are not among `gears`, which are in place already. Any other
        gear counts as back in the box.
        """
        posts = sum(self._board.posts.values()) & ~card.purple_wheels
        box = self._board.gears_per_colour * len(self._board.posts)
        for allowance in range(box + 1):
            if (machine := self._extend(card, gears, 0, posts, allowance)) is not None:
                return machine
        return None

    def _extend(
        self, card: Card, gears: Posts, built: Posts, usable: Posts, allowance: int
    ) -> Posts | None:
        """Build outwards from the crank, on `usable` posts, with at most `allowance` new gears."""
        self._work += 1
        if self._work > self._work_limit:
            raise TooHard(f"the search for a repair reached its limit of {self._work_limit} steps")

        board, lattice = self._board, self._board.lattice
        motion = turn_crank(lattice, card.crank, built | card.purple_wheels)
        if motion.jammed:
            return None
        still = card.ghosts & ~motion.turning
        if not still:
            return built

        for posts in board.posts.values():
            if (built & posts).bit_count() == board.gears_per_colour:
                usable &= ~posts
        # A gear between wheels that turn opposite ways would jam them.
        one_way, other_way = (neighbours(lattice, sum(motion.waves[n::2])) for n in (0, 1))
        usable &= ~(one_way & other_way)

        wheels = built | card.purple_wheels | gears & usable
        levels = islice(spans(lattice, still, wheels, usable & ~gears), allowance + 1)
        *_, after_a_new_gear, after_an_old_gear = 0, *(level[-1] for level in levels)
        usable &= after_a_new_gear & ~gears | after_an_old_gear & gears
        for post in each((one_way | other_way) & usable):
            # Once a post has been tried, the machines that use it need no second look.
            usable ^= 1 << post
            left = allowance - (not gears >> post & 1)
            if (machine := self._extend(card, gears, built | 1 << post, usable, left)) is not None:
                return machine
        return None


def fewest_gears(board: Board) -> list[int]:
    return [repair.bit_count() for repair in cheapest_repairs(board)]


def cheapest_repairs(board: Board) -> list[Posts]:
    """For each card, the posts of a repair with the fewest gears.

    A ValueError names the first card that cannot be repaired, or at which the work ran out.
    """
    solver = Solver(board)
    repairs = []
    for number, card in enumerate(board.cards, start=1):
        try:
            machine = solver.repair(card)
        except TooHard as limit:
            raise TooHard(f"card {number}: the board is too hard to check: {limit}") from None
        if machine is None:
            raise ValueError(f"card {number}: it cannot be repaired with the gears in the box")
        repairs.append(machine)
    return repairs
