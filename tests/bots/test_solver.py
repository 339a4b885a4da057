from itertools import combinations
from random import Random

import pytest

import spookbox
from spookbox.games.phantom_rallye.boards.gaps import Round, gaps
from spookbox.games.phantom_rallye.boards.solver import Solver, TooHard
from spookbox.games.phantom_rallye.rules.board import Board, Card
from spookbox.games.phantom_rallye.rules.gears import turn_crank
from spookbox.games.phantom_rallye.rules.posts import COLOURS, MAX_SIDE, each, together

CLASSIC = spookbox.load("phantom-rallye").board


def small_position(lattice, seed):
    """A board of 14 posts with one card, and some gears already on it."""
    rng = Random(seed)
    cells = [row * MAX_SIDE + column for row in range(4) for column in range(4)]
    crank, *posts = rng.sample(cells, 14)
    card, free = Card(crank, together(posts[:3])), posts[3:]
    colours = {post: rng.choice(COLOURS) for post in [crank, *posts]}
    by_colour = {c: together(post for post in colours if colours[post] == c) for c in COLOURS}
    board = Board(lattice, rng.choice((1, 1, 2)), by_colour, [card])
    gears = together(rng.sample(free, rng.randrange(4)))
    return board, card, free, gears


def subsets(posts):
    return (together(some) for size in range(len(posts) + 1) for some in combinations(posts, size))


def turning(board, card, gears):
    motion = turn_crank(board.lattice, card.crank, gears | card.purple_wheels)
    return (motion.turning & card.ghosts).bit_count()


def works(board, card, gears):
    most = max((gears & posts).bit_count() for posts in board.posts.values())
    return most <= board.gears_per_colour and turning(board, card, gears) == 3


@pytest.mark.parametrize("lattice", ["square", "triangle"])
def test_the_solver_agrees_with_brute_force(lattice):
    answers = set()
    for seed in range(200):
        board, card, free, gears = small_position(lattice, seed)
        costs = [(some & ~gears).bit_count() for some in subsets(free) if works(board, card, some)]
        machine = Solver(board).repair(card, gears)
        if costs:
            assert works(board, card, machine)
            assert set(each(machine)) <= set(free)
            assert (machine & ~gears).bit_count() == min(costs)
        else:
            assert machine is None
        answers.add(min(costs, default=None))
    assert answers >= {None, 0, 1, 2, 3}


def test_gaps_agree_with_brute_force():
    for seed in range(40):
        board, card, free, gears = small_position("square", seed)
        outcomes = {
            (turning(board, card, gears | some), some.bit_count()) for some in subsets(free)
        }
        counted = gaps(Round.on(board, card), gears)
        for ghosts, gap in enumerate(counted, start=1):
            assert gap == min((cost for turn, cost in outcomes if turn >= ghosts), default=17)


def test_the_solver_gives_up_at_its_work_limit():
    with pytest.raises(TooHard, match="limit of 5 steps"):
        Solver(CLASSIC, work_limit=5).repair(CLASSIC.cards[-1])
